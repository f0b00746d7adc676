package dev.optsh.formula;

import dev.optsh.formula.Node.Chain;
import dev.optsh.problem.Interval;

/** Interval arithmetic. An infinite end is a limit that is never reached, so 0 times it is 0. */
final class Intervals {
    static final Interval ZERO = of(0);
    static final Interval NOT_NEGATIVE = new Interval(0, Double.POSITIVE_INFINITY);

    private Intervals() {}

    static Interval of(double number) {
        return new Interval(number, number);
    }

    static Interval within(double size) {
        return new Interval(-size, size);
    }

    static boolean isZero(Interval x) {
        return x.low() == 0 && x.high() == 0;
    }

    static Interval hull(Interval a, Interval b) {
        return new Interval(Math.min(a.low(), b.low()), Math.max(a.high(), b.high()));
    }

    static Interval plus(Interval a, Interval b) {
        return widened(a.low() + b.low(), a.high() + b.high());
    }

    static Interval scale(double factor, Interval x) {
        return Interval.between(Chain.multiply(factor, x.low()), Chain.multiply(factor, x.high()));
    }

    static Interval times(Interval a, Interval b) {
        return hull(scale(a.low(), b), scale(a.high(), b));
    }

    static Interval abs(Interval x) {
        return new Interval(Math.abs(x.clamp(0)), x.magnitude());
    }

    /** The powers of an interval on which they are defined; a negative power of 0 counts as infinite. */
    static Interval power(Interval x, double exponent) {
        Interval base = exponent % 2 == 0 || x.low() >= 0 ? abs(x) : x;
        return Interval.between(Math.pow(base.low(), exponent), Math.pow(base.high(), exponent));
    }

    /** The values of a rising function. */
    static Interval image(Elementary rising, Interval x) {
        return widened(rising.at(x.low()), rising.at(x.high()));
    }

    /** An end that overflow has left unknown is taken to be infinite. */
    private static Interval widened(double low, double high) {
        return new Interval(
                Double.isNaN(low) ? Double.NEGATIVE_INFINITY : Math.min(low, Double.MAX_VALUE),
                Double.isNaN(high) ? Double.POSITIVE_INFINITY : Math.max(high, -Double.MAX_VALUE));
    }
}
