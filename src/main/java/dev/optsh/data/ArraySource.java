package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Checks and copies rows that are given as arrays. */
public final class ArraySource {
    private static final String NAME = "dataset";

    private ArraySource() {}

    public static Source of(double[][] x, double[] y, double @Nullable [] weights) {
        return Source.of(NAME, rows(x, y, weights));
    }

    public static Source of(double[][] x, List<String> y, double @Nullable [] weights) {
        List<String> classes = List.copyOf(new TreeSet<>(y));
        double[] indices = y.stream()
                .mapToDouble(label -> Collections.binarySearch(classes, label))
                .toArray();
        MemoryExamples rows = rows(x, indices, weights);
        Labels labels = new Labels("y", Labels.Kind.TEXT, classes);
        return new Source(NAME, new Columns.Plain(rows.columns()), labels, rows);
    }

    private static MemoryExamples rows(double[][] x, double[] y, double @Nullable [] weights) {
        if (x.length == 0 || x[0].length == 0) {
            throw new OptshException("X is empty", "Give at least one row of at least one number.");
        }
        requireOneEach(x, y, "label");
        requireOneEach(x, weights == null ? y : weights, "weight");
        int d = x[0].length;
        long nonZeros = 0;
        for (double[] row : x) {
            nonZeros += Storage.nonZeros(row, row.length);
        }
        RowsBuilder builder = new RowsBuilder(d, Storage.prefersSparse(nonZeros, x.length, d));
        for (int i = 0; i < x.length; i++) {
            if (x[i].length != d) {
                throw new OptshException(
                        "X[" + i + "] has " + Texts.counted(x[i].length, "number") + ", and X[0] has " + d,
                        "Give every row the same length.");
            }
            for (int j = 0; j < d; j++) {
                if (!Double.isFinite(x[i][j])) {
                    throw refused("X[" + i + "][" + j + "]", x[i][j], "Every feature must be a finite number.");
                }
                builder.add(j, x[i][j]);
            }
            if (!Double.isFinite(y[i])) {
                throw refused("y[" + i + "]", y[i], "Every label must be a finite number.");
            }
            if (weights != null && !(weights[i] >= 0 && Double.isFinite(weights[i]))) {
                throw refused("weight[" + i + "]", weights[i], "Every weight must be a finite number, 0 or more.");
            }
            builder.endRow(y[i], weights == null ? 1 : weights[i]);
        }
        MemoryExamples rows = builder.build();
        if (!(rows.totalWeight() > 0 && Double.isFinite(rows.totalWeight()))) {
            throw refused("the sum of the weights", rows.totalWeight(), "It must be finite, and above 0.");
        }
        return rows;
    }

    private static void requireOneEach(double[][] x, double[] values, String noun) {
        if (values.length != x.length) {
            throw new OptshException(
                    "X has " + Texts.counted(x.length, "row") + ", for " + Texts.counted(values.length, noun),
                    "Give one " + noun + " for each row.");
        }
    }

    private static OptshException refused(String place, double value, String cure) {
        return new OptshException(place + " is " + Numbers.exact(value), cure);
    }
}
