package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Parallel;
import dev.optsh.linalg.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A distribution of rows whose truth is known. Features are independent Gaussians, and labels follow a hidden weight vector
 * of length 1: y = sign⟨w, x⟩, flipped at random, or y = ⟨w, x⟩ plus Gaussian noise.
 *
 * @param noise the chance that a class is flipped, or the standard deviation of a regression's noise
 * @param margin how far every row is moved away from the boundary between the classes
 * @param condition the first feature's variance, 1, over the last's; those between fall geometrically
 * @param density the chance that a feature of a row is not 0
 * @param informative how many of the weights are not 0
 * @param seed chooses the weights
 */
public record Synthetic(
        int d,
        boolean classification,
        double noise,
        double margin,
        double condition,
        double density,
        int informative,
        long seed) {
    /** Empty rows have no class and are drawn again, so there must be a fair chance of a row that is not. */
    private static final double LEAST_INFORMATIVE_ENTRIES = 0.01;

    public Synthetic {
        require(d >= 1 && d <= Limits.FEATURES, "d", d, "from 1 to " + Numbers.count(Limits.FEATURES));
        if (classification) {
            require(noise >= 0 && noise <= 0.5, "noise", noise, "from 0 to 0.5: the chance of a flipped label");
            require(margin >= 0 && Double.isFinite(margin), "margin", margin, "0 or more");
        } else {
            require(noise >= 0 && Double.isFinite(noise), "noise", noise, "0 or more");
            require(margin == 0, "margin", margin, "0: a regression has no classes to part");
        }
        require(condition >= 1 && Double.isFinite(condition), "condition", condition, "1 or more");
        require(informative >= 1 && informative <= d, "informative", informative, "from 1 to d");
        double least = LEAST_INFORMATIVE_ENTRIES / informative;
        require(density >= least && density <= 1, "density", density, "from " + Numbers.brief(least) + " to 1");
    }

    /** Dense, well-conditioned features, with a share {@code noise} of the classes flipped. */
    public static Synthetic classification(int d, double noise, long seed) {
        return new Synthetic(d, true, noise, 0, 1, 1, d, seed);
    }

    /** Dense, well-conditioned features, with Gaussian noise of the given standard deviation on the labels. */
    public static Synthetic regression(int d, double noise, long seed) {
        return new Synthetic(d, false, noise, 0, 1, 1, d, seed);
    }

    private static void require(boolean holds, String name, double value, String range) {
        if (!holds) {
            throw new OptshException(
                    "synthetic cannot have " + name + "=" + Numbers.exact(value), "Make " + name + " " + range + ".");
        }
    }

    /** The true weights. */
    public double[] weights() {
        SplittableRandom random = new SplittableRandom(seed);
        Permutation places = new Permutation(d, Permutation.mix(seed));
        double[] w = new double[d];
        for (int k = 0; k < informative; k++) {
            w[(int) places.apply(k)] = random.nextGaussian();
        }
        Vectors.scale(1 / Vectors.norm(w), w);
        return w;
    }

    /** The least risk of any predictor, which the true weights reach: in {@code zero_one}, or in {@code squared}. */
    public double bayesRisk() {
        return classification ? noise : noise * noise / 2;
    }

    /** Draws n rows. Samples with different numbers are independent. */
    public Dataset sample(long n, long number) {
        require(
                n >= 1 && n <= Limits.ROWS_IN_MEMORY,
                "n",
                (double) n,
                "from 1 to " + Numbers.count(Limits.ROWS_IN_MEMORY));
        boolean sparse = Storage.prefersSparse(Math.round(density * d), 1, d);
        double perRow = sparse ? density * d + 1 : d;
        Limits.requireMemory((double) n * (sparse ? 1.5 * perRow : perRow + 1) + 4.0 * d, "this synthetic data");
        int perChunk = (int) Math.max(1, RowsBuilder.CHUNK_ENTRIES / perRow);
        double[] w = weights();
        double[] deviations = new double[d];
        for (int j = 0; j < d; j++) {
            deviations[j] = StrictMath.pow(condition, -0.5 * j / Math.max(1, d - 1));
        }
        long sampleSeed = Permutation.mix(Permutation.mix(seed) + number);
        List<Chunk> chunks = new ArrayList<>();
        for (MemoryExamples part : Parallel.map((int) ((n + perChunk - 1) / perChunk), c -> {
            Drawing drawing = new Drawing(this, w, deviations, Permutation.mix(sampleSeed + c));
            return drawing.rows((int) Math.min(perChunk, n - (long) c * perChunk), sparse);
        })) {
            chunks.addAll(part.chunks());
        }
        MemoryExamples rows = new MemoryExamples(chunks, d);
        Labels labels = new Labels("y", Labels.Kind.NUMBERS, classification ? List.of("-1", "1") : List.of());
        return Dataset.of(new Source("synthetic", new Columns.Plain(d), labels, rows))
                .drawnFrom(this);
    }

    /** The draws of one chunk. */
    private static final class Drawing {
        private final Synthetic law;
        private final double[] w;
        private final double[] deviations;
        private final SplittableRandom random;
        private final double logOfGap;
        private final int[] indices;
        private final double[] values;
        private int entries;

        Drawing(Synthetic law, double[] w, double[] deviations, long seed) {
            this.law = law;
            this.w = w;
            this.deviations = deviations;
            this.random = new SplittableRandom(seed);
            this.logOfGap = StrictMath.log1p(-law.density);
            // Over forty standard deviations above the mean count of a row's entries.
            int room = (int) Math.min(law.d, 2 * law.density * law.d + 2000);
            this.indices = new int[room];
            this.values = new double[room];
        }

        MemoryExamples rows(int count, boolean sparse) {
            RowsBuilder rows = new RowsBuilder(law.d, sparse);
            for (int i = 0; i < count; i++) {
                double label = law.classification ? classify() : features() + law.noise * random.nextGaussian();
                for (int k = 0; k < entries; k++) {
                    rows.add(indices[k], values[k]);
                }
                rows.endRow(label, 1);
            }
            return rows.build();
        }

        /** Draws a row, and gives ⟨w, x⟩. */
        private double features() {
            double p = 0;
            entries = 0;
            for (double j = skip(); j < law.d && entries < values.length; j += 1 + skip()) {
                indices[entries] = (int) j;
                values[entries] = deviations[(int) j] * random.nextGaussian();
                p += w[(int) j] * values[entries++];
            }
            return p;
        }

        /** How many features in a row are 0: a geometric number. */
        private double skip() {
            return law.density == 1 ? 0 : Math.floor(random.nextExponential() / -logOfGap);
        }

        private double classify() {
            double side;
            do {
                side = Math.signum(features());
            } while (side == 0);
            double reach = 0;
            for (int k = 0; k < entries; k++) {
                reach += w[indices[k]] * w[indices[k]];
            }
            for (int k = 0; k < entries; k++) {
                values[k] += side * law.margin * w[indices[k]] / reach;
            }
            return random.nextDouble() < law.noise ? -side : side;
        }
    }
}
