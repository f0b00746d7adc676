package dev.optsh.solve;

import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Sampling;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.RowLoss;
import dev.optsh.problem.ScalarRowLoss;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The gradients of a run, as {@code batch}, {@code sample} and {@code noise} say. */
final class Oracle {
    private final Recipe recipe;
    private final Instance instance;
    private final SplittableRandom noise;
    private final SplittableRandom sampling;
    private final @Nullable Multipliers multipliers;
    private @Nullable Draws draws;
    private long fullGradients;
    private double lossSeen;
    private double weightSeen;

    Oracle(Recipe recipe) {
        this.recipe = recipe;
        this.instance = recipe.instance();
        this.sampling = new SplittableRandom(recipe.plan().seed());
        this.noise = sampling.split();
        this.multipliers = Multipliers.help(instance)
                ? new Multipliers((int) instance.rows().rows())
                : null;
    }

    Draws draws() {
        if (draws == null) {
            draws = new Draws((MemoryExamples) instance.rows(), recipe.sampling(), sampling);
        }
        return draws;
    }

    void gradient(double[] w, double[] gradient) {
        if (recipe.batch() instanceof Batch.Of batch) {
            sampledGradient(w, gradient, batch.rows());
        } else if (multipliers != null) {
            recordedGradient(w, gradient, multipliers);
        } else {
            instance.gradient(w, gradient);
        }
        double deviation = recipe.plan().noise();
        for (int j = 0; deviation > 0 && j < gradient.length; j++) {
            gradient[j] += deviation * noise.nextGaussian();
        }
    }

    private void sampledGradient(double[] w, double[] gradient, int batch) {
        Arrays.fill(gradient, 0);
        RowLoss loss = instance.rowLoss();
        Draws drawn = draws();
        for (int k = 0; k < batch; k++) {
            drawn.next();
            double share = drawn.factor() / batch;
            if (loss instanceof ScalarRowLoss scalar) {
                int columns = scalar.columns();
                Block x = drawn.chunk().x();
                double slope = slope(scalar.loss(), x.dot(drawn.row(), w, 0) + (scalar.intercept() ? w[columns] : 0));
                if (slope != 0) {
                    x.addTo(drawn.row(), share * slope, gradient, 0);
                }
                if (scalar.intercept()) {
                    gradient[columns] += share * slope;
                }
            } else {
                score(loss.addGradient(drawn.chunk(), drawn.row(), w, share, gradient, true), drawn.factor());
            }
        }
        instance.addRidge(w, gradient);
    }

    /** The loss's slope on the row just drawn, which is noted for the certificate and the running loss. */
    double slope(Loss loss, double prediction) {
        Draws drawn = draws();
        double slope = drawn.factor() == 0 ? 0 : loss.slope(prediction, drawn.label());
        if (multipliers != null) {
            multipliers.add(drawn.chunk().firstRow() + drawn.row(), slope);
        }
        if (recipe.sampling() == Sampling.ONCE) {
            score(loss.value(prediction, drawn.label()), drawn.factor());
        }
        return slope;
    }

    private void score(double loss, double weight) {
        lossSeen += weight == 0 ? 0 : weight * loss;
        weightSeen += weight;
    }

    private void recordedGradient(double[] w, double[] gradient, Multipliers record) {
        ScalarRowLoss rows = (ScalarRowLoss) instance.rowLoss();
        double t = (double) ++fullGradients;
        double[] sums = instance.rows().sum(gradient.length, (sum, chunk) -> {
            double[] p = rows.predict(chunk, w);
            rows.loss().toSlopes(p, chunk);
            record.add(chunk, p, t);
            rows.addRows(chunk, p, sum);
        });
        Vectors.scale(1 / instance.rows().totalWeight(), sums);
        Vectors.copy(sums, gradient);
        instance.addRidge(w, gradient);
    }

    Optional<double[]> multipliers() {
        return Optional.ofNullable(multipliers).map(Multipliers::averages);
    }

    /** The mean loss of each row just before it was learned, where no row is drawn twice. */
    OptionalDouble runningLoss() {
        return recipe.sampling() == Sampling.ONCE && weightSeen > 0
                ? OptionalDouble.of(lossSeen / weightSeen)
                : OptionalDouble.empty();
    }
}
