package dev.optsh.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.linalg.CenteredBlock;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TransformsTest {
    private static final int N = 60;
    private static final int D = 12;

    /** Mostly empty rows, with a constant column, an empty one, one far from 0 and one that is nearly full. */
    private static double[][] awkwardRows(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] x = new double[N][D];
        for (double[] row : x) {
            Arrays.setAll(row, j -> random.nextInt(5) == 0 ? random.nextGaussian() : 0);
            row[0] = 0.1;
            row[3] = 0;
            row[5] = 1e9 + random.nextInt(4);
            row[7] = random.nextInt(10) == 0 ? 0 : 5;
        }
        return x;
    }

    private static Dataset stored(double[][] x, double[] weights, boolean sparse) {
        RowsBuilder rows = new RowsBuilder(D, sparse);
        for (int i = 0; i < x.length; i++) {
            for (int j = 0; j < D; j++) {
                rows.add(j, x[i][j]);
            }
            rows.endRow(i % 2, weights[i]);
            if (i % 25 == 0) {
                rows.endChunk();
            }
        }
        return Dataset.of("rows", rows.build());
    }

    /** The definition, with each column first moved to its first entry so that nothing cancels. */
    private static double[][] standardized(double[][] x, double[] weights) {
        double total = Arrays.stream(weights).sum();
        double[][] z = new double[N][D];
        for (int j = 0; j < D; j++) {
            double mean = 0;
            double variance = 0;
            for (int i = 0; i < N; i++) {
                mean += weights[i] * (x[i][j] - x[0][j]) / total;
            }
            for (int i = 0; i < N; i++) {
                variance += weights[i] * Math.pow(x[i][j] - x[0][j] - mean, 2) / total;
            }
            for (int i = 0; i < N; i++) {
                z[i][j] = variance < 1e-25 ? 0 : (x[i][j] - x[0][j] - mean) / Math.sqrt(variance);
            }
        }
        return z;
    }

    private static double[][] normalized(double[][] x) {
        return Arrays.stream(x)
                .map(row -> {
                    double length = Math.sqrt(Arrays.stream(row).map(v -> v * v).sum());
                    return Arrays.stream(row).map(v -> v / length).toArray();
                })
                .toArray(double[][]::new);
    }

    private static void assertRows(Dataset data, double[][] expected) {
        assertThat(data.matrix().data)
                .containsExactly(
                        Arrays.stream(expected).flatMapToDouble(Arrays::stream).toArray(), within(1e-6));
    }

    @Test
    void denseAndSparseRowsFollowTheDefinitions() {
        for (int seed = 0; seed < 20; seed++) {
            double[][] x = awkwardRows(seed);
            double[] weights = seed % 2 == 0
                    ? new SplittableRandom(seed).doubles(N, 0.1, 3).toArray()
                    : new double[N];
            Arrays.setAll(weights, i -> weights[i] == 0 ? 1 : weights[i]);
            double[][] z = standardized(x, weights);
            for (boolean sparse : new boolean[] {false, true}) {
                Dataset data = stored(x, weights, sparse);
                assertRows(data.standardize(), z);
                assertRows(data.normalize(), normalized(x));
                assertRows(data.standardize().normalize(), normalized(z));
                assertRows(data.standardize().normalize().standardize(), standardized(normalized(z), weights));
            }
        }
    }

    @Test
    void standardizedSparseRowsStaySparse() {
        Dataset data = new Synthetic(5000, true, 0, 0, 1, 0.002, 5000, 0).sample(500, 0);
        MemoryExamples rows = (MemoryExamples) data.standardize().normalize().examples();
        assertThat(rows.entries()).isEqualTo(data.examples().entries());
        assertThat(rows.chunkOf(0).x()).isInstanceOf(CenteredBlock.class);
    }

    @Test
    void rowsOfAnySizeGetLengthOne() {
        Dataset data = Dataset.of(new double[][] {{3e200, 4e200}, {3e-200, 4e-200}, {0, 0}}, new double[3]);
        assertThat(data.normalize().matrix().data)
                .containsExactly(new double[] {0.6, 0.8, 0.6, 0.8, 0, 0}, within(1e-15));
    }

    @Test
    void balancedClassesWeighTheSameAndLeaveTheScalingAlone() {
        Dataset data = Dataset.of(new double[][] {{1}, {2}, {4}, {8}}, List.of("a", "a", "a", "b"));
        Dataset balanced = data.balance().standardize();
        assertThat(((MemoryExamples) balanced.examples()).chunkOf(0).weights())
                .containsExactly(2 / 3.0, 2 / 3.0, 2 / 3.0, 2);
        assertThat(balanced.matrix().data).isEqualTo(data.standardize().matrix().data);
    }

    @Test
    void arraysAreCheckedWithThePlaceOfEachFault() {
        double[][] x = {{1, 2}, {3, 4}};
        assertThatThrownBy(() -> Dataset.of(new double[][] {{1, 2}, {Double.NaN, 4}}, new double[2]))
                .hasMessageContaining("X[1][0] is NaN");
        assertThatThrownBy(() -> Dataset.of(new double[][] {{1, 2}, {4}}, new double[2]))
                .hasMessageContaining("X[1] has 1 number");
        assertThatThrownBy(() -> Dataset.of(x, new double[] {1, 1 / 0.0})).hasMessageContaining("y[1] is Infinity");
        assertThatThrownBy(() -> Dataset.of(x, new double[2], new double[] {1, -1}))
                .hasMessageContaining("weight[1] is -1");
        assertThatThrownBy(() -> Dataset.of(x, new double[3])).hasMessageContaining("3 labels");
    }
}
