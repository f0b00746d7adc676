package dev.optsh.formula;

import static dev.optsh.formula.Intervals.ZERO;
import static dev.optsh.formula.Intervals.hull;
import static dev.optsh.formula.Intervals.isZero;
import static dev.optsh.problem.Interval.EVERYTHING;

import dev.optsh.problem.Interval;
import java.util.List;

/**
 * Where a formula's value, and its first and second derivatives along any unit direction, can lie. A kink counts as
 * infinite curvature. So the chain rule on these intervals contains the usual rules of composition (a rising convex
 * function of a convex one is convex, and so on), and yields rho, lambda and beta in the same stroke.
 */
record Bounds(Interval value, Interval slope, Interval curvature, Regularity regularity) {
    /** The best that is known to hold everywhere, from worst to best. */
    enum Regularity {
        PERHAPS_UNDEFINED,
        DEFINED,
        CONTINUOUS,
        SMOOTH,
        /** A power series: if it is straight anywhere, it is straight everywhere. */
        ANALYTIC;

        Regularity and(Regularity other) {
            return compareTo(other) < 0 ? this : other;
        }
    }

    static final Bounds UNDEFINED = new Bounds(EVERYTHING, EVERYTHING, EVERYTHING, Regularity.PERHAPS_UNDEFINED);

    static Bounds constant(Interval value) {
        return affine(value, ZERO);
    }

    static Bounds affine(Interval value, Interval slope) {
        return new Bounds(value, slope, ZERO, Regularity.ANALYTIC);
    }

    static Bounds jumping(Interval value) {
        return new Bounds(value, EVERYTHING, EVERYTHING, Regularity.DEFINED);
    }

    boolean isAtLeast(Regularity wanted) {
        return regularity.compareTo(wanted) >= 0;
    }

    boolean isAffine() {
        return isZero(curvature) && isAtLeast(Regularity.SMOOTH);
    }

    boolean isConstant() {
        return isAffine() && isZero(slope);
    }

    boolean isConvex() {
        return curvature.low() >= 0 && isAtLeast(Regularity.CONTINUOUS);
    }

    Bounds rated(Regularity rating) {
        return new Bounds(value, slope, curvature, rating);
    }

    /** What holds of whichever of the two applies. */
    Bounds or(Bounds other) {
        return new Bounds(
                hull(value, other.value),
                hull(slope, other.slope),
                hull(curvature, other.curvature),
                regularity.and(other.regularity));
    }

    Bounds plus(Bounds other) {
        return new Bounds(
                Intervals.plus(value, other.value),
                Intervals.plus(slope, other.slope),
                Intervals.plus(curvature, other.curvature),
                regularity.and(other.regularity));
    }

    Bounds scale(double factor) {
        return Double.isFinite(factor) ? times(constant(Intervals.of(factor))) : UNDEFINED;
    }

    Bounds times(Bounds other) {
        Interval mixed = Intervals.scale(2, Intervals.times(slope, other.slope));
        return new Bounds(
                Intervals.times(value, other.value),
                productRule(slope, other, other.slope),
                Intervals.plus(mixed, productRule(curvature, other, other.curvature)),
                regularity.and(other.regularity));
    }

    private Interval productRule(Interval derivative, Bounds other, Interval otherDerivative) {
        return Intervals.plus(Intervals.times(derivative, other.value), Intervals.times(value, otherDerivative));
    }

    /** Of h(this), given h, h′ and h″ over this value: (h∘g)″ = h″·g′² + h′·g″. */
    private Bounds through(Interval h, Interval first, Interval second) {
        return new Bounds(
                h,
                Intervals.times(first, slope),
                Intervals.plus(Intervals.times(second, Intervals.power(slope, 2)), Intervals.times(first, curvature)),
                regularity);
    }

    Bounds power(double k) {
        boolean whole = k == Math.rint(k);
        if (!Double.isFinite(k) || (!whole && value.low() < 0) || (k < 0 && value.contains(0))) {
            return UNDEFINED;
        }
        Bounds power = through(
                Intervals.power(value, k),
                Intervals.scale(k, Intervals.power(value, k - 1)),
                Intervals.scale(k * (k - 1), Intervals.power(value, k - 2)));
        if (whole || value.low() > 0 || (k > 1 && isAffine())) {
            return power;
        }
        return power.rated(regularity.and(k > 1 ? Regularity.SMOOTH : Regularity.CONTINUOUS));
    }

    Bounds apply(Elementary function) {
        Interval unit = Intervals.within(1);
        Interval bell = new Interval(0, 0.25);
        Interval bellSlope = Intervals.within(0.09623);
        return switch (function) {
            case SQRT -> power(0.5);
            case EXP -> {
                Interval exp = Intervals.image(function, value);
                yield through(exp, exp, exp);
            }
            case LOG ->
                value.low() > 0
                        ? through(
                                Intervals.image(function, value),
                                Intervals.power(value, -1),
                                Intervals.scale(-1, Intervals.power(value, -2)))
                        : UNDEFINED;
            case SIN, COS -> through(unit, unit, unit);
            case SOFTPLUS ->
                through(Intervals.image(function, value), Intervals.image(Elementary.SIGMOID, value), bell);
            case SIGMOID -> through(Intervals.image(function, value), bell, bellSlope);
            case BELL -> through(bell, bellSlope, Intervals.within(0.125));
        };
    }

    Bounds abs() {
        Bounds larger = max(scale(-1));
        return new Bounds(Intervals.abs(value), larger.slope, larger.curvature, larger.regularity);
    }

    Bounds max(Bounds other) {
        if (!isAtLeast(Regularity.DEFINED) || !other.isAtLeast(Regularity.DEFINED)) {
            return UNDEFINED;
        }
        if (value.low() >= other.value.high() || other.value.low() >= value.high()) {
            return value.low() >= other.value.high() ? this : other;
        }
        Bounds either = or(other);
        return new Bounds(
                new Interval(Math.max(value.low(), other.value.low()), either.value.high()),
                either.slope,
                Intervals.plus(either.curvature, Intervals.NOT_NEGATIVE),
                either.regularity.and(Regularity.CONTINUOUS));
    }

    /** Of the length of a vector that moves no faster than {@code speed}. */
    static Bounds norm(List<Bounds> entries, double speed) {
        Interval squared = ZERO;
        Interval bending = ZERO;
        Regularity regularity = Regularity.ANALYTIC;
        for (Bounds entry : entries) {
            squared = Intervals.plus(squared, Intervals.power(entry.value, 2));
            Interval cosine = new Interval(entry.value.low() < 0 ? -1 : 0, entry.value.high() > 0 ? 1 : 0);
            bending = Intervals.plus(bending, Intervals.times(cosine, entry.curvature));
            regularity = regularity.and(entry.regularity);
        }
        Interval length = Intervals.power(squared, 0.5);
        Interval turning = new Interval(0, length.low() > 0 ? speed * speed / length.low() : Double.POSITIVE_INFINITY);
        return new Bounds(
                length,
                Intervals.within(speed),
                Intervals.plus(bending, turning),
                length.low() > 0 ? regularity : regularity.and(Regularity.CONTINUOUS));
    }

    /** Of log Σ exp(x): its slope is a mean of theirs, and its curvature a mean of theirs plus their slopes' variance. */
    static Bounds logSumExp(List<Bounds> exponents) {
        Bounds any = exponents.stream().reduce(Bounds::or).orElseThrow();
        double least = exponents.stream().mapToDouble(x -> x.value.low()).max().orElseThrow();
        double spread = any.slope.high() - any.slope.low();
        return new Bounds(
                new Interval(least, any.value.high() + Math.log(exponents.size())),
                any.slope,
                Intervals.plus(any.curvature, new Interval(0, spread * spread / 4)),
                any.regularity);
    }
}
