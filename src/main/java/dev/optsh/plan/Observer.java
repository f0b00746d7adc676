package dev.optsh.plan;

/** Sees every step of a run. */
@FunctionalInterface
public interface Observer {
    /** Called after step t with a copy of the new iterate. */
    void observe(long t, double[] point);
}
