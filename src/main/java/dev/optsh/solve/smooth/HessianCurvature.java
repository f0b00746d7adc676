package dev.optsh.solve.smooth;

import dev.optsh.linalg.Cholesky;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Run;
import dev.optsh.problem.DenseForm;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.QuadraticModel;
import dev.optsh.problem.Squared;
import org.ejml.data.DMatrixRMaj;

/**
 * The Hessian on a working set. A thrifty one is first estimated from a few rows, and kept up to date by BFGS updates;
 * whenever the passes since have cost as much as a better estimate would, it makes one.
 */
final class HessianCurvature implements Curvature {
    /** A Hessian that costs less than this is not worth saving on. */
    private static final double TRIFLE = 2e6;

    /** What the first estimate may cost in passes, and each later one GROWTH times more. */
    private static final double FIRST_BUDGET = 1;

    /** The squared loss stays longer with its first estimate, so that its one exact Hessian misses no free entry. */
    private static final double FIRST_CONSTANT_BUDGET = 2.5;

    private static final double GROWTH = 1.5;

    private static final int MOST_NEWCOMERS = 800;
    private static final int LEAST_NEWCOMERS = 64;

    /** How closely a model is minimised that is itself an estimate, or leaves entries out. */
    private static final double ROUGH = 1e-3;

    /** A model that shrinks the error by this factor in a step is good enough. */
    private static final double FAST = 0.003;

    /** The squared loss has one Hessian everywhere, which is worth so many passes once the free entries are roughly known. */
    private static final double CONSTANT_BUDGET = 12;

    private final Run run;
    private final Instance instance;
    private final Costs costs;
    private final boolean thrifty;
    private final boolean constant;
    private final Damping damping = new Damping();
    private DMatrixRMaj hessian = new DMatrixRMaj(0, 0);
    private int[] entries = {};
    private double budget;
    private double share;
    private int age = -1;
    private boolean stale = true;
    private double lastBend = Double.NaN;
    private boolean fast;

    HessianCurvature(Run run, boolean thrifty) {
        this.run = run;
        this.instance = run.instance();
        this.costs = new Costs(instance);
        this.constant = instance.term() instanceof Squared;
        this.budget = constant ? FIRST_CONSTANT_BUDGET : FIRST_BUDGET;
        this.thrifty = thrifty && instance.term().needsData();
    }

    @Override
    public double[] propose(double[] point, double[] gradient) {
        WorkingSet set = new WorkingSet(instance, point, gradient);
        if (stale || !set.isServedBy(entries) || isDue()) {
            entries = set.withRoomFor(newcomers(set.freeCount(), point));
            estimate(point);
        }
        double accuracy = !thrifty || (isExact() && entries.length == point.length) ? QuadraticModel.EXACT : ROUGH;
        return new QuadraticModel(instance, new DenseForm(hessian), entries, accuracy, run::cancelled)
                .minimize(point, gradient, instance.penalty().l1());
    }

    /** The first set is wide, unless a warm start has already shown which entries matter, or the rows are too few to free many. */
    private int newcomers(int free, double[] point) {
        if (!thrifty) {
            return age < 0 ? MOST_NEWCOMERS : Math.max(LEAST_NEWCOMERS, free / 2);
        }
        boolean blind = age < 0 && Vectors.isZero(point, instance.weights());
        long wanted = blind
                ? Math.min(MOST_NEWCOMERS, instance.rows().rows())
                : Math.min(MOST_NEWCOMERS / 2, constant ? free : free / 2);
        return (int) Math.max(LEAST_NEWCOMERS, wanted);
    }

    private boolean isExact() {
        return share == 1 && (age == 0 || constant);
    }

    private boolean isDue() {
        double exact = costs.hessian(entries.length);
        return !isExact()
                && (!thrifty || exact < TRIFLE || (!fast && age + 0.5 >= Math.min(budget, exact / costs.pass())));
    }

    private void estimate(double[] point) {
        share = 1;
        double exact = costs.hessian(entries.length);
        if (thrifty && exact > Math.max(TRIFLE, constant && age >= 0 ? CONSTANT_BUDGET * costs.pass() : 0)) {
            double affordable = budget * (costs.pass() + Costs.factorization(entries.length)) / exact;
            share = Math.max(affordable, costs.leastShare(entries.length));
            share = share > 0.5 ? 1 : share;
            budget *= GROWTH;
        }
        boolean convex = instance.term().convexity().isConvex();
        hessian =
                Hessians.estimate(instance, point, entries, share, convex ? damping.floor() : Double.NEGATIVE_INFINITY);
        makeUsable(hessian, convex);
        age = 0;
        stale = false;
    }

    /** Gives flat entries a little curvature, and adds to the diagonal of a matrix that bends downward until it does not. */
    static void makeUsable(DMatrixRMaj hessian, boolean convex) {
        double[] diagonal = new double[hessian.numRows];
        for (int j = 0; j < diagonal.length; j++) {
            diagonal[j] = hessian.get(j, j);
        }
        if (!Vectors.isFinite(hessian.data)) {
            hessian.zero();
            diagonal = new double[diagonal.length];
        }
        double[] scales = positive(diagonal, 1e-6);
        for (double shift = 0; ; shift = Math.max(1e-6, 4 * shift)) {
            for (int j = 0; j < diagonal.length; j++) {
                hessian.set(j, j, scales[j] * (1 + shift));
            }
            if (convex || new Cholesky(hessian.copy()).isDefinite()) {
                return;
            }
        }
    }

    /** The entries' sizes, with a share of the least of the others for each 0. */
    static double[] positive(double[] diagonal, double share) {
        double least = Double.POSITIVE_INFINITY;
        for (double entry : diagonal) {
            least = entry == 0 ? least : Math.min(least, Math.abs(entry));
        }
        double[] sizes = new double[diagonal.length];
        for (int j = 0; j < sizes.length; j++) {
            sizes[j] = diagonal[j] != 0 ? Math.abs(diagonal[j]) : Double.isFinite(least) ? share * least : 1;
        }
        return sizes;
    }

    @Override
    public void learn(double[] step, double[] change, double length) {
        damping.learn(length);
        age++;
        if (length < 0.5) {
            budget *= share < 1 ? 2 : 1;
            stale = true;
        }
        double bend = Vectors.dot(step, change);
        fast = bend < FAST * lastBend;
        lastBend = bend;
        if (!stale && !isExact() && !isDue()) {
            update(Vectors.gather(step, entries), Vectors.gather(change, entries), bend);
        }
    }

    /** H += yyᵀ/(sᵀy) − Hs·sᵀH/(sᵀHs) */
    private void update(double[] s, double[] y, double bend) {
        int size = s.length;
        double[] hs = new double[size];
        Kernels.multiply(hessian.data, 0, size, size, s, 0, size, hs);
        double expected = Vectors.dot(s, hs);
        stale = !(bend > 0.01 * expected && expected > 0);
        for (int j = 0; j < size && !stale; j++) {
            Kernels.axpy(y[j] / bend, y, 0, hessian.data, j * size, size);
            Kernels.axpy(-hs[j] / expected, hs, 0, hessian.data, j * size, size);
            stale = !(hessian.get(j, j) > 0);
        }
    }

    @Override
    public boolean retry() {
        boolean again = !isExact() || (instance.term().needsData() && damping.raise());
        budget = Double.POSITIVE_INFINITY;
        stale = true;
        return again;
    }
}
