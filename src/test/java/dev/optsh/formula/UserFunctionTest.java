package dev.optsh.formula;

import static dev.optsh.formula.FormulaPropertiesTest.gradient;
import static dev.optsh.formula.Scripts.function;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity.Verdict;
import dev.optsh.problem.Fact;
import dev.optsh.problem.VectorFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserFunctionTest {
    /** A constant of 0 stands for none. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w^4                                              | 1 | STRICTLY_CONVEX | true  | 0 | 0  | 0
            w[0]^4                                           | 2 | CONVEX          | true  | 0 | 0  | 0
            sum(exp(w))                                      | 3 | STRICTLY_CONVEX | true  | 0 | 0  | 0
            w[0]^2 + 3*sin(w[0])^2                           | 1 | NOT_CONVEX      | true  | 0 | 14 | 0
            12.5*w^2 - 12*max(0, w-1)^2 + 12*max(0, w-2)^2   | 1 | STRONGLY_CONVEX | true  | 1 | 25 | 0
            sum([1, 50]*w^2)/2                               | 2 | STRONGLY_CONVEX | true  | 1 | 50 | 0
            w @ w                                            | 5 | STRONGLY_CONVEX | true  | 2 | 2  | 0
            w @ [[2, 0], [2, 2]] @ w / 2                     | 2 | STRONGLY_CONVEX | true  | 1 | 3  | 0
            norm([[1, 1], [2, 2]] @ w - [1, 0])^2            | 2 | CONVEX          | true  | 0 | 20 | 0
            w[0]^2 + 2*w[0]*w[1] + w[1]^2                    | 2 | CONVEX          | true  | 0 | 4  | 0
            w[0]*w[1]                                        | 2 | NOT_CONVEX      | true  | 0 | 1  | 0
            sum(abs(w - 1))                                  | 4 | CONVEX          | false | 0 | 0  | 2
            norm(w - [1, 2, 3])                              | 3 | CONVEX          | false | 0 | 0  | 1
            max([[3, 4], [1, 0]] @ w)                        | 2 | CONVEX          | false | 0 | 0  | 5
            max(w) + norm(w)^2/2                             | 9 | STRONGLY_CONVEX | false | 1 | 0  | 0
            log(sum(exp(w)))                                 | 3 | CONVEX          | true  | 0 | 1  | 1
            sqrt(1 + w @ w)                                  | 2 | CONVEX          | true  | 0 | 1  | 1
            sum([(w[j+1] - w[j])^2 for j in 0..len(w)-2])    | 2 | CONVEX          | true  | 0 | 4  | 0
            min(abs(w - 1), abs(w + 1))                      | 1 | NOT_CONVEX      | false | 0 | 0  | 1
            where(w == 0, 5, w^2)                            | 1 | NOT_CONVEX      | false | 0 | 0  | 0
            w - log(w)                                       | 1 | UNKNOWN         | false | 0 | 0  | 0
            """)
    void derivesItsShape(String body, int d, Verdict verdict, boolean smooth, double lambda, double beta, double rho) {
        VectorFunction f = function(body, d);
        assertThat(f.convexity().verdict()).isEqualTo(verdict);
        assertThat(f.isSmooth()).isEqualTo(smooth);
        assertThat(new double[] {constant(f, Constant.LAMBDA), constant(f, Constant.BETA), constant(f, Constant.RHO)})
                .containsExactly(new double[] {lambda, beta, rho}, within(1e-12));
    }

    private static double constant(VectorFunction f, Constant constant) {
        return f.fact(constant).map(Fact::value).orElse(0.0);
    }

    @Test
    void takesTheSlopeNearestZeroAtAKink() {
        assertThat(gradient(function("sum(abs(w))", 3), 0, -2, 0)).containsExactly(0, -1, 0);
        assertThat(gradient(function("norm(w)", 2), 0, 0)).containsExactly(0, 0);
        assertThat(gradient(function("abs(w) + 3*w", 1), 0)).containsExactly(2);
        // Deciding each tie by itself would give 0 here.
        assertThat(gradient(function("max(w, 0) + min(w, 0)", 1), 0)).containsExactly(1);
    }

    @Test
    void aBranchNotTakenDoesNotSpoilTheGradient() {
        assertThat(gradient(function("where(w > 0, sqrt(w), w)", 1), -4)).containsExactly(1);
    }

    @Test
    void callsOtherFunctionsAndKeepsWhatItCaptured() {
        VectorFunction f = (VectorFunction) Scripts.term("""
                c = [1, 2]
                function distance(a, b) = norm(a - b)^2
                function f(w) = distance(b=c, a=w[0..1]) + mean([x for x in w])
                c = [0, 0]""");
        assertThat(f.value(new double[] {0, 0, 3})).isEqualTo(6);
    }

    @Test
    void marksWhatIsDeclared() {
        VectorFunction f = function("w[0]^2 + 3*sin(w[0])^2 given beta=8, pl=1/32, optimum=0", 1);
        assertThat(f.fact(Constant.BETA)).contains(Fact.given(8));
        assertThat(f.fact(Constant.PL)).contains(Fact.given(1.0 / 32));
        assertThat(f.convexity().isConvex()).isFalse();
        assertThat(function("w - log(w) given convex", 1).convexity().declared())
                .isTrue();
        assertThat(function("w^2 given convex", 1).convexity().declared()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w[0]^2 + w[2]^2     | 3
            norm(A @ w)         | 2
            norm(w - [1, 2, 3]) | 3
            w^2                 | 1
            sum(w^2)            | 0
            w[0] + norm(w)      | 0
            """)
    void withoutAStartTheBodyMayImplyALength(String body, int d) {
        VectorFunction f = (VectorFunction) Scripts.term("A = ones(5, 2)\nfunction f(w) = " + body);
        assertThat(f.sized(null).dimension().orElse(0)).isEqualTo(d);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            w^2                                  | must be one number, but it is a vector of 2
            w[2]                                 | no entry 2 in a vector of 2
            w[w[0]]                              | must be fixed beforehand
            sum(w + [1, 2, 3])                   | 2 and 3 entries
            sum(eye(3) @ w)                      | needs a vector of 3
            argmin(w)                            | cannot pass its variable to argmin
            sum(w) given beta=-1                 | beta must be a finite number above 0
            sum(w) given beta=1, lambda=2        | lambda cannot exceed beta
            sum(w) given classification          | cannot be declared of a function
            """)
    void refusesWithAPlace(String body, String reason) {
        assertThatThrownBy(() -> function(body, 2))
                .isInstanceOfSatisfying(
                        OptshException.class, error -> assertThat(error.place()).isPresent())
                .hasMessageContaining(reason);
    }

    @Test
    void refusesAFormulaThatIsTooLargeWrittenOut() {
        assertThatThrownBy(() -> function("sum(w + ones(3000000))", 3_000_000)).hasMessageContaining("operations");
    }
}
