package dev.optsh.plan;

/** The step size η at t = 1, 2, … */
@FunctionalInterface
public interface Schedule {
    double at(double t);

    /** Writes the steps from t = first on into out[0…count). */
    default void fill(long first, double[] out, int count) {
        for (int k = 0; k < count; k++) {
            out[k] = at((double) (first + k));
        }
    }
}
