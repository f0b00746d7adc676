package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Fact;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What a theorem says of a run: that a quantity is at most the value.
 *
 * @param formula the bound in symbols
 * @param constants those that the formula uses, by name
 * @param provisos such as "in expectation"
 * @param declared whether it rests on the user's word
 */
public record Promise(
        String theorem,
        Quantity quantity,
        double value,
        String formula,
        Map<String, Fact> constants,
        List<String> provisos,
        boolean declared) {

    public enum Quantity {
        /** objective − optimum: the only kind that is a result's {@code bound}. */
        ERROR("objective − optimum"),
        POPULATION_ERROR("population risk − its optimum"),
        SQUARED_DISTANCE("‖w − w*‖²"),
        DISTANCE("‖w − w*‖"),
        SQUARED_GRADIENT("the least ‖∇f‖² of the run"),
        /** The formula compares the objective with that of every point; the value is for the start. */
        OBJECTIVE("objective");

        private final String phrase;

        Quantity(String phrase) {
            this.phrase = phrase;
        }

        public String phrase() {
            return phrase;
        }

        public boolean isError() {
            return this == ERROR || this == POPULATION_ERROR;
        }
    }

    /** The inequality, with its figure. */
    public String claim() {
        return quantity.phrase + " ≤ " + (quantity == Quantity.OBJECTIVE ? formula : Numbers.atMost(value))
                + (provisos.isEmpty() ? "" : ", " + String.join(", ", provisos));
    }

    /** The constants, as in {@code G = 5.48, D = 20}. */
    public String basis() {
        StringJoiner basis = new StringJoiner(", ");
        boolean marked = false;
        for (Map.Entry<String, Fact> entry : constants.entrySet()) {
            Fact fact = entry.getValue();
            basis.add(entry.getKey() + " = " + Numbers.brief(fact.value()) + (fact.declared() ? " (declared)" : ""));
            marked |= fact.declared();
        }
        return (declared && !marked ? basis.add("convex (declared)") : basis).toString();
    }
}
