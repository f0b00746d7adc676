package dev.optsh.formula;

import static dev.optsh.formula.Scripts.loss;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.problem.Absolute;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity.Verdict;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Hinge;
import dev.optsh.problem.Huber;
import dev.optsh.problem.JavaLoss;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Quantile;
import dev.optsh.problem.Squared;
import dev.optsh.problem.SquaredHinge;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class UserLossTest {
    private static final double FAR = Double.POSITIVE_INFINITY;

    static List<Arguments> twins() {
        return List.of(
                Arguments.of(new Hinge(), "max(0, 1 - y*p) given classification"),
                Arguments.of(new Hinge(), "where(y*p <= 1, 1 - y*p, 0) given classification"),
                Arguments.of(new SquaredHinge(), "max(0, 1 - y*p)^2 given classification"),
                Arguments.of(new Logistic(), "log(1 + exp(-y*p)) given classification"),
                Arguments.of(new Squared(), "0.5*(p - y)^2"),
                Arguments.of(new Absolute(), "abs(p - y)"),
                Arguments.of(new Quantile(0.25), "max(0.25*(y - p), (0.25 - 1)*(y - p))"),
                Arguments.of(new Huber(2), "where(abs(p - y) <= 2, (p - y)^2/2, 2*abs(p - y) - 2)"),
                Arguments.of(new Huber(2), "min(abs(y - p), 2)^2/2 + 2*max(0, abs(y - p) - 2)"));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void knowsAllThatTheBuiltInLossKnows(Loss builtIn, String body) {
        Loss written = loss(body);
        assertThat(written.convexity().verdict()).isEqualTo(builtIn.convexity().verdict());
        assertThat(written.isSmooth()).isEqualTo(builtIn.isSmooth());
        assertThat(written.largestCurvature(FAR)).isEqualTo(builtIn.largestCurvature(FAR));
        assertThat(written.leastCurvature()).isEqualTo(builtIn.leastCurvature());
        for (double y : new double[] {-1, 1}) {
            assertThat(written.largestSlope(FAR, y)).isEqualTo(builtIn.largestSlope(FAR, y));
            assertThat(written.floor(y)).isCloseTo(0, within(0.0));
            assertThat(written.kinks(y).stream().map(Loss.Kink::at))
                    .containsExactlyElementsOf(
                            builtIn.kinks(y).stream().map(Loss.Kink::at).toList());
            for (double p : new double[] {-1000, -3, -1, -0.3, 0, 1, 2.5, 3, 1000}) {
                assertThat(written.value(p, y)).isCloseTo(builtIn.value(p, y), within(1e-15));
                assertThat(written.slope(p, y)).isCloseTo(builtIn.slope(p, y), within(1e-15));
            }
        }
    }

    @Test
    void hasACurvatureBoundWhereThePredictionIsBounded() {
        Loss poisson = loss("exp(p) - y*p + y*log(y)");
        assertThat(poisson.convexity().isConvex()).isTrue();
        assertThat(poisson.largestCurvature(FAR)).isInfinite();
        assertThat(poisson.largestCurvature(2)).isBetween(Math.exp(2), Math.exp(2) + 1e-9);
    }

    @Test
    void callsALossNotConvexOnlyWithACounterexample() {
        Loss ramp = loss("min(1, max(0, 1 - y*p)) given classification");
        assertThat(ramp.convexity().verdict()).isEqualTo(Verdict.NOT_CONVEX);
        assertThat(ramp.convexity().reason()).contains("above its chord from p = ");
        assertThat(loss("y*exp(-p) + p").convexity().verdict()).isEqualTo(Verdict.UNKNOWN);
    }

    @Test
    void refusesALossThatIgnoresThePrediction() {
        assertThatThrownBy(() -> loss("y^2")).hasMessageContaining("does not depend on the prediction");
    }

    @Test
    void trainsToTheBuiltInLossesBitsAcrossItsCompilation() {
        assertThat(Scripts.number("""
                data = standardize(load("examples/data/wdbc.csv", label="diagnosis"))
                loss mine(p, y) = max(0, 1 - y*p) given classification
                a, b = [minimize f + l2(0.01) with sgd step 100/t T=100000 for f in [mine, hinge]]
                norm(a.w - b.w) + abs(a.objective - b.objective)""")).isZero();
    }

    @Test
    void survivesSerialisation() throws IOException, ClassNotFoundException {
        UserLoss original = (UserLoss) loss("abs(p - y)^3 given rho=7");
        assertThat(original.compile()).isNotNull();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(original);
        }
        Loss copy = (Loss) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        assertThat(copy.slope(3, 1)).isEqualTo(12);
        assertThat(copy.fact(Constant.RHO)).contains(Fact.given(7));
    }

    @Test
    void aJavaLossClaimsOnlyWhatIsDeclared() {
        JavaLoss plain = JavaLoss.of((p, y) -> (p - y) * (p - y), (p, y) -> 2 * (p - y));
        assertThat(plain.convexity().verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(plain.isSmooth()).isFalse();
        assertThat(plain.curvature(3, 1)).isCloseTo(2, within(1e-9));

        JavaLoss declared = plain.convex().given("beta", 2);
        assertThat(declared.convexity().isConvex() && declared.convexity().declared())
                .isTrue();
        assertThat(declared.isSmooth()).isTrue();
        assertThat(declared.fact(Constant.BETA)).contains(Fact.given(2));
        assertThatThrownBy(() -> plain.given("kappa", 2)).hasMessageContaining("cannot be declared");
    }
}
