package dev.optsh.plan;

/** One step of a method that leaves sampling, averaging and stopping to the {@link Run}. */
@FunctionalInterface
public interface Update {
    /** Turns w[t] into w[t+1], in place. */
    void apply(double[] w, long t);
}
