package dev.optsh.solve.dual;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Run;
import dev.optsh.problem.Interval;
import dev.optsh.solve.certificate.Regularizer;
import java.util.List;
import java.util.Optional;

/**
 * Dual coordinate descent with shrinking; a step is one sweep over the active rows.
 *
 * <p>The sweeps know only the penalty (κ/2)·‖w − centre‖², with κ above the problem's l2. Between them the centre follows
 * the point, as in the proximal point method, and a prox brings in l1 and the domain. That covers an intercept and a
 * missing l2, and it acts as a momentum of 1 − l2/κ, which saves most of the sweeps where l2 is weak.
 */
final class DualDescent extends Stepwise {
    private static final double LEAST_MOMENTUM = 0.6;

    /** With fewer than this many rows for each column, most rows end on their kinks, and little momentum is best. */
    private static final double WIDE = 20;

    private static final double WIDE_MOMENTUM = 0.75;

    /** κ starts where a row at its steepest moves its own prediction by this share of a label. */
    private static final double FIRST_MOVE = 0.7;

    /** Too much momentum makes the point swing, so κ is halved when progress stops, until it has fallen this many times. */
    private static final double MOST_EASING = 128;

    /** κ is kept this many times above the push of l1 and the domain, give or take a factor of BAND. */
    private static final double ABOVE_PUSH = 2;

    private static final double BAND = 1.5;

    /** So many rows give the data's scale. */
    private static final int SAMPLE = 64;

    /** A visit to a row costs this many products beside those of its entries; a sparse entry costs several. */
    private static final double VISIT = 80;

    private static final double SPARSE_ENTRY = 4;

    private final double visitCost;
    private final double leastKappa;
    private final double beta;
    private final Sweeper sweeper;
    private final Cadence cadence;
    private final double[] point;
    private final double[] centre;

    /** The point is this, less v/κ for the multipliers' image v = Σ multiplier·x. */
    private final double[] offset;

    /** κ, unless l1 or the domain asks for more. */
    private double usualKappa;

    private double kappa;
    private Estimate estimate = new Estimate(0, Double.POSITIVE_INFINITY);

    DualDescent(Run run) {
        super(run);
        MemoryExamples rows = (MemoryExamples) instance.rows();
        int n = rows.size();
        double squares = 0;
        double labels = 0;
        for (int k = 0; k < SAMPLE; k++) {
            int row = (int) ((long) k * n / SAMPLE);
            Chunk chunk = rows.chunkOf(row);
            squares += chunk.x().squaredNorm(row - (int) chunk.firstRow()) / SAMPLE;
            labels += Math.abs(chunk.y()[row - (int) chunk.firstRow()]) / SAMPLE;
        }
        squares = squares > 0 ? squares : 1;
        double natural = squares / (FIRST_MOVE * n * (labels > 0 ? labels : 1));
        // With more columns than rows the dual is strongly concave, and needs no more than l2 however weak that is.
        boolean interpolates = n < instance.columns() && instance.penalty().l2() > 0;
        leastKappa = Math.max(instance.penalty().l2() / (1 - LEAST_MOMENTUM), interpolates ? 0 : natural / MOST_EASING);
        boolean wide = n < WIDE * instance.columns() && instance.penalty().l2() > 0;
        kappa = Math.max(leastKappa, wide ? Math.min(natural, instance.penalty().l2() / (1 - WIDE_MOMENTUM)) : natural);
        usualKappa = kappa;
        beta = instance.intercept() ? squares : 0;
        visitCost =
                VISIT + (rows.chunkOf(0).x() instanceof DenseBlock ? 1 : SPARSE_ENTRY) * (double) rows.entries() / n;
        point = run.recipe().start().clone();
        centre = point.clone();
        offset = point.clone();
        sweeper = new Sweeper(instance, point, beta, run.recipe().plan().seed());
        cadence = new Cadence(n);
    }

    int active() {
        return sweeper.active();
    }

    double visits() {
        return cadence.visits();
    }

    /** About how many products it has taken. */
    double work() {
        return cadence.visits() * visitCost;
    }

    @Override
    boolean step() {
        if (cadence.visits() == 0) {
            recentre();
        }
        double visits = sweeper.active() + 10 * (1 + point.length / visitCost);
        Sweeper.Finding found = sweeper.sweep(kappa, cadence.reach());
        recentre();
        if (!cadence.swept(found, visits, sweeper.active())) {
            // Only a screening can say that the point will do.
            double unmet = Math.nextUp(run.targetGap(estimate.objective()));
            estimate = new Estimate(estimate.objective(), Math.max(estimate.gap(), unmet));
            return true;
        }
        Sweeper.Screening all = sweeper.screen(cadence.reach());
        estimate = estimate(all);
        cadence.screened(all.finding(), estimate.gap(), run.targetGap(estimate.objective()));
        retune(cadence.stagnates(estimate.gap()));
        return estimate.gap() > 1e-15 * estimate.objective() && !cadence.isHopeless();
    }

    /** Changes κ, and keeps the multipliers and, until the next sweep is over, the point. */
    private void retune(boolean stagnating) {
        int d = instance.columns();
        usualKappa = stagnating ? Math.max(leastKappa, usualKappa / 2) : usualKappa;
        double[] pull = Vectors.minus(point, offset);
        // l1 and the domain push back as an l2 of strength ‖v‖/‖w‖ would, and κ must stay above that too.
        double pushBack = instance.hasProx() ? kappa * Vectors.norm(pull, d) / Vectors.norm(point, d) : 0;
        double wanted = ABOVE_PUSH * pushBack > usualKappa ? ABOVE_PUSH * pushBack : usualKappa;
        if (wanted != usualKappa && wanted > kappa / BAND && wanted < kappa * BAND) {
            return;
        }
        double next = new Interval(kappa / 2, Math.min(4 * kappa, 1e6 * usualKappa)).clamp(wanted);
        for (int j = 0; j < point.length; j++) {
            offset[j] = point[j] - pull[j] * (kappa / next);
        }
        kappa = next;
    }

    /** Takes as the centre the best point for these multipliers and the old centre, and moves to the best for the new. */
    private void recentre() {
        int d = instance.columns();
        double momentum = 1 - instance.penalty().l2() / kappa;
        for (int j = 0; j < point.length; j++) {
            offset[j] = point[j] - offset[j];
        }
        double[] pull = offset;
        for (double[] moved : List.of(centre, point)) {
            for (int j = 0; j < d; j++) {
                moved[j] = pull[j] + momentum * centre[j];
            }
            if (instance.intercept()) {
                moved[d] = pull[d] + centre[d];
            }
            instance.prox(moved, 1 / kappa);
        }
        for (int j = 0; j < point.length; j++) {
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
