package dev.optsh.plan;

import dev.optsh.problem.Constant;
import dev.optsh.problem.Instance;
import java.util.OptionalDouble;

/** What a method is given to work with. */
public interface Run {
    Recipe recipe();

    default Instance instance() {
        return recipe().instance();
    }

    /** A new array of zeros, as long as a point. A method that keeps its state in these can follow a widening stream. */
    default double[] vector() {
        return new double[instance().size()];
    }

    /** Writes the next gradient of the term plus l2, as {@code batch}, {@code sample} and {@code noise} say. */
    void gradient(double[] w, double[] gradient);

    /** η at step t. */
    double step(long t);

    /** w = prox(w − step·direction), preconditioned if the run is. */
    void descend(double[] w, double step, double[] direction);

    /**
     * w = prox(w − η·g(w)) with step t's η, or with a line search if the run has one.
     *
     * @return that η
     */
    double descend(double[] w, long t);

    /** The iteration that applies the update for t = 1, 2, …, with the run's start, averaging and observer. */
    Iteration iterate(Update update);

    /** The gap that would end the run at this objective; 0 if it runs to its budget. */
    double targetGap(double objective);

    /** A step that may take long polls this, and returns early. */
    boolean cancelled();

    /** A constant of the problem, computed when first asked for. */
    OptionalDouble constant(Constant constant);
}
