package dev.optsh.solve.smooth;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Squared;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.qr.QRColPivDecompositionHouseholderColumn_DDRM;
import org.ejml.dense.row.linsol.qr.LinearSolverQrpHouseCol_DDRM;

/** Small least squares by a pivoted QR factorisation of the rows: normal equations would lose twice as many digits. */
record Qr() implements Method {
    /** Rows times columns squared. */
    private static final double MOST_WORK = 1e7;

    /** A column of length 1 that is this close to the span of others depends on them. */
    private static final double DEPENDENT = 1e-13;

    static boolean suits(Instance instance) {
        return instance.term() instanceof Squared
                && !instance.hasProx()
                && instance.rows() instanceof MemoryExamples rows
                && rows.size() >= instance.size()
                && instance.size() > 0
                && (double) rows.size() * instance.size() * instance.size() <= MOST_WORK;
    }

    @Override
    public String name() {
        return "qr";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public Iteration start(Run run) {
        return new Descent(run, new Factorization(run.instance()));
    }

    /** ‖Aw − b‖², where A has a row for each example, and one for each weight that l2 pulls toward 0. */
    private static final class Factorization implements Curvature {
        private final DMatrixRMaj a;
        private final DMatrixRMaj b;
        private final double[] scales;
        private final LinearSolverQrpHouseCol_DDRM solver;

        Factorization(Instance instance) {
            MemoryExamples rows = (MemoryExamples) instance.rows();
            int size = instance.size();
            int ridge = instance.penalty().l2() > 0 ? instance.weights() : 0;
            a = new DMatrixRMaj(rows.size() + ridge, size);
            b = new DMatrixRMaj(a.numRows, 1);
            int row = 0;
            for (Chunk chunk : rows.chunks()) {
                for (int i = 0; i < chunk.rows(); i++, row++) {
                    double root = Math.sqrt(chunk.weight(i));
                    chunk.x().addTo(i, root, a.data, row * size);
                    if (instance.intercept()) {
                        a.set(row, size - 1, root);
                    }
                    b.set(row, root * chunk.y()[i]);
                }
            }
            for (int j = 0; j < ridge; j++) {
                a.set(row + j, j, Math.sqrt(instance.penalty().l2() * rows.totalWeight()));
            }
            scales = new double[size];
            for (int j = 0; j < size; j++) {
                double norm = Vectors.norm(CommonOps_DDRM.extractColumn(a, j, null).data);
                // A power of two scales without rounding.
                scales[j] = norm == 0 ? 1 : Math.scalb(1.0, -Math.getExponent(norm));
            }
            DMatrixRMaj scaled = a.copy();
            CommonOps_DDRM.multCols(scaled, scales);
            solver =
                    new LinearSolverQrpHouseCol_DDRM(new QRColPivDecompositionHouseholderColumn_DDRM(DEPENDENT), false);
            solver.setA(scaled);
        }

        /** The second round solves for what rounding left of the first. */
        @Override
        public double[] propose(double[] point, double[] gradient) {
            DMatrixRMaj w = new DMatrixRMaj(point);
            for (int round = 0; round < 2; round++) {
                DMatrixRMaj residual = b.copy();
                CommonOps_DDRM.multAdd(-1, a, w, residual);
                DMatrixRMaj step = new DMatrixRMaj(point.length, 1);
                solver.solve(residual, step);
                CommonOps_DDRM.multRows(scales, step);
                CommonOps_DDRM.addEquals(w, step);
            }
            return w.data;
        }
    }
}
