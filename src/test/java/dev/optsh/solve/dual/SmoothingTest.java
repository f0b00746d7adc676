package dev.optsh.solve.dual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.problem.Hinge;
import dev.optsh.testing.RandomRows;
import dev.optsh.testing.RemoteRows;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The route that needs passes alone, against the routes for rows in memory. */
class SmoothingTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "hinge + l2(0.001)",
                "hinge + l2(0.001) intercept",
                "hinge + l1(0.01) intercept",
                "hinge over ball(1)",
                "absolute intercept",
                "quantile(0.2) over nonnegative",
                "logistic intercept",
                "softmax + l1(0.01) intercept"
            })
    void remoteRowsEndAtTheSameOptimum(String clauses) {
        Dataset data = RandomRows.of(new Hinge(), 500, 6, RandomRows.Storage.DENSE, true, 1, new Random(1));
        Result local = Optsh.create().set("data", data).minimize(clauses);
        Dataset remote = Dataset.of("remote", RemoteRows.of(data.examples()));
        Result result = Optsh.create().set("data", remote).minimize(clauses);
        assertBrackets(result, local);
    }

    @ParameterizedTest
    @ValueSource(strings = {" + l2(0.01)", " + l2(0.01) intercept", " over ball(1)", " + l1(0.01) intercept"})
    void aUsersLossEndsWhereTheBuiltInOneDoes(String rest) {
        Optsh optsh = Optsh.create()
                .set("data", RandomRows.of(new Hinge(), 200, 4, RandomRows.Storage.DENSE, false, 0, new Random(2)));
        optsh.eval("loss bent(p, y) = max(0, 1 - y*p) given classification");
        optsh.eval("loss curved(p, y) = log(1 + exp(-y*p)) given classification");
        assertBrackets(optsh.minimize("bent" + rest), optsh.minimize("hinge" + rest));
        assertBrackets(optsh.minimize("curved" + rest), optsh.minimize("logistic" + rest));
    }

    private static void assertBrackets(Result result, Result reference) {
        assertThat(result.gap().orElseThrow()).isLessThanOrEqualTo(1e-6 * result.objective());
        assertThat(result.objective() - result.gap().orElseThrow()).isLessThanOrEqualTo(reference.objective());
        assertThat(reference.objective() - reference.gap().orElseThrow()).isLessThanOrEqualTo(result.objective());
    }
}
