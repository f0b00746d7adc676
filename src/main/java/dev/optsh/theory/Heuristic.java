package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Schedule;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Box;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Penalty;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/** A step and a momentum for a run that no theorem tunes. They follow the problem's scale, and promise nothing. */
final class Heuristic {
    private static final double USUAL_MOMENTUM = 0.9;

    /** A noisy or kinked run keeps about its first step for this long, and then slows as 1/√t. */
    private static final double PLATEAU = 100;

    private static final int POWER_STEPS = 8;
    private static final int MAX_HALVINGS = 200;

    private final Recipe recipe;
    private final Analysis analysis;
    private final Instance instance;

    Heuristic(Recipe recipe, Analysis analysis) {
        this.recipe = recipe;
        this.analysis = analysis;
        this.instance = analysis.instance();
    }

    /** Whether a constant step converges. */
    private boolean isCalm() {
        return recipe.isExact() && instance.term().isSmooth();
    }

    /** The method with a momentum. FISTA's tends to 1, which piles up noise. */
    Recurrence recurrence() {
        if (recipe.recurrence() instanceof Recurrence.Nesterov) {
            return new Recurrence.Nesterov(
                    isCalm() ? new Recurrence.Momentum.Fista() : new Recurrence.Momentum.Fixed(USUAL_MOMENTUM));
        }
        double q = isCalm()
                ? value(Constant.KAPPA).map(k -> 1 - 2 / (Math.sqrt(k) + 1)).orElse(1.0)
                : 1;
        return new Recurrence.HeavyBall(new Recurrence.Momentum.Fixed(Math.min(USUAL_MOMENTUM, q * q)));
    }

    StepRule step(Recurrence recurrence) {
        if (recurrence instanceof Recurrence.Unproven unproven) {
            return constant(unproven.usualStep());
        }
        if (recurrence instanceof Recurrence.VarianceReduced) {
            return value(Constant.BETA_ROW)
                    .filter(beta -> beta > 0)
                    .map(beta ->
                            heuristic(Shape.CONSTANT.times(1 / (3 * beta)), "1/(3*beta_row)", Map.of("beta_row", beta)))
                    .orElseGet(() -> constant(firstStep() / 3));
        }
        if (recurrence instanceof Recurrence.AdaGrad) {
            // Its step is a distance: that over which the first steps would use up the objective.
            return constant(Math.min(
                    Math.sqrt(height() * firstStep()), value(Constant.D).orElse(Double.POSITIVE_INFINITY)));
        }
        Optional<Double> beta = isCalm() ? value(Constant.BETA).filter(b -> b > 0) : Optional.empty();
        if (beta.isPresent()) {
            return heuristic(Shape.CONSTANT.times(1 / beta.get()), "1/beta", Map.of("beta", beta.get()));
        }
        if (isCalm() && !(recurrence instanceof Recurrence.HeavyBall)) {
            return new StepRule.LineSearch();
        }
        // Momentum m carries each gradient 1/(1 − m) times as far.
        Recurrence.Momentum momentum = recurrence.inertia().orElse(null);
        double damping = momentum == null
                ? 1
                : 1 - (momentum instanceof Recurrence.Momentum.Fixed fixed ? fixed.value() : USUAL_MOMENTUM);
        return isCalm() ? constant(damping * firstStep()) : decaying(damping * firstStep(), damping);
    }

    private static StepRule constant(double size) {
        double step = tidy(size);
        return heuristic(Shape.CONSTANT.times(step), Numbers.exact(step), Map.of());
    }

    /** Falls as 1/√t, and in the end as 1/(l2·t), which also keeps l2 from overshooting. */
    private StepRule decaying(double size, double damping) {
        double first = tidy(size);
        double l2 = Lazy.attempt(() ->
                        instance.penalty().l2() / analysis.geometry().spectrum().high())
                .orElse(0.0);
        String root = "sqrt(1 + t/" + Numbers.exact(PLATEAU) + ")";
        if (l2 == 0) {
            return heuristic(t -> first / Math.sqrt(1 + t / PLATEAU), Numbers.exact(first) + "/" + root, Map.of());
        }
        double pull = tidy(first * l2 / damping);
        return heuristic(
                t -> first / (Math.sqrt(1 + t / PLATEAU) + pull * t),
                Numbers.exact(first) + "/(" + root + " + " + Numbers.exact(pull) + "*t)",
                Map.of());
    }

    private static StepRule heuristic(Schedule schedule, String text, Map<String, Double> names) {
        return new StepRule.Scheduled(schedule, text, names, StepRule.Origin.HEURISTIC);
    }

    /** Two digits, so that the text in the report is the step itself; 1 where the problem has no scale at all. */
    private static double tidy(double size) {
        return size > 0 && Double.isFinite(size) ? Double.parseDouble(Numbers.rounded(size, 2)) : 1;
    }

    /** The longest step that one gradient can be trusted with. */
    private double firstStep() {
        if (!instance.term().isSmooth()) {
            double slope = value(Constant.RHO)
                    .or(() -> Lazy.attempt(analysis.start()::slope))
                    .orElse(1.0);
            double noise = recipe.plan().noise();
            return height() / (slope * slope + noise * noise * instance.size());
        }
        if (!(recipe.batch() instanceof Batch.Of batch)) {
            return value(Constant.BETA).map(beta -> 1 / beta).orElseGet(this::probedStep);
        }
        Optional<Double> ofRow = value(Constant.BETA_ROW);
        if (ofRow.isEmpty()) {
            // One row can bend d·max ‖x‖²/mean ‖x‖² times as much as the mean of all.
            RowNorms.Summary rows = RowNorms.of(instance, new Geometry.Euclidean(), (chunk, row) -> 1);
            double spread = instance.size() * rows.largestSquare() / rows.meanSquare();
            return probedStep() / Math.max(1, spread / batch.rows());
        }
        double ofAll = batch.rows() == 1 ? 0 : value(Constant.BETA).orElse(ofRow.get());
        return 1 / (ofAll + (ofRow.get() - ofAll) / batch.rows());
    }

    /** How far the objective may fall. */
    private double height() {
        return Lazy.attempt(() -> analysis.start().aboveFloor().value())
                .or(() -> Lazy.attempt(() -> Math.abs(analysis.start().value())))
                .filter(height -> height > 0)
                .orElse(1.0);
    }

    /** 1 over the largest curvature at the start, halved until a step of that size goes downhill. */
    private double probedStep() {
        double[] start = recipe.start();
        double[] gradient = new double[start.length];
        double value = instance.valueAndGradient(start, gradient);
        double curvature = curvatureAt(start, gradient);
        double step = curvature > 0 && Double.isFinite(curvature) ? 1 / curvature : 1;
        for (int k = 0; k < MAX_HALVINGS; k++, step /= 2) {
            double[] trial = start.clone();
            recipe.metric().descend(instance, trial, step, gradient);
            double moved = recipe.metric().squaredNorm(Vectors.minus(trial, start));
            if (instance.value(trial) <= value - moved / (2 * step) + 1e-12 * Math.abs(value)) {
                break;
            }
        }
        return step;
    }

    /** Power iteration on differences of gradients, in the run's norm. */
    private double curvatureAt(double[] point, double[] gradient) {
        Instance free = new Instance(
                instance.term(),
                Penalty.l2(instance.penalty().l2()),
                Box.EVERYWHERE,
                instance.examples(),
                instance.columns(),
                instance.outputs(),
                instance.intercept());
        double[] direction = new SplittableRandom(0).doubles(point.length).toArray();
        double[] nearby = new double[point.length];
        double curvature = 0;
        for (int k = 0; k < POWER_STEPS && Vectors.norm(direction) > 0; k++) {
            Vectors.scale(1e-7 * (1 + Vectors.norm(point)) / Vectors.norm(direction), direction);
            double length = recipe.metric().squaredNorm(direction);
            free.gradient(Vectors.minus(point, direction), nearby);
            Arrays.fill(direction, 0);
            recipe.metric().descend(free, direction, 1, Vectors.minus(nearby, gradient));
            curvature = Math.sqrt(recipe.metric().squaredNorm(direction) / length);
        }
        return curvature;
    }

    private Optional<Double> value(Constant constant) {
        return analysis.constant(constant).map(Fact::value);
    }
}
