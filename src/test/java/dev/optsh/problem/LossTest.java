package dev.optsh.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.testing.Catalogued;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LossTest {
    static List<ConjugateLoss> losses() {
        return Stream.concat(Catalogued.losses().stream(), Stream.of(new Huber(0.7)))
                .filter(ConjugateLoss.class::isInstance)
                .map(ConjugateLoss.class::cast)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("losses")
    void derivativesConjugateAndConstantsAgreeWithTheValue(ConjugateLoss loss) {
        Random random = new Random(1);
        double h = 1e-6;
        for (int round = 0; round < 200; round++) {
            double y = loss.classifies() ? 2 * random.nextInt(2) - 1 : random.nextInt(4);
            double p = 6 * random.nextDouble() - 3;
            double slope = loss.slope(p, y);
            assertThat((loss.value(p + h, y) - loss.value(p - h, y)) / (2 * h)).isCloseTo(slope, within(1e-7));
            assertThat((loss.slope(p + h, y) - loss.slope(p - h, y)) / (2 * h))
                    .isCloseTo(loss.curvature(p, y), within(1e-7));
            assertThat(loss.value(p, y) + loss.conjugate(slope, y)).isCloseTo(slope * p, within(1e-12));
            assertThat(loss.slopes(y).contains(slope)).isTrue();
            assertThat(Math.abs(slope)).isLessThanOrEqualTo(loss.largestSlope(3, y));
            assertThat(loss.curvature(p, y)).isBetween(loss.leastCurvature(), loss.largestCurvature(3));
            assertThat(loss.value(p, y)).isGreaterThanOrEqualTo(loss.floor(y));
        }
    }

    @ParameterizedTest
    @MethodSource("losses")
    void atAKinkTheSlopeIsTheOneNearestZero(ConjugateLoss loss) {
        assertThat(loss.kinks(1).isEmpty()).isEqualTo(loss.isSmooth());
        for (Loss.Kink kink : loss.kinks(1)) {
            assertThat(loss.slope(kink.at(), 1)).isEqualTo(kink.slopes().clamp(0));
        }
    }

    @Test
    void hugeMarginsNeitherOverflowNorLoseDigits() {
        Logistic logistic = new Logistic();
        assertThat(logistic.value(-1000, 1)).isEqualTo(1000);
        assertThat(logistic.slope(-1000, 1)).isEqualTo(-1);
        assertThat(logistic.value(1000, 1)).isZero();
        assertThat(logistic.slope(1000, 1)).isCloseTo(0, within(0.0));
        assertThat(Softmax.toSlopes(new double[] {1e9, 1e9}, 0)).isCloseTo(Math.log(2), within(1e-15));
    }
}
