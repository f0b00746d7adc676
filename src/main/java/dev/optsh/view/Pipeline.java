package dev.optsh.view;

import dev.optsh.data.StreamExamples;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.StepRule;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Instance;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A recipe in words, stage by stage. */
final class Pipeline {
    private Pipeline() {}

    static Map<String, String> of(Recipe recipe) {
        Map<String, String> stages = new LinkedHashMap<>();
        stages.put(
                "method",
                recipe.method().name()
                        + recipe.choice().map(why -> ", chosen by auto: " + why).orElse(""));
        stages.put(
                "start",
                Vectors.isZero(recipe.start(), recipe.start().length)
                        ? "w₁ = 0"
                        : "‖w₁‖ = " + Numbers.brief(Vectors.norm(recipe.start())));
        boolean tunesItself = recipe.recurrence() instanceof Recurrence.SelfTuned;
        if (!tunesItself) {
            stages.put("gradient", gradient(recipe));
        }
        stages.put("step", Wording.step(recipe.step()).replaceFirst("^step ", ""));
        stages.put("update", update(recipe));
        if (!tunesItself) {
            stages.put("result", result(recipe.averaging()));
        }
        stages.put("stop", stop(recipe));
        stages.values().removeIf(String::isEmpty);
        return stages;
    }

    /** The clauses that ask for the recipe. */
    static String clauses(Recipe recipe) {
        String step = recipe.step() instanceof StepRule.Scheduled rule ? " step " + rule.text() : "";
        return "with " + recipe.method().name() + step + " "
                + recipe.averaging().name()
                + momentum(recipe.recurrence()).map(m -> ", at momentum " + m).orElse("");
    }

    private static String gradient(Recipe recipe) {
        String rows = "exact";
        if (recipe.batch() instanceof Batch.Of batch) {
            rows = "of " + Texts.counted(batch.rows(), "row") + ", "
                    + switch (recipe.sampling()) {
                        case IID -> "drawn with replacement";
                        case SHUFFLE -> "in a new order each epoch";
                        case CYCLIC -> "in file order";
                        case ONCE -> "each used once";
                    };
        }
        double noise = recipe.plan().noise();
        return rows + (noise == 0 ? "" : ", plus noise of deviation " + Numbers.brief(noise));
    }

    private static String update(Recipe recipe) {
        Recurrence recurrence = recipe.recurrence();
        String g = recipe.plan().preconditioner() == null ? "η·g" : "η·P⁻¹g";
        String moved;
        String where = momentum(recurrence).map(m -> ", with momentum m = " + m).orElse("");
        switch (recurrence) {
            case Recurrence.Plain _ -> moved = "w − " + g + "(w)";
            case Recurrence.Nesterov _ -> {
                moved = "v − " + g + "(v)";
                where = ", where v = w + m·(w − w_before)" + where;
            }
            case Recurrence.HeavyBall _ -> moved = "w − " + g + "(w) + m·(w − w_before)";
            case Recurrence.AdaGrad _ -> moved = "w − η·g(w)/√(Σg²)";
            default -> {
                return "";
            }
        }
        Instance instance = recipe.instance();
        String map = instance.penalty().l1() > 0 ? "prox" : "project";
        return "w ← " + (instance.hasProx() ? map + "(" + moved + ")" : moved) + where;
    }

    private static Optional<String> momentum(Recurrence recurrence) {
        return recurrence
                .inertia()
                .map(m ->
                        m instanceof Recurrence.Momentum.Fixed fixed ? Numbers.rounded(fixed.value(), 4) : "\"fista\"");
    }

    private static String result(Averaging averaging) {
        return switch (averaging.kind()) {
            case LAST -> "the last point";
            case UNIFORM -> "the mean of w[1]…w[T]";
            case WEIGHTED -> "the mean of w[1]…w[T], w[t] counting t times";
            case SUFFIX -> "the mean of the last " + Numbers.rounded(100 * averaging.share(), 6) + "% of w[1]…w[T]";
        };
    }

    private static String stop(Recipe recipe) {
        Stopping stopping = recipe.plan().stopping();
        List<String> ends = new ArrayList<>();
        recipe.steps()
                .ifPresent(steps -> ends.add("after T = " + Texts.counted(steps, "step")
                        + (stopping.bound() == null ? "" : ", for a bound of " + Numbers.brief(stopping.bound()))));
        Optional.ofNullable(stopping.gap()).ifPresent(gap -> ends.add("at a gap below " + Numbers.brief(gap)));
        Optional.ofNullable(stopping.gradient())
                .ifPresent(size -> ends.add("at a gradient below " + Numbers.brief(size)));
        Optional.ofNullable(stopping.seconds()).ifPresent(limit -> ends.add("after " + Text.duration(limit)));
        if (recipe.instance().examples() instanceof StreamExamples) {
            ends.add("at the end of the stream");
        }
        return ends.isEmpty()
                ? "at a gap of a millionth of the objective, or on the gradient where there is no certificate"
                : String.join(", or ", ends);
    }
}
