package dev.optsh.solve;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Box;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Weights under l1, l2 and a box around 0. A weight that no row touches is only scaled and moved toward 0, so it can
 * catch up later: k steps into a window, w[j] = scale·shrink(v[j], shrunk[k] − shrunk[since[j]]).
 */
final class ShrunkWeights implements LazyWeights {
    private static final int MIN_WINDOW = 256;

    private final Instance instance;
    private final Box box;
    private final double[] v;
    private final double[] sum;
    private final int[] since;

    // Running totals over the window's steps: of η·l1/scale, of weight·scale, and of weight·scale·shrunk.
    private final double[] shrunk;
    private final double[] owed;
    private final double[] owedShrunk;
    private int now;
    private double scale = 1;
    private double eta;

    /** This step's weight·scale. It is owed v as it was before the step, so a change to v is taken back from the sum. */
    private double share;

    /** Whether this step updates every weight, as written: it does when a window is full, or the scale too small. */
    private boolean isEager;

    ShrunkWeights(Trajectory path, Instance instance) {
        this.instance = instance;
        this.box = (Box) instance.domain();
        this.v = path.w;
        this.sum = path.sum;
        this.since = new int[instance.weights()];
        this.shrunk = new double[MIN_WINDOW + instance.columns() / 8];
        this.owed = new double[shrunk.length];
        this.owedShrunk = new double[shrunk.length];
    }

    static boolean fit(Instance instance) {
        return instance.domain() instanceof Box box
                && IntStream.range(0, instance.weights())
                        .allMatch(j -> box.side(j).contains(0));
    }

    @Override
    public double dot(Block x, int row, int output) {
        int at = output * instance.columns();
        x.forEach(row, (column, value) -> {
            catchUp(at + column, v, sum);
            since[at + column] = now;
        });
        return scale * x.dot(row, v, at);
    }

    private void catchUp(int j, double[] iterate, double[] weightedSum) {
        double size = Math.abs(iterate[j]);
        if (size == 0) {
            return;
        }
        int from = since[j];
        double left = size - (shrunk[now] - shrunk[from]);
        if (weightedSum.length > 0) {
            int until = left > 0 ? now : firstAtZero(from, size);
            double total = (size + shrunk[from]) * (owed[until] - owed[from]) - (owedShrunk[until] - owedShrunk[from]);
            weightedSum[j] += iterate[j] > 0 ? total : -total;
        }
        iterate[j] = left <= 0 ? 0 : Math.copySign(left, iterate[j]);
    }

    private int firstAtZero(int from, double size) {
        int above = from;
        int zero = now;
        while (zero - above > 1) {
            int middle = (above + zero) >>> 1;
            if (shrunk[middle] - shrunk[from] < size) {
                above = middle;
            } else {
                zero = middle;
            }
        }
        return zero;
    }

    @Override
    public void decay(double weight, double eta) {
        double decay = 1 - eta * instance.penalty().l2();
        this.eta = eta;
        isEager = !(scale * decay >= MIN_SCALE) || now + 1 == shrunk.length;
        if (isEager) {
            openWindow();
            share = 0;
            Kernels.axpy(weight, v, 0, sum, 0, Math.min(since.length, sum.length));
            Vectors.scale(decay, v, since.length);
            return;
        }
        share = weight * scale;
        scale *= decay;
        owed[now + 1] = owed[now] + share;
        owedShrunk[now + 1] = owedShrunk[now] + share * shrunk[now];
        shrunk[now + 1] = shrunk[now] + eta * instance.penalty().l1() / scale;
    }

    private void openWindow() {
        writeOut(v, sum);
        Arrays.fill(since, 0);
        now = 0;
        scale = 1;
    }

    @Override
    public void descend(Block x, int row, int output, double slope, double dot) {
        double amount = -eta * slope / scale;
        x.addTo(row, amount, v, output * instance.columns());
        if (share != 0) {
            x.addTo(row, -share * amount, sum, output * instance.columns());
        }
    }

    @Override
    public void prox(Window window, int from, int to) {
        if (isEager) {
            instance.prox(v, eta);
            return;
        }
        // Clipping before this step's shrink, with that much slack, is clipping after it.
        double slack = shrunk[now + 1] - shrunk[now];
        for (int k = from; k < to && !box.isEverywhere(); k++) {
            window.blocks[k].forEach(window.places[k], (column, value) -> {
                for (int j = column; j < since.length; j += instance.columns()) {
                    clip(j, slack);
                }
            });
        }
        now++;
    }

    private void clip(int j, double slack) {
        Interval side = box.side(j);
        double clipped = Math.max(side.low() / scale - slack, Math.min(side.high() / scale + slack, v[j]));
        if (share != 0) {
            sum[j] -= share * (clipped - v[j]);
        }
        v[j] = clipped;
    }

    @Override
    public void writeOut(double[] iterate, double[] weightedSum) {
        for (int j = 0; j < since.length; j++) {
            catchUp(j, iterate, weightedSum);
        }
        Vectors.scale(scale, iterate, since.length);
    }
}
