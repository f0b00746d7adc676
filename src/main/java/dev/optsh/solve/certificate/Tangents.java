package dev.optsh.solve.certificate;

import dev.optsh.problem.Loss;

/** The conjugate of a convex loss that only knows its values and slopes. */
final class Tangents {
    private static final double FARTHEST = 1e12;
    private static final double CLOSE = 1e-12;
    private static final int HALVINGS = 100;

    private Tangents() {}

    /** The line through the loss at a prediction. Its depth below the origin is the conjugate at its slope. */
    private record Tangent(double at, double value, double slope) {
        static Tangent of(Loss loss, double p, double y) {
            return new Tangent(p, loss.value(p, y), loss.slope(p, y));
        }

        double depth(double s) {
            return s * at - value;
        }
    }

    /** An upper bound, by convexity, from two tangents whose slopes enclose s; infinite if there are no such two. */
    static double conjugate(Loss loss, double s, double y) {
        Tangent left = Tangent.of(loss, 0, y);
        Tangent right = left;
        for (double reach = 1; left.slope > s && reach < FARTHEST; reach *= 2) {
            right = left;
            left = Tangent.of(loss, -reach, y);
        }
        for (double reach = 1; right.slope < s && reach < FARTHEST; reach *= 2) {
            left = right;
            right = Tangent.of(loss, reach, y);
        }
        double upper = Double.POSITIVE_INFINITY;
        for (int round = 0; round < HALVINGS && left.slope <= s && s <= right.slope; round++) {
            double share = left.slope == s ? 0 : (s - left.slope) / (right.slope - left.slope);
            double mixed = (1 - share) * left.depth(left.slope) + share * right.depth(right.slope);
            upper = mixed < upper ? mixed : upper;
            double lower = Math.max(left.depth(s), right.depth(s));
            if (upper - lower <= CLOSE * Math.abs(lower)) {
                break;
            }
            Tangent middle = Tangent.of(loss, (left.at + right.at) / 2, y);
            left = middle.slope <= s ? middle : left;
            right = middle.slope <= s ? right : middle;
        }
        return upper;
    }
}
