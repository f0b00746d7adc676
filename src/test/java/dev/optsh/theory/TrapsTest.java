package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mistakes that are easy to make with these theorems. Those about a single condition are in {@link TheoremTest}. */
class TrapsTest {
    private final Optsh optsh = Lecture.open();

    @Test
    void smoothnessAndStrongConvexityCarryTheHalf() {
        optsh.eval("function half(w) = w[0]^2/2; assert half.beta == 1 and half.lambda == 1");
        assertThat(optsh.minimize("half with gd step 1/beta T=1 from [5]").w()).containsExactly(0);
    }

    @Test
    void anInterceptTakesTheBoundAwayButNotTheGap() {
        Optsh wdbc = Lecture.withWdbc();
        Result result = wdbc.minimize("hinge + l2(0.01) over ball(10) intercept with sgd step 100/t average T=5000");
        assertThat(result.bound()).isEmpty();
        assertThat(result.objective() - result.gap().orElseThrow())
                .isLessThanOrEqualTo(wdbc.minimize("hinge + l2(0.01) over ball(10) intercept")
                        .objective());
    }

    /** With 99 positives in 100 and weights held near 0, nearly all of the distance is the intercept's. */
    @Test
    void theDistanceIsDerivedAnewBesideAnIntercept() {
        optsh.eval("""
                skewed = dataset([[sin(k)] for k in 1..100], [where(k == 1, -1, 1) for k in 1..100])
                far = dataset([[1], [2], [3]], [-1000, -1001, -1002])
                for p in [logistic + l2(1e4) on skewed, logistic on skewed over ball(0.01), absolute + l1(1e3) on far] {
                    best = minimize p intercept
                    assert abs(best.b) < (p intercept).R and (p intercept).R < 3*abs(best.b)
                }
                r = minimize logistic + l2(0.1) on skewed intercept with nesterov until bound < 1e-3
                assert r.theorem == "nesterov" and r.gap < 1e-3
                """);
    }

    @Test
    void onePassFromAGivenStartAssumesThatItOwesNothingToTheRows() {
        Result result = optsh.minimize("hinge over ball(2) with sgd step 0.1 average sample once from [1, -1]");
        assertThat(result.verdict(0).promises().get(0).claim()).contains("the start owes nothing to them");
    }

    @Test
    void heavyBallCyclesWithTheQuadraticsTuningAndIsPromisedNothing() {
        optsh.eval(
                "function f(w) = 12.5*w[0]^2 - 12*max(0, w[0] - 1)^2 + 12*max(0, w[0] - 2)^2 given beta=25, lambda=1");
        List<Double> visited = new ArrayList<>();
        for (int steps = 999; steps < 1002; steps++) {
            Result result = optsh.minimize("f with heavyball(momentum=4/9) step 1/9 from [3.3] T=" + steps);
            assertThat(result.verdict(0).promises()).isEmpty();
            assertThat(result.verdict(0).contradictions()).isEmpty();
            visited.add(Math.rint(result.w()[0] * 1e4) / 1e4);
        }
        assertThat(visited).containsExactlyInAnyOrder(0.6465, -1.8024, 2.1159);
        assertThat(optsh.minimize("f with heavyball from [3.3] T=200").w()[0]).isCloseTo(0, within(1e-9));
    }

    @Test
    void adamIsPromisedNothing() {
        assertThat(optsh.minimize("hinge over box(-1, 1) with adam average").whyNoBound())
                .contains("no theorem covers adam");
    }

    /** Over the unit ball, ½(w₀² + 100w₁²) − 3w₀ − 100w₁ is least where (1 + ν)w₀ = 3 and (100 + ν)w₁ = 100. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "newton",
                "gd precondition diagonal T=500",
                "gd precondition hessian T=500",
                "adagrad step 0.5 T=5000"
            })
    void methodsWithTheirOwnNormProjectInIt(String method) {
        double[] w = optsh.minimize("quadratic(diag([1, 100]), [3, 100]) over ball(1) with " + method)
                .w();
        assertThat(Math.hypot(w[0], w[1])).isCloseTo(1, within(1e-9));
        assertThat(3 / w[0] - 1).isCloseTo(100 / w[1] - 100, within(0.01));
    }

    @Test
    void l1AndADomainTakeTheirJointProx() {
        // Shrinking (0.9, 0.1) by 0.5 and then projecting would give (0.7, 0.3).
        assertThat(optsh.minimize("quadratic(eye(2), [0.9, 0.1]) + l1(0.5) over simplex with gd step 1 T=1")
                        .w())
                .containsExactly(new double[] {0.9, 0.1}, within(1e-12));
    }

    @Test
    void aUselessBoundIsCalledOne() {
        Optsh wdbc = Lecture.withWdbc();
        wdbc.eval("lambda = 0.01");
        Result result = wdbc.minimize("hinge over ball(10) with sgd step 1/(lambda*t) average T=10000");
        assertThat(result.theorem()).hasValue("any-step-average");
        assertThat(result.bound().orElseThrow()).isCloseTo(3.468, within(1e-3));
        assertThat(String.join("\n", result.notes())).contains("useless", "hinge + l2(lambda)", "promises 0.548");
        assertThat(wdbc.minimize("hinge over ball(10) with sgd T=10000").notes())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"100/t", "1/(0.01*t)", "1/lambda/t", "exp(log(100) - log(t))"})
    void aStepIsKnownByItsValues(String step) {
        Result result = optsh.minimize("hinge + l2(0.01) with sgd step " + step + " average T=1000");
        assertThat(result.theorem()).hasValue("strong-average");
        assertThat(result.bound().orElseThrow()).isCloseTo(16 * (1 + Math.log(1000)) / 20, within(1e-9));
    }

    @Test
    void aStepThatMultipliesWByZeroOrByNearlyZeroFollowsTheUpdate() {
        assertThat(optsh.minimize("hinge + l2(0.5) with sgd step 2/t sample cyclic from [-7, 7] T=2")
                        .w())
                .containsExactly(new double[] {2, -1}, within(1e-12));
        // The scale 0.001^t underflows after a hundred steps.
        assertThat(optsh.minimize("hinge + l2(1) with sgd step 0.999 sample cyclic T=1000")
                        .w())
                .containsExactly(new double[] {1.998e-3, -0.999}, within(1e-5));
    }

    @Test
    void theGapOfANonSmoothRunIsFarTighterThanOneSubgradientGives() {
        Optsh wdbc = Lecture.withWdbc();
        wdbc.eval("p = hinge + l2(0.01); r = minimize p with sgd step 100/t average epochs 100");
        double error = wdbc.eval("r.objective - (minimize p).objective", Double.class);
        assertThat(wdbc.eval("r.gap", Double.class)).isBetween(error, 5 * error);
    }
}
