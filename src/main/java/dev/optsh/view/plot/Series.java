package dev.optsh.view.plot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * One curve. It breaks at a point that its axes cannot show, such as NaN.
 *
 * @param name for the legend, which leaves out a series whose name is empty
 * @param colour an index into the palette, shared by curves that belong together, or {@link #NEUTRAL}
 */
@SuppressWarnings("ArrayRecordComponent")
public record Series(String name, double[] x, double[] y, Style style, int colour) {
    public static final int NEUTRAL = -1;

    /** No page has more columns of pixels. */
    private static final int COLUMNS = 1500;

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

    /** As a curve of one of several figures that are drawn together, whose colours start at the given one. */
    public Series among(String figure, int firstColour) {
        return new Series(
                name.isEmpty() ? "" : figure + ": " + name,
                x,
                y,
                style,
                colour == NEUTRAL ? NEUTRAL : firstColour + colour);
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

    /** The series with no more points than a page can show: a line keeps the ends and extremes of each narrow column. */
    Series thinned(Axis horizontal, Axis vertical) {
        if (x.length <= 4 * COLUMNS || style == Style.THIN) {
            return this;
        }
        BitSet kept = new BitSet();
        Set<Long> occupied = new HashSet<>();
        for (int from = 0, to = 0; from < x.length; from = to) {
            long column = cell(horizontal, x[from]);
            int least = from;
            int most = from;
            for (; to < x.length && cell(horizontal, x[to]) == column; to++) {
                least = y[to] < y[least] ? to : least;
                most = y[to] > y[most] ? to : most;
                kept.set(to, style == Style.POINTS && occupied.add(column / 6 * COLUMNS + cell(vertical, y[to]) / 6));
            }
            if (style != Style.POINTS) {
                IntStream.of(from, least, most, to - 1).forEach(kept::set);
            }
        }
        return new Series(
                name,
                kept.stream().mapToDouble(i -> x[i]).toArray(),
                kept.stream().mapToDouble(i -> y[i]).toArray(),
                style,
                colour);
    }

    private static long cell(Axis axis, double value) {
        return Double.isNaN(value) ? Integer.MIN_VALUE : (int) (COLUMNS * axis.share(value));
    }

    boolean isBlank() {
        return Arrays.stream(y).allMatch(Double::isNaN);
    }

    /** Whether no line reaches the point, so that it needs a mark to be seen. */
    boolean isAlone(int i) {
        return (i == 0 || Double.isNaN(y[i - 1])) && (i + 1 == y.length || Double.isNaN(y[i + 1]));
    }
}
