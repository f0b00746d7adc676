package dev.optsh;

import dev.optsh.data.Dataset;
import dev.optsh.model.Minimizer;
import dev.optsh.model.Result;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Method;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Preconditioner;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.Schedule;
import dev.optsh.plan.Step;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Problem;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/**
 * A {@code minimize} in the making, begun by {@link Dsl#minimize}. Each method is the clause of the same name and
 * returns a new instance, so one can be kept, varied and shared between threads.
 */
public final class Minimization {
    private final Plan plan;

    /** The result to start from, whose intercept counts only if the finished problem has one. */
    private final @Nullable Result earlier;

    Minimization(Plan plan, @Nullable Result earlier) {
        this.plan = plan;
        this.earlier = earlier;
    }

    private Minimization then(Plan next) {
        return new Minimization(next, earlier);
    }

    /** {@code on DATA} */
    public Minimization on(Dataset data) {
        return then(plan.solving(problem().on(data)));
    }

    /** {@code over DOMAIN} */
    public Minimization over(Domain domain) {
        return then(plan.solving(problem().over(domain)));
    }

    /** {@code intercept}: adds b, which is never penalised or constrained. */
    public Minimization intercept() {
        return then(plan.solving(problem().withIntercept()));
    }

    /** {@code with METHOD} */
    public Minimization with(Method method) {
        return then(plan.with(method));
    }

    /** A constant step. */
    public Minimization step(double size) {
        return then(plan.with(Step.constant(size)));
    }

    /** The step at t = 1, 2, …, as in {@code t -> 1 / (0.01 * t)}. */
    public Minimization step(Schedule schedule) {
        return then(plan.with(Step.of(schedule)));
    }

    /** A step that needs the run's T or the problem's constants, as in {@code run -> t -> 1 / run.constant(BETA)}. */
    public Minimization stepFrom(Step.Binder binder) {
        return then(plan.with(new Step.Formula("from Java", Map.of(), binder)));
    }

    /** {@code step auto}, the default: the step of the best theorem that applies. */
    public Minimization stepAuto() {
        return then(plan.with(Step.AUTO));
    }

    /** {@code step linesearch} */
    public Minimization lineSearch() {
        return then(plan.with(Step.LINE_SEARCH));
    }

    /** {@code average}: returns the mean of w[1]…w[T]. */
    public Minimization average() {
        return then(plan.with(Averaging.UNIFORM));
    }

    /** {@code average weighted}: w[t] counts t times. */
    public Minimization averageWeighted() {
        return then(plan.with(Averaging.WEIGHTED));
    }

    /** {@code average suffix(share)}: the mean of the last ⌈share·T⌉ iterates. */
    public Minimization averageSuffix(double share) {
        return then(plan.with(Averaging.suffix(share)));
    }

    /** {@code last}: returns w[T+1]. */
    public Minimization last() {
        return then(plan.with(Averaging.LAST));
    }

    /** {@code T=count} */
    public Minimization steps(long count) {
        return then(plan.with(plan.stopping().afterSteps(count)));
    }

    /** {@code epochs count} */
    public Minimization epochs(double count) {
        return then(plan.with(plan.stopping().afterEpochs(count)));
    }

    /** {@code until gap < target} */
    public Minimization untilGap(double target) {
        return then(plan.with(plan.stopping().atGap(target)));
    }

    /** {@code until grad < target} */
    public Minimization untilGradient(double target) {
        return then(plan.with(plan.stopping().atGradient(target)));
    }

    /** {@code until bound < target}: takes the least T whose theorem promises that. */
    public Minimization untilBound(double target) {
        return then(plan.with(plan.stopping().atBound(target)));
    }

    /** {@code until seconds > limit} */
    public Minimization untilSeconds(double limit) {
        return then(plan.with(plan.stopping().afterSeconds(limit)));
    }

    /** {@code batch rows} */
    public Minimization batch(int rows) {
        return then(plan.with(new Batch.Of(rows)));
    }

    /** {@code batch all} */
    public Minimization batchAll() {
        return then(plan.with(Batch.ALL));
    }

    /** {@code sample iid}, {@code shuffle}, {@code cyclic} or {@code once} */
    public Minimization sample(Sampling sampling) {
        return then(plan.with(sampling));
    }

    /** {@code noise deviation}: adds N(0, deviation²·I) to each gradient. */
    public Minimization noise(double deviation) {
        return then(plan.withNoise(deviation));
    }

    /** {@code precondition MATRIX} */
    public Minimization precondition(DMatrixRMaj matrix) {
        return then(plan.with(new Preconditioner.Matrix(matrix.copy())));
    }

    /** {@code precondition diagonal} */
    public Minimization preconditionDiagonal() {
        return then(plan.with(new Preconditioner.Diagonal()));
    }

    /** {@code precondition hessian} */
    public Minimization preconditionHessian() {
        return then(plan.with(new Preconditioner.Hessian()));
    }

    /** {@code from VECTOR} */
    public Minimization from(double... start) {
        return new Minimization(plan.from(start), null);
    }

    /** {@code from RESULT} */
    public Minimization from(Result result) {
        return new Minimization(plan, result);
    }

    /** {@code seed seed} */
    public Minimization seed(long seed) {
        return then(plan.withSeed(seed));
    }

    /** {@code observe observer}: it is called after every step. */
    public Minimization observe(Observer observer) {
        return then(plan.observedBy(observer));
    }

    /** The objective, data, domain and intercept so far. */
    public Problem problem() {
        return plan.problem();
    }

    /** The plan, which is the one that the same clauses give as text. */
    public Plan plan() {
        return earlier == null ? plan : plan.from(earlier.startFor(problem()));
    }

    /**
     * Solves. Interrupting this thread ends the run with what it has.
     *
     * @throws dev.optsh.model.MissedTarget if there is a target but no budget, and the run misses it
     */
    public Result run() {
        return Minimizer.run(plan());
    }

    /** The same, with a monitor that is told of progress and may cancel. */
    public Result run(Monitor monitor) {
        return Minimizer.run(plan(), monitor);
    }
}
