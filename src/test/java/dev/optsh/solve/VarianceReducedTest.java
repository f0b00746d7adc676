package dev.optsh.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Term;
import dev.optsh.testing.RandomRows;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VarianceReducedTest {
    private final Optsh optsh = Optsh.create();

    @ParameterizedTest
    @ValueSource(strings = {"svrg", "saga", "svrg batch 4", "saga batch 4", "saga sample shuffle"})
    void aConstantStepReachesTheOptimumOfAuto(String method) {
        Random random = new Random(1);
        for (Term loss : List.of(new Logistic(), new Softmax())) {
            for (RandomRows.Storage storage : RandomRows.Storage.values()) {
                optsh.set("data", RandomRows.of(loss, 150, 6, storage, random.nextBoolean(), 0, random));
                for (String rest : List.of(
                        " + l2(0.01) intercept", " + l1(0.02)", " + l2(0.01) over box(0.1, 1)", " over ball(0.5)")) {
                    String problem = loss.name() + rest;
                    Result result = optsh.minimize(problem + " with " + method);
                    assertThat(result.status()).as(problem).isEqualTo(Status.CONVERGED);
                    assertThat(result.objective())
                            .as(problem)
                            .isCloseTo(optsh.minimize(problem).objective(), withinPercentage(2e-4));
                }
            }
        }
    }

    /** The rows' slopes at w are w − 2 and w − 4. */
    @Test
    void theFirstStepsAreThoseWorkedByHand() {
        optsh.eval("data = dataset([[1], [1]], [2, 4])");
        String clauses = " step 0.5 sample cyclic T=2";
        assertThat(optsh.minimize("squared with svrg" + clauses).w()[0]).isCloseTo(1.5 + 0.75, within(1e-15));
        assertThat(optsh.minimize("squared with saga" + clauses).w()[0]).isCloseTo(1 + 2, within(1e-15));
    }

    @ParameterizedTest
    @CsvSource({
        "hinge with svrg, not smooth",
        "squared with saga batch all, batch all",
        "squared with saga sample once, sample once",
        "rosenbrock from zeros(2) with svrg, data in memory"
    })
    void whatCannotWorkIsRefused(String clauses, String cause) {
        optsh.eval("data = dataset([[1], [-1]], [1, -1])");
        assertThatThrownBy(() -> optsh.minimize(clauses)).hasMessageContaining(cause);
    }
}
