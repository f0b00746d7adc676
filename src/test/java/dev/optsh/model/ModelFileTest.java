package dev.optsh.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.linalg.OptshException;
import dev.optsh.testing.Workbench;
import dev.optsh.view.Summary;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
    private Workbench bench;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Workbench(folder);
    }

    private static final Path STORED = Path.of("src/test/resources/dev/optsh/model/version-1.json");
    private static final String LIBLINEAR =
            "solver_type L2R_LR\nnr_class 3\nlabel 2 1 3\nnr_feature 2\nbias 1\nw\n1 2 3 \n-1 0.5 0 \n0 0 1e-3 \n";

    @Test
    void aStoredFileOfVersionOnePredictsAndIsWrittenAsItWas() throws IOException {
        Model model = Model.load(STORED);
        Prediction prediction = model.predict(Map.of("mass", 14, "coat", "short"));
        assertThat(prediction.label()).isEqualTo("dog");
        assertThat(prediction.scores()).containsExactly(2 + 0.5 + 0.5 + 0.25);
        assertThat(prediction.probabilities().get("cat")).isCloseTo(1 / (1 + Math.exp(3.25)), within(1e-15));
        assertThat(model.predict(Map.of("mass", "NA", "coat", "long")).scores()).containsExactly(-0.75);
        model.save(bench.file("again.json"));
        assertThat(bench.read("again.json")).isEqualTo(Files.readString(STORED));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            normalize(standardize(load(examples + "/wdbc.csv", label="diagnosis"))); logistic + l1(0.001) intercept; probability; m.json
            standardize(load(examples + "/diabetes.csv", label="progression")); huber(20) + l2(0.1) intercept; predict; m.json.gz
            load(examples + "/digits.csv", label="digit"); softmax with sgd step 0.001 T=500; probability; m.model
            standardize(synthetic(n=200, d=300, density=0.02)); logistic + l2(0.1); probability; m.json
            """)
    void aReloadedModelPredictsTheSameBits(String data, String clauses, String function, String name) {
        bench.run("data = " + data + "\nr = minimize " + clauses + "\nsave(r, \"" + name + "\")\nm = load(\"" + name
                + "\")");
        assertThat(bench.run("print " + function + "(m, data), m.w, m.b, m.gap != none"))
                .isEqualTo(bench.run("print " + function + "(r, data), r.w, r.b, r.gap != none"));
    }

    @Test
    void theStatementInAFileRunsAgainToTheSameWeights() {
        bench.run(Workbench.WDBC + """
                c = 0.5
                r = minimize hinge + l2(0.01) over ball(3) intercept with sgd step c/t average weighted T=50 batch 2 sample shuffle seed 7
                save(r, "m.json")
                c = 9
                """);
        assertThat(bench.run(bench.run("print load(\"m.json\").statement") + "\nprint _.w"))
                .endsWith(bench.run("print r.w"));
    }

    @Test
    void absurdSizesAndOtherVersionsAreRefused() throws IOException {
        String json = Files.readString(STORED);
        refused(json.replace("\"features\": 3", "\"features\": 2000000000"), "claims 2,000,000,000 features");
        refused(
                json.replace("\"table\"", "\"matrix\"").replace("\"features\": 3", "\"features\": 90000000"),
                "90000000 features");
        refused(LIBLINEAR.replace("nr_feature 2", "nr_feature 2000000000"), "number of features");
        refused(LIBLINEAR.replace("nr_feature 2", "nr_feature 90000000"), "more than it has room for");
        refused(json.replace("\"version\": 1", "\"version\": 2").replace("\"link\"", "\"new\""), "version \"2\"");
        refused(json.replace("[ 0.25 ]", "[ 1e999 ]"), "not a finite number");
        refused(json.replace("[ 0.25 ]", "[ null ]"), "intercepts");
        refused(json.replace("\"link\": \"logistic\",", ""), "`link`");
        refused(json.replace("2.0, -0.5", "2.0"), "2 weights for 3 features");
        refused(json.substring(0, 400), "cut short");
        refused("{\"a\": " + "[".repeat(100_000), "broken");
        refused("{\"rows\": []}", "not a model");
        refused(LIBLINEAR + "4\n", "m:10:1");
    }

    private void refused(String text, String because) {
        bench.write("m", text).refuses("load(\"m\")").hasMessageContaining(because);
    }

    @Test
    void damagedFilesLoadAndPredictOrAreRefusedWithAMessage() throws IOException {
        List<String> pieces = List.of(
                "",
                "null",
                "-1",
                "0",
                "1e999",
                "1e-320",
                "2147483648",
                "[]",
                "{}",
                "[[]]",
                "\"\"",
                "\"NaN\"",
                "true",
                "nan",
                "\"numbers\"",
                "\"none\"",
                "\"one_or_rest\"",
                "\"libsvm\"",
                "\"softmax\"",
                "\"exp\"",
                "\"normalize\"",
                "MCSVM_CS",
                "L2R_L2LOSS_SVR",
                "\u001B[2J",
                ",");
        List<String> originals = List.of(Files.readString(STORED), LIBLINEAR);
        SplittableRandom random = new SplittableRandom(6);
        int loaded = 0;
        for (int round = 0; round < 3000; round++) {
            List<String> words =
                    new ArrayList<>(List.of(originals.get(round % 2).split("(?<=[ \n,])|(?=[ \n,])")));
            for (int edits = random.nextInt(1, 3); edits > 0; edits--) {
                String other = random.nextBoolean()
                        ? pieces.get(random.nextInt(pieces.size()))
                        : words.get(random.nextInt(words.size()));
                words.set(random.nextInt(words.size()), other);
            }
            bench.write("m", String.join("", words));
            try {
                Model model = Model.load(bench.file("m"));
                loaded++;
                assertThat(Summary.of(model)).doesNotContain("\u001B");
                Prediction prediction =
                        round % 2 == 0 ? model.predict(Map.of("mass", 1, "coat", "long")) : model.predict(1, 2);
                assertThat(prediction.label()).isNotNull();
            } catch (OptshException refusal) {
                assertThat(refusal.getMessage())
                        .doesNotContain("\u001B")
                        .doesNotContain("jackson")
                        .doesNotContain("Exception");
            }
        }
        assertThat(loaded).isBetween(100, 2900);
    }

    @Test
    void aSaveThatFailsLeavesTheOldFileWhole() {
        bench.write("old.csv", "old").write("old.model", "old").run(Workbench.WDBC + "r = minimize hinge + l2(1)");
        bench.refuses("save([[1, 2], [3, 4], [5]], \"old.csv\")").hasMessageContaining("no table");
        bench.refuses("save(r, \"old.model\", format=\"liblinear\")").hasMessageContaining("whole numbers");
        assertThat(bench.read("old.csv") + bench.read("old.model")).isEqualTo("oldold");
        assertThat(bench.file("").toFile().list()).hasSize(2);
    }

    @Test
    void aSaveThatIsKilledLeavesTheOldFileWhole() throws Exception {
        String script = "rows = 1..3000\nsave([rows * k for k in rows], \""
                + bench.file("old.csv").toString().replace('\\', '/') + "\")";
        bench.write("old.csv", "old");
        Process saving = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dev.optsh.cli.Main",
                        "-e",
                        script)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            while (saving.isAlive()
                    && Arrays.stream(bench.file("").toFile().listFiles()).allMatch(file -> file.length() <= 3)) {
                Thread.sleep(2);
            }
            assertThat(saving.isAlive()).isTrue();
        } finally {
            saving.destroyForcibly().waitFor();
        }
        assertThat(bench.read("old.csv")).isEqualTo("old");
    }

    @Test
    void predictionsAndTablesAreSavedAsCsvWithFormulasAsText() {
        bench.write("d.csv", "x,y\n-1,=1+1\n1,\"b, c\"\n").run("""
                data = load("d.csv", label="y")
                r = minimize hinge with gd step 1 T=2
                save(predict(r, data), "p.csv")
                save([[1, -0.5], [2, 1e-9]], "m.csv", columns=["n", "v"])
                save(r, "w.csv")
                save(r.trace, "t.csv")
                assert load("t.csv", drop="bound").n == 3
                """);
        assertThat(bench.read("p.csv")).isEqualTo("prediction\n'=1+1\n\"b, c\"\n");
        assertThat(bench.read("m.csv")).isEqualTo("n,v\n1,-0.5\n2,1e-9\n");
        assertThat(bench.read("w.csv")).isEqualTo("feature,weight\nx,1\n(intercept),0\n");
        bench.refuses("save(data, \"d.json\")").hasMessageContaining("not saved as .json");
    }

    @Test
    void threadsShareAModel() {
        Model model = Model.load(STORED);
        assertThat(IntStream.range(0, 20_000)
                        .parallel()
                        .allMatch(mass -> model.predict(Map.of("mass", mass, "coat", "short"))
                                        .scores()[0]
                                == (mass - 10) / 2.0 + 1.25))
                .isTrue();
    }

    @Test
    void aServiceLoadsAndPredictsWithoutTheLanguage() throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        List<String> loaded = new ArrayList<>();
        try (URLClassLoader fresh =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
                    @Override
                    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                        loaded.add(name);
                        return super.loadClass(name, resolve);
                    }
                }) {
            Class<?> type = fresh.loadClass(Model.class.getName());
            Object model = type.getMethod("load", Path.class).invoke(null, STORED);
            assertThat(type.getMethod("predict", Map.class).invoke(model, Map.of("mass", 2, "coat", "long")))
                    .hasToString("cat");
        }
        assertThat(loaded)
                .contains(Prediction.class.getName())
                .noneMatch(name -> name.matches(".*(antlr|jline|jshell|janino|xchart|optsh\\.(syntax|lang|solve)).*"));
    }
}
