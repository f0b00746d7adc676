package dev.optsh.solve.dual;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.ScalarRowLoss;
import java.util.SplittableRandom;

/**
 * The inner loop of dual coordinate descent. Each row in turn gets the multiplier that is best given all others, for the
 * penalty (κ/2)·‖w‖² + (κ/2β)·b² about some centre, and the point follows.
 */
final class Sweeper {
    // A row's numbers lie side by side, so that one wait for memory brings them all.
    private static final int MULTIPLIER = 0;
    private static final int KINK = 1;
    private static final int LOW = 2;
    private static final int HIGH = 3;
    /** 1/(‖x‖² + β), or 0 until the row is first seen. */
    private static final int RATE = 4;

    private static final int STRIDE = 5;

    /** So many rows are fetched together. */
    private static final int AHEAD = 16;

    /** Rows that take up less than this many entries stay in the cache without help. */
    private static final double CACHED = 1e5;

    /** What a visit to some rows found: the sum of their duality gaps, and the mean distance from its kink of a row with one. */
    record Finding(double gap, double violation) {}

    private final MemoryExamples rows;
    private final ScalarRowLoss predictor;
    private final int d;
    private final double beta;
    private final double[] point;
    private final double[] state;
    private final int[] active;
    private final SplittableRandom random;
    private final Block[] blocks = new Block[AHEAD];
    private final int[] places = new int[AHEAD];
    private int count;
    private double gap;
    private double violation;
    private int violators;

    @SuppressWarnings("UnusedVariable")
    private long touched;

    /** Moves the given array, which must be the penalty's centre at first. β is 0 without an intercept. */
    Sweeper(Instance instance, double[] point, double beta, long seed) {
        this.rows = (MemoryExamples) instance.rows();
        this.predictor = (ScalarRowLoss) instance.rowLoss();
        this.d = instance.columns();
        this.beta = beta;
        this.point = point;
        this.count = rows.size();
        this.active = Vectors.indices(count);
        this.random = new SplittableRandom(seed);
        this.state = new double[Math.multiplyExact(STRIDE, count)];
        for (Chunk chunk : rows.chunks()) {
            for (int i = 0, at = STRIDE * (int) chunk.firstRow(); i < chunk.rows(); i++, at += STRIDE) {
                Interval slopes = predictor.loss().slopes(chunk.y()[i]);
                double share = chunk.weight(i) / rows.totalWeight();
                state[at + KINK] = chunk.y()[i];
                state[at + LOW] = share * slopes.low();
                state[at + HIGH] = share * slopes.high();
            }
        }
    }

    /** How many rows a sweep visits. */
    int active() {
        return count;
    }

    /** Visits the active rows in a new order, and retires those that rest farther than this from their kinks. */
    Finding sweep(double kappa, double reach) {
        gap = 0;
        violation = 0;
        violators = 0;
        boolean fetch = (double) count * (double) rows.entries() / rows.size() > CACHED;
        int kept = 0;
        for (int from = 0; from < count; from += AHEAD) {
            int length = Math.min(AHEAD, count - from);
            draw(from, length, fetch);
            for (int k = 0; k < length; k++) {
                int row = active[from + k];
                active[kept] = row;
                kept += visit(blocks[k], places[k], STRIDE * row, kappa, reach) ? 1 : 0;
            }
        }
        count = kept;
        return new Finding(gap, violation / Math.max(1, violators));
    }

    private void draw(int from, int length, boolean fetch) {
        for (int k = 0; k < length; k++) {
            int at = from + k;
            int other = at + (int) (((random.nextLong() >>> 32) * (count - at)) >>> 32);
            int row = active[other];
            active[other] = active[at];
            active[at] = row;
            Chunk chunk = rows.chunkOf(row);
            blocks[k] = chunk.x();
            places[k] = row - (int) chunk.firstRow();
        }
        long seen = 0;
        for (int k = 0; fetch && k < length; k++) {
            seen ^= blocks[k].touch(places[k])
                    ^ Double.doubleToRawLongBits(
                            state[STRIDE * active[from + k]] + state[STRIDE * active[from + k] + RATE]);
        }
        touched ^= seen;
    }

    /** Whether the row stays active. */
    private boolean visit(Block x, int row, int at, double kappa, double reach) {
        double residual = x.dot(row, point, 0) + (beta > 0 ? point[d] : 0) - state[at + KINK];
        double multiplier = state[at + MULTIPLIER];
        double room = state[at + (residual > 0 ? HIGH : LOW)] - multiplier;
        if (room == 0) {
            return Math.abs(residual) <= reach;
        }
        gap += room * residual;
        violation += Math.abs(residual);
        violators++;
        if (state[at + RATE] == 0) {
            state[at + RATE] = Math.min(Double.MAX_VALUE, 1 / (x.squaredNorm(row) + beta));
        }
        double change = kappa * residual * state[at + RATE];
        boolean stopped = Math.abs(change) >= Math.abs(room);
        state[at + MULTIPLIER] = stopped ? state[at + (residual > 0 ? HIGH : LOW)] : multiplier + change;
        double step = -(stopped ? room : change) / kappa;
        x.addTo(row, step, point, 0);
        if (beta > 0) {
            point[d] += beta * step;
        }
        return true;
    }

    /** What a pass over all rows found: the mean loss, and the sum of multiplier·kink. */
    record Screening(Finding finding, double loss, double conjugate) {}

    /** Looks at every row on all cores, and activates those that would move, or rest within reach of their kinks. */
    Screening screen(double reach) {
        boolean[] wanted = new boolean[active.length];
        double[] sums = rows.sum(5, (sum, chunk) -> screen(chunk, reach, wanted, sum));
        count = 0;
        for (int row = 0; row < wanted.length; row++) {
            active[count] = row;
            count += wanted[row] ? 1 : 0;
        }
        return new Screening(new Finding(sums[0], sums[1] / Math.max(1, sums[2])), sums[3], sums[4]);
    }

    private void screen(Chunk chunk, double reach, boolean[] wanted, double[] sums) {
        double[] p = predictor.predict(chunk, point);
        double gaps = 0;
        double distances = 0;
        int moving = 0;
        double loss = 0;
        double conjugate = 0;
        for (int i = 0, row = (int) chunk.firstRow(); i < p.length; i++, row++) {
            int at = STRIDE * row;
            double residual = p[i] - state[at + KINK];
            double slope = state[at + (residual > 0 ? HIGH : LOW)];
            double room = slope - state[at + MULTIPLIER];
            wanted[row] = room != 0 || Math.abs(residual) <= reach;
            gaps += room * residual;
            distances += room != 0 ? Math.abs(residual) : 0;
            moving += room != 0 ? 1 : 0;
            loss += slope * residual;
            conjugate += state[at + MULTIPLIER] * state[at + KINK];
        }
        Vectors.axpy(1, new double[] {gaps, distances, moving, loss, conjugate}, sums);
    }

    /** New multipliers, each times its row's share of the weight. */
    double[] multipliers() {
        double[] multipliers = new double[active.length];
        for (int i = 0; i < multipliers.length; i++) {
            multipliers[i] = state[STRIDE * i + MULTIPLIER];
        }
        return multipliers;
    }
}
