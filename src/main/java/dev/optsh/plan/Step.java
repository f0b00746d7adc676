package dev.optsh.plan;

import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Require;
import java.util.Map;

/** The {@code step} clause. */
public sealed interface Step {
    Step AUTO = new Auto();
    Step LINE_SEARCH = new LineSearch();

    /** The step of the best theorem that applies, else a heuristic. */
    record Auto() implements Step {}

    record LineSearch() implements Step {}

    /** An expression in t: its text, the user's variables in it, and how to complete it once the run is known. */
    record Formula(String text, Map<String, Double> variables, Binder binder) implements Step {}

    @FunctionalInterface
    interface Binder {
        Schedule bind(Scope scope);
    }

    /** What a formula may ask of the run. Each answer is an error, with its reason, where there is no such number. */
    interface Scope {
        /** This run's T. */
        long steps();

        double constant(Constant constant);
    }

    static Formula of(Schedule schedule) {
        return new Formula("from Java", Map.of(), scope -> schedule);
    }

    static Formula constant(double size) {
        Require.positive(size, "a step", "step 0.1");
        return new Formula(Numbers.exact(size), Map.of(), scope -> t -> size);
    }
}
