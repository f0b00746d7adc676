package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Minimizer;
import dev.optsh.model.Result;
import dev.optsh.plan.StepRule;
import dev.optsh.solve.Status;
import dev.optsh.view.Report;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
    private final Optsh optsh = Lecture.open();

    private static StepRule.Scheduled rule(Result result) {
        return (StepRule.Scheduled) result.fits().get(0).recipe().step();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hinge over ball(2) with sgd T=100             | lipschitz-average | average
        hinge over ball(2) with sgd last T=100        | lipschitz-last    | last
        hinge + l2(0.5) with sgd T=1000               | strong-weighted   | average weighted
        hinge + l2(0.5) + l1(0.1) with sgd T=1e4      | strong-average    | average
        squared with sgd T=1000                       | smooth-bounded    | average
        logistic over ball(2) with gd T=100           | smooth-descent    | last
        q with gd T=100                               | strong-linear     | last
        wavy with gd T=100 from [3]                   | pl-linear         | last
        worst_case(41, 1) with nesterov T=20          | nesterov          | last
        q with nesterov T=100                         | nesterov-strong   | last
        hinge over box(-1, 1) with adagrad T=100      | adagrad           | average
        """)
    void stepAutoTakesTheBestTheoremsStepWhichItsTextSpells(String run, String theorem, String averaging) {
        Result result = optsh.minimize(run);
        assertThat(result.theorem()).hasValue(theorem);
        assertThat(result.fits().get(0).recipe().averaging().name()).isEqualTo(averaging);
        assertThat(rule(result).origin()).isEqualTo(StepRule.Origin.THEOREM);
        Result written = optsh.minimize(
                run.replace(" last", "") + " step " + rule(result).text() + " " + averaging);
        assertThat(written.w()).containsExactly(result.w(), within(1e-9));
    }

    @Test
    void stepAutoImprovesOnTheStartWithEveryMethodOnEveryProblem() {
        optsh.eval("""
                rows = dataset([[1, 2e3], [2, -1e3], [-1, 5e2], [0.5, 1e3]], [1, 0, 1, 0])
                counts = dataset([[1, 20], [2, 10], [-1, 5], [0.5, 30]], [40, 3, 0, 200])
                function quartic(w) = sum(w^4)
                function vee(w) = sum(abs(w - 100))
                """);
        for (String problem : List.of(
                "hinge on rows intercept",
                "logistic + l1(0.01) on rows intercept",
                "squared on standardize(rows)",
                "poisson on counts intercept",
                "absolute + l2(1) on counts intercept",
                "softmax on rows",
                "rosenbrock",
                "quartic from [30, -1]",
                "vee from [0]",
                "ripple from [1]")) {
            double start = optsh.minimize(problem + " with gd T=0").objective();
            for (String method :
                    List.of("gd", "sgd", "nesterov", "heavyball", "adagrad", "gd noise 0.01", "nesterov noise 0.01")) {
                assertThat(optsh.minimize(problem + " with " + method + " T=400")
                                .objective())
                        .as(problem + " with " + method)
                        .isLessThan(start);
            }
        }
    }

    @Test
    void heavyBallsOvershootOnAnIllConditionedQuadraticIsNoted() {
        assertThat(optsh.minimize("quadratic(diag([1, 1e6]), [1, 1e6]) with heavyball T=100")
                        .notes())
                .anyMatch(note -> note.contains("useless"));
    }

    @Test
    void aStepWithoutATheoremIsCalledAHeuristicAndItsTextIsExact() {
        String run = "hinge + l2(0.1) intercept with sgd T=500";
        Result result = optsh.minimize(run);
        assertThat(Report.of(result, false)).contains("heuristic", "beside an intercept");
        assertThat(optsh.minimize(run + " step " + rule(result).text()).w()).containsExactly(result.w(), within(1e-12));
    }

    @Test
    void stepAutoSurvivesProblemsWithNoScale() {
        for (String problem :
                List.of("hinge over ball(0)", "squared on dataset([[0], [0]], [1, 2])", "q from [1, 1]")) {
            for (String method : List.of("gd", "sgd", "nesterov", "heavyball", "adagrad")) {
                assertThat(optsh.minimize(problem + " with " + method + " T=5").status())
                        .isNotEqualTo(Status.DIVERGED);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hinge over ball(2) with sgd until bound < 0.03                 | ceil(4*2.5/0.03^2)
        hinge over ball(2) with sgd step 0.01 average until bound < 0.1 | ceil(4/(2*0.01*(0.1 - 0.0125)))
        hinge over ball(2) with sgd step B/(G*sqrt(T)) average until bound < 0.03 | ceil(4*2.5/0.03^2)
        hinge + l2(0.5) with sgd until bound < 0.003                   | ceil(2*16/(0.5*0.003) - 1)
        squared_hinge over ball(5) with sgd until bound < 0.7          | ceil(12*25*8/0.49)
        q with gd until bound < 1e-6                                   | ceil(log(2.5e6)/log(4/3))
        """)
    void untilBoundInvertsATheorem(String run, String steps) {
        Result result = optsh.minimize(run);
        assertThat((double) result.steps()).isEqualTo(optsh.eval(steps, Double.class));
        assertThat(result.bound().orElseThrow())
                .isLessThanOrEqualTo(
                        Objects.requireNonNull(result.plan().stopping().bound()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hinge with sgd until bound < 0.1                                   | nothing bounds the distance
        hinge over ball(2) with adam until bound < 0.1                     | no theorem covers adam
        hinge over ball(2) with sgd step 1 average until bound < 0.1       | no T brings
        hinge over ball(2) with sgd until bound < 1e-7                     | out of reach
        hinge over ball(2) with sgd sample once until bound < 0.1          | one pass has only 2 steps
        hinge step 0.1                                                     | `with gd` or `with sgd`
        logistic + l2(1) with lbfgs average                                | would ignore `average`
        hinge + l2(1) with cd step 0.1                                     | step
        logistic + l2(1) with newton noise 1                               | would ignore `noise`
        hinge with gd sample shuffle T=1                                   | would ignore `sample shuffle`
        q with sgd batch 2                                                 | no rows
        hinge with sgd batch 3 sample once                                 | cannot fill a batch
        q with gd average suffix(0.5)                                      | how many steps
        q with gd step 1/T                                                 | no number of steps
        hinge with gd step 1/beta T=1                                      | hinge is not smooth
        q with gd precondition eye(3) T=1                                  | 2 × 2
        q with gd precondition [[1, 2], [0, 1]] T=1                        | symmetric
        q with gd precondition [[1, 2], [2, 1]] T=1                        | positive definite
        """)
    void whatCannotBeDoneIsRefusedWithItsReason(String run, String reason) {
        assertThatThrownBy(() -> optsh.minimize(run))
                .isInstanceOf(OptshException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void aStepTooLongIsNotedBeforeTheRunWithTheLongestSafeOne() {
        optsh.eval("big = dataset([[1e6, 1], [2e6, -1]], [1, 2])");
        Result result = optsh.minimize("squared on big with sgd step 0.01 T=1000");
        assertThat(result.status()).isEqualTo(Status.DIVERGED);
        assertThat(Minimizer.settle(result.plan()).get(0).notes())
                .singleElement()
                .asString()
                .contains("1/beta_row = 2.5e-13");
        assertThat(optsh.minimize("squared on big with sgd T=1000").objective()).isLessThan(1.25);
    }

    @Test
    void sampledRowsNeedBetaRow() {
        assertThat(optsh.minimize("squared with sgd step 1/beta").notes())
                .anyMatch(note -> note.contains("1/beta_row = 0.25"));
        assertThat(optsh.minimize("squared with gd step 1/beta T=9").notes()).isEmpty();
        assertThat(optsh.minimize("logistic + l2(0.01) with sgd step 100/t sample shuffle")
                        .notes())
                .noneMatch(note -> note.contains("too long"));
    }

    @Test
    void aVariableThatHidesAnotherValueIsNoted() {
        optsh.eval("beta = 8; lambda = 1");
        Result result = optsh.minimize("q with gd step lambda/beta T=9");
        assertThat(result.notes()).singleElement().asString().contains("beta = 8", "own beta = 4");
        assertThat(rule(result).names()).containsEntry("beta", 8.0);
    }
}
