package dev.optsh.solve.dual;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.ScalarRowLoss;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;

/** Some rows that multiply a point. */
interface LinearMap {
    /** A new array of each row times the point. */
    double[] times(double[] point);

    /** sum += Σ factors[i]·row i */
    void addRows(double[] factors, double[] sum);

    /** matrix += Σ factors[i]·(row i)(row i)ᵀ */
    void addSquares(double[] factors, DMatrixRMaj matrix);

    /** Row j picks weight j. */
    record Weights(int count) implements LinearMap {
        @Override
        public double[] times(double[] point) {
            return Arrays.copyOf(point, count);
        }

        @Override
        public void addRows(double[] factors, double[] sum) {
            Vectors.axpy(1, factors, sum);
        }

        @Override
        public void addSquares(double[] factors, DMatrixRMaj matrix) {
            for (int j = 0; j < count; j++) {
                matrix.add(j, j, factors[j]);
            }
        }
    }

    /** One row, which may be shorter than a point. */
    @SuppressWarnings("ArrayRecordComponent")
    record Single(double[] row) implements LinearMap {
        @Override
        public double[] times(double[] point) {
            return new double[] {Vectors.dot(row, point)};
        }

        @Override
        public void addRows(double[] factors, double[] sum) {
            Vectors.axpy(factors[0], row, sum);
        }

        @Override
        public void addSquares(double[] factors, DMatrixRMaj matrix) {
            for (int j = 0; j < row.length; j++) {
                Kernels.axpy(factors[0] * row[j], row, 0, matrix.data, j * matrix.numCols, row.length);
            }
        }
    }

    /** An instance's rows, each with a 1 for the intercept and without its weight. */
    record Data(Instance unweighted, ScalarRowLoss rows) implements LinearMap {
        static Data of(Instance instance) {
            Instance unweighted = instance.on(
                    instance.rows().map(instance.columns(), c -> new Chunk(c.x(), c.y(), null, c.firstRow())));
            return new Data(unweighted, (ScalarRowLoss) instance.rowLoss());
        }

        @Override
        public double[] times(double[] point) {
            double[] p = new double[(int) unweighted.rows().rows()];
            unweighted.rows().sum(0, (none, chunk) -> {
                System.arraycopy(rows.predict(chunk, point), 0, p, (int) chunk.firstRow(), chunk.rows());
            });
            return p;
        }

        @Override
        public void addRows(double[] factors, double[] sum) {
            Vectors.axpy(
                    1,
                    unweighted.rows().sum(sum.length, (part, chunk) -> rows.addRows(chunk, of(chunk, factors), part)),
                    sum);
        }

        @Override
        public void addSquares(double[] factors, DMatrixRMaj matrix) {
            DMatrixRMaj mean = Hessians.gram(unweighted, chunk -> of(chunk, factors));
            Vectors.axpy(unweighted.rows().totalWeight(), mean.data, matrix.data);
        }

        /** A copy of the chunk's stretch of an array over all rows. */
        static double[] of(Chunk chunk, double[] all) {
            return Arrays.copyOfRange(all, (int) chunk.firstRow(), (int) chunk.firstRow() + chunk.rows());
        }
    }
}
