package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.util.ArrayList;
import java.util.List;

/** An interval for each weight. All of space and the non-negative orthant are boxes too. */
public final class Box implements Domain {
    private static final long serialVersionUID = 1;

    public static final Box EVERYWHERE = new Box("all of space", List.of(Interval.EVERYTHING));

    public static final Box NONNEGATIVE = new Box("nonnegative", List.of(new Interval(0, Double.POSITIVE_INFINITY)));

    private final String name;

    /** One for each weight, or one for all. */
    private final List<Interval> sides;

    private Box(String name, List<Interval> sides) {
        this.name = name;
        this.sides = sides;
    }

    public static Box of(double low, double high) {
        return new Box("box(" + Numbers.exact(low) + ", " + Numbers.exact(high) + ")", List.of(side(low, high)));
    }

    /** Bounds for each weight; an array of length 1 stands for all. */
    public static Box of(double[] low, double[] high) {
        int d = Math.max(low.length, high.length);
        if ((low.length != d && low.length != 1) || (high.length != d && high.length != 1) || d == 0) {
            throw new OptshException(
                    "the box has " + low.length + " lower bounds and " + high.length + " upper ones",
                    "Give one number, or one for each weight, on each side.");
        }
        List<Interval> sides = new ArrayList<>();
        for (int j = 0; j < d; j++) {
            sides.add(side(low[j % low.length], high[j % high.length]));
        }
        return d == 1 ? of(low[0], high[0]) : new Box("a box with " + d + " sides", List.copyOf(sides));
    }

    private static Interval side(double low, double high) {
        if (!(low <= high) || !Double.isFinite(low) || !Double.isFinite(high)) {
            throw new OptshException(
                    "a box needs finite bounds, the lower one first, but these are " + Numbers.exact(low) + " and "
                            + Numbers.exact(high),
                    "Write, for example, box(-1, 1), or nonnegative.");
        }
        return new Interval(low, high);
    }

    public Interval side(int j) {
        return sides.get(sides.size() == 1 ? 0 : j);
    }

    /** Whether every weight has the same side, however many there are. */
    public boolean isUniform() {
        return sides.size() == 1;
    }

    public double longestSide() {
        double longest = 0;
        for (Interval side : sides) {
            longest = Math.max(longest, side.high() - side.low());
        }
        return longest;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isEverywhere() {
        return sides.get(0).low() == Double.NEGATIVE_INFINITY;
    }

    @Override
    public void requireDimension(int d) {
        if (sides.size() != 1 && sides.size() != d) {
            throw new OptshException(
                    "the box has " + sides.size() + " sides, but there are " + d + " weights",
                    "Give one number, or one for each weight, on each side.");
        }
    }

    @Override
    public void project(double[] w, int d) {
        if (!isUniform()) {
            for (int j = 0; j < d; j++) {
                w[j] = side(j).clamp(w[j]);
            }
        } else if (!isEverywhere()) {
            Vectors.clamp(w, d, side(0).low(), side(0).high());
        }
    }

    @Override
    public void prox(double[] w, int d, double l1) {
        for (int j = 0; l1 > 0 && j < d; j++) {
            w[j] = Vectors.shrink(w[j], l1);
        }
        project(w, d);
    }

    @Override
    public void prox(double[] w, int d, double l1, double[] metric) {
        for (int j = 0; l1 > 0 && j < d; j++) {
            w[j] = Vectors.shrink(w[j], l1 / metric[j]);
        }
        project(w, d);
    }

    @Override
    public double support(double[] v, int d, double l1) {
        double sum = 0;
        for (int j = 0; j < d; j++) {
            Interval side = side(j);
            double best = v[j] > l1 ? side.high() : v[j] < -l1 ? side.low() : side.clamp(0);
            sum += Double.isInfinite(best) ? Double.POSITIVE_INFINITY : v[j] * best - l1 * Math.abs(best);
        }
        return sum;
    }

    @Override
    public double farthest(double[] from, int d) {
        double sum = 0;
        for (int j = 0; j < d; j++) {
            double reach = Math.max(from[j] - side(j).low(), side(j).high() - from[j]);
            sum += reach * reach;
        }
        return Math.sqrt(sum);
    }

    @Override
    public double diameter(int d) {
        double sum = 0;
        for (int j = 0; j < d; j++) {
            double length = side(j).high() - side(j).low();
            sum += length * length;
        }
        return Math.sqrt(sum);
    }

    @Override
    public double depth(double[] w, int d) {
        double depth = Double.POSITIVE_INFINITY;
        for (int j = 0; j < d; j++) {
            depth = Math.min(depth, Math.min(w[j] - side(j).low(), side(j).high() - w[j]));
        }
        return depth;
    }
}
