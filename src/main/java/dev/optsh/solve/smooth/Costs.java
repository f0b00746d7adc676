package dev.optsh.solve.smooth;

import dev.optsh.data.Examples;
import dev.optsh.data.RemoteExamples;
import dev.optsh.linalg.Gram;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Instance;

/** What an instance's operations take, in units of one dense entry of a pass. Choices rest on these, never on a clock. */
record Costs(Instance instance) {
    private static final double SPARSE_ENTRY = 4;
    private static final double LOSS = 10;

    /** What a cluster takes to start a pass and to gather its sums. */
    private static final double ROUND_TRIP = 1e8;

    /** About how many Hessians a Newton run takes. */
    private static final double NEWTON_STEPS = 5;

    boolean isDense() {
        return rowLength() >= instance.columns();
    }

    private double rowLength() {
        Examples rows = instance.rows();
        return (double) rows.entries() / (double) rows.rows();
    }

    /** One value and gradient. */
    double pass() {
        if (!instance.term().needsData()) {
            return (double) instance.size() * instance.size();
        }
        double perRow = rowLength() * (isDense() ? 1 : SPARSE_ENTRY) + LOSS;
        return (double) instance.rows().rows() * perRow * instance.outputs()
                + instance.size()
                + (instance.rows() instanceof RemoteExamples ? ROUND_TRIP : 0);
    }

    /** The Hessian of all rows on so many entries of the point. */
    double hessian(int entries) {
        if (!instance.term().needsData()) {
            return pass();
        }
        int classes = instance.outputs();
        double columns = classes > 1 ? instance.columns() : entries;
        // Rows differ in length, and the long ones cost most.
        double length = Math.min(columns, isDense() ? columns : 2 * rowLength());
        double grams = Math.max(1, classes * (classes - 1) / 2);
        return pass() + (double) instance.rows().rows() * grams * (Gram.cost(length, columns) + LOSS);
    }

    /** One step of lbfgs. Its subproblem takes sweeps where there is a prox, and many times over to find a multiplier. */
    double lbfgsStep() {
        return pass() + instance.size() * (!instance.hasProx() ? 50.0 : instance.domain() instanceof Box ? 500 : 4000);
    }

    /** A whole run of newton on so many entries, with thrifty Hessians. */
    double newtonRun(int entries) {
        double factorizations = instance.domain() instanceof Ball ? 8 : 2;
        return NEWTON_STEPS
                * (leastShare(entries) * hessian(entries) + pass() + factorizations * factorization(entries));
    }

    /** The least share of the rows that says enough about the Hessian on so many entries. */
    double leastShare(int entries) {
        return instance.term().needsData()
                ? Math.min(1, 4.0 * entries / (double) instance.rows().rows())
                : 1;
    }

    /** A whole run of {@link KernelCurvature}. */
    double kernelRun() {
        int n = (int) instance.rows().rows();
        return pass() * n / 4 + 2 * NEWTON_STEPS * factorization(n);
    }

    /** Factorising a matrix of that size. */
    static double factorization(int entries) {
        return (double) entries * entries * (entries / 50.0 + 10);
    }
}
