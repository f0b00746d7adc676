package dev.optsh.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.data.Dataset;
import dev.optsh.data.Split;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Problem;
import dev.optsh.testing.SharedData;
import dev.optsh.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    private Workbench bench;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Workbench(folder);
    }

    @Test
    void eachFoldIsTrainedAndStandardizedWithoutItsOwnRows() {
        bench.run(Workbench.DIABETES + "p = squared + l2(0.5) intercept\ncv = crossval(p, folds=3, seed=4)");
        Problem problem = bench.optsh.get("p", Problem.class);
        Dataset raw = bench.optsh.eval("load(examples + \"/diabetes.csv\", label=\"progression\")", Dataset.class);
        for (int fold = 0; fold < 3; fold++) {
            Split split = Split.fold(raw, fold, 3, 4);
            Model model = Minimizer.run(Plan.of(problem.on(split.train().standardize())))
                    .model();
            assertThat(bench.number("cv.scores[" + fold + "]"))
                    .isCloseTo(Scores.rmse(model, split.test()), within(1e-9));
        }
        assertThat(bench.number("cv.score - mean(cv.scores)")).isCloseTo(0, within(1e-12));
    }

    @Test
    void theBestStrengthIsFittedToAllRows() {
        bench.run(Workbench.WDBC + """
                cv = crossval(logistic + l2(1) intercept, strengths=[1e-6, 100, 0.01], score="risk")
                assert cv.best == 0.01 and cv.score == min(cv.means) and cv.status == "converged"
                assert cv.result.w == (minimize logistic + l2(0.01) intercept).w
                assert accuracy(cv, data) == accuracy(cv.result, data)
                listed = crossval([logistic + l2(a) intercept for a in [1e-6, 100, 0.01]], score="risk")
                assert listed.means == cv.means
                """);
        assertThat(bench.notes).isEmpty();
        assertThat(bench.run("crossval(logistic + l2(1), strengths=[1, 10, 100], score=\"risk\")"))
                .contains("best: l2(1)");
        assertThat(bench.notes).singleElement().asString().contains("smallest that was tried");
    }

    @Test
    void eachFoldAndPointTellsHowItEnded() {
        bench.run("""
                data = load(examples + "/diabetes.csv", label="progression")
                r = minimize squared + l2(0.001) with gd step 1e-5 until gap < 1e-10 T=3
                cv = crossval(r, folds=2)
                p = path(r, strengths=[1, 0.001])
                assert cv.folds.status == ["budget", "budget"] and min(cv.folds.gap) > 1 and cv.status == "budget"
                assert p.status == ["budget", "budget"] and p.gap[1] == r.gap and p.w[1] == r.w
                """);
        assertThat(bench.run("cv")).contains("budget").doesNotContain("converged");
        assertThat(bench.run("crossval(minimize squared with gd step 1 T=200)")).contains("diverged", "DIVERGED");
        bench.refuses("_.best").hasMessageContaining("diverged");
    }

    @Test
    void aMissedTargetIsReportedAndDoesNotEndThePath() {
        bench.run("data = dataset([[-1], [1]], [-1, 1])\np = path(logistic + l2(1), strengths=[1, 0])");
        assertThat(bench.run("print p.status")).isEqualTo("[\"converged\", \"budget\"]");
        assertThat(bench.notes).singleElement().asString().contains("1 of 2 runs", "separable");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            synthetic(n=4000, d=12, task="regression", noise=1, condition=1000); squared; l1; intercept
            synthetic(n=4000, d=12, task="regression", noise=1); squared; l2; over ball(0.5)
            load(examples + "/diabetes.csv", label="progression"); squared; l1; intercept
            synthetic(n=300, d=8, noise=0.1); logistic; l1; intercept
            synthetic(n=300, d=8, noise=0.1); hinge; l2; intercept
            """)
    void everyPointOfAPathIsWithinItsGap(String data, String loss, String penalty, String rest) {
        bench.run("data = " + data + "\np = path(" + loss + " + " + penalty + "(1) " + rest + ", points=7)");
        for (int k = 0; k < 7; k++) {
            bench.run("k = " + k + "\ncold = minimize " + loss + " + " + penalty + "(p.strengths[k]) " + rest + "\n"
                    + "here = risk(p.models[k], data, " + loss + ") + p.strengths[k] * "
                    + (penalty.equals("l1") ? "sum(abs(p.w[k]))" : "p.w[k] @ p.w[k] / 2") + "\n" + """
                    assert p.status[k] == "converged" and p.gap[k] <= 1e-6 * p.objective[k]
                    assert here - p.gap[k] <= cold.objective and abs(here - p.objective[k]) < 1e-7 * here
                    """);
        }
        if (penalty.equals("l1")) {
            bench.run("assert p.nonzero[0] == 0 and p.nonzero[1] > 0");
        }
    }

    @Test
    void mistakesAreNamed() {
        bench.run(Workbench.WDBC);
        bench.refuses("path(logistic)").hasMessageContaining("no penalty");
        bench.refuses("path(logistic + l1(1), strengths=[1, -1])").hasMessageContaining("l1");
        bench.refuses("crossval(logistic + l2(1), folds=1)").hasMessageContaining("from 2");
        bench.refuses("crossval(logistic + l2(1), folds=570)").hasMessageContaining("569 rows");
        bench.refuses("crossval(logistic + l2(1), score=\"f1\")").hasMessageContaining("\"auc\"");
        bench.refuses("crossval(rosenbrock)").hasMessageContaining("no data");
    }

    @ParameterizedTest
    @ValueSource(strings = {"adult", "penguins", "housing", "wine"})
    void aRawFileBecomesATunedModelAndPredictionsInTenLines(String name) throws IOException {
        bench.optsh.set("folder", SharedData.file("public").toString());
        String script = Files.readString(Path.of("src/test/resources/dev/optsh/model", name + ".opt"));
        assertThat(script.lines()).hasSizeLessThanOrEqualTo(10);
        bench.run(script + "assert predict(model, test) == predict(cv.result, test)");
        assertThat(bench.read("predictions.csv").lines()).hasSize(1 + (int) bench.number("test.n"));
    }
}
