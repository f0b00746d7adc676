package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Cholesky;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;

/**
 * Without a penalty, slopes are feasible only if they are orthogonal to every column (over {@code nonnegative}: if no
 * product with a column is negative). This moves them there by Newton steps that leave alone the slopes at their limits.
 */
final class Orthogonalizer {
    /** The widest matrix that is factorised. */
    private static final int LARGEST = 2500;

    /** Multiplications that nobody notices. */
    private static final double CHEAP = 5e7;

    private static final int ROUNDS = 8;

    record Outcome(Slopes slopes, Survey survey) {}

    private final Instance instance;
    private final DualLoss loss;
    private double[] scales = {};

    Orthogonalizer(Instance instance, DualLoss loss) {
        this.instance = instance;
        this.loss = loss;
    }

    boolean isPossible() {
        return instance.size() <= LARGEST;
    }

    boolean isCheap() {
        double perRow =
                (double) instance.rows().entries() / (double) instance.rows().rows() * instance.outputs();
        return (double) instance.rows().rows() * perRow * perRow + Math.pow(instance.size(), 3) / 3 < CHEAP;
    }

    /** Slopes that are orthogonal up to rounding, if some are found near these. */
    Optional<Outcome> correct(double[] point, Slopes slopes, Survey survey) {
        boolean[] held = new boolean[point.length];
        for (int j = 0; j < held.length; j++) {
            held[j] = instance.domain().isEverywhere() || j >= instance.weights() || point[j] > 0;
        }
        double[] whole = new double[loss.groups()];
        Arrays.fill(whole, 1);
        Outcome outcome = new Outcome(slopes, survey);
        double earlier = Double.POSITIVE_INFINITY;
        for (int round = 0; ; round++) {
            double[] v = outcome.survey.image(whole, point.length);
            double worst = 0;
            for (int j = 0; j < v.length; j++) {
                held[j] |= v[j] < 0;
                v[j] = held[j] ? v[j] : 0;
                worst = v[j] == 0 ? worst : Math.max(worst, Math.abs(v[j]) / scale(j));
            }
            if (worst <= Rounding.NEGLIGIBLE * Math.sqrt(outcome.survey.squares)) {
                return Optional.of(outcome);
            }
            if (round == ROUNDS || (round > 1 && !(worst < earlier / 2))) {
                return Optional.empty();
            }
            earlier = worst;
            double[] step = new Cholesky(metric(outcome.slopes, held)).solve(v);
            Slopes moved = new Moved(loss, outcome.slopes, step).keptFor(instance.rows());
            outcome = new Outcome(moved, Survey.of(instance, loss, point, moved));
        }
    }

    /** The root mean square of the column that entry j of a point multiplies. */
    private double scale(int j) {
        if (scales.length == 0) {
            scales = instance.rows().sum(instance.columns(), (squares, chunk) -> {
                double[] weights = new double[chunk.rows()];
                Arrays.setAll(weights, chunk::weight);
                chunk.x().addSquares(weights, squares, 0);
            });
            Vectors.scale(1 / instance.rows().totalWeight(), scales);
        }
        return j < instance.weights() ? Math.sqrt(scales[j % instance.columns()]) : 1;
    }

    /** The mean of room ⊗ xxᵀ, with zeros outside the held entries. */
    private DMatrixRMaj metric(Slopes slopes, boolean[] held) {
        DualLoss shape = loss;
        DMatrixRMaj metric = new DMatrixRMaj(held.length, held.length);
        for (int k = 0; k < loss.outputs(); k++) {
            for (int l = 0; l <= k; l++) {
                int one = k;
                int other = l;
                DMatrixRMaj block = Hessians.gram(instance, chunk -> shape.room(slopes.of(chunk), chunk, one, other));
                for (int a = 0; a < block.numRows; a++) {
                    for (int b = 0; b < block.numRows; b++) {
                        int i = entry(k, a);
                        int j = entry(l, b);
                        metric.set(Math.max(i, j), Math.min(i, j), held[i] && held[j] ? block.get(a, b) : 0);
                    }
                }
            }
        }
        return metric;
    }

    private int entry(int output, int column) {
        return column < instance.columns() ? output * instance.columns() + column : instance.weights() + output;
    }

    /** s − room·(the step's predictions) */
    @SuppressWarnings("ArrayRecordComponent")
    private record Moved(DualLoss loss, Slopes from, double[] step) implements Slopes {
        @Override
        public double[][] of(Chunk chunk) {
            double[][] s = from.of(chunk);
            double[][] change = loss.predict(chunk, step);
            double[][] moved = new double[s.length][];
            for (int k = 0; k < s.length; k++) {
                moved[k] = s[k].clone();
                for (int l = 0; l < s.length; l++) {
                    double[] room = loss.room(s, chunk, k, l);
                    for (int i = 0; i < room.length; i++) {
                        moved[k][i] -= chunk.weight(i) * room[i] * change[l][i];
                    }
                }
            }
            loss.clamp(moved, chunk);
            return moved;
        }
    }
}
