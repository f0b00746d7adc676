package dev.optsh.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.linalg.Vectors;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SyntheticTest {
    private static final int N = 20_000;

    /** A function of each row's true prediction and its label. */
    private static DoubleStream each(Dataset data, DoubleBinaryOperator function) {
        double[] w = data.distribution().orElseThrow().weights();
        double[][] x = data.matrix().get2DData();
        double[] y = data.storedLabels();
        return IntStream.range(0, y.length).mapToDouble(i -> function.applyAsDouble(Vectors.dot(w, x[i]), y[i]));
    }

    @Test
    void theTrueWeightsReachTheBayesRiskOnAPopulation() {
        Dataset classes = Synthetic.classification(5, 0.15, 1).sample(10, 0).population(N, 0);
        assertThat(each(classes, (p, y) -> p * y > 0 ? 0 : 1).average().orElseThrow())
                .isCloseTo(0.15, within(0.01));
        Synthetic regression = Synthetic.regression(5, 2, 1);
        assertThat(each(regression.sample(N, 0), (p, y) -> (p - y) * (p - y) / 2)
                        .average()
                        .orElseThrow())
                .isCloseTo(regression.bayesRisk(), within(0.08));
    }

    @Test
    void sparseRowsKeepTheirDensityAndMargin() {
        Synthetic law = new Synthetic(50, true, 0, 0.5, 1, 0.2, 30, 2);
        Dataset data = law.sample(N, 0);
        assertThat((double) data.examples().entries() / (50.0 * N)).isCloseTo(0.2, within(0.005));
        assertThat(each(data, (p, y) -> p * y).min().orElseThrow()).isBetween(0.5 - 1e-9, 0.501);
        assertThat(Arrays.stream(law.weights()).filter(w -> w != 0)).hasSize(30);
    }

    @Test
    void variancesFallByTheConditionNumber() {
        Dataset data = new Synthetic(3, false, 0, 0, 10_000, 1, 3, 0).sample(N, 0);
        double[] deviations = Standardize.fit(data.examples()).deviations();
        assertThat(new double[] {deviations[0], 10 * deviations[1], 100 * deviations[2]})
                .containsExactly(new double[] {1, 1, 1}, within(0.02));
    }

    @Test
    void aSeedFixesTheRowsAndAPopulationIsFresh() {
        Dataset data = Synthetic.regression(3, 1, 5).sample(4, 0);
        assertThat(Synthetic.regression(3, 1, 5).sample(4, 0).matrix().data).isEqualTo(data.matrix().data);
        for (int seed = -2; seed <= 2; seed++) {
            assertThat(data.population(4, seed).matrix().data).doesNotContain(data.matrix().data);
        }
    }

    @Test
    void senselessOrHugeRequestsAreRefusedAtOnce() {
        assertThatThrownBy(() -> Synthetic.classification(3, Double.NaN, 0)).hasMessageContaining("noise=NaN");
        assertThatThrownBy(() -> Synthetic.classification(100_000, 0, 0).sample(1_000_000_000, 0))
                .hasMessageContaining("would take");
    }
}
