package dev.optsh.view.plot;

import dev.optsh.linalg.Numbers;
import java.util.List;
import java.util.stream.IntStream;

/** An axis. An end that is NaN follows the data. */
public record Axis(String label, boolean log, double low, double high) {
    /** Beyond this, the width of a range overflows. */
    private static final double LARGEST = 1e300;

    public static Axis linear(String label) {
        return new Axis(label, false, Double.NaN, Double.NaN);
    }

    public static Axis log(String label) {
        return new Axis(label, true, Double.NaN, Double.NaN);
    }

    public Axis labelled(String other) {
        return new Axis(other, log, low, high);
    }

    public Axis scaled(boolean logarithmic) {
        boolean keepsEnds = !logarithmic || !(low <= 0 || high <= 0);
        return new Axis(label, logarithmic, keepsEnds ? low : Double.NaN, keepsEnds ? high : Double.NaN);
    }

    public Axis between(double least, double most) {
        return new Axis(label, log, least, most);
    }

    /** Whether the value has a place on the axis. */
    public boolean shows(double value) {
        return Math.abs(value) <= LARGEST && (!log || value >= 1 / LARGEST);
    }

    /** The axis with both ends known and apart. */
    Axis covering(List<double[]> values) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (double[] series : values) {
            for (double value : series) {
                if (shows(value)) {
                    least = Math.min(least, value);
                    most = Math.max(most, value);
                }
            }
        }
        least = Double.isNaN(low) ? Math.min(least, Double.isNaN(high) ? least : high) : low;
        most = Double.isNaN(high) ? Math.max(most, least) : high;
        if (most - least > 1e-12 * Math.abs(most)) {
            return between(least, most);
        }
        double margin = least == 0 ? 1 : Math.abs(least) / 2;
        return between(least - margin, most + (log ? 2 : 1) * margin);
    }

    /** So many values, evenly spaced from end to end. */
    double[] grid(int count) {
        return IntStream.range(0, count)
                .mapToDouble(i -> low + (high - low) * i / (count - 1))
                .toArray();
    }

    /** Where the value lies, from 0 at the low end to 1 at the high. */
    double share(double value) {
        return (flat(value) - flat(low)) / (flat(high) - flat(low));
    }

    /** The value on a scale that is linear on the page. */
    double flat(double value) {
        return log ? Math.log10(value) : value;
    }

    /** Whether the range holds enough powers of ten to be marked by them alone. */
    boolean spansDecades() {
        return log && Math.floor(flat(high) + 1e-9) > Math.ceil(flat(low) - 1e-9);
    }

    /** Round values inside the range: about so many, and no more. */
    double[] ticks(int most) {
        boolean decades = spansDecades();
        double from = decades ? flat(low) : low;
        double to = decades ? flat(high) : high;
        double rough = (to - from) / (most - 1);
        double unit = Math.pow(10, Math.floor(Math.log10(rough)));
        double round = unit * (rough <= unit ? 1 : rough <= 2 * unit ? 2 : rough <= 5 * unit ? 5 : 10);
        double spacing = decades ? Math.max(1, Math.ceil(rough)) : round;
        long first = (long) Math.ceil(from / spacing - 1e-9);
        double[] ticks = new double[(int) ((long) Math.floor(to / spacing + 1e-9) - first + 1)];
        for (int k = 0; k < ticks.length; k++) {
            double at = (double) (first + k) * spacing;
            ticks[k] = decades ? Math.pow(10, at) : at;
        }
        return ticks;
    }

    static String spell(double tick) {
        return Numbers.rounded(tick, Math.abs(tick) >= 1e6 && Math.abs(tick) < 1e15 && tick % 1000 == 0 ? 6 : 13);
    }
}
