package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import dev.optsh.view.Report;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
    private final Optsh optsh = Lecture.open();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        function f(w) = 5*w[0]^2 given beta=1, optimum=0 | f with gd step 0.15 T=20 from [3] | beta = 1: at step 1, the curvature reaches 10
        function f(w) = w[0]^4 given beta=12, lambda=1 | f with gd T=200 from [1] | lambda = 1
        function f(w) = w[0]^4 given beta=12, pl=1, optimum=0 | f with gd T=200 from [1] | pl = 1
        function f(w) = w[0]^2 + sin(w[0])^2 given optimum=1, pl=0.01, beta=4 | f with gd step 0.1 T=20 from [3] | optimum = 1
        function f(w) = abs(3*w[0]) given rho=1 | f over ball(5) with gd T=20 from [3] | rho = 1: at the start, the slope reaches 3
        function f(w) = abs(w[0] - 9) given R=1 | f with gd step 1 average T=20 from [0] | R = 1
        function f(w) = cos(w[0]) given convex, beta=1 | f over ball(5) with gd T=20 from [0.5] | convexity
        loss f(p, y) = (p - y)^2 given beta=0.5 | f over ball(5) with gd step 0.1 T=20 | beta = 0.5
        loss f(p, y) = (p - y)^2 given rho=0.5 | f over ball(5) with sgd step 0.5 average T=20 | rho = 0.5
        """)
    void aRunThatContradictsADeclarationLosesItsGuaranteeAndSaysWhere(String definition, String run, String where) {
        optsh.eval(definition);
        Result result = optsh.minimize(run);
        assertThat(result.fits().get(0).settled().promises(result.steps())).anyMatch(Promise::declared);
        assertThat(result.verdict(0).promises()).noneMatch(Promise::declared);
        assertThat(result.bound()).isEmpty();
        assertThat(result.trace().entries()).allMatch(entry -> entry.bound().isEmpty());
        assertThat(String.join("\n", result.notes())).contains("contradicts the declared " + where, "withdrawn");
    }

    @Test
    void aGapThatRestsOnAContradictedDeclarationGoesToo() {
        optsh.eval("function f(w) = w[0]^4 given beta=12, lambda=1");
        assertThat(optsh.minimize("f with gd T=200 from [1]").gap()).isEmpty();
    }

    @Test
    void trueDeclarationsSurviveRoundingAndAreCalledDeclared() {
        optsh.eval(
                "function f(w) = 1e6*(w[0]^2 - 2000*w[0] + 1e6) given beta=2e6, lambda=2e6, pl=2e6, optimum=0, R=1000");
        for (String run : List.of("f with gd step 0.3/beta T=5000 from [0]", "wavy with gd T=5000 from [7]")) {
            Result result = optsh.minimize(run);
            assertThat(result.verdict(0).contradictions()).as(run).isEmpty();
            assertThat(Report.of(result, false)).contains("(declared)");
        }
    }
}
