package dev.optsh.plan;

import java.util.OptionalDouble;

/** A run's link to whoever waits for it. It may be called from several threads. */
public interface Monitor {
    /** How far a run is. The share done, the objective and the gap are empty until known. */
    record Progress(long steps, double seconds, OptionalDouble share, OptionalDouble objective, OptionalDouble gap) {}

    /** Whether the run should end now, with what it has. */
    boolean cancelled();

    /** Whether {@link #progress} is wanted: working out an objective for it takes time. */
    default boolean watches() {
        return false;
    }

    default void progress(Progress progress) {}

    /** A warning that should not wait for the run to end. The result has it among its notes as well. */
    default void note(String text) {}

    /** For runs made on the way to something else: it cancels with this one, and shows nothing. */
    default Monitor quiet() {
        return () -> cancelled();
    }

    /** Shows nothing, and cancels when the thread that made it is interrupted. */
    static Monitor silent() {
        return Thread.currentThread()::isInterrupted;
    }
}
