package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import dev.optsh.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What one theorem could do for a problem: the run that earns its promise, or why there is none.
 *
 * @param recipe with the theorem's own step, momentum and averaging
 */
public record Prospect(String theorem, Optional<Recipe> recipe, Optional<Promise> promise, String whyNot) {
    /** For every theorem, with the first of the methods that it is about, in a run of so many steps. */
    public static List<Prospect> all(Problem problem, Analysis analysis, List<Method> methods, long steps) {
        List<Prospect> prospects = new ArrayList<>();
        for (Theorem theorem : Theorems.ALL) {
            Method method = methods.stream()
                    .filter(m -> theorem.isAbout(m.recurrence()) && m.samplesRows() != theorem.isExact())
                    .findFirst()
                    .orElseThrow();
            Instance instance = analysis.instance();
            Recipe draft = new Recipe(
                    Plan.of(problem),
                    instance,
                    method,
                    Optional.empty(),
                    method.recurrence(),
                    new StepRule.Own(),
                    Averaging.LAST,
                    OptionalLong.of(steps),
                    Planner.usualBatch(method, instance),
                    Sampling.IID,
                    Metric.EUCLIDEAN,
                    analysis.start().point());
            try {
                Unmet.unless(!analysis.isGuess(), "the constants of a stream can only be guessed");
                Tuner.Offer offer = new Tuner(draft, analysis).offer(theorem, draft.steps());
                prospects.add(
                        new Prospect(theorem.name(), Optional.of(offer.recipe()), Optional.of(offer.promise()), ""));
            } catch (Unmet e) {
                prospects.add(new Prospect(theorem.name(), Optional.empty(), Optional.empty(), e.reason()));
            }
        }
        return prospects;
    }
}
