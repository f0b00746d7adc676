package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.solve.Status;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each theorem's bound against a figure worked out by hand, and each of its conditions taken away in turn. */
class TheoremTest {
    private final Optsh optsh = Lecture.open();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        lipschitz-average  | ERROR | hinge over ball(2) with sgd step 0.1 average T=100 | 4/20 + 0.1*2.5/2
        lipschitz-average  | ERROR | hinge over ball(2) with gd noise 3 step 0.1 average T=100 | 4/20 + 0.1*(2.5 + 2*9)/2
        lipschitz-average  | ERROR | hinge + l1(0.1) over ball(2) with sgd step 0.1 average T=100 from [1, 0] | 9/20 + 0.125 + 0.1/100
        lipschitz-average  | ERROR | hinge + l1(0.5) with sgd batch 7 step 0.1 average T=100 | 4/20 + 0.125
        lipschitz-average  | ERROR | squared over ball(1) with sgd step 0.1 average T=100 | 1/20 + 0.1*(36 + 4)/2/2
        lipschitz-average  | POPULATION_ERROR | hinge over ball(2) with sgd step 0.1 average sample once | 4/0.4 + 0.125
        any-step-average   | ERROR | hinge over ball(2) with sgd step 1/t average T=4 | (16*4/2 + 1.25*25/12)/4
        any-step-average   | ERROR | hinge over box(0, 1) with sgd step 1/t^2 average T=2 | (2*4/2 + 1.25*1.25)/2
        lipschitz-last     | ERROR | hinge over ball(2) with sgd step 2/sqrt(t) T=100 | (16/2 + 2*2.5)*(2 + log(100))/10
        strong-average     | ERROR | hinge + l2(0.5) with sgd step 2/t average T=100 | 16*(1 + log(100))/100
        strong-average     | ERROR | hinge + l2(0.5) with sgd noise 1 step 2/t average T=100 | ((4 + sqrt(2))^2 + 2)*(1 + log(100))/100
        strong-average     | ERROR | hinge + l2(0.5) over ball(2) with sgd step 6/t average T=100 | 3*(sqrt(2.5) + 1)^2*(1 + log(100))/100
        strong-last        | ERROR | hinge + l2(0.5) with sgd step 2/t T=100 | 17*16*(1 + log(100))/50
        strong-distance    | SQUARED_DISTANCE | hinge + l2(0.5) with sgd step 2/t T=100 | 4*16/25
        strong-smooth-last | ERROR | logistic + l2(0.5) with sgd step 2/t T=100 | 2*16/25
        strong-smooth-last | ERROR | logistic + l2(0.5) over ball(2) with sgd step 4/t T=100 | 2*4*(sqrt(2.5) + 1)^2/25
        strong-weighted    | ERROR | hinge + l2(0.5) with sgd step 4/(t+1) average weighted T=99 | 2*16/50
        smooth-bounded     | ERROR | logistic over ball(2) with sgd step 0.5 average T=100 | (log(2) + 4/100)/0.5 - log(2)
        smooth-bounded     | OBJECTIVE | logistic intercept with sgd step 0.4 average T=100 | log(2)/(1 - 0.4*5/4)
        smooth-descent     | ERROR | logistic over ball(2) with gd step 2 T=10 | 4/40
        smooth-descent     | ERROR | logistic + l1(0.5) with gd step 1 T=10 | (log(2)/0.5)^2/20
        smooth-descent     | ERROR | softmax over ball(2) with gd step 1 T=10 | 4/20
        strong-linear      | ERROR | q with gd step 1/4 T=4 | 0.75^4*2.5
        strong-linear      | SQUARED_DISTANCE | q with gd step 1/4 T=4 | 0.75^4*2
        strong-linear      | ERROR | q with gd precondition diag([1, 2]) step 1/2 T=4 | 0.5^4*2.5
        strong-linear      | SQUARED_DISTANCE | q with gd precondition diag([1, 2]) step 1/2 T=4 | 0.5^4*3
        pl-linear          | ERROR | wavy with gd step 1/8 T=100 from [3] | (255/256)^100*(9 + 3*sin(3)^2)
        stationary         | SQUARED_GRADIENT | wavy with gd step 1/8 T=100 from [3] | 2*(9 + 3*sin(3)^2)/12.5
        nesterov           | ERROR | q with nesterov(momentum="fista") step 1/4 T=9 | 2*4*2/100
        nesterov-strong    | ERROR | q with nesterov(momentum=1/3) step 1/4 T=4 | 0.5^4*(2.5 + 1)
        heavy-ball         | DISTANCE | q with heavyball(momentum=1/9) step 4/9 T=3 | 7/27*sqrt(2)
        adagrad            | ERROR | hinge over box(-1, 1) with adagrad step 1 average T=50 | (2 + 1)*sqrt(2.5)*sqrt(2/50)
        """)
    void promisesWhatTheHandComputes(String theorem, Promise.Quantity quantity, String run, String byHand) {
        assertThat(Verdict.least(Lecture.promises(optsh.minimize(run), theorem), quantity)
                        .orElseThrow()
                        .value())
                .isCloseTo(optsh.eval(byHand, Double.class), withinPercentage(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        lipschitz-average  | bumpy over ball(2) with sgd step 0.1 average | convex
        lipschitz-average  | hinge with sgd step 0.1 average | no R
        lipschitz-average  | hinge intercept with sgd step 0.1 average | no R
        lipschitz-average  | softmax over ball(2) intercept with sgd step 0.1 average | no R
        lipschitz-average  | squared with sgd step 0.1 average | no G
        lipschitz-average  | hinge + l2(2) with sgd step 0.6 average | steps up to 1/l2
        lipschitz-average  | hinge + l2(2) with sgd step 0.1 average from [9, 0] | only from 0
        lipschitz-average  | hinge over ball(2) with sgd step 1/t average | not a constant
        lipschitz-average  | hinge over ball(2) with sgd step 0.1 | returns `last`
        lipschitz-average  | hinge over ball(2) with sgd step 0.1 average suffix(0.5) | suffix
        lipschitz-average  | hinge over ball(2) with sgd step 0.1 average sample shuffle | shuffle
        lipschitz-average  | hinge over ball(2) with sgd step 0.1 average sample cyclic | cyclic
        any-step-average   | bumpy over ball(2) with sgd step 1/t average | convex
        any-step-average   | hinge + l2(1) with sgd step 1/t average | no D
        any-step-average   | hinge over ball(2) intercept with sgd step 1/t average | no D
        any-step-average   | poisson on dataset([[9], [1]], [1, 2]) over ball(90) with sgd step 1e-9 average | no G
        any-step-average   | hinge over ball(2) with sgd step where(t == 17, 1, 1/t) average | longer than one before
        any-step-average   | hinge over ball(2) with sgd step max(0, 5 - t) average | not a positive number
        any-step-average   | hinge over ball(2) with sgd step 1/t average weighted | weighted
        any-step-average   | hinge over ball(2) with sgd step 1/t average sample shuffle | shuffle
        lipschitz-last     | bumpy over ball(2) with sgd step 1/sqrt(t) | convex
        lipschitz-last     | hinge with sgd step 1/sqrt(t) | no D
        lipschitz-last     | hinge over ball(2) with sgd step 1/sqrt(t) T=1 | more than one
        lipschitz-last     | hinge over ball(2) with sgd step 1/sqrt(t + 1) | not c/√t
        lipschitz-last     | hinge + l1(0.1) over ball(2) with sgd step 1/sqrt(t) | l1
        lipschitz-last     | hinge over ball(2) with sgd step 1/sqrt(t) average | about `last`
        lipschitz-last     | hinge over ball(2) with sgd step 1/sqrt(t) sample cyclic | cyclic
        strong-average     | hinge over ball(2) with sgd step 2/t average | no lambda
        strong-average     | hinge + l2(0.5) intercept with sgd step 2/t average | no lambda
        strong-average     | squared + l2(0.5) with sgd step 1/t average | no G
        strong-average     | hinge + l2(0.5) with sgd step 1.9/t average | below 1
        strong-average     | hinge + l2(0.5) with sgd step 4/t average | steps up to 1/l2
        strong-average     | hinge + l2(0.5) with sgd step 2/(t + 1) average | not c/(lambda·t)
        strong-average     | hinge + l2(0.5) with sgd step 2/t | about `average`
        strong-average     | hinge + l2(0.5) with sgd step 2/t average sample shuffle | shuffle
        strong-last        | hinge over ball(2) with sgd step 2/t | no lambda
        strong-last        | squared with sgd step 2/t | no G
        strong-last        | hinge + l2(0.5) with sgd step 2/t T=1 | more than one
        strong-last        | hinge + l2(0.5) with sgd step 1/t | below 1
        strong-last        | hinge + l2(0.5) + l1(0.1) with sgd step 2/t | l1
        strong-last        | hinge + l2(0.5) with sgd step 2/t average | about `last`
        strong-last        | hinge + l2(0.5) with sgd step 2/t sample shuffle | shuffle
        strong-distance    | hinge over ball(2) with sgd step 2/t | no lambda
        strong-distance    | squared with sgd step 2/t | no G
        strong-distance    | hinge + l2(0.5) with sgd step 1/t | below 1
        strong-distance    | hinge + l2(0.5) + l1(0.1) with sgd step 2/t | l1
        strong-distance    | hinge + l2(0.5) with sgd step 2/t average | about `last`
        strong-distance    | hinge + l2(0.5) with sgd step 2/t sample cyclic | cyclic
        strong-smooth-last | logistic over ball(2) with sgd step 2/t | no lambda
        strong-smooth-last | squared with sgd step 2/t | no G
        strong-smooth-last | hinge + l2(0.5) with sgd step 2/t | no beta
        strong-smooth-last | logistic + l2(0.5) over ball(0.1) with sgd step 2/t | inside the domain
        strong-smooth-last | logistic + l2(0.5) over nonnegative with sgd step 2/t | inside the domain
        strong-smooth-last | logistic + l2(0.5) with sgd step 1/t | below 1
        strong-smooth-last | logistic + l2(0.5) + l1(0.1) with sgd step 2/t | l1
        strong-smooth-last | logistic + l2(0.5) with sgd step 2/t sample shuffle | shuffle
        strong-weighted    | hinge over ball(2) with sgd step 4/(t+1) average weighted | no lambda
        strong-weighted    | squared with sgd step 1/(t+1) average weighted | no G
        strong-weighted    | hinge + l2(0.5) with sgd step 2/t average weighted | the step is not
        strong-weighted    | hinge + l2(0.5) with sgd step 2/(t+1) average weighted | below 1
        strong-weighted    | hinge + l2(0.5) with sgd step 4/(t+1) average | about `average weighted`
        strong-weighted    | hinge + l2(0.5) + l1(0.1) with sgd step 4/(t+1) average weighted | l1
        strong-weighted    | hinge + l2(0.5) with sgd step 4/(t+1) average weighted sample shuffle | shuffle
        smooth-bounded     | bumpy with sgd step 0.1 average | convex
        smooth-bounded     | hinge with sgd step 0.1 average | no beta_row
        smooth-bounded     | poisson on dataset([[1], [1]], [1, 5]) over ball(1) with sgd step 0.1 average | only inside
        smooth-bounded     | logistic with sgd step 1 average | not below 1/beta_row
        smooth-bounded     | logistic with sgd step 0.1/t average | not a constant
        smooth-bounded     | logistic with sgd step 0.1 | about `average`
        smooth-bounded     | logistic with sgd step 0.1 average noise 1 | no noise
        smooth-bounded     | logistic + l1(0.1) with sgd step 0.1 average | l1
        smooth-bounded     | logistic with sgd step 0.1 average sample shuffle | shuffle
        smooth-descent     | bumpy over ball(2) with gd step 0.1 T=9 | convex
        smooth-descent     | hinge over ball(2) with gd step 0.1 T=9 | no beta
        smooth-descent     | logistic with gd step 1 T=9 | no R
        smooth-descent     | logistic over ball(2) with gd step 2.001 T=9 | longer than 1/beta = 2
        smooth-descent     | logistic over ball(2) with gd step 1/t T=9 | not a constant
        smooth-descent     | logistic over ball(2) with gd step 1 average T=9 | about `last`
        smooth-descent     | logistic over ball(2) with gd step 1 noise 0.1 T=9 | exact
        smooth-descent     | logistic over ball(2) with gd step 1 batch 2 T=9 | exact
        smooth-descent     | logistic over ball(2) with gd step linesearch T=9 | line search
        strong-linear      | logistic over ball(2) with gd step 1 T=9 | no lambda
        strong-linear      | logistic + l2(1) intercept with gd step 0.1 T=9 | no lambda
        strong-linear      | hinge + l2(1) with gd step 0.1 T=9 | no beta
        strong-linear      | q with gd step 0.26 T=9 | longer than
        strong-linear      | q with gd step 0.25 average T=9 | about `last`
        strong-linear      | q with gd step 0.25 noise 1 T=9 | exact
        pl-linear          | ripple with gd step 1 T=9 from [1] | no pl
        pl-linear          | wavy + l2(1) with gd step 0.1 T=9 from [3] | no pl
        pl-linear          | rosenbrock with gd step 0.001 T=9 | no beta
        pl-linear          | wavy with gd step 0.13 T=9 from [3] | longer than
        pl-linear          | wavy over ball(9) with gd step 0.1 T=9 from [3] | domain
        pl-linear          | wavy + l1(1) with gd step 0.1 T=9 from [3] | l1
        pl-linear          | wavy with gd step 0.1 noise 1 T=9 from [3] | exact
        stationary         | quadratic(diag([1, -1]), [1, 0]) with gd step 1 T=9 | bounded below
        stationary         | rosenbrock with gd step 0.001 T=9 | no beta
        stationary         | wavy with gd step 0.13 T=9 from [3] | longer than
        stationary         | wavy over ball(9) with gd step 0.1 T=9 from [3] | domain
        stationary         | wavy + l1(1) with gd step 0.1 T=9 from [3] | l1
        stationary         | wavy with gd step 0.1 noise 1 T=9 from [3] | exact
        nesterov           | wavy over ball(9) with nesterov step 0.1 T=9 from [3] | convex
        nesterov           | hinge over ball(2) with nesterov(momentum="fista") step 0.1 T=9 | no beta
        nesterov           | poisson on dataset([[1], [1]], [1, 5]) over ball(1) with nesterov step 0.1 T=9 | only inside
        nesterov           | logistic with nesterov step 1 T=9 | no R
        nesterov           | q with nesterov(momentum="fista") step 0.26 T=9 | longer than
        nesterov           | q with nesterov(momentum=0.5) step 0.25 T=9 | FISTA
        nesterov           | q with nesterov(momentum="fista") step 0.25 noise 1 T=9 | exact
        nesterov-strong    | logistic over ball(2) with nesterov(momentum=0.9) step 1 T=9 | no lambda
        nesterov-strong    | hinge + l2(1) with nesterov(momentum=0.9) step 0.1 T=9 | no beta
        nesterov-strong    | q with nesterov(momentum=0.3) step 0.25 T=9 | momentum is below
        nesterov-strong    | q with nesterov(momentum="fista") step 0.25 T=9 | not a fixed
        nesterov-strong    | q with nesterov(momentum=1/3) step 0.26 T=9 | longer than
        nesterov-strong    | q with nesterov(momentum=1/3) step 0.25 average T=9 | about `last`
        nesterov-strong    | q with nesterov(momentum=1/3) step 0.25 noise 1 T=9 | exact
        heavy-ball         | logistic + l2(1) with heavyball T=9 | not a quadratic
        heavy-ball         | quadratic(diag([1, 0]), [1, 0]) with heavyball T=9 | no lambda
        heavy-ball         | q over ball(9) with heavyball(momentum=1/9) step 4/9 T=9 | domain
        heavy-ball         | q + l1(1) with heavyball(momentum=1/9) step 4/9 T=9 | l1
        heavy-ball         | q with heavyball(momentum=0.1) step 4/9 T=9 | it needs the step
        heavy-ball         | q with heavyball(momentum=1/9) step 0.45 T=9 | it needs the step
        heavy-ball         | q with heavyball(momentum=1/9) step 4/9 noise 1 T=9 | exact
        adagrad            | bumpy over box(-1, 1) with adagrad step 1 average | convex
        adagrad            | hinge over ball(1) with adagrad step 1 average | box
        adagrad            | hinge over nonnegative with adagrad step 1 average | box
        adagrad            | hinge over box(-1, 1) intercept with adagrad step 1 average | intercept
        adagrad            | hinge over box(-1, 1) with adagrad step 1/t average | not a constant
        adagrad            | hinge over box(-1, 1) with adagrad step 1 | about `average`
        adagrad            | hinge over box(-1, 1) with adagrad step 1 average sample shuffle | shuffle
        """)
    void withholdsThePromiseWithoutACondition(String theorem, String run, String reason) {
        Result result = optsh.minimize(run);
        assertThat(Lecture.promises(result, theorem)).isEmpty();
        assertThat(result.verdict(0).misses())
                .filteredOn(miss -> miss.theorem().equals(theorem))
                .singleElement()
                .satisfies(miss -> assertThat(miss.reason()).contains(reason));
    }

    @Test
    void smoothBoundedNeedsALossThatIsNeverNegative() {
        optsh.eval("loss sunken(p, y) = (p - y)^2/2 - 1");
        assertThat(Lecture.promises(optsh.minimize("sunken with sgd step 0.1 average"), "smooth-bounded"))
                .isEmpty();
    }

    @Test
    void theBoundIsTheLeastPromiseAboutTheError() {
        Result result = optsh.minimize("logistic + l2(0.5) with sgd step 2/t T=100");
        assertThat(result.theorem()).hasValue("strong-smooth-last");
        assertThat(result.bound().orElseThrow()).isCloseTo(1.28, within(1e-12));
        assertThat(optsh.minimize("q with heavyball T=9").bound()).isEmpty();
        assertThat(optsh.minimize("hinge over ball(2) with sgd sample once").bound())
                .isEmpty();
    }

    @Test
    void aRunThatStopsEarlyGetsTheBoundOfItsStepsUnlessItIsRandom() {
        Result exact = optsh.minimize("q with gd step 1/4 T=1000 until gap < 1e-3");
        assertThat(exact.steps()).isLessThan(100);
        assertThat(exact.bound().orElseThrow())
                .isCloseTo(2.5 * Math.pow(0.75, (double) exact.steps()), withinPercentage(1e-9));
        for (String target : List.of("gap < 0.1", "grad < 0.1")) {
            Result random = optsh.minimize("logistic + l2(0.5) with sgd step 2/t average T=100000 until " + target);
            assertThat(random.status()).isEqualTo(Status.CONVERGED);
            assertThat(random.bound()).isEmpty();
            assertThat(random.trace().entries()).allMatch(entry -> entry.bound().isEmpty());
        }
    }

    @Test
    void classesFittedApartAddTheirBounds() {
        optsh.eval("three = dataset([[1, 0], [0, 1], [-1, 0]], [0, 1, 2])");
        Result result = optsh.minimize("hinge on three over ball(2) with sgd step 0.1 average T=100");
        assertThat(result.bound().orElseThrow()).isCloseTo(3 * (0.2 + 0.05), within(1e-12));
    }

    @Test
    void onePassOverWeightedRowsIsPromisedNothing() {
        optsh.set("heavy", Dataset.of(new double[][] {{2, 0}, {0, 1}}, new double[] {1, -1}, new double[] {9, 1}));
        assertThat(optsh.minimize("hinge on heavy over ball(2) with sgd step 0.1 average sample once")
                        .verdict(0)
                        .promises())
                .isEmpty();
    }
}
