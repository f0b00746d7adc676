package dev.optsh.view.plot;

import java.util.Arrays;

/**
 * One curve. It breaks at a point that its axes cannot show, such as NaN.
 *
 * @param name for the legend, which leaves out a series whose name is empty
 * @param colour an index into the palette, shared by curves that belong together, or {@link #NEUTRAL}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Series(String name, double[] x, double[] y, Style style, int colour) {
    public static final int NEUTRAL = -1;

    public enum Style {
        LINE,
        DASHED,
        POINTS,
        /** A line with its points marked. */
        MARKED,
        /** Background, such as contours and error bars. */
        THIN
    }

    public Series {
        if (x.length != y.length) {
            throw new IllegalArgumentException(x.length + " x for " + y.length + " y");
        }
    }

    public static Series line(String name, double[] x, double[] y, int colour) {
        return new Series(name, x, y, Style.LINE, colour);
    }

    public static Series dashed(String name, double[] x, double[] y, int colour) {
        return new Series(name, x, y, Style.DASHED, colour);
    }

    /** Upright bars from y − error to y + error. */
    public static Series errorBars(double[] x, double[] y, double[] error, int colour) {
        double[] xs = new double[4 * x.length];
        double[] ys = new double[4 * x.length];
        for (int i = 0; i < x.length; i++) {
            Arrays.fill(xs, 4 * i, 4 * i + 4, x[i]);
            // The middle keeps the upper half drawn where the lower end falls off a log axis.
            System.arraycopy(new double[] {y[i] - error[i], y[i], y[i] + error[i], Double.NaN}, 0, ys, 4 * i, 4);
        }
        return new Series("", xs, ys, Style.THIN, colour);
    }

    public Series named(String other) {
        return new Series(other, x, y, style, colour);
    }

    /** The series with NaN in both places of each point that the axes cannot show. */
    Series on(Axis horizontal, Axis vertical) {
        double[] xs = x.clone();
        double[] ys = y.clone();
        for (int i = 0; i < xs.length; i++) {
            if (!horizontal.shows(xs[i]) || !vertical.shows(ys[i])) {
                xs[i] = Double.NaN;
                ys[i] = Double.NaN;
            }
        }
        return new Series(name, xs, ys, style, colour);
    }

    boolean isBlank() {
        return Arrays.stream(y).allMatch(Double::isNaN);
    }

    /** Whether no line reaches the point, so that it needs a mark to be seen. */
    boolean isAlone(int i) {
        return (i == 0 || Double.isNaN(y[i - 1])) && (i + 1 == y.length || Double.isNaN(y[i + 1]));
    }
}
