package dev.optsh.problem;

import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;

/**
 * l1·|x| + ½·ridge·x² + tilt·x on each weight, inside a box. The l1 penalty together with any built-in domain is one of
 * these, once the domain's multiplier ν is known: a ball adds ν to the ridge, an l1ball to l1, and the simplex to the tilt.
 */
public record Separable(Box box, int weights, double l1, double ridge, double tilt) {
    /** A point this close to a ball's surface, as a share of the radius, is on it. */
    private static final double ON_SURFACE = 1e-9;

    /** Whether the domain is one of those with this form. */
    public static boolean covers(Domain domain) {
        return domain instanceof Box || domain instanceof Ball || domain instanceof L1Ball || domain instanceof Simplex;
    }

    static Separable of(Instance instance, double l1, double multiplier) {
        Domain domain = instance.domain();
        int weights = instance.weights();
        if (domain instanceof Box box) {
            return new Separable(box, weights, l1, 0, 0);
        }
        // The domain lies well inside this box, which keeps the answer finite while the multiplier is still too small.
        double far = Math.min(Double.MAX_VALUE, (domain instanceof Ball ? 100 : 2) * domain.radius(weights));
        if (domain instanceof Simplex) {
            return new Separable(Box.of(0, far), weights, 0, 0, multiplier);
        }
        return domain instanceof Ball
                ? new Separable(Box.of(-far, far), weights, l1, multiplier, 0)
                : new Separable(Box.of(-far, far), weights, l1 + multiplier, 0, 0);
    }

    /** With the multiplier that the point would have if it were the minimiser. The domain must be {@link #covers covered}. */
    public static Separable at(Instance instance, double[] point, double[] gradient) {
        double l1 = instance.penalty().l1();
        return of(instance, l1, multiplier(instance, l1, point, gradient));
    }

    /** The ν that leaves no gain in rescaling the point. */
    static double multiplier(Instance instance, double l1, double[] point, double[] gradient) {
        Domain domain = instance.domain();
        int d = instance.weights();
        if (domain instanceof Box) {
            return 0;
        }
        double pull = -Kernels.dot(point, 0, gradient, 0, d);
        if (domain instanceof Simplex) {
            return pull;
        }
        double norm1 = Vectors.norm1(point, d);
        double norm = domain instanceof Ball ? Vectors.norm(point, d) : norm1;
        if (norm <= (1 - ON_SURFACE) * domain.radius(d)) {
            return 0;
        }
        return Math.max(0, (pull - l1 * norm1) / (domain instanceof Ball ? norm * norm : norm));
    }

    /** Whether entry j has a kink or a bound at x, which may hold it there. */
    public boolean holds(int j, double x) {
        return j < weights
                && ((x == 0 && l1 > 0)
                        || x <= box.side(j).low()
                        || x >= box.side(j).high());
    }

    /** How fast the objective falls as entry j goes its better way, given the smooth part's slope: below 0 if it is held. */
    public double descent(int j, double x, double slope) {
        if (j >= weights) {
            return Math.abs(slope);
        }
        double smooth = slope + ridge * x + tilt;
        Interval side = box.side(j);
        double up = x >= side.high() ? Double.NEGATIVE_INFINITY : -smooth - (x >= 0 ? l1 : -l1);
        double down = x <= side.low() ? Double.NEGATIVE_INFINITY : smooth + (x > 0 ? l1 : -l1);
        return up > down ? up : down;
    }

    /** The derivative at an x that is not held. */
    double slope(int j, double x) {
        return j < weights ? Math.copySign(l1, x) + ridge * x + tilt : 0;
    }

    double ridge(int j) {
        return j < weights ? ridge : 0;
    }

    /** The interval around an x that is not held, on which this is smooth. */
    Interval piece(int j, double x) {
        if (j >= weights) {
            return Interval.EVERYTHING;
        }
        Interval side = box.side(j);
        return l1 == 0
                ? side
                : x > 0 ? new Interval(side.clamp(0), side.high()) : new Interval(side.low(), side.clamp(0));
    }

    /** The z that minimises this plus slope·(z − x) + ½·curvature·(z − x)². */
    public double minimize(int j, double x, double slope, double curvature) {
        if (j >= weights) {
            return x - slope / curvature;
        }
        double give = 1 / (curvature + ridge);
        return box.side(j).clamp(Vectors.shrink(x - (slope + ridge * x + tilt) * give, l1 * give));
    }
}
