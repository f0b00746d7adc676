package dev.optsh.theory;

import java.util.Map;

/** What a theorem says of a run: that a quantity is at most the value. */
public record Promise(String theorem, Quantity quantity, double value, Map<String, Double> constants) {
    public enum Quantity {
        /** objective − optimum, in expectation for a random method: the only kind that is a result's {@code bound}. */
        ERROR,
        SQUARED_DISTANCE,
        SQUARED_GRADIENT,
        POPULATION_ERROR
    }
}
