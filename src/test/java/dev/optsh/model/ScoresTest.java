package dev.optsh.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.data.Dataset;
import dev.optsh.problem.Logistic;
import dev.optsh.testing.RemoteRows;
import dev.optsh.testing.Workbench;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScoresTest {
    private Workbench bench;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Workbench(folder);
    }

    @Test
    void scoresAreThoseWorkedByHand() {
        // The scores are 2, −1, 1 and 1.
        bench.run("""
                data = dataset([[2], [-1], [1], [1]], [1, -1, -1, 1])
                r = minimize logistic with gd step 1 from [1] T=0
                """);
        assertThat(bench.run("print predict(r, data)")).isEqualTo("[1, -1, 1, 1]");
        assertThat(bench.number("accuracy(r, data)")).isEqualTo(0.75);
        assertThat(bench.number("auc(r, data)")).isEqualTo(3.5 / 4);
        assertThat(bench.number("risk(r, data, hinge)")).isEqualTo(0.5);
        assertThat(bench.number("risk(r, data, zero_one)")).isEqualTo(0.25);
        assertThat(bench.number("risk(r, data) - r.objective")).isCloseTo(0, within(1e-15));
        assertThat(bench.number("probability(r, data)[0]")).isCloseTo(1 / (1 + Math.exp(-2)), within(1e-15));
        assertThat(bench.number("rmse(minimize squared with gd step 1 from [1] T=0, data)"))
                .isEqualTo(Math.sqrt(5.0 / 4));
    }

    @Test
    void aucCountsWeightedPairsWithTies() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 30; round++) {
            double[][] x = new double[40][];
            Arrays.setAll(x, i -> new double[] {random.nextInt(-3, 4)});
            double[] y = IntStream.range(0, 40)
                    .mapToDouble(i -> i < 2 ? i : random.nextInt(2))
                    .toArray();
            double[] weights = random.doubles(40, 0.1, 3).toArray();
            double won = 0;
            double all = 0;
            for (int i = 0; i < 40; i++) {
                for (int j = 0; j < 40; j++) {
                    double pair = y[i] > y[j] ? weights[i] * weights[j] : 0;
                    won += pair * (Math.signum(x[j][0] - x[i][0]) + 1) / 2;
                    all += pair;
                }
            }
            bench.optsh.set("data", Dataset.of(x, y, weights));
            assertThat(bench.number("auc(minimize hinge with gd step 1 from [-1] T=0, data)"))
                    .isCloseTo(won / all, within(1e-12));
        }
    }

    @Test
    void aTestFileGetsTheTrainingTransformsByColumnName() {
        bench.write("train.csv", "size,colour,kind\n1,red,a\n2,blue,a\n3,red,a\n7,blue,b\n8,red,b\n9,blue,b\n")
                .write("test.csv", "colour,kind,size\nred,b,9\ngreen,b,7\nblue,b,8\n")
                .write("new.csv", "id,colour,size\n1,red,9\n2,red,1\n")
                .run("""
                        r = minimize logistic + l2(0.01) on standardize(load("train.csv", label="kind")) intercept
                        test = load("test.csv", label="kind")
                        assert accuracy(r, test) == 1 and accuracy(r, standardize(test)) == 1
                        assert probability(r, test) == probability(r, normalize(standardize(test)))
                        """);
        assertThat(bench.notes).anyMatch(note -> note.contains("green"));
        assertThat(bench.run("print predict(r, load(\"new.csv\"))")).isEqualTo("[\"b\", \"a\"]");
        bench.write("odd.csv", "colour,kind,size\nred,c,9\n")
                .refuses("accuracy(r, load(\"odd.csv\", label=\"kind\"))")
                .hasMessageContaining("never saw");
    }

    @Test
    void heldOutRowsThatWereTrainedOnGetANote() {
        bench.run(Workbench.WDBC
                + "train, test = split(data, 0.8)\naccuracy(minimize logistic + l2(0.1) on train, test)");
        assertThat(bench.notes).isEmpty();
        bench.run("accuracy(minimize logistic + l2(0.1) on data, test)");
        assertThat(bench.notes).singleElement().asString().contains("trained on 114 of these 114 held-out rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"softmax", "logistic"})
    void manyClassesHaveProbabilitiesThatAgreeWithPredictions(String loss) {
        bench.run("data = dataset([[0, 1], [1, 0], [-1, -1], [0.2, 2], [2, 0.1], [-2, 0]], [3, 5, 7, 3, 5, 7])\n"
                + "r = minimize " + loss + " + l2(0.01) intercept\n" + """
                assert predict(r, data) == data.y and auc(r, data) == 1 and risk(r, data, zero_one) == 0
                p = probability(r, data)
                for i in 0..5 { assert abs(sum(p[i]) - 1) < 1e-15 and data.classes[argmin(-p[i])] == data.y[i] }
                assert abs(risk(r, data) + 0.005 * sum([w @ w for w in r.w]) - r.objective) < 1e-12
                """);
        bench.refuses("risk(r, data, squared)").hasMessageContaining("does not fit");
    }

    @Test
    void regressionsPredictOnTheLabelsOwnScale() {
        bench.run(
                "data = dataset([[0], [0], [1], [1]], [1, 3, 7, 9])\nr = minimize poisson intercept until gap < 1e-12");
        assertThat(bench.number("norm(predict(r, data) - [2, 2, 8, 8])")).isLessThan(1e-4);
        bench.refuses("accuracy(r, data)").hasMessageContaining("rmse");
        bench.run("data = dataset([[1], [2], [3], [4]], [1, 1, 2, 2])");
        assertThat(bench.number("accuracy(minimize squared intercept, data)")).isEqualTo(1);
    }

    @Test
    void whatHasNoMeaningIsRefused() {
        bench.run(Workbench.WDBC
                + "wild = minimize logistic + l2(1) with gd step 300 T=500\nsvm = minimize hinge + l2(1)");
        for (String use : List.of("predict(wild, data)", "accuracy(wild, data)", "save(wild, \"m.json\")")) {
            bench.refuses(use).hasMessageContaining("diverged");
        }
        assertThat(bench.file("m.json")).doesNotExist();
        bench.refuses("probability(svm, data)").hasMessageContaining("logistic");
        bench.refuses("rmse(svm, data)").hasMessageContaining("accuracy");
        bench.refuses("risk(svm, data, hinge + l2(1))").hasMessageContaining("no penalty");
        bench.refuses("predict(minimize quadratic([[1]], [1]), data)").hasMessageContaining("without data");
    }

    @Test
    void streamsAndRowsElsewhereScoreAsRowsInMemory() {
        bench.run("""
                data = load(examples + "/wdbc.csv", label="diagnosis")
                stream = load(examples + "/wdbc.csv", label="diagnosis", stream=true)
                r = minimize logistic + l2(0.01) on standardize(data)
                assert accuracy(r, stream) == accuracy(r, data) and predict(r, stream) == predict(r, data)
                local = synthetic(n=300, d=4, noise=0.1)
                r = minimize logistic + l2(0.01) on local
                """);
        Model model = bench.optsh.get("r", Result.class).model();
        Dataset local = bench.optsh.get("local", Dataset.class);
        Dataset remote = Dataset.of("remote", new RemoteRows(local.examples(), new AtomicInteger()));
        for (Score score : List.of(Score.ACCURACY, Score.AUC, Score.RISK)) {
            assertThat(score.of(model, remote, new Logistic())).isEqualTo(score.of(model, local, new Logistic()));
        }
    }
}
