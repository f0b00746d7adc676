package dev.optsh;

import static dev.optsh.Dsl.*;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.data.Dataset;
import dev.optsh.lang.Catalogue;
import dev.optsh.lang.Entry;
import dev.optsh.model.Result;
import dev.optsh.plan.Method;
import dev.optsh.plan.Sampling;
import dev.optsh.problem.Constant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.ejml.dense.row.CommonOps_DDRM;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Text and builder give the same bits. */
class DslTest {
    private final Optsh optsh = Optsh.create();
    private final Dataset data = optsh.eval("data = synthetic(n=60, d=4, noise=0.1)", Dataset.class);
    private final Minimization smooth = minimize(logistic().plus(l2(0.1))).on(data);

    private static Stream<String> names(Entry.Kind... kinds) {
        return new Catalogue()
                .entries().stream()
                        .filter(entry -> List.of(kinds).contains(entry.kind()))
                        .map(Entry::name);
    }

    @Test
    void theBuilderHasEveryPartOfAProblem() {
        assertThat(Arrays.stream(Dsl.class.getMethods())
                        .map(method -> method.getName().toLowerCase(Locale.ROOT)))
                .containsAll(names(Entry.Kind.LOSS, Entry.Kind.PENALTY, Entry.Kind.OBJECTIVE, Entry.Kind.DOMAIN)
                        .map(name -> name.replace("_", ""))
                        .toList());
    }

    @TestFactory
    Stream<DynamicTest> everyMethod() {
        return names(Entry.Kind.METHOD)
                .map(name -> DynamicTest.dynamicTest(name, () -> {
                    Method method = (Method) Dsl.class.getMethod(name).invoke(null);
                    assertSameBits(
                            "logistic + l2(0.1) intercept with " + name + " seed 3",
                            smooth.intercept().with(method).seed(3));
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyClause() {
        Minimization sgd = smooth.with(sgd());
        Minimization gd = smooth.with(gd());
        Result earlier = optsh.eval("earlier = minimize hinge + l2(1) intercept", Result.class);
        return Stream.<Map.Entry<String, Minimization>>of(
                        entry(
                                "with sgd over ball(1) step 1/(0.1*t) average T=500",
                                sgd.over(ball(1))
                                        .step(t -> 1 / (0.1 * t))
                                        .average()
                                        .steps(500)),
                        entry(
                                "with sgd step 0.1 average weighted epochs 2 batch 5",
                                sgd.step(0.1).averageWeighted().epochs(2).batch(5)),
                        entry(
                                "with sgd step auto last sample shuffle",
                                sgd.stepAuto().last().sample(Sampling.SHUFFLE)),
                        entry(
                                "with sgd batch all noise 0.1 average suffix(0.5) T=9",
                                sgd.batchAll().noise(0.1).averageSuffix(0.5).steps(9)),
                        entry(
                                "with gd step 1/beta until gap < 1e-4",
                                gd.stepFrom(run -> t -> 1 / run.constant(Constant.BETA))
                                        .untilGap(1e-4)),
                        entry(
                                "with gd step linesearch until grad < 1e-3 or seconds > 99",
                                gd.lineSearch().untilGradient(1e-3).untilSeconds(99)),
                        entry(
                                "with gd until bound < 0.01 over simplex",
                                gd.untilBound(0.01).over(simplex())),
                        entry(
                                "with gd precondition diagonal T=3",
                                gd.preconditionDiagonal().steps(3)),
                        entry(
                                "with gd precondition hessian T=3",
                                gd.preconditionHessian().steps(3)),
                        entry(
                                "with gd precondition diag([1, 2, 3, 4]) T=3",
                                gd.precondition(CommonOps_DDRM.diag(1, 2, 3, 4)).steps(3)),
                        entry(
                                "with heavyball(momentum=0.5) from [1, 2, 3, 4] T=3",
                                smooth.with(heavyball(0.5)).from(1, 2, 3, 4).steps(3)),
                        entry(
                                "with gd from earlier intercept T=3",
                                gd.from(earlier).intercept().steps(3)))
                .map(each -> DynamicTest.dynamicTest(
                        each.getKey(), () -> assertSameBits("logistic + l2(0.1) " + each.getKey(), each.getValue())));
    }

    private void assertSameBits(String text, Minimization built) {
        Result expected = optsh.minimize(text);
        Result actual = built.run();
        assertThat(actual.w()).containsExactly(expected.w());
        assertThat(List.of(actual.b(), actual.objective(), actual.gap(), actual.bound(), actual.steps()))
                .isEqualTo(List.of(
                        expected.b(), expected.objective(), expected.gap(), expected.bound(), expected.steps()));
        assertThat(actual.steps()).isPositive();
    }
}
