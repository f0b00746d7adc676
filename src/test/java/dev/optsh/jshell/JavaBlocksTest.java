package dev.optsh.jshell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import dev.optsh.lang.Value;
import dev.optsh.syntax.Source;
import dev.optsh.testing.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One JShell serves all of these, since starting it takes longer than they do. */
class JavaBlocksTest {
    private static Workbench bench;

    @BeforeAll
    static void start(@TempDir Path folder) {
        bench = new Workbench(folder);
        bench.optsh.allowJava();
        bench.run("data = synthetic(n=60, d=3, noise=0.1)");
    }

    @AfterAll
    static void stop() {
        bench.optsh.close();
    }

    @Test
    void variablesAreTypedAndCrossWithoutACopy() {
        bench.run("""
                x = 2; word = "a\\"b"; v = [1, 2]; m = eye(3); r = minimize logistic + l2(1)
                java {
                    Dataset same = data;
                    double total = x + word.length() + v.get(1) + m.numRows + r.w().length;
                    v.data[0] = 7;
                    x = x * 5;
                }""");
        assertThat(bench.run("print total, v, x")).isEqualTo("13 [7, 2] 10");
        assertThat(bench.optsh.get("same")).isSameAs(bench.optsh.get("data"));
    }

    @Test
    void bracesInStringsAndCommentsDoNotCount() {
        assertThat(bench.run("print java { /* } */ \"}\" + '{' // }\n }")).isEqualTo("}{");
    }

    @Test
    void compileErrorsPointAtTheScriptsLine() {
        bench.refuses("x = 1\njava {\n    int k = 1;\n    String s = k;\n}")
                .hasMessageContainingAll("<text>:4:16", "String");
    }

    @Test
    void exceptionsPointAtTheScriptsLineEvenFromASolver() {
        bench.refuses("java {\n    int[] few = {};\n    few[3] = 1;\n}")
                .hasMessageContainingAll("<text>:3:", "ArrayIndexOutOfBounds");
        bench.refuses("""
                broken = java {
                    JavaLoss.of((p, y) -> p * p,
                        (p, y) -> { throw new IllegalStateException("no slope"); })
                }
                minimize broken with gd step 1 T=3""").hasMessageContainingAll("<text>:3:", "no slope");
    }

    @Test
    void aStackOverflowLosesNothing() {
        bench.refuses("kept = 5\njava { int deep(int k) { return deep(k + 1) + 1; } deep(0) }")
                .hasMessageContaining("<text>:2:");
        assertThat(bench.number("java { kept + 1 }")).isEqualTo(6);
    }

    @Test
    void eachPartWrittenInJavaMatchesTheBuiltInOne() {
        bench.run("""
                own_loss = java { JavaLoss.of((p, y) -> (p - y) * (p - y) / 2, (p, y) -> p - y) }
                own_row = java {
                    JavaRowFunction.of((w, x, y, g) -> {
                        double miss = Vectors.dot(w, x) - y;
                        Arrays.setAll(g, j -> miss * x[j]);
                        return miss * miss / 2;
                    })
                }
                own_step = java { (Schedule) t -> 0.1 / sqrt(t) }
                own_box = java { JavaDomain.of((w, d) -> Vectors.clamp(w, d, -0.1, 0.1)) }
                own_sgd = java {
                    new CustomMethod("own", true, run -> {
                        double[] g = run.vector();
                        return (w, t) -> { run.gradient(w, g); run.descend(w, run.step(t), g); };
                    })
                }
                built_in = minimize squared over box(-0.1, 0.1) with sgd step 0.1/sqrt(t) average T=200
                """);
        for (String variant : List.of(
                "own_loss over box(-0.1, 0.1) with sgd step 0.1/sqrt(t)",
                "own_row over box(-0.1, 0.1) with sgd step 0.1/sqrt(t)",
                "squared over box(-0.1, 0.1) with sgd step own_step",
                "squared over own_box with sgd step 0.1/sqrt(t)",
                "squared over box(-0.1, 0.1) with own_sgd step 0.1/sqrt(t)")) {
            bench.run("own = minimize " + variant + " average T=200");
            assertThat(bench.number("norm(own.w - built_in.w)")).as(variant).isLessThan(1e-12);
            assertThat(bench.run("compare(own, built_in); plot(own, built_in)"))
                    .as(variant)
                    .contains("own", "built_in");
        }
    }

    @Test
    void anObserverSeesEveryStep() {
        bench.run("""
                bowl = java { JavaFunction.of(w -> w[0] * w[0] / 2, w -> w.clone()) }
                java { List<Double> seen = new ArrayList<>(); Observer watch = (t, w) -> seen.add(w[0]); }
                minimize bowl with gd step 0.5 from [8] T=3 observe watch""");
        assertThat(bench.run("print java { seen }")).isEqualTo("[4, 2, 1]");
    }

    @Test
    void theUsersClassPathIsVisible(@TempDir Path classes) throws IOException {
        Path source = Files.writeString(
                classes.resolve("Answer.java"), "package mine; public class Answer { public static int VALUE = 42; }");
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", classes.toString(), source.toString());
        try (Session session = new Session(new Output() {}).allowJava(() -> new JShellHost(List.of(classes)))) {
            assertThat(session.run(new Source("test", "java { mine.Answer.VALUE }"), classes))
                    .isEqualTo(Value.of(42));
        }
    }
}
