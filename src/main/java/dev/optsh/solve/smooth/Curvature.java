package dev.optsh.solve.smooth;

/** What sets one {@link Descent} apart from another: how it thinks the objective bends. */
interface Curvature {
    /** A new array with the minimiser of the quadratic model at the point, l1 and the domain included. */
    double[] propose(double[] point, double[] gradient);

    /**
     * Hears of a step that was taken. It may keep the arrays.
     *
     * @param change what the step did to the gradient
     * @param length the share of the proposed step that the line search took
     */
    default void learn(double[] step, double[] change, double length) {}

    /** Its proposal led nowhere. Returns whether it has a more careful one. */
    default boolean retry() {
        return false;
    }
}
