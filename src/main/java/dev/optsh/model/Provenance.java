package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Preconditioner;
import dev.optsh.plan.Step;
import dev.optsh.plan.Stopping;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How a model was made.
 *
 * @param statement the {@code minimize} without its data, after the variables that its step uses
 * @param data the training data's name and shape
 * @param software the program that trained it, with its version
 */
public record Provenance(
        String statement,
        String data,
        long seed,
        String status,
        OptionalDouble objective,
        OptionalDouble gap,
        String software) {

    static Provenance of(Plan plan, Dataset data, Outcome outcome) {
        String version = Provenance.class.getPackage().getImplementationVersion();
        return new Provenance(
                statement(plan),
                data + (data.isBalanced() ? ", balanced" : ""),
                plan.seed(),
                outcome.status().word(),
                Double.isNaN(outcome.objective()) ? OptionalDouble.empty() : OptionalDouble.of(outcome.objective()),
                outcome.gap(),
                version == null ? "optsh" : "optsh " + version);
    }

    private static String statement(Plan plan) {
        List<String> words = new ArrayList<>();
        if (plan.step() instanceof Step.Formula formula) {
            for (Map.Entry<String, Double> variable : formula.variables().entrySet()) {
                words.add(variable.getKey() + " = " + Numbers.exact(variable.getValue()) + ";");
            }
        }
        words.add("minimize " + plan.problem().name());
        if (plan.method() != null) {
            words.add("with " + plan.method().name());
        }
        if (plan.step() != null) {
            words.add("step "
                    + (plan.step() instanceof Step.Formula formula
                            ? formula.text()
                            : plan.step() instanceof Step.Auto ? "auto" : "linesearch"));
        }
        if (plan.averaging() != null) {
            words.add(plan.averaging().name());
        }
        addStopping(words, plan.stopping());
        if (plan.batch() != null) {
            words.add(plan.batch() instanceof Batch.Of batch ? "batch " + batch.rows() : "batch all");
        }
        if (plan.sampling() != null) {
            words.add("sample " + plan.sampling().word());
        }
        add(words, "noise ", plan.noise() == 0 ? null : plan.noise());
        if (plan.preconditioner() != null) {
            words.add("precondition " + word(plan.preconditioner()));
        }
        if (plan.start() != null) {
            words.add("from START");
        }
        if (plan.seed() != 0) {
            words.add("seed " + plan.seed());
        }
        return String.join(" ", words);
    }

    /** As the language writes it. */
    public static String word(Preconditioner preconditioner) {
        return preconditioner instanceof Preconditioner.Diagonal
                ? "diagonal"
                : preconditioner instanceof Preconditioner.Hessian ? "hessian" : "MATRIX";
    }

    private static void addStopping(List<String> words, Stopping stopping) {
        add(words, "T=", stopping.steps());
        add(words, "epochs ", stopping.epochs());
        List<String> targets = new ArrayList<>();
        add(targets, "gap < ", stopping.gap());
        add(targets, "grad < ", stopping.gradient());
        add(targets, "bound < ", stopping.bound());
        add(targets, "seconds > ", stopping.seconds());
        if (!targets.isEmpty()) {
            words.add("until " + String.join(" or ", targets));
        }
    }

    private static void add(List<String> words, String lead, @Nullable Number number) {
        if (number != null) {
            words.add(lead + Numbers.exact(number.doubleValue()));
        }
    }
}
