package dev.optsh.solve.smooth;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Run;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.QuadraticModel;
import dev.optsh.problem.Squared;
import java.util.Arrays;

/** Limited-memory BFGS: a diagonal that evens out the columns' scales, corrected by the last few steps. */
final class SecantCurvature implements Curvature {
    /** The model is too rough to be worth minimising more exactly than this. */
    private static final double ACCURACY = 0.05;

    /** A row that is straight here may bend a step away. */
    private static final double LEAST_CURVATURE = 1e-3;

    private final Run run;
    private final Instance instance;
    private final Secants secants;
    private int steps;
    private int nextSeed;

    SecantCurvature(Run run, int memory) {
        this.run = run;
        this.instance = run.instance();
        this.secants = new Secants(memory);
    }

    @Override
    public double[] propose(double[] point, double[] gradient) {
        if (steps == nextSeed) {
            seed(point, gradient);
        }
        if (!instance.hasProx()) {
            return Vectors.minus(point, secants.inverseTimes(gradient));
        }
        int[] entries = new WorkingSet(instance, point, gradient).movable();
        return new QuadraticModel(instance, secants.on(entries), entries, ACCURACY, run::cancelled)
                .minimize(point, gradient, instance.penalty().l1());
    }

    /** The rows' curvatures change quickly at first, so the diagonal is taken afresh after 3, 9, 27, … steps. */
    private void seed(double[] point, double[] gradient) {
        boolean linear = Newton.isLinearModel(instance);
        nextSeed = linear && !(instance.term() instanceof Squared) ? Math.max(3, 3 * steps) : -1;
        if (linear) {
            secants.seed(levelled(HessianCurvature.positive(Hessians.diagonal(instance, point, LEAST_CURVATURE), 1)));
        } else {
            double[] even = new double[point.length];
            double norm = Vectors.norm(gradient);
            Arrays.fill(even, norm > 0 ? norm : 1);
            secants.seed(even);
        }
    }

    /**
     * With more columns than rows, most directions change no prediction and bend by l2 alone. Scaling every column would
     * spread that one eigenvalue over many, so only the largest columns are scaled.
     */
    private double[] levelled(double[] diagonal) {
        int d = instance.columns();
        if (instance.rows().rows() >= d || instance.penalty().l1() > 0) {
            return diagonal;
        }
        double[] sorted = Arrays.copyOf(diagonal, d);
        Arrays.sort(sorted);
        double level = sorted[d - 1 - (int) instance.rows().rows() / 4];
        for (int j = 0; j < instance.weights(); j++) {
            diagonal[j] = Math.max(level, diagonal[j]);
        }
        return diagonal;
    }

    @Override
    public void learn(double[] step, double[] change, double length) {
        steps++;
        if (!secants.remember(step, change)) {
            secants.rescale(length < 1 ? 1 / length : 1 / (4 * length));
        }
    }

    @Override
    public boolean retry() {
        return secants.forget();
    }
}
