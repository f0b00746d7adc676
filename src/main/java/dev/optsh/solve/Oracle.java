package dev.optsh.solve;

import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Recipe;
import dev.optsh.problem.Instance;
import dev.optsh.problem.RowLoss;
import dev.optsh.problem.ScalarRowLoss;
import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The gradients of a run, as {@code batch}, {@code sample} and {@code noise} say. */
final class Oracle {
    private static final int WINDOW = 32;

    private final Recipe recipe;
    private final Tally tally;
    private final SplittableRandom noise;
    private final @Nullable Draws draws;
    private final @Nullable RemoteBatches remote;
    private final Window window = new Window(WINDOW);
    private int used;
    private long fullGradients;

    /** Draws from the stream, if there is one. */
    Oracle(Recipe recipe, @Nullable StreamDraws stream) {
        SplittableRandom random = new SplittableRandom(recipe.plan().seed());
        this.recipe = recipe;
        this.tally = new Tally(recipe);
        this.noise = random.split();
        this.draws = recipe.batch() instanceof Batch.Of && recipe.instance().rows() instanceof MemoryExamples rows
                ? new MemoryDraws(rows, recipe.sampling(), random)
                : stream;
        this.remote = recipe.batch() instanceof Batch.Of && draws == null
                ? new RemoteBatches(recipe.instance().rows(), random)
                : null;
    }

    Draws draws() {
        return Objects.requireNonNull(draws);
    }

    Tally tally() {
        return tally;
    }

    /** The instance is the recipe's, or a wider one. */
    void gradient(Instance instance, double[] w, double[] gradient) {
        if (recipe.batch() instanceof Batch.Of batch && remote != null) {
            Vectors.copy(remote.gradient(instance, w, batch.rows()), gradient);
            instance.addRidge(w, gradient);
        } else if (recipe.batch() instanceof Batch.Of batch) {
            sampledGradient(instance, w, gradient, batch.rows());
        } else if (tally.keepsSlopes()) {
            talliedGradient(instance, w, gradient);
        } else {
            instance.gradient(w, gradient);
        }
        double deviation = recipe.plan().noise();
        for (int j = 0; deviation > 0 && j < gradient.length; j++) {
            gradient[j] += deviation * noise.nextGaussian();
        }
    }

    private void sampledGradient(Instance instance, double[] w, double[] gradient, int batch) {
        Arrays.fill(gradient, 0);
        RowLoss loss = instance.rowLoss();
        for (int left = batch; left > 0; left--) {
            int k = nextRow(left);
            int row = window.rows[k];
            if (loss instanceof ScalarRowLoss scalar) {
                double p = window.blocks[k].dot(row, w, 0) + (scalar.intercept() ? w[scalar.columns()] : 0);
                double slope = window.slope(k, scalar.loss(), p) / batch;
                if (slope != 0) {
                    window.blocks[k].addTo(row, slope, gradient, 0);
                }
                if (scalar.intercept()) {
                    gradient[scalar.columns()] += slope;
                }
                tally.add(window, k, k + 1);
            } else {
                double value = loss.addGradient(window.chunks[k], row, w, window.factors[k] / batch, gradient, true);
                tally.addLoss(value, window.factors[k]);
            }
        }
        instance.addRidge(w, gradient);
    }

    /** The next row's place in the window. A stream has only the rows of this batch at hand. */
    private int nextRow(int leftInBatch) {
        if (used == window.size) {
            draws().draw(window, draws instanceof StreamDraws ? Math.min(WINDOW, leftInBatch) : WINDOW);
            window.load(draws().unitWeight());
            window.fetch(0, window.size);
            used = 0;
        }
        return used++;
    }

    private void talliedGradient(Instance instance, double[] w, double[] gradient) {
        ScalarRowLoss rows = (ScalarRowLoss) instance.rowLoss();
        double t = (double) ++fullGradients;
        double[] sums = instance.rows().sum(gradient.length, (sum, chunk) -> {
            double[] slopes = new double[chunk.rows()];
            rows.addGradient(chunk, w, sum, slopes);
            tally.add(chunk, slopes, t);
        });
        Vectors.scale(1 / instance.rows().totalWeight(), sums);
        Vectors.copy(sums, gradient);
        instance.addRidge(w, gradient);
    }
}
