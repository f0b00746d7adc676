package dev.optsh.testing;

import dev.optsh.data.Dataset;
import dev.optsh.data.RowsBuilder;
import dev.optsh.problem.Poisson;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Term;
import java.util.Random;

/** Seeded data in every kind of storage, with labels that suit a loss. */
public final class RandomRows {
    public enum Storage {
        DENSE,
        SPARSE,
        CENTERED
    }

    private RandomRows() {}

    /** Neighbouring columns correlate, and their scales spread over so many powers of ten. */
    public static Dataset of(
            Term term, int n, int d, Storage storage, boolean weighted, double decades, Random random) {
        double[] scales =
                random.doubles(d).map(u -> Math.pow(10, decades * (u - 0.5))).toArray();
        double[] truth = random.doubles(d, -2, 2).toArray();
        RowsBuilder rows = new RowsBuilder(d, storage != Storage.DENSE);
        for (int i = 0; i < n; i++) {
            double z = 0;
            double score = 0;
            for (int j = 0; j < d; j++) {
                z = 0.7 * z + 0.7 * random.nextGaussian();
                if (storage == Storage.DENSE || random.nextInt(5) == 0) {
                    rows.add(j, scales[j] * (z + 0.5));
                    score += truth[j] * z / Math.sqrt(d);
                }
            }
            rows.endRow(label(term, score + random.nextGaussian(), i), weighted ? (i < 3 ? 1 : random.nextInt(4)) : 1);
        }
        Dataset data = Dataset.of("random", rows.build());
        return storage == Storage.CENTERED ? data.standardize() : data;
    }

    /** The first rows show every class. */
    private static double label(Term term, double score, int row) {
        if (term instanceof Softmax) {
            return row < 3 ? row : score < -0.4 ? 0 : score < 0.4 ? 1 : 2;
        }
        if (term.classifies()) {
            return (row < 2 ? row == 0 : score > 0) ? 1 : -1;
        }
        return term instanceof Poisson ? Math.round(Math.exp(1 + score / 2)) : 3 + 2 * score;
    }
}
