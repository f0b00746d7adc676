package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import dev.optsh.plan.Recurrence;
import java.util.List;
import java.util.Optional;

/** A guarantee: its conditions, its bound, and the step that makes the most of it. */
interface Theorem {
    /** A step, with its text in the language. */
    record Tuned(Shape.Scaled schedule, String text) {
        Tuned(Shape shape, double factor, String text) {
            this(shape.times(factor), text);
        }
    }

    /** A step and a T that together reach a target. */
    record SampleSize(Tuned step, double count) {}

    String name();

    /** The point that it is about. */
    Averaging result();

    default boolean isAbout(Recurrence recurrence) {
        return recurrence instanceof Recurrence.Plain;
    }

    /** Throws unless the problem and the gradients are of its kind. This reads neither the steps nor the rows. */
    void admit(Premises run) throws Unmet;

    /** What it promises an admitted run, the error first. */
    List<Promise> promises(Premises run) throws Unmet;

    /** Its own step, for {@code step auto}. */
    Tuned step(Premises run) throws Unmet;

    /** The method with the momentum that it wants beside the given step, where the user left that open. */
    default Recurrence withMomentum(Premises run, double step) throws Unmet {
        return run.recurrence();
    }

    /** Its answer to {@code until bound}, where it has a customary one. Otherwise the least T is searched for. */
    default Optional<SampleSize> sampleSize(Premises run, double target) throws Unmet {
        return Optional.empty();
    }

    /** Whether it is about full gradients only. */
    default boolean isExact() {
        return false;
    }

    /** Whether it can promise an error, and so a result's {@code bound}. */
    default boolean boundsError() {
        return true;
    }
}
