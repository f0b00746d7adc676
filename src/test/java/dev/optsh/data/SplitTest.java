package dev.optsh.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.testing.RemoteRows;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SplitTest {
    /** Row i holds i, and the rows are sorted into classes of 60%, 30% and 10%. */
    private static Dataset counting(int n) {
        RowsBuilder rows = new RowsBuilder(1, false);
        for (int i = 0; i < n; i++) {
            rows.add(0, i);
            rows.endRow(i < 0.6 * n ? 0 : i < 0.9 * n ? 1 : 2, 1);
            if (i % 37 == 0) {
                rows.endChunk();
            }
        }
        return Dataset.of("counting", rows.build());
    }

    private static long count(Dataset data, double label) {
        return Arrays.stream(data.storedLabels()).filter(y -> y == label).count();
    }

    @Test
    void partsAreDisjointShuffledAndKeepTheClassShares() {
        Split parts = counting(200).split(0.8, 1);
        double[] train = parts.train().matrix().data;
        assertThat(DoubleStream.concat(
                                Arrays.stream(train), Arrays.stream(parts.test().matrix().data))
                        .sorted()
                        .toArray())
                .isEqualTo(counting(200).matrix().data);
        assertThat(new long[] {count(parts.train(), 0), count(parts.train(), 1), count(parts.train(), 2)})
                .containsExactly(96, 48, 16);
        assertThat(Arrays.stream(parts.train().storedLabels()).limit(40).distinct())
                .hasSize(3);
        assertThat(counting(200).split(0.8, 1).train().matrix().data).isEqualTo(train);
        assertThat(counting(200).split(0.8, 2).train().matrix().data).isNotEqualTo(train);
    }

    @Test
    void everyRowIsAsLikelyToBeHeldOut() {
        Dataset data = counting(50);
        int[] heldOut = new int[50];
        for (int seed = 0; seed < 1000; seed++) {
            for (double row : data.split(0.8, seed).test().matrix().data) {
                heldOut[(int) row]++;
            }
        }
        assertThat(IntStream.of(heldOut)).allSatisfy(count -> assertThat(count).isBetween(150, 250));
    }

    @Test
    void foldsHoldOutEveryRowOnce() {
        Dataset data = counting(103);
        assertThat(IntStream.range(0, 5)
                        .mapToObj(fold -> Split.fold(data, fold, 5, 7).test())
                        .peek(test -> assertThat(test.n()).isBetween(20L, 21L))
                        .flatMapToDouble(test -> Arrays.stream(test.matrix().data))
                        .sorted()
                        .toArray())
                .isEqualTo(data.matrix().data);
    }

    @Test
    void transformsAreFittedToTheTrainingPartAlone() {
        Split raw = counting(100).split(0.3, 4);
        Split scaled = counting(100).standardize().split(0.3, 4);
        double[] train = raw.train().matrix().data;
        double mean = Arrays.stream(train).average().orElseThrow();
        double deviation = Math.sqrt(
                Arrays.stream(train).map(x -> (x - mean) * (x - mean)).average().orElseThrow());
        assertThat(scaled.test().matrix().data)
                .containsExactly(
                        Arrays.stream(raw.test().matrix().data)
                                .map(x -> (x - mean) / deviation)
                                .toArray(),
                        within(1e-12));
    }

    @Test
    void rowsAreKnownAgainAfterSplitsDrawsAndTransforms() {
        Dataset data = counting(100);
        Split parts = data.standardize().split(0.8, 0);
        RowSet test = parts.test().normalize().rowSet();
        assertThat(counting(100).rowSet().countAmong(test)).isEqualTo(20);
        assertThat(counting(101).rowSet().countAmong(test)).isZero();
        assertThat(parts.train().draw(500, 0).rowSet().countAmong(test)).isZero();
        assertThat(parts.train()
                        .rowSet()
                        .countAmong(parts.train().split(0.5, 1).test().rowSet()))
                .isEqualTo(40);
    }

    @Test
    void rowsThatCanOnlyBeFoldedAndMappedSplitAlike() {
        Dataset data = counting(200);
        Examples spread = Dataset.of("spread", RemoteRows.of(data.examples()))
                .standardize()
                .split(0.8, 3)
                .test()
                .examples();
        assertThat(Dataset.of("", ((RemoteRows) spread).held()).matrix().data)
                .containsExactly(
                        Arrays.stream(data.standardize().split(0.8, 3).test().matrix().data)
                                .sorted()
                                .toArray(),
                        within(1e-12));
    }

    @Test
    void aShareMustLeaveRowsOnBothSides() {
        assertThatThrownBy(() -> counting(10).split(80, 0)).hasMessageContaining("between 0 and 1");
        assertThatThrownBy(() -> counting(10).split(0.99, 0)).hasMessageContaining("one part empty");
    }
}
