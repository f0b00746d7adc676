package dev.optsh.solve.smooth;

/**
 * The least curvature that a row is credited with. Far from the optimum huber and logistic are all but straight, and a
 * model that believed them would step without end; near it, the floor must fade so that the model is the true one.
 */
final class Damping {
    private static final double FIRST = 1e-10;
    private static final double FADE = 0.1;

    private double floor = FIRST;

    double floor() {
        return floor;
    }

    /** The line search took this share of a step. */
    void learn(double length) {
        floor = length >= 1
                ? Math.max(Double.MIN_NORMAL, FADE * floor)
                : Math.min(1, Math.max(FIRST * 1e-6, floor) / length);
    }

    /** No share of a step would do. Returns whether the floor could be raised. */
    boolean raise() {
        boolean low = floor < 1e-3;
        floor = low ? Math.max(1e-4, 100 * floor) : floor;
        return low;
    }
}
