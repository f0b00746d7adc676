package dev.optsh.formula;

import static dev.optsh.formula.FormulaPropertiesTest.gradient;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity.Verdict;
import dev.optsh.problem.Quadratic;
import dev.optsh.problem.Rosenbrock;
import dev.optsh.problem.Spectrum;
import dev.optsh.problem.VectorFunction;
import dev.optsh.problem.WorstCase;
import java.util.List;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DataFreeObjectivesTest {
    private static Quadratic quadratic(double[][] a, double... b) {
        return new Quadratic(new DMatrixRMaj(a), b);
    }

    static List<Arguments> definitions() {
        return List.of(
                Arguments.of(
                        quadratic(new double[][] {{4, 2, 0}, {0, 3, 1}, {1, 0, 5}}, 1, 2, 3),
                        "w @ [[4, 2, 0], [0, 3, 1], [1, 0, 5]] @ w / 2 - [1, 2, 3] @ w"),
                Arguments.of(new WorstCase(3, 2), "2/8*(w[0]^2 + sum((w[0..1] - w[1..2])^2) + w[2]^2 - 2*w[0])"),
                Arguments.of(new Rosenbrock(3), "sum(100*(w[1..2] - w[0..1]^2)^2 + (1 - w[0..1])^2)"));
    }

    @ParameterizedTest
    @MethodSource("definitions")
    void agreesWithItsFormulaAndKnowsItsOptimum(VectorFunction builtIn, String body) {
        VectorFunction written = Scripts.function(body, 3);
        double[] w = new SplittableRandom(1).doubles(3, -2, 2).toArray();
        assertThat(builtIn.value(w)).isCloseTo(written.value(w), within(1e-11));
        assertThat(gradient(builtIn, w)).containsExactly(gradient(written, w), within(1e-11));
        assertThat(builtIn.hessian(w).orElseThrow().data)
                .containsExactly(written.hessian(w).orElseThrow().data, within(1e-11));
        assertThat(builtIn.convexity().verdict()).isEqualTo(written.convexity().verdict());

        double[] best = builtIn.minimizer().orElseThrow();
        assertThat(gradient(written, best)).containsExactly(new double[3], within(1e-14));
        assertThat(builtIn.fact(Constant.OPTIMUM).orElseThrow().value()).isCloseTo(written.value(best), within(1e-14));
    }

    @Test
    void aQuadraticSeesOnlyTheSymmetricPart() {
        Quadratic skewed = quadratic(new double[][] {{1, -6}, {0, 1}}, 0, 0);
        assertThat(skewed.convexity().verdict()).isEqualTo(Verdict.NOT_CONVEX);
        assertThat(skewed.fact(Constant.LAMBDA)).isEmpty();
        assertThat(skewed.fact(Constant.OPTIMUM)).isEmpty();
        Quadratic saddle = quadratic(new double[][] {{1, 0}, {0, -5}}, 0, 0);
        assertThat(saddle.fact(Constant.BETA).orElseThrow().value()).isEqualTo(5);
    }

    @Test
    void aSingularQuadraticIsConvexButMayHaveNoMinimum() {
        Quadratic flat = quadratic(new double[][] {{0.1, 0.3}, {0.3, 0.9}}, 1, 0);
        assertThat(flat.convexity().verdict()).isEqualTo(Verdict.CONVEX);
        assertThat(flat.minimizer()).isEmpty();
        assertThat(quadratic(new double[][] {{2, 0}, {0, 0}}, 4, 1).minimizer()).isEmpty();
        assertThat(quadratic(new double[][] {{2, 0}, {0, 0}}, 4, 0).minimizer().orElseThrow())
                .containsExactly(2, 0);
    }

    @Test
    void theWorstCasesConstantsEncloseItsEigenvalues() {
        WorstCase chain = new WorstCase(21, 3);
        double[] eigenvalues =
                Spectrum.eigenvalues(chain.hessian(new double[21]).orElseThrow());
        assertThat(chain.fact(Constant.LAMBDA).orElseThrow().value()).isCloseTo(eigenvalues[0], within(1e-14));
        assertThat(chain.fact(Constant.BETA).orElseThrow().value()).isGreaterThan(eigenvalues[20]);
    }
}
