package dev.optsh.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.data.Summary;
import dev.optsh.data.file.LoadOptions;
import dev.optsh.model.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.spark.sql.Row;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same statements on Spark and in memory. The files are cut into parts that differ in categories and width. */
class SameAsLocalTest {
    private static final SparkCluster CLUSTER = new SparkCluster("local[2]");
    private static final String TABLE = "data = standardize(load(\"table.csv\", label=\"kind\", missing=\"mean\"))";
    private static final int ROWS = 8000;
    private static final List<String> LINES = new ArrayList<>();

    @TempDir
    static Path folder;

    private final Optsh spread = Optsh.create().allowWrites().add(CLUSTER).in(folder);
    private final Optsh local = Optsh.create().allowWrites().in(folder);

    @BeforeAll
    static void writeFiles() throws IOException {
        Random random = new Random(1);
        List<String> libsvm = new ArrayList<>();
        LINES.add("size,town,age,kind");
        for (int i = 0; i < ROWS; i++) {
            boolean late = i > 0.9 * ROWS;
            double size = random.nextGaussian();
            double age = random.nextDouble();
            String town = List.of("Oslo", "Rome", late ? "Bern" : "Riga").get(random.nextInt(3));
            boolean yes = size + age + random.nextGaussian() > town.charAt(0) % 2;
            LINES.add(size + "," + town + "," + (i % 97 == 0 ? "" : age) + "," + (yes ? "yes" : "no"));
            libsvm.add((yes ? 1 : -1) + (late ? " 0:" : " 2:") + size + (late ? " 30:" : " 7:") + age);
        }
        Files.write(folder.resolve("table.csv"), LINES);
        Files.write(folder.resolve("rows.libsvm"), libsvm);
    }

    @AfterAll
    static void stop() {
        CLUSTER.close();
    }

    private void both(String statements) {
        spread.eval(statements);
        local.eval(statements);
    }

    private void assertSame(String expression) {
        double expected = local.eval(expression, Double.class);
        assertThat(spread.eval(expression, Double.class))
                .as(expression)
                .isCloseTo(expected, within(1e-9 * Math.abs(expected)));
    }

    private void assertSameData() {
        assertThat(Summary.of(spread.get("data", Dataset.class)).facts())
                .isEqualTo(Summary.of(local.get("data", Dataset.class)).facts());
        assertSame("value(squared_hinge on data, 1..data.d)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                TABLE,
                "data = normalize(load(\"rows.libsvm\"))",
                "data = balance(load(\"table.csv\", label=3, missing=\"drop\"))"
            })
    void partsJoinIntoTheSameData(String load) {
        both(load);
        assertThat(((SparkExamples) spread.get("data", Dataset.class).examples())
                        .chunks()
                        .getNumPartitions())
                .isEqualTo(2);
        assertSameData();
        assertSame("(logistic on data intercept).beta + (hinge on data).rho");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "logistic + l2(0.01) with gd T=5",
                "hinge over ball(2) with gd average T=5",
                "logistic + l1(0.01) intercept with nesterov T=5",
                "logistic + l2(0.01) with lbfgs T=3",
                "softmax + l2(0.01) with newton T=2",
                "own + l2(0.1) with adagrad batch all T=3"
            })
    void aMethodTakesTheSameSteps(String statement) {
        both(TABLE + "\nloss own(p, y) = log(1 + exp(-2*y*p)) given classification\nr = minimize " + statement);
        assertSame("r.objective + norm(r.w)");
    }

    @Test
    void miniBatchesAreDrawnInProportionToWeight() {
        both("data = balance(load(\"table.csv\", label=\"kind\", missing=\"drop\"))");
        double[] exact = local.minimize("logistic intercept with gd step 1 T=1").w();
        assertThat(spread.minimize("logistic intercept with sgd batch 400000 step 1 T=1")
                        .w())
                .containsExactly(exact, within(0.003));
    }

    @Test
    void aSplitAndItsScoresAreTheSame() {
        both(TABLE + "\ntrain, test = split(data, 0.8)\nr = minimize logistic + l2(0.01) on train with newton T=2");
        for (String score : List.of("test.n", "accuracy(r, test)", "auc(r, test)", "risk(r, test)")) {
            assertSame(score);
        }
        both("tied = minimize logistic + l1(10) on train with gd T=1");
        assertThat(spread.eval("auc(tied, test)")).isEqualTo(0.5);
        assertSame("crossval(logistic + l2(1) on data, folds=2, strengths=[0.1, 0.01]).score");
    }

    @Test
    void savedPredictionsAreAFolderOfPartsInOrder() throws IOException {
        local.eval(TABLE
                + "\nr = minimize logistic + l2(0.01)\nsave(r, \"m.json\")\nsave(predict(r, data), \"here.csv\")");
        for (int again = 0; again < 2; again++) {
            spread.eval(TABLE + "\nsave(predict(load(\"m.json\"), data), \"there.csv\")");
        }
        List<String> lines = new ArrayList<>(Files.readAllLines(folder.resolve("there.csv/part-00000")));
        lines.addAll(Files.readAllLines(folder.resolve("there.csv/part-00001")).stream()
                .skip(1)
                .toList());
        assertThat(lines).isEqualTo(Files.readAllLines(folder.resolve("here.csv")));

        Path kept = Files.writeString(folder.resolve("there.csv/notes.txt"), "mine");
        assertThatThrownBy(() -> spread.eval("save(data, \"there.csv\")")).hasMessageContaining("other files");
        assertThat(kept).hasContent("mine");
    }

    @Test
    void foldersAndPatternsOfManyFilesAreOneTable() throws IOException {
        Path many = Files.createDirectory(folder.resolve("many"));
        for (int k = 0; k < 80; k++) {
            List<String> lines = new ArrayList<>(LINES.subList(1 + k * ROWS / 80, 1 + (k + 1) * ROWS / 80));
            lines.add(0, LINES.get(0));
            Files.write(many.resolve((100 + k) + ".csv"), lines);
        }
        Files.writeString(many.resolve("_notes"), "not rows");
        local.eval(TABLE);
        spread.eval(TABLE.replace("table.csv", "many"));
        assertSameData();
        assertThat(spread.eval("load(\"many/10*.csv\", label=3, missing=\"mean\").n"))
                .isEqualTo(ROWS / 8.0);

        Files.writeString(many.resolve("200.csv"), "age,town,size,kind\n1,Oslo,2,no\n");
        assertThatThrownBy(() -> spread.eval(TABLE.replace("table.csv", "many")))
                .hasMessageContainingAll("200.csv", "header");
    }

    @Test
    void aBadCellInALaterPartHasItsTrueLine() throws IOException {
        List<String> lines = new ArrayList<>(LINES);
        lines.set(7000, "1,Oslo,old,no");
        Files.write(folder.resolve("bad.csv"), lines);
        String load = TABLE.replace("table.csv", "bad.csv");
        assertThat(catchThrowable(() -> spread.eval(load)))
                .hasMessageContaining("bad.csv:7001:8")
                .hasMessage(catchThrowable(() -> local.eval(load)).getMessage());
    }

    @Test
    void parquetAndTablesOfManyPartitionsAreTheSameData() {
        org.apache.spark.sql.Dataset<Row> table = CLUSTER.session()
                .read()
                .option("header", true)
                .option("inferSchema", true)
                .csv(folder.resolve("table.csv").toString());
        table.repartition(3).write().parquet(folder.resolve("columns").toString());
        local.eval(TABLE);
        spread.eval(TABLE.replace("table.csv", "columns"));
        assertSameData();

        LoadOptions options = new LoadOptions().label("kind").missing(LoadOptions.Missing.MEAN);
        spread.set("data", SparkData.of(table.repartition(40), options).standardize());
        assertSameData();
    }

    @Test
    void aColumnOfVectorsIsTheFeatures() {
        local.eval("data = synthetic(n=50, d=3); save(data, \"small.libsvm\")");
        org.apache.spark.sql.Dataset<Row> table = CLUSTER.session()
                .read()
                .format("libsvm")
                .load(folder.resolve("small.libsvm").toString());
        spread.set("data", SparkData.of(table, new LoadOptions().label("label")));
        assertSame("value(hinge on data, [1, 2, 3])");
        Result result = spread.minimize("hinge + l2(0.1)");
        assertThat(result.objective())
                .isCloseTo(local.minimize("hinge + l2(0.1)").objective(), within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "minimize logistic + l2(1) with saga | auto",
                "minimize hinge + l2(1) with cd | auto",
                "minimize logistic with sgd | batch 10000",
                "minimize logistic with sgd batch 10 sample shuffle | Leave out `sample`",
                "draw(data, 5) | split",
                "data.X | without --spark",
                "load(\"table.csv\", stream=true) | without stream=true"
            })
    void whatCannotRunNamesWhatCan(String statement, String cure) {
        spread.eval("data = load(\"rows.libsvm\")");
        assertThatThrownBy(() -> spread.eval(statement)).hasMessageContaining(cure);
    }
}
