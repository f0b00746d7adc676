package dev.optsh.theory;

import dev.optsh.data.Dataset;
import dev.optsh.data.RemoteExamples;
import dev.optsh.data.StreamExamples;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.Step;
import dev.optsh.problem.Instance;

/** A clause that a run would ignore is refused. */
final class Clauses {
    private static final long MOST_SINGLE_ROWS = 10_000;

    private Clauses() {}

    static void checkMethod(Plan plan, Method method) {
        if (!(method.recurrence() instanceof Recurrence.SelfTuned)) {
            return;
        }
        Step step = plan.step();
        Averaging averaging = plan.averaging();
        refuse(plan, method, "step", !method.takesStep() && step != null && !(step instanceof Step.Auto));
        refuse(plan, method, "average", averaging != null && !averaging.equals(Averaging.LAST));
        refuse(plan, method, "batch", plan.batch() instanceof Batch.Of);
        refuse(plan, method, "sample", plan.sampling() != null && !isOnePassOverStream(plan));
        refuse(plan, method, "noise", plan.noise() > 0);
        refuse(plan, method, "precondition", plan.preconditioner() != null);
        refuse(plan, method, "until bound", plan.stopping().bound() != null);
    }

    private static boolean isOnePassOverStream(Plan plan) {
        Dataset data = plan.problem().data();
        return plan.sampling() == Sampling.ONCE && data != null && data.isStream();
    }

    private static void refuse(Plan plan, Method method, String clause, boolean written) {
        if (written) {
            boolean named = plan.method() != null;
            throw new OptshException(
                    (named ? method.name() : "without `with`, the method is auto, which")
                            + " tunes itself and would ignore `" + clause + "`",
                    "Leave out `" + clause + "`, or write `with gd` or `with sgd`" + (named ? " instead." : "."));
        }
    }

    static void checkRows(Plan plan, Instance instance, Method method, Batch batch, Sampling sampling) {
        if (!instance.term().needsData()) {
            if (batch instanceof Batch.Of || plan.sampling() != null) {
                throw new OptshException(
                        instance.term().name() + " has no rows to sample",
                        "Leave out `batch` and `sample`. For random gradients, write `noise 0.1`.");
            }
        } else if (instance.examples() instanceof StreamExamples) {
            Double epochs = plan.stopping().epochs();
            if (batch instanceof Batch.All || sampling != Sampling.ONCE || (epochs != null && epochs != 1)) {
                throw new OptshException(
                        "a stream gives each row once, in its own order",
                        "Train in one pass, `with sgd sample once`, or load the file without stream=true.");
            }
        } else if (batch instanceof Batch.Of of) {
            if (instance.rows() instanceof RemoteExamples && sampling != Sampling.IID) {
                throw new OptshException(
                        "on a cluster, rows are drawn independently, so `sample " + sampling.word()
                                + "` cannot run there",
                        "Leave out `sample`, or run without --spark.");
            }
            if (sampling == Sampling.ONCE && of.rows() > instance.rows().rows()) {
                throw new OptshException(
                        "one pass over " + Texts.counted(instance.rows().rows(), "row") + " cannot fill a batch of "
                                + Numbers.count(of.rows()),
                        "Take a smaller batch.");
            }
        } else if (plan.sampling() != null) {
            throw new OptshException(
                    "every step of this run uses all the rows, so it would ignore `sample " + sampling.word() + "`",
                    plan.batch() == null
                            ? "Give " + method.name() + " a batch, as in `batch 1`, or use sgd."
                            : "Leave out `sample`, or give a number of rows, as in `batch 32`.");
        }
    }

    /** A step is a round trip to the cluster, so a run that was written for one machine could take days. */
    static void checkRounds(Recipe recipe) {
        long steps = recipe.steps().orElse(Long.MAX_VALUE);
        if (recipe.plan().batch() == null
                && recipe.batch() instanceof Batch.Of
                && recipe.instance().rows() instanceof RemoteExamples
                && steps > MOST_SINGLE_ROWS) {
            throw new OptshException(
                    "on a cluster each step is a round trip, and this run would make one for every row that it draws",
                    "Write `batch 10000`, or use gd, nesterov, lbfgs or newton, or leave out `with`.");
        }
    }

    static void checkSuffix(Recipe recipe) {
        if (recipe.averaging().kind() == Averaging.Kind.SUFFIX && recipe.steps().isEmpty()) {
            throw new OptshException(
                    "`" + recipe.averaging().name() + "` needs to know how many steps there will be",
                    "Add T=1000, or write `average weighted`, which favours late steps too.");
        }
    }
}
