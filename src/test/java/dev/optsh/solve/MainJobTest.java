package dev.optsh.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import dev.optsh.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a real file to a certified SGD result, against figures from outside the project. */
class MainJobTest {
    /** The objectives are those of an independent plain loop. */
    @ParameterizedTest
    @CsvSource({
        "hinge, average, 0.0616530318",
        "hinge + l2(lambda), average, 0.0767874662",
        "hinge + l2(lambda), last, 0.0702984146"
    })
    void theExampleInFileOrderReachesTheKnownObjective(String objective, String point, double expected) {
        Optsh optsh = Optsh.create().set("lambda", 0.01);
        optsh.eval("data = standardize(load('examples/data/wdbc.csv', label='diagnosis'))");
        Result result =
                optsh.minimize(objective + " over ball(10) with sgd step 1/(lambda*t) sample cyclic T=10000 " + point);
        assertThat(result.objective()).isCloseTo(expected, within(1e-10));
    }

    @Test
    void tenEpochsClassifyTheAdultTestSet() {
        Optsh optsh = Optsh.create().in(SharedData.file("public"));
        optsh.eval(
                "r = minimize hinge + l2(0.0001) on load('a9a.gz') with sgd step 2/(lambda*(t+1)) average weighted epochs 10");
        assertThat(optsh.eval("accuracy(r, load('a9a.t.gz'))", Double.class)).isGreaterThan(0.845);
    }

    @Test
    void theGapOfARoughRunNeverRulesOutAKnownOptimum() throws IOException {
        Path table = SharedData.file("optima.tsv");
        Optsh optsh = Optsh.create().in(table.getParent());
        String loaded = "";
        int certified = 0;
        for (String line : Files.readAllLines(table).stream().skip(1).toList()) {
            String[] cells = line.split("\t", -1);
            if (!cells[0].equals(loaded)) {
                loaded = cells[0];
                optsh.eval("data = " + loaded);
            }
            double optimum = Double.parseDouble(cells[2]);
            for (String method : List.of(" with sgd epochs 2", " with gd T=10")) {
                Result result = optsh.eval(cells[1] + method, Result.class);
                if (result.gap().isPresent()) {
                    certified++;
                    assertThat(result.objective() - result.gap().getAsDouble())
                            .as(line + method)
                            .isLessThanOrEqualTo(optimum + 2e-8 * Math.abs(optimum));
                }
            }
        }
        assertThat(certified).isGreaterThan(56);
    }

    @Test
    void theOrderOfTheRowsAndTheSpellingOfTheLabelsChangeNothing() {
        Optsh optsh = Optsh.create();
        optsh.eval("""
                made = synthetic(n=200, d=4, seed=1)
                X = made.X
                y = made.y
                backwards = [199 - i for i in 0..199]
                sets = [dataset(X, y), dataset(X, (y + 1)/2), dataset(X, (y + 3)/2), dataset(X[backwards], y[backwards])]
                fits = [minimize logistic + l2(0.1) on set with gd T=500 for set in sets]
                """);
        assertThat(optsh.eval("norm(fits[0].w)", Double.class)).isGreaterThan(0.5);
        assertThat(optsh.eval("max([norm(fit.w - fits[0].w) for fit in fits])", Double.class))
                .isLessThan(1e-12);
    }
}
