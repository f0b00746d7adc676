package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StepScanTest {
    @Test
    void oneOddStepAmongMillionsBreaksTheShape() {
        StepScan scan = new StepScan(t -> t == 1_234_567 ? 1 : 3 / t);
        assertThat(scan.upTo(2_000_000).shape()).isNull();
        assertThat(scan.upTo(2_000_000).nonIncreasing()).isFalse();
        assertThat(scan.upTo(1_234_566).shape()).isEqualTo(Shape.INVERSE);
    }

    @Test
    void theSumOfAShapeIsATightUpperBound() {
        for (Shape shape : Shape.values()) {
            double sum = 0;
            for (int t = 500_000; t >= 1; t--) {
                sum += 1 / shape.divisor(t);
            }
            assertThat(shape.sum(500_000)).isBetween(sum * (1 - 1e-14), sum * (1 + 1e-10));
        }
    }

    @Test
    void aForecastReadsFewStepsAndOverestimatesTheirSum() {
        long[] reads = {0};
        StepScan scan = new StepScan(t -> {
            reads[0]++;
            return 1 / (5 + t);
        });
        double sum = Math.log((1e9 + 5.5) / 5.5) - 1 / (24 * 5.5 * 5.5);
        assertThat(scan.forecast(1_000_000_000).sum()).isBetween(sum, 1.002 * sum);
        assertThat(reads[0]).isLessThan(100_000);
    }
}
