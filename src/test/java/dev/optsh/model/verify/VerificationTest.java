package dev.optsh.model.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import dev.optsh.problem.Interval;
import dev.optsh.theory.Lecture;
import dev.optsh.theory.Promise;
import org.junit.jupiter.api.Test;

class VerificationTest {
    private final Optsh optsh = Lecture.open();

    @Test
    void aTrueBoundHoldsAndTheRateIsFitted() {
        optsh.eval("v = verify(minimize q with gd noise 1 step 1/(3 + t) T=3000, repeat=100)");
        assertThat(optsh.eval("v.rate", Double.class)).isCloseTo(-1, within(0.2));
        optsh.eval("v = verify(minimize q with gd T=40)");
        assertThat(optsh.eval("v.holds and v.theorem == \"strong-linear\"")).isEqualTo(true);
        assertThat(optsh.eval("v.factor", Double.class)).isCloseTo(0.75 * 0.75, within(1e-3));
    }

    @Test
    void theMeanAndItsStandardErrorAreThoseOfTheSeeds() {
        String run = "hinge + l2(0.5) with sgd step 2/t average T=50";
        Verification.Checkpoint last =
                optsh.eval("verify(minimize " + run + " seed 4, repeat=2)", Verification.class).checkpoints().stream()
                        .reduce((earlier, later) -> later)
                        .orElseThrow();
        double a = optsh.minimize(run + " seed 4").objective();
        double b = optsh.minimize(run + " seed 5").objective();
        // The optimum is at w = (½, −1).
        assertThat(last.mean()).isCloseTo((a + b) / 2 - 0.3125, within(1e-5));
        assertThat(last.standardError()).isCloseTo(Math.abs(a - b) / 2, within(1e-12));
    }

    @Test
    void aFalseConstantThatTheRunContradictsFails() {
        optsh.eval("function f(w) = w[0]^4 given beta=12, lambda=1");
        assertThatThrownBy(() -> optsh.eval("verify(minimize f with gd T=200 from [1])"))
                .hasMessageContaining("declared lambda = 1");
    }

    @Test
    void aFalseConstantThatNoRunCanSeeFailsByItsBound() {
        optsh.eval(
                "function f(w) = abs(w[0] - 90) given R=1; r = minimize f with gd T=100 from [0] noise 0.1 over nonnegative");
        assertThat(optsh.get("r", Result.class).bound()).isPresent();
        assertThatThrownBy(() -> optsh.eval("verify(r)")).hasMessageContaining("the promise is broken");
        assertThat(optsh.eval("verify(r, strict=false).holds")).isEqualTo(false);
    }

    @Test
    void onePassIsVerifiedOnThePopulation() {
        optsh.eval("data = synthetic(n=300, d=3, noise=0.1); r = minimize hinge over ball(1) with sgd sample once");
        Verification verification = optsh.eval("verify(r, population=population(data, 2000))", Verification.class);
        assertThat(verification.quantity()).isEqualTo(Promise.Quantity.POPULATION_ERROR);
        assertThat(verification.holds()).isTrue();
    }

    @Test
    void theDecompositionAddsUpAndBoundsTheExcessRisk() {
        optsh.eval(
                "data = synthetic(n=50, d=4, noise=0.1); all = population(data, 3000); r = minimize logistic over ball(3)");
        Decomposition parts = optsh.eval("decompose(r, all)", Decomposition.class);
        assertThat(parts.approximation()).isEqualTo(new Interval(0, 0));
        assertThat(parts.risk()).isCloseTo(optsh.eval("risk(r, all, logistic)/log(2)", Double.class), within(1e-12));
        assertThat(parts.bestRisk())
                .isCloseTo(
                        optsh.eval("(minimize logistic on all over ball(3)).objective/log(2)", Double.class),
                        within(1e-5));
        assertThat(parts.surrogate().low() + parts.estimation()).isCloseTo(parts.bound(), within(1e-12));
        assertThat(parts.zeroOne() - 0.1).isLessThan(parts.bound());
    }

    @Test
    void whatTheGeneratorDoesNotKnowIsAnInterval() {
        optsh.eval("data = synthetic(n=500, d=4, noise=0.1, seed=1); all = population(data, 3000)");
        Decomposition constrained = optsh.eval("decompose(minimize hinge over simplex, all)", Decomposition.class);
        assertThat(constrained.bestZeroOne().low()).isEqualTo(0.1);
        assertThat(constrained.bestZeroOne().high()).isGreaterThan(0.15);
        Decomposition plain =
                optsh.eval("decompose(minimize hinge over ball(1), dataset(all.X, all.y))", Decomposition.class);
        assertThat(plain.bayes().low()).isZero();
        assertThatThrownBy(() -> optsh.eval("decompose(minimize squared, all)")).hasMessageContaining("surrogate");
    }
}
