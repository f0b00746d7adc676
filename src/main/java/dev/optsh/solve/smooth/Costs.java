package dev.optsh.solve.smooth;

import dev.optsh.data.Examples;
import dev.optsh.linalg.Gram;
import dev.optsh.problem.Instance;

/** What an instance's operations take, in units of one dense entry of a pass. Choices rest on these, never on a clock. */
record Costs(Instance instance) {
    private static final double SPARSE_ENTRY = 4;
    private static final double LOSS = 10;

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
        return (double) instance.rows().rows() * perRow * instance.outputs() + instance.size();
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

    /** Factorising a matrix of that size. */
    static double factorization(int entries) {
        return (double) entries * entries * (entries / 50.0 + 10);
    }
}
