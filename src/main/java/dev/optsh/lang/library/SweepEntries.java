package dev.optsh.lang.library;

import dev.optsh.lang.Call;
import dev.optsh.lang.Context;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.model.CrossValidation;
import dev.optsh.model.Score;
import dev.optsh.model.StrengthPath;
import dev.optsh.model.Sweep;
import dev.optsh.plan.Plan;
import dev.optsh.view.Sweeps;
import java.util.List;

/** {@code crossval} and {@code path}. */
final class SweepEntries {
    private static final int PATH_POINTS = 50;
    private static final int CROSSVAL_POINTS = 13;
    private static final int MOST_FOLDS = 1_000_000;

    private SweepEntries() {}

    static Entry crossval() {
        return Entry.of(Entry.Kind.MODEL, "crossval")
                .required("problem", Type.PROBLEM, Type.RESULT, Type.LIST)
                .optional("folds", Value.of(5))
                .optional("strengths", Type.VECTOR, Type.STRING)
                .optional("score", Type.STRING)
                .optional("seed", Value.of(0))
                .returns(Type.OTHER)
                .summary(
                        "Scores a problem on rows that it was not trained on, refitting the transforms for each fold. With strengths= "
                                + "(a list, or \"auto\") it tries each in place of the penalty's own: .best is the best strength, and .result its "
                                + "fit on all the rows. It also takes a list of problems, or a result, whose method and clauses it repeats.")
                .example("crossval(logistic + l2(1) intercept, strengths=[0.1, 0.01, 0.001], score=\"auc\")")
                .body(SweepEntries::crossval);
    }

    static Entry path() {
        return Entry.of(Entry.Kind.MODEL, "path")
                .required("problem", Type.PROBLEM, Type.RESULT, Type.LIST)
                .optional("strengths", Type.VECTOR, Type.STRING)
                .optional("points", Type.NUMBER)
                .returns(Type.OTHER)
                .summary(
                        "Solves a problem at each of the strengths in place of its penalty's own, each from the solution before. "
                                + "Without strengths= it chooses 50, or so many points, from where the weights vanish downwards.")
                .example("path(logistic + l1(1) intercept, points=5)")
                .body(SweepEntries::path);
    }

    private static Value crossval(Call call) {
        Context context = call.context();
        Sweep sweep = sweep(call, call.has("strengths") ? CROSSVAL_POINTS : 0);
        Score score = call.has("score")
                ? Words.choice(call.get("score"), Score.class)
                : Score.usual(sweep.problem(0).objective().term());
        if (score == Score.RISK
                && sweep.plans().stream()
                                .map(plan -> plan.problem().objective().term().name())
                                .distinct()
                                .count()
                        > 1) {
            throw call.get("problem")
                    .error(
                            "the risks of different losses cannot be compared",
                            "Add score=\"rmse\" or score=\"accuracy\".");
        }
        CrossValidation validation = CrossValidation.of(
                sweep,
                score,
                (int) call.get("folds").whole(2, MOST_FOLDS),
                call.get("seed").seed(),
                context.monitor(),
                share -> context.progress("crossval", share));
        Sweeps.notes(validation).forEach(context::note);
        return new CrossvalValue(validation, context);
    }

    private static Value path(Call call) {
        Context context = call.context();
        if (call.has("points") && call.value("strengths") instanceof Value.Vec) {
            throw call.get("points")
                    .error("points= is for a path that chooses its own strengths", "Leave out points= or strengths=.");
        }
        int points = call.has("points") ? (int) call.get("points").whole(1, Sweep.MOST_PLANS) : PATH_POINTS;
        StrengthPath path =
                StrengthPath.of(sweep(call, points), context.monitor(), share -> context.progress("path", share));
        Sweeps.notes(path.outcomes()).forEach(context::note);
        return new PathValue(path);
    }

    /** Where no strengths are listed it chooses so many; with 0, it takes the problem as written. */
    private static Sweep sweep(Call call, int points) {
        Operand subject = call.get("problem");
        Operand strengths = call.get("strengths");
        if (subject.value() instanceof Value.Sequence) {
            if (call.has("strengths")) {
                throw strengths.error(
                        "a list of problems has its strengths in it", "Give one problem, or leave out strengths=.");
            }
            List<Plan> plans = subject.items().stream()
                    .map(item -> plan(item, call.context()))
                    .toList();
            return new Sweep(plans);
        }
        Plan plan = plan(subject, call.context());
        if (strengths.value() instanceof Value.Vec listed) {
            return Sweep.of(plan, listed.values());
        }
        if (call.has("strengths") && !strengths.string().equals("auto")) {
            throw strengths.mismatch("a list of numbers, or \"auto\"");
        }
        return points == 0 ? new Sweep(List.of(plan)) : Sweep.automatic(plan, points);
    }

    private static Plan plan(Operand operand, Context context) {
        return operand.value() instanceof Value.ResultValue result
                ? result.result().plan()
                : Plan.of(operand.problem(context));
    }
}
