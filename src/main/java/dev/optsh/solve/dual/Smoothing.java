package dev.optsh.solve.dual;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Run;
import dev.optsh.plan.Update;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.ScalarRowLoss;
import dev.optsh.solve.smooth.SmoothChoice;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/**
 * Minimises ever narrower {@link Envelope}s of a convex loss, each from the last one's answer, by the method that suits a
 * smooth loss. It needs passes alone, and the envelope's slopes are the multipliers. A step is one of that method's.
 */
final class Smoothing extends Stepwise {
    /** Each envelope's width is at least this share of the last one's. */
    private static final double FASTEST = 0.25;

    private static final double SLOWEST = 0.7;

    /** An envelope this much narrower than the first is lost in rounding. */
    private static final double NARROWEST = 1e-13;

    private final double firstWidth;
    private Envelope envelope;
    private Iteration stage;

    /** The gap that the envelope is expected to leave, so that its own minimum is wanted no better. */
    private double bias;

    private Estimate estimate;

    Smoothing(Run run) {
        super(run);
        double[] start = run.recipe().start();
        Instance plain = instance.with(Penalty.NONE);
        double size = Math.abs(plain.value(run.vector()));
        firstWidth = size > 0 ? size : 1;
        envelope = Envelope.of((Loss) instance.term(), firstWidth);
        bias = firstWidth / 20;
        estimate = new Estimate(size, size);
        stage = begin(start);
    }

    private Iteration begin(double[] start) {
        Instance smooth = new Instance(
                envelope,
                instance.penalty(),
                instance.domain(),
                instance.examples(),
                instance.columns(),
                1,
                instance.intercept());
        Recipe whole = run.recipe();
        Plan plan = Plan.of(whole.plan().problem());
        Method method = SmoothChoice.of(plan, smooth).method();
        Recipe recipe = new Recipe(
                plan,
                smooth,
                method,
                whole.choice(),
                whole.recurrence(),
                whole.step(),
                whole.averaging(),
                OptionalLong.empty(),
                whole.batch(),
                whole.sampling(),
                whole.metric(),
                start);
        return method.start(new Stage(run, recipe, Math.max(bias, run.targetGap(estimate.objective()) / 2)));
    }

    @Override
    boolean step() {
        double target = run.targetGap(estimate.objective());
        boolean moved = stage.advance(1) == 1;
        double error = moved ? stage.estimate().map(Estimate::gap).orElse(Double.POSITIVE_INFINITY) : 0;
        if (error > Math.max(bias, target / 2)) {
            estimate = new Estimate(estimate.objective(), Math.max(error, 2 * target));
            return true;
        }
        boolean wasEnough = estimate.gap() <= target;
        measure(error);
        target = run.targetGap(estimate.objective());
        // The certificate gets one look at a point that should do, before the envelope changes under it.
        if (estimate.gap() <= target && (moved || !wasEnough)) {
            return true;
        }
        double share = new Interval(FASTEST, SLOWEST).clamp(Math.sqrt(target / (3 * bias + Double.MIN_NORMAL)));
        if (share * envelope.width() < NARROWEST * firstWidth || stage.diverged() || run.cancelled()) {
            return false;
        }
        envelope = Envelope.of(envelope.loss(), share * envelope.width());
        bias *= share * share;
        estimate = new Estimate(estimate.objective(), Math.max(estimate.gap(), 2 * target));
        stage = begin(stage.point());
        return true;
    }

    private void measure(double error) {
        double[] point = stage.point();
        Envelope rounded = envelope;
        ScalarRowLoss rows = (ScalarRowLoss) instance.rowLoss();
        double[] sums = instance.rows().sum(2, (sum, chunk) -> {
            double[] p = rows.predict(chunk, point);
            sum[0] += rows.loss().total(p, chunk);
            for (int i = 0; i < p.length; i++) {
                sum[1] += chunk.weight(i) == 0 ? 0 : chunk.weight(i) * rounded.bias(p[i], chunk.y()[i]);
            }
        });
        Vectors.scale(1 / instance.rows().totalWeight(), sums);
        bias = Math.max(0, sums[1]);
        estimate = new Estimate(sums[0] + instance.penalty().value(point, instance.weights()), bias + error);
    }

    @Override
    public double[] point() {
        return stage.point();
    }

    @Override
    public boolean diverged() {
        return stage.diverged();
    }

    @Override
    public Optional<Loss> surrogate() {
        return Optional.of(envelope);
    }

    @Override
    public Optional<Estimate> estimate() {
        return Optional.of(estimate);
    }

    /** The run as one stage sees it. A method that finds its own steps asks for no gradient and no step. */
    private record Stage(Run whole, Recipe recipe, double target) implements Run {
        @Override
        public double targetGap(double objective) {
            return target;
        }

        @Override
        public boolean cancelled() {
            return whole.cancelled();
        }

        @Override
        public OptionalDouble constant(Constant constant) {
            return OptionalDouble.empty();
        }

        @Override
        public void gradient(double[] w, double[] gradient) {
            throw new UnsupportedOperationException();
        }

        @Override
        public double step(long t) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void descend(double[] w, double step, double[] direction) {
            throw new UnsupportedOperationException();
        }

        @Override
        public double descend(double[] w, long t) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Iteration iterate(Update update) {
            throw new UnsupportedOperationException();
        }
    }
}
