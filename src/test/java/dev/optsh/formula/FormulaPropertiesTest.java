package dev.optsh.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity.Verdict;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Loss;
import dev.optsh.problem.VectorFunction;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;

/** Random formulas against independent answers: the interpreter, differences, and the definitions of the constants. */
class FormulaPropertiesTest {
    private static final int FORMULAS = Integer.getInteger("formulas", 400);

    private final SplittableRandom random = new SplittableRandom(7);
    private final RandomFormulas functions = new RandomFormulas(random, "w[0]", "w[1]", "(w[0] - w[1])");

    @Test
    void valuesAreTheInterpretersAndDerivativesAreLimitsOfDifferences() {
        for (int k = 0; k < FORMULAS / 2; k++) {
            String body = functions.next(3);
            VectorFunction f = Scripts.function(body, 2);
            double[] w = random.doubles(2, -2, 2).toArray();
            double expected = Scripts.number("w = " + Arrays.toString(w) + "\n" + body);
            assertThat(f.value(w)).as(body).isCloseTo(expected, within(1e-11 * (1 + Math.abs(expected))));

            DMatrixRMaj hessian = f.hessian(w).orElseThrow();
            for (int j = 0; j < 2; j++) {
                double[] up = w.clone();
                double[] down = w.clone();
                up[j] += 1e-7;
                down[j] -= 1e-7;
                assertNear(gradient(f, w)[j], (f.value(up) - f.value(down)) / 2e-7, expected, body);
                for (int i = 0; i < 2; i++) {
                    assertNear(hessian.get(i, j), (gradient(f, up)[i] - gradient(f, down)[i]) / 2e-7, expected, body);
                }
            }
        }
    }

    private static void assertNear(double derivative, double difference, double value, String body) {
        assertThat(derivative)
                .as(body)
                .isCloseTo(difference, within(1e-4 * (1 + Math.abs(difference) + Math.abs(value))));
    }

    @Test
    void everyVerdictAndConstantOfAFunctionHolds() {
        Map<Verdict, Integer> seen = new EnumMap<>(Verdict.class);
        RandomFormulas curves = new RandomFormulas(random, "w[0]");
        for (int k = 0; k < 2 * FORMULAS; k++) {
            int d = 1 + k % 2;
            RandomFormulas source = d == 1 ? curves : functions;
            String body = source.next(1 + k % 3) + " + " + source.next(2);
            VectorFunction f = Scripts.function(body, d);
            seen.merge(f.convexity().verdict(), 1, Integer::sum);
            for (int pair = 0; pair < 40; pair++) {
                double[] w = source.point(d);
                double[] v = pair % 4 > 0 ? source.point(d) : source.near(w);
                checkPair(f, w, v, body);
            }
        }
        // Calling everything unknown would be sound too.
        assertThat(seen).hasSize(Verdict.values().length);
        assertThat(seen.get(Verdict.UNKNOWN)).isLessThan(2 * FORMULAS / 8);
    }

    private static void checkPair(VectorFunction f, double[] w, double[] v, String body) {
        double[] step = Vectors.minus(v, w);
        double distance = Vectors.norm(step);
        double slack = 1e-10 * (1 + Math.abs(f.value(v)) + Math.abs(f.value(w)));
        double aboveTangent = f.value(v) - f.value(w) - Vectors.dot(gradient(f, w), step);
        if (!Double.isFinite(aboveTangent) && slack > 1e3) {
            return;
        }
        String where = body + " from " + Arrays.toString(w) + " to " + Arrays.toString(v);
        if (f.convexity().isConvex()) {
            double lambda = f.fact(Constant.LAMBDA).map(Fact::value).orElse(0.0);
            assertThat(aboveTangent).as(where).isGreaterThanOrEqualTo(lambda / 2 * distance * distance - slack);
            assertThat(lambda > 0).isEqualTo(f.convexity().verdict() == Verdict.STRONGLY_CONVEX);
        }
        if (f.convexity().verdict() == Verdict.STRICTLY_CONVEX && distance > 1 && slack < 1e-9) {
            assertThat(aboveTangent).as(where).isPositive();
        }
        double turn = Vectors.norm(Vectors.minus(gradient(f, v), gradient(f, w)));
        f.fact(Constant.BETA)
                .ifPresent(beta -> assertThat(turn).as(where).isLessThanOrEqualTo(beta.value() * distance + slack));
        f.fact(Constant.RHO)
                .ifPresent(rho -> assertThat(Math.max(Vectors.norm(gradient(f, w)) * distance, f.value(v) - f.value(w)))
                        .as(where)
                        .isLessThanOrEqualTo(rho.value() * distance + slack));
        if (f.isSmooth()) {
            double[] beside = Arrays.stream(w).map(x -> x + 0x1p-43).toArray();
            assertThat(Vectors.norm(Vectors.minus(gradient(f, beside), gradient(f, w))))
                    .as(where)
                    .isLessThan(1e-3 + 1e6 * slack);
        }
    }

    @Test
    void everyBoundOfALossHolds() {
        RandomFormulas[] kinds = {
            new RandomFormulas(random, "(y*p)"),
            new RandomFormulas(random, "(p - y)"),
            new RandomFormulas(random, "p", "(y*p)")
        };
        for (int k = 0; k < FORMULAS; k++) {
            RandomFormulas source = kinds[k % 3];
            boolean classifies = k % 3 == 0;
            String body = source.next(2) + " + " + source.next(2);
            Loss loss = Scripts.loss(body + (classifies ? " given classification" : ""));
            double beta = loss.largestCurvature(3);
            for (int trial = 0; trial < 20; trial++) {
                double[] draws = source.point(3);
                double p = draws[0];
                double q = draws[1];
                double y = classifies ? Math.copySign(1, draws[2]) : draws[2];
                double slope = loss.slope(p, y);
                double slack = 1e-10 * (1 + Math.abs(loss.value(p, y)) + Math.abs(loss.value(q, y)));
                String where = body + " at " + p + ", " + q + " for " + y;
                assertThat(loss.value(p, y)).as(where).isGreaterThanOrEqualTo(loss.floor(y) - slack);
                assertThat(slope).as(where).isCloseTo(loss.slopes(y).clamp(slope), within(slack));
                assertThat(Math.abs(slope)).as(where).isLessThanOrEqualTo(loss.largestSlope(3, y) + slack);
                if (p != q) {
                    assertThat(Math.abs(loss.slope(q, y) - slope))
                            .as(where)
                            .isLessThanOrEqualTo(beta * Math.abs(q - p) + slack);
                }
                if (loss.convexity().isConvex()) {
                    assertThat(loss.value(q, y) - loss.value(p, y) - slope * (q - p))
                            .as(where)
                            .isGreaterThanOrEqualTo(loss.leastCurvature() / 2 * (q - p) * (q - p) - slack);
                }
            }
        }
    }

    @Test
    void compiledLossesGiveTheInterpretedBits() {
        RandomFormulas source = new RandomFormulas(random, "p", "(y*p)", "(p - y)");
        for (int k = 0; k < FORMULAS / 8; k++) {
            String body = source.next(3);
            Loss interpreted = Scripts.loss(body);
            CompiledLoss compiled = ((UserLoss) Scripts.loss(body)).compile();
            assertThat(compiled).as(body).isNotNull();
            for (int trial = 0; trial < 20; trial++) {
                double[] at = source.point(2);
                double p = at[0];
                double y = at[1];
                assertThat(new double[] {compiled.value(p, y), compiled.slope(p, y), compiled.curvature(p, y)})
                        .as(body)
                        .isEqualTo(new double[] {
                            interpreted.value(p, y), interpreted.slope(p, y), interpreted.curvature(p, y)
                        });
            }
        }
    }

    @Test
    void wholeChunksAgreeWithSingleRows() {
        RandomFormulas source = new RandomFormulas(random, "p", "(y*p)", "(p - y)");
        for (int k = 0; k < FORMULAS / 8; k++) {
            String body = source.next(3);
            Loss loss = Scripts.loss(body);
            int n = random.nextInt(1, 600);
            double[] p = source.point(n);
            double[] y = source.point(n);
            double[] weights = random.ints(n, 0, 3).asDoubleStream().toArray();
            Chunk chunk = new Chunk(new DenseBlock(new DMatrixRMaj(n, 1)), y, weights, 0);
            double[] slopes = p.clone();
            loss.toSlopes(slopes, chunk);
            double total = 0;
            double size = 1;
            for (int i = 0; i < n; i++) {
                double slope = weights[i] * loss.slope(p[i], y[i]);
                assertThat(slopes[i]).as(body).isCloseTo(slope, within(1e-9 * (1 + Math.abs(slope))));
                total += weights[i] * loss.value(p[i], y[i]);
                size += Math.abs(loss.value(p[i], y[i]));
            }
            double interpreted = loss.total(p, chunk);
            assertThat(interpreted).as(body).isCloseTo(total, within(1e-12 * size));

            assertThat(((UserLoss) loss).compile()).isNotNull();
            assertThat(loss.total(p, chunk)).as(body).isEqualTo(interpreted);
            loss.toSlopes(p, chunk);
            assertThat(p).as(body).isEqualTo(slopes);
        }
    }

    static double[] gradient(VectorFunction f, double... w) {
        double[] gradient = new double[w.length];
        f.gradient(w, gradient);
        return gradient;
    }
}
