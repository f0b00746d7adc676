package dev.optsh.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockKernelsTest {
    private final Random random = new Random(1);
    private final Kernel best = Kernels.Best.KERNEL;
    private final Kernel scalar = new ScalarKernel();

    private double[] numbers(int count) {
        return random.doubles(count, -1, 1).toArray();
    }

    @Test
    void blocksOfEveryShapeAgreeWithTheScalarKernel() {
        for (int length = 8; length < 42; length++) {
            for (int rows = 0; rows < 11; rows++) {
                double[] x = numbers(3 + rows * (length + 2));
                double[] w = numbers(length + 7);
                double[] expected = new double[rows];
                double[] actual = new double[rows];
                scalar.multiply(x, 3, length + 2, rows, w, 5, length, expected);
                best.multiply(x, 3, length + 2, rows, w, 5, length, actual);
                assertThat(actual).containsExactly(expected, within(1e-13));

                double[] factors =
                        random.doubles(rows, -1, 3).map(f -> Math.max(0, f)).toArray();
                double[] sum = w.clone();
                scalar.addRows(x, 3, length + 2, rows, factors, w, 5, length);
                best.addRows(x, 3, length + 2, rows, factors, sum, 5, length);
                assertThat(sum).containsExactly(w, within(1e-13));
            }
        }
    }

    @Test
    void aGradientInOneVisitIsThatOfTwo() {
        for (int length = 8; length < 70; length++) {
            for (int rows = 0; rows < 11; rows++) {
                double[] x = numbers(rows * length);
                double[] w = numbers(length);
                RowFactor factor = (row, product) -> Math.max(0, product) * (row + 1);
                double[] factors = new double[rows];
                scalar.multiply(x, 0, length, rows, w, 0, length, factors);
                for (int i = 0; i < rows; i++) {
                    factors[i] = Math.max(0, factors[i]) * (i + 1);
                }
                double[] expected = numbers(length);
                double[] actual = expected.clone();
                scalar.addRows(x, 0, length, rows, factors, expected, 0, length);
                best.multiplyAndAdd(x, rows, length, w, factor, actual);
                assertThat(actual).containsExactly(expected, within(1e-11));
            }
        }
    }

    @Test
    void aTileHasTheBitsOfAPlainLoop() {
        double[] panel = numbers(20 * Gram.STRIP);
        for (Kernel kernel : List.of(scalar, best)) {
            boolean fuses = kernel.name().matches(".*(256|512) bits");
            double[] expected = numbers(200);
            double[] actual = expected.clone();
            for (int i = 0; i < kernel.tileRows(); i++) {
                for (int j = 0; j < Gram.STRIP; j++) {
                    double sum = 0;
                    for (int r = 0; r < 9; r++) {
                        double a = panel[r * Gram.STRIP + 4 + i];
                        double b = panel[(10 + r) * Gram.STRIP + j];
                        sum = fuses ? Math.fma(a, b, sum) : sum + a * b;
                    }
                    expected[7 + 48 * i + j] -= sum;
                }
            }
            kernel.addTile(panel, 4, 10 * Gram.STRIP, 9, 0, -1, actual, 7, 48);
            assertThat(actual).containsExactly(expected);
        }
    }

    @Test
    void expIsGoodToTwoUlpsOverItsWholeRange() {
        double[] x = random.doubles(4003, -1, 1).map(u -> 760 * u * u * u).toArray();
        System.arraycopy(new double[] {0, 1e300, -1e300, Double.NEGATIVE_INFINITY, Double.NaN}, 0, x, 16, 5);
        double[] actual = x.clone();
        best.exp(actual);
        for (int i = 0; i < x.length; i++) {
            double expected = StrictMath.exp(x[i]);
            assertThat(actual[i]).isCloseTo(expected, within(Double.isFinite(expected) ? 2 * Math.ulp(expected) : 0));
        }
    }

    @Test
    void log1pKeepsItsRelativeAccuracyNearZero() {
        double[] x = random.doubles(4003).map(u -> Math.pow(u, 9)).toArray();
        x[0] = 1;
        x[1] = 0;
        for (Kernel kernel : new Kernel[] {best, scalar}) {
            double[] actual = x.clone();
            kernel.log1p(actual);
            for (int i = 0; i < x.length; i++) {
                assertThat(actual[i]).isCloseTo(StrictMath.log1p(x[i]), within(3 * Math.ulp(actual[i])));
            }
        }
    }
}
