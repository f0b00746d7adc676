package dev.optsh.solve.dual;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Run;
import dev.optsh.solve.certificate.Regularizer;
import java.util.Optional;

/**
 * Dual coordinate descent with shrinking; a step is one sweep over the active rows. The sweeps know only an l2 penalty.
 * Between them, a prox brings in l1 and the domain, and whatever has too little l2 (the intercept, or all weights) is
 * tied to a centre that follows it, as in the proximal point method.
 */
final class DualDescent extends Stepwise {
    /** A resting row is retired this many mean violations from its kink. */
    private static final double REACH = 4;

    /** All rows are screened again when the active ones' gap has fallen to this share. */
    private static final double PROGRESS = 0.03;

    /** Or when the sweeps have visited this many times as many rows as there are. */
    private static final double PATIENCE = 3;

    private static final int SAMPLE = 64;

    private final int n;
    private final double kappa;
    private final double beta;
    private final Sweeper sweeper;
    private final double[] point;
    private final double[] centre;

    /** The point is this, less v/κ for the multipliers' image v = Σ multiplier·x. */
    private final double[] offset;

    private double reach = Double.POSITIVE_INFINITY;
    private double screenAtGap = Double.NaN;
    private double visits;
    private double screenAtVisits;
    private Estimate estimate = new Estimate(0, Double.POSITIVE_INFINITY);
    private double bestGap = Double.POSITIVE_INFINITY;
    private double visitsAtBest;

    DualDescent(Run run) {
        super(run);
        MemoryExamples rows = (MemoryExamples) instance.rows();
        this.n = rows.size();
        double squares = 0;
        double labels = 0;
        for (int k = 0; k < SAMPLE; k++) {
            int row = (int) ((long) k * n / SAMPLE);
            Chunk chunk = rows.chunkOf(row);
            squares += chunk.x().squaredNorm(row - (int) chunk.firstRow()) / SAMPLE;
            labels += Math.abs(chunk.y()[row - (int) chunk.firstRow()]) / SAMPLE;
        }
        squares = squares > 0 ? squares : 1;
        // At this strength, one row at its steepest moves its own prediction by about a label.
        double natural = squares / (n * (labels > 0 ? labels : 1));
        double l2 = instance.penalty().l2();
        this.kappa = Math.max(l2, (l2 > 0 && !instance.hasProx() ? 0 : 1) * natural);
        this.beta = instance.intercept() ? 1 * squares : 0;
        this.point = run.recipe().start().clone();
        this.centre = point.clone();
        this.offset = point.clone();
        this.sweeper =
                new Sweeper(instance, point, kappa, beta, run.recipe().plan().seed());
        this.screenAtVisits = PATIENCE * n;
    }

    int active() {
        return sweeper.active();
    }

    /** How many rows it has visited. */
    double visits() {
        return visits;
    }

    @Override
    boolean step() {
        if (visits == 0) {
            recentre();
        }
        visits += sweeper.active() + 10;
        Sweeper.Finding found = sweeper.sweep(reach);
        recentre();
        reach = REACH * found.violation();
        screenAtGap = Double.isNaN(screenAtGap) ? PROGRESS * found.gap() : screenAtGap;
        estimate = new Estimate(
                estimate.objective(), Math.max(estimate.gap(), Math.nextUp(run.targetGap(estimate.objective()))));
        if (found.gap() > screenAtGap && visits < screenAtVisits) {
            return true;
        }
        Sweeper.Screening all = sweeper.screen(reach);
        visits += n / 4.0;
        estimate = estimate(all);
        reach = Math.max(reach, REACH * all.finding().violation());
        double target = run.targetGap(estimate.objective());
        screenAtGap = PROGRESS * estimate.gap();
        screenAtGap = screenAtGap < 3 * target && estimate.gap() > target
                ? Math.min(target, estimate.gap() / 2) / 2
                : screenAtGap;
        screenAtVisits = visits + PATIENCE * n;
        if (estimate.gap() < bestGap / 2) {
            bestGap = estimate.gap();
            visitsAtBest = visits;
        }
        return estimate.gap() > 1e-15 * estimate.objective() && visits < 10 * visitsAtBest + 1000.0 * n;
    }

    /** Moves to the minimiser of ⟨v, w⟩ + g(w) + the tie to the centre, takes that as the centre, and moves again. */
    private void recentre() {
        int d = instance.columns();
        double tie = 1 - instance.penalty().l2() / kappa;
        if (instance.intercept()) {
            double pull = point[d] - offset[d];
            offset[d] = point[d];
            point[d] += pull;
        }
        if (tie == 0 && !instance.hasProx() && visits > 0) {
            return;
        }
        double[] pull = Vectors.minus(point, offset);
        for (int round = 0; round < 2; round++) {
            for (int j = 0; j < d; j++) {
                point[j] = pull[j] + tie * centre[j];
            }
            instance.prox(point, 1 / kappa);
            if (round == 0) {
                System.arraycopy(point, 0, centre, 0, d);
            }
        }
        for (int j = 0; j < d; j++) {
            offset[j] = point[j] - pull[j];
        }
    }

    private Estimate estimate(Sweeper.Screening all) {
        int d = instance.columns();
        double[] v = Vectors.minus(offset, point);
        Vectors.scale(kappa, v);
        double objective = all.loss() + instance.penalty().value(point, d);
        double imbalance = instance.intercept() ? Math.abs(v[d] / beta) * (Math.abs(point[d]) + objective) : 0;
        Regularizer regularizer = Regularizer.of(instance);
        double lower = regularizer.least(v) - all.conjugate();
        double share = regularizer.shareWithinL1(v);
        if (share < 1) {
            Vectors.scale(share, v);
            lower = Math.max(lower, regularizer.least(v) - share * all.conjugate());
        }
        double gap = regularizer.isAbsent()
                ? all.finding().gap() + Vectors.norm(v, d) * Vectors.norm(point, d)
                : Math.max(0, objective - lower);
        return new Estimate(objective, Math.min(objective, gap + imbalance));
    }

    @Override
    public double[] point() {
        return point.clone();
    }

    @Override
    public Optional<double[]> multipliers() {
        return Optional.of(Kinks.unweighted(instance, sweeper.multipliers()));
    }

    @Override
    public Optional<Estimate> estimate() {
        return Optional.of(estimate);
    }
}
