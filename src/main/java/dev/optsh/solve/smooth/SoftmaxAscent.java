package dev.optsh.solve.smooth;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.SparseBlock;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Softmax;
import java.util.Optional;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixSparseCSC;

/**
 * Dual coordinate ascent for softmax with l2 on sparse rows. Each row keeps a distribution q over the classes, and the
 * weights are the mean of (label − q)·x over l2. A sweep costs the rows' entries, where lbfgs visits every weight many times.
 */
record SoftmaxAscent() implements Method {
    /** Sweeps grow with how far a row can move its own scores. Past this, lbfgs is quicker. */
    private static final double MOST_REACH = 30;

    private static final int MOST_SWEEPS = 100;

    /** The square of the intercepts' column, as a share of the heaviest row's. A larger one makes them swing. */
    private static final double INTERCEPT_SHARE = 0.1;

    static boolean suits(Instance instance) {
        return instance.term() instanceof Softmax
                && !instance.hasProx()
                && instance.rows() instanceof MemoryExamples rows
                && rows.chunks().stream().allMatch(chunk -> chunk.x() instanceof SparseBlock)
                && (long) rows.size() * instance.outputs() <= 2 * rows.entries()
                && heaviest(rows) < MOST_REACH * instance.penalty().l2();
    }

    /** The largest ‖x‖² of a row, times its share of the weight. */
    private static double heaviest(MemoryExamples rows) {
        double largest = 0;
        for (Chunk chunk : rows.chunks()) {
            for (int i = 0; i < chunk.rows(); i++) {
                largest = Math.max(largest, chunk.weight(i) * chunk.x().squaredNorm(i));
            }
        }
        return largest / rows.totalWeight();
    }

    @Override
    public String name() {
        return "dual ascent";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public Iteration start(Run run) {
        return new Succession(run, new Sweeps(run), point -> new Adaptive(false).from(run, point));
    }

    private static final class Sweeps implements Iteration {
        private final Run run;
        private final Instance instance;
        private final MemoryExamples rows;
        private final int classes;
        private final SplittableRandom random;
        private final int[] order;
        private final double[] distributions;

        /** By column and then by class, so that an entry of a row meets its weights side by side. */
        private final double[] weights;

        // The intercepts are weights on a column whose square is β, penalised about a centre that follows them.
        private final double beta;
        private final double[] intercepts;
        private final double[] centre;

        private final double[] scores;
        private final double[] move;
        private int sweeps;
        private double loss;
        private double gap;
        private Optional<Estimate> estimate = Optional.empty();

        Sweeps(Run run) {
            this.run = run;
            this.instance = run.instance();
            this.rows = (MemoryExamples) instance.rows();
            this.classes = instance.outputs();
            this.random = new SplittableRandom(run.recipe().plan().seed());
            this.order = Vectors.indices(rows.size());
            this.distributions = new double[rows.size() * classes];
            this.weights = new double[instance.weights()];
            this.beta = instance.intercept() ? INTERCEPT_SHARE * heaviest(rows) * rows.size() : 0;
            this.intercepts = new double[classes];
            this.centre = new double[classes];
            this.scores = new double[classes];
            this.move = new double[classes];
            for (Chunk chunk : rows.chunks()) {
                for (int i = 0; i < chunk.rows(); i++) {
                    distributions[((int) chunk.firstRow() + i) * classes + (int) chunk.y()[i]] = 1;
                }
            }
        }

        @Override
        public long advance(long count) {
            long taken = 0;
            for (; taken < count && sweeps < MOST_SWEEPS && !run.cancelled(); taken++, sweeps++) {
                sweep();
            }
            return taken;
        }

        private void sweep() {
            loss = 0;
            gap = 0;
            for (int k = 0; k < order.length; k++) {
                int other = random.nextInt(k, order.length);
                int row = order[other];
                order[other] = order[k];
                order[k] = row;
                Chunk chunk = rows.chunkOf(row);
                visit(chunk, row - (int) chunk.firstRow(), row * classes);
            }
            for (int k = 0; k < classes; k++) {
                double pull = intercepts[k] - centre[k];
                centre[k] = intercepts[k];
                intercepts[k] += pull;
            }
            estimate = Optional.of(new Estimate(loss + instance.penalty().value(weights, weights.length), gap));
        }

        private void visit(Chunk chunk, int row, int at) {
            DMatrixSparseCSC x = ((SparseBlock) chunk.x()).transposed();
            Vectors.copy(intercepts, scores);
            for (int e = x.col_idx[row]; e < x.col_idx[row + 1]; e++) {
                Kernels.frequentAxpy(x.nz_values[e], weights, x.nz_rows[e] * classes, scores, 0, classes);
            }
            double share = chunk.weight(row) / rows.totalWeight();
            loss += share * Softmax.toProbabilities(scores, (int) chunk.y()[row]);
            double divergence = 0;
            for (int k = 0; k < classes; k++) {
                double q = distributions[at + k];
                move[k] = scores[k] - q;
                divergence += q > 0 ? q * Math.log(q / scores[k]) : 0;
            }
            double square = Vectors.dot(move, move);
            if (!(square > 0)) {
                return;
            }
            double rate = share / instance.penalty().l2();
            double reach = rate * (chunk.x().squaredNorm(row) + beta);
            gap += share * reach * square / 2;
            // The best length by the dual's lower bound: entropy is 2-strongly concave along the simplex.
            double length = Math.min(1, (Math.max(1, divergence / square) + 1) / (2 + reach));
            Kernels.axpy(length, move, 0, distributions, at, classes);
            for (int e = x.col_idx[row]; e < x.col_idx[row + 1]; e++) {
                Kernels.frequentAxpy(
                        -length * rate * x.nz_values[e], move, 0, weights, x.nz_rows[e] * classes, classes);
            }
            Vectors.axpy(-length * rate * beta, move, intercepts);
        }

        @Override
        public double[] point() {
            double[] point = run.vector();
            int d = instance.columns();
            for (int j = 0; j < d; j++) {
                for (int k = 0; k < classes; k++) {
                    point[k * d + j] = weights[j * classes + k];
                }
            }
            System.arraycopy(intercepts, 0, point, weights.length, point.length - weights.length);
            return point;
        }

        @Override
        public Optional<Estimate> estimate() {
            return estimate;
        }
    }
}
