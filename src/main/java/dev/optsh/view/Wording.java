package dev.optsh.view;

import dev.optsh.data.Dataset;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.Provenance;
import dev.optsh.model.Result;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Preconditioner;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Problem;
import dev.optsh.problem.RowFunction;
import dev.optsh.problem.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Problems and runs in a phrase. */
public final class Wording {
    private Wording() {}

    /** {@code hinge on wdbc.csv (569 × 30) over ball(10), no intercept} */
    public static String problem(Problem problem) {
        Dataset data = problem.data();
        Term term = problem.objective().term();
        boolean couldHaveIntercept = term.needsData() && !(term instanceof RowFunction);
        return Text.safe(problem.objective().name()
                + (data == null ? "" : " on " + data)
                + (problem.domain().isEverywhere()
                        ? ""
                        : " over " + problem.domain().name())
                + (problem.intercept() ? ", with intercept" : couldHaveIntercept ? ", no intercept" : ""));
    }

    /** {@code sgd, step 1/(lambda*t) with lambda = 0.01, average of 10,000 steps} */
    public static String run(Result result) {
        Recipe recipe = recipe(result);
        List<String> parts = new ArrayList<>();
        parts.add(recipe.method().name() + (recipe.choice().isPresent() ? " (chosen by auto)" : ""));
        parts.add(step(recipe.step()));
        parts.add(
                recipe.recurrence().inertia().orElse(null) instanceof Recurrence.Momentum.Fixed momentum
                                && !recipe.method().name().contains("momentum")
                        ? "momentum " + Numbers.rounded(momentum.value(), 4)
                        : "");
        parts.add(gradients(recipe));
        String steps = Texts.counted(result.steps(), "step");
        parts.add(
                switch (recipe.averaging().kind()) {
                    case LAST -> steps;
                    case UNIFORM -> "average of " + steps;
                    case WEIGHTED -> "weighted average of " + steps;
                    case SUFFIX ->
                        "average of the last "
                                + Numbers.rounded(100 * recipe.averaging().share(), 6) + "% of " + steps;
                });
        parts.removeAll(List.of(""));
        return String.join(", ", parts);
    }

    static String step(StepRule rule) {
        if (!(rule instanceof StepRule.Scheduled step)) {
            return rule instanceof StepRule.LineSearch ? "line search" : "";
        }
        return "step " + step.text()
                + (step.names().isEmpty() ? "" : " with " + values(step.names()))
                + switch (step.origin()) {
                    case WRITTEN -> "";
                    case THEOREM -> " (from theory)";
                    case HEURISTIC -> " (a heuristic)";
                };
    }

    /** {@code G = 5.48, T = 10,000} */
    static String values(Map<String, Double> names) {
        List<String> parts = new ArrayList<>();
        for (Map.Entry<String, Double> name : names.entrySet()) {
            double value = name.getValue();
            boolean count = value == Math.rint(value) && Math.abs(value) < 1e15;
            parts.add(name.getKey() + " = " + (count ? Numbers.count((long) value) : Numbers.rounded(value, 4)));
        }
        return String.join(", ", parts);
    }

    /** How the gradients differ from the method's usual ones. */
    private static String gradients(Recipe recipe) {
        List<String> parts = new ArrayList<>();
        if (recipe.plan().batch() != null) {
            parts.add(recipe.batch() instanceof Batch.Of batch ? "batch " + Numbers.count(batch.rows()) : "batch all");
        }
        if (recipe.batch() instanceof Batch.Of && recipe.sampling() != Sampling.IID) {
            parts.add("sample " + recipe.sampling().word());
        }
        if (recipe.plan().noise() > 0) {
            parts.add("noise " + Numbers.rounded(recipe.plan().noise(), 4));
        }
        Preconditioner preconditioner = recipe.plan().preconditioner();
        if (preconditioner != null) {
            parts.add("precondition " + Provenance.word(preconditioner));
        }
        return String.join(", ", parts);
    }

    /** A short name for each result, made of what sets it apart from the others. */
    public static List<String> names(List<Result> results) {
        List<Function<Result, String>> traits = List.of(
                result -> result.problem().name(),
                result -> recipe(result).method().name(),
                result -> recipe(result).averaging().name(),
                result -> gradients(recipe(result)),
                result -> recipe(result).step() instanceof StepRule.Scheduled step
                        ? "step " + step.text()
                        : step(recipe(result).step()),
                result -> recipe(result).step() instanceof StepRule.Scheduled step ? values(step.names()) : "",
                result -> String.valueOf(result.problem().data()),
                result -> "seed " + result.plan().seed(),
                result -> Texts.counted(result.steps(), "step"));
        List<String> names = results.stream().map(result -> "").toList();
        for (Function<Result, String> trait : traits) {
            List<String> longer = new ArrayList<>();
            for (int k = 0; k < names.size(); k++) {
                String part = trait.apply(results.get(k));
                longer.add(names.get(k) + (names.get(k).isEmpty() || part.isEmpty() ? "" : ", ") + part);
            }
            names = new HashSet<>(longer).size() > new HashSet<>(names).size() ? longer : names;
        }
        List<String> named = new ArrayList<>();
        for (int k = 0; k < names.size(); k++) {
            named.add(names.get(k).isEmpty() ? recipe(results.get(k)).method().name() : names.get(k));
        }
        return named;
    }

    private static Recipe recipe(Result result) {
        return result.fits().get(0).recipe();
    }
}
