package dev.optsh.problem;

import java.io.Serializable;
import java.util.Optional;

/** The part of an objective that is not a penalty. */
public sealed interface Term extends Serializable permits Loss, Softmax, RowFunction, VectorFunction {
    /** As the language writes it: {@code huber(20)}. */
    String name();

    /** As mathematics writes it, for one row where it has rows. */
    default String formula() {
        return name();
    }

    /** In its own argument: the prediction for a loss, w for a function. */
    Convexity convexity();

    /** Whether its gradient is continuous. */
    boolean isSmooth();

    /**
     * A constant that the term knows of itself, or that was declared for it. A loss has no use for this unless it is a
     * user's: then rho, beta and lambda are those of the loss as a function of the prediction.
     */
    default Optional<Fact> fact(Constant constant) {
        return Optional.empty();
    }

    default boolean needsData() {
        return true;
    }

    /** Whether labels name classes rather than stand for their numbers. */
    default boolean classifies() {
        return false;
    }

    default Objective plus(Penalty penalty) {
        return new Objective(this, penalty);
    }
}
