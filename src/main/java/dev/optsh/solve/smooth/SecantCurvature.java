package dev.optsh.solve.smooth;

import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Run;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.QuadraticForm;
import dev.optsh.problem.QuadraticModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Limited-memory BFGS: a diagonal that evens out the columns' scales, corrected by the last few steps. */
final class SecantCurvature implements Curvature {
    /** The model is too rough to be worth minimising more exactly than this. */
    private static final double ACCURACY = 0.02;

    /** A step s, what it did to the gradient y, and sᵀy. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Secant(double[] s, double[] y, double bend) {}

    private final Run run;
    private final Instance instance;
    private final int memory;
    private final List<Secant> secants = new ArrayList<>();

    /** For each entry, how many steps had been taken when it last moved. */
    private final int[] lastMoved;

    private double[] diagonal = {};
    private double scale = 1;
    private int steps;

    SecantCurvature(Run run, int memory) {
        this.run = run;
        this.instance = run.instance();
        this.memory = memory;
        this.lastMoved = new int[instance.hasProx() ? instance.size() : 0];
    }

    @Override
    public double[] propose(double[] point, double[] gradient) {
        if (diagonal.length == 0) {
            seed(point, gradient);
        }
        if (!instance.hasProx()) {
            return Vectors.minus(point, inverseTimes(gradient));
        }
        WorkingSet set = new WorkingSet(instance, point, gradient);
        int[] entries = new int[point.length];
        int count = 0;
        for (int j = 0; j < point.length; j++) {
            entries[count] = j;
            count += set.canMove(j) || lastMoved[j] > steps - secants.size() ? 1 : 0;
        }
        entries = Arrays.copyOf(entries, count);
        return new QuadraticModel(instance, form(entries), entries, ACCURACY, run::cancelled)
                .minimize(point, gradient, instance.penalty().l1());
    }

    private void seed(double[] point, double[] gradient) {
        if (Newton.isLinearModel(instance)) {
            diagonal = HessianCurvature.positive(Hessians.typicalDiagonal(instance), 1);
        } else {
            diagonal = new double[point.length];
            Arrays.fill(diagonal, 1);
            scale = Math.max(Double.MIN_NORMAL, Vectors.norm(gradient));
        }
    }

    /** The two loops of Nocedal's recursion. */
    private double[] inverseTimes(double[] gradient) {
        double[] q = gradient.clone();
        double[] shares = new double[secants.size()];
        for (int i = shares.length - 1; i >= 0; i--) {
            Secant secant = secants.get(i);
            shares[i] = Vectors.dot(secant.s, q) / secant.bend;
            Vectors.axpy(-shares[i], secant.y, q);
        }
        for (int j = 0; j < q.length; j++) {
            q[j] /= scale * diagonal[j];
        }
        for (int i = 0; i < shares.length; i++) {
            Secant secant = secants.get(i);
            Vectors.axpy(shares[i] - Vectors.dot(secant.y, q) / secant.bend, secant.s, q);
        }
        return q;
    }

    /** The matrix itself, on entries that take in every remembered step: each adds yyᵀ/(sᵀy) − Bs·sᵀB/(sᵀBs). */
    private QuadraticForm form(int[] entries) {
        double[] base = Vectors.gather(diagonal, entries);
        Vectors.scale(scale, base);
        List<double[]> vectors = new ArrayList<>();
        double[] factors = new double[2 * secants.size()];
        for (Secant secant : secants) {
            double[] s = Vectors.gather(secant.s, entries);
            double[] bs = new double[s.length];
            for (int k = 0; k < s.length; k++) {
                bs[k] = base[k] * s[k];
            }
            double seeded = Vectors.dot(s, bs);
            for (int i = 0; i < vectors.size(); i++) {
                Vectors.axpy(factors[i] * Vectors.dot(vectors.get(i), s), vectors.get(i), bs);
            }
            double expected = Vectors.dot(s, bs);
            if (expected > 1e-12 * seeded) {
                factors[vectors.size()] = -1 / expected;
                vectors.add(bs);
                factors[vectors.size()] = 1 / secant.bend;
                vectors.add(Vectors.gather(secant.y, entries));
            }
        }
        return new LowRankForm(base, vectors, factors);
    }

    @Override
    public void learn(double[] step, double[] change, double length) {
        double bend = Vectors.dot(step, change);
        double pull = 0;
        double reach = 0;
        for (int j = 0; j < step.length; j++) {
            pull += step[j] == 0 ? 0 : change[j] * change[j] / diagonal[j];
            reach += step[j] * step[j] * diagonal[j];
        }
        if (!(bend > 1e-10 * Math.sqrt(pull * reach))) {
            // The objective was straight along the step, or bent downward: try a bolder one.
            scale /= length < 1 ? length : 4 * length;
            return;
        }
        scale = Math.sqrt(pull / reach);
        if (secants.size() == memory) {
            secants.remove(0);
        }
        secants.add(new Secant(step, change, bend));
        steps++;
        for (int j = 0; j < lastMoved.length; j++) {
            lastMoved[j] = step[j] == 0 ? lastMoved[j] : steps;
        }
    }

    @Override
    public boolean retry() {
        boolean remembers = !secants.isEmpty();
        secants.clear();
        return remembers;
    }
}
