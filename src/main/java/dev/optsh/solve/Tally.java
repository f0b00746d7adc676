package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Sampling;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Term;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a run learns of its rows besides the point. */
final class Tally {
    private final Term term;
    private final boolean drawsOnce;

    /**
     * Σ t·slope and Σ t of each row, side by side; empty where the loss has no kinks. At a kink one slope says little
     * of the optimum's multiplier, but their average tends to it.
     */
    private final double[] sums;

    private double clock;
    private double lossSeen;
    private double weightSeen;

    Tally(Recipe recipe) {
        this.term = recipe.instance().term();
        this.drawsOnce = recipe.sampling() == Sampling.ONCE;
        this.sums = new double
                [term instanceof Loss && !term.isSmooth() && recipe.instance().rows() instanceof MemoryExamples rows
                        ? 2 * rows.size()
                        : 0];
    }

    boolean keepsSlopes() {
        return sums.length > 0;
    }

    /** Records the predictions and slopes of a loss on these rows of the window. */
    void add(Window window, int from, int to) {
        for (int k = from; k < to && keepsSlopes(); k++) {
            int at = 2 * ((int) window.chunks[k].firstRow() + window.rows[k]);
            double t = clock + (k - from + 1);
            sums[at] += t * window.slopes[k];
            sums[at + 1] += t;
        }
        clock += to - from;
        for (int k = from; k < to && drawsOnce && term instanceof Loss loss; k++) {
            addLoss(loss.value(window.predictions[k], window.labels[k]), window.factors[k]);
        }
    }

    /** Records a chunk's weight·slope at full-gradient step t. Chunks may come on different threads. */
    void add(Chunk chunk, double[] weightedSlopes, double t) {
        for (int i = 0, at = 2 * (int) chunk.firstRow(); i < weightedSlopes.length; i++, at += 2) {
            sums[at] += t * weightedSlopes[i];
            sums[at + 1] += t * chunk.weight(i);
        }
    }

    void addLoss(double loss, double weight) {
        lossSeen += weight == 0 ? 0 : weight * loss;
        weightSeen += weight;
    }

    /** Each row's slope, averaged over the run with weight t; NaN for a row that was never drawn. */
    Optional<double[]> multipliers() {
        double[] averages = new double[sums.length / 2];
        for (int i = 0; i < averages.length; i++) {
            averages[i] = sums[2 * i] / sums[2 * i + 1];
        }
        return keepsSlopes() ? Optional.of(averages) : Optional.empty();
    }

    /** The mean loss of each row just before it was learned, where no row is drawn twice. */
    OptionalDouble runningLoss() {
        return drawsOnce && weightSeen > 0 ? OptionalDouble.of(lossSeen / weightSeen) : OptionalDouble.empty();
    }
}
