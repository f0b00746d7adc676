package dev.optsh.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.linalg.Vectors;
import dev.optsh.model.Result;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each gradient method against its recurrence, worked by hand, and against optima that are known. */
class MethodsTest {
    private static double[] w(String script) {
        return Optsh.create().eval(script, Result.class).w();
    }

    private static double onHalfSquare(String clauses) {
        return w("minimize quadratic([[1]], [0]) from [1] last " + clauses)[0];
    }

    @Test
    void heavyBallStartsWithoutMomentum() {
        // 1 → 0.5 → 0.5 − 0.25 + 0.2·(0.5 − 1)
        assertThat(onHalfSquare("with heavyball(momentum=0.2) step 0.5 T=2")).isCloseTo(0.15, within(1e-15));
    }

    @Test
    void nesterovTakesItsGradientAtTheExtrapolatedPoint() {
        assertThat(onHalfSquare("with nesterov(momentum=0.2) step 0.5 T=2"))
                .isCloseTo((0.5 + 0.2 * (0.5 - 1)) / 2, within(1e-15));
        double theta2 = (1 + Math.sqrt(5)) / 2;
        double momentum3 = (theta2 - 1) / ((1 + Math.sqrt(1 + 4 * theta2 * theta2)) / 2);
        assertThat(onHalfSquare("with nesterov(momentum=\"fista\") step 0.5 T=3"))
                .isCloseTo((0.25 + momentum3 * (0.25 - 0.5)) / 2, within(1e-15));
    }

    @Test
    void adaptiveMethodsDivideByTheirRoots() {
        assertThat(onHalfSquare("with adagrad step 0.5 T=2")).isCloseTo(0.5 - 0.25 / Math.sqrt(1.25), within(1e-15));
        double mean = (0.09 + 0.05) / 0.19;
        double meanSquare = (0.000999 + 0.00025) / 0.001999;
        assertThat(onHalfSquare("with adam step 0.5 T=2"))
                .isCloseTo(0.5 - 0.5 * mean / Math.sqrt(meanSquare), within(1e-7));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gd until gap < 1e-13",
                "gd step linesearch until gap < 1e-13",
                "nesterov until gap < 1e-13",
                "nesterov step linesearch until gap < 1e-13",
                "heavyball(momentum=0.3) step 0.02 T=3000",
                "adagrad step 0.5 last T=5000",
                "adam step 0.1/t^0.75 T=50000",
                "gd precondition diagonal until gap < 1e-13",
                "gd precondition hessian until gap < 1e-13"
            })
    void everyMethodProjectsInItsOwnNorm(String method) {
        // On the unit circle the optimum has (A + νI)w = b: w = (0.6, 0.8) for ν = 1.
        assertThat(w("minimize quadratic(diag([1, 24]), [1.2, 20]) over ball(1) with " + method))
                .containsExactly(new double[] {0.6, 0.8}, within(1e-5));
    }

    @Test
    void noiseHasItsDeviation() {
        double[] w = w("minimize quadratic(eye(400), zeros(400)) with gd step 1 noise 0.5 T=1");
        assertThat(Vectors.norm(w) / 20).isCloseTo(0.5, within(0.05));
    }

    @Test
    void divergenceIsReportedWithOrWithoutOverflow() {
        for (int steps : List.of(200, 100_000)) {
            Result result = Optsh.create().minimize("quadratic([[1]], [0]) from [1] with gd step 2.1 T=" + steps);
            assertThat(result.status()).isEqualTo(Status.DIVERGED);
            assertThat(result.fits().get(0).divergedAt().orElseThrow()).isBetween(2L, Math.min(steps, 4000L));
            assertThat(result.gap()).isEmpty();
        }
    }

    @Test
    void clausesThatAMethodCannotHonourAreRefused() {
        assertThatThrownBy(() -> onHalfSquare("with adam step linesearch T=1")).hasMessageContaining("gd or nesterov");
        assertThatThrownBy(() -> onHalfSquare("with gd step linesearch noise 1 T=1"))
                .hasMessageContaining("line search");
        assertThatThrownBy(() -> onHalfSquare("with adagrad precondition diagonal T=1"))
                .hasMessageContaining("gd or sgd");
    }
}
