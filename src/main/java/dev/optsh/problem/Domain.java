package dev.optsh.problem;

import dev.optsh.linalg.OptshException;
import java.io.Serializable;

/**
 * A closed convex set for the weights. Its methods look at the first {@code d} entries of an array and leave the
 * intercepts after them alone. Only {@link #project} is needed to run; the rest earns theorems and a gap.
 */
@FunctionalInterface
public interface Domain extends Serializable {
    /** Moves w to the nearest point of the domain. */
    void project(double[] w, int d);

    /** As the language writes it. */
    default String name() {
        return "a domain written in Java";
    }

    /** Moves w to the x in the domain that minimises l1·‖x‖₁ + ½‖x − w‖². */
    default void prox(double[] w, int d, double l1) {
        if (l1 > 0) {
            throw new OptshException(
                    "l1 and " + name()
                            + " have no joint prox: shrinking and then projecting can end at the wrong point",
                    "Leave out l1, or use a built-in domain.");
        }
        project(w, d);
    }

    /** The same with ½Σ metric[j]·(x[j] − w[j])² for the distance, where every metric[j] is positive. */
    default void prox(double[] w, int d, double l1, double[] metric) {
        throw new OptshException(
                name() + " projects in the Euclidean norm only, and this method needs another",
                "Use gd, sgd or nesterov without precondition, or a built-in domain.");
    }

    /** An upper bound on ⟨v, w⟩ − l1·‖w‖₁ over the domain; infinite where there is none. */
    default double support(double[] v, int d, double l1) {
        return Double.POSITIVE_INFINITY;
    }

    /** The largest distance from the point to the domain's points; from 0, that is B. */
    default double farthest(double[] from, int d) {
        return Double.POSITIVE_INFINITY;
    }

    default double radius(int d) {
        return farthest(new double[d], d);
    }

    default double diameter(int d) {
        return 2 * radius(d);
    }

    /** A distance from the point within which everything belongs to the domain; 0 or less where none is known. */
    default double depth(double[] w, int d) {
        return 0;
    }

    default boolean isEverywhere() {
        return false;
    }

    /** Throws if the domain has no meaning for d weights. */
    default void requireDimension(int d) {}
}
