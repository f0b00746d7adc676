package dev.optsh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.data.Dataset;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Interruption;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Result;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Schedule;
import dev.optsh.solve.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class OptshTest {
    private final Dataset data = Dataset.of(new double[][] {{1}, {-1}}, new double[] {1, -1});
    private final Optsh optsh = Optsh.create().set("data", data);

    @Test
    void valuesCrossBothWays() {
        optsh.set("k", 2)
                .set("v", new double[] {1, 2})
                .set("A", new int[][] {{1, 0}, {1, 1}})
                .set("nothing", null);
        assertThat(optsh.eval("k * A @ v", double[].class)).containsExactly(2, 6);
        assertThat(optsh.eval("x = [\"a\", k > 1, nothing, k]")).isEqualTo(Arrays.asList("a", true, null, 2.0));
        assertThat(optsh.get("data")).isSameAs(data);
        assertThatThrownBy(() -> optsh.get("k", String.class)).hasMessageContaining("Double.class");
        assertThatThrownBy(() -> optsh.get("dat")).hasMessageContaining("Did you mean `data`?");
        assertThatThrownBy(() -> optsh.set("on", 1)).isInstanceOf(OptshException.class);
    }

    @Test
    void instancesShareNothing() {
        optsh.add(() -> List.of(Entry.of(Entry.Kind.MATH, "twice")
                .required("x", Type.NUMBER)
                .body(call -> Value.of(2 * call.number("x")))));
        assertThat(optsh.eval("twice(data.n)")).isEqualTo(4.0);
        assertThatThrownBy(() -> Optsh.create().eval("twice(data.n)"))
                .hasMessageContaining("`twice` and `data` are not defined");
    }

    @Test
    void aFailedAssertIsAnAssertionError() {
        assertThatThrownBy(() -> optsh.eval("a = 3\nassert a < 2"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(":2:8", "assert a < 2", "a is 3");
        assertThat(optsh.get("a")).isEqualTo(3.0);
    }

    @Test
    void printsWhereItIsTold() {
        List<String> lines = new ArrayList<>();
        optsh.printTo(lines::add).eval("print 1, 2; 3; x = 4");
        assertThat(lines).containsExactly("1 2", "3");
    }

    @Test
    void javaAndWritesAreOffUntilAllowed(@TempDir Path folder) {
        optsh.in(folder).eval("r = minimize logistic + l2(1)");
        for (String statement : List.of("save(r, \"m.json\")", "save(data, \"d.csv\")", "plot(r, to=\"p.svg\")")) {
            assertThatThrownBy(() -> optsh.eval(statement)).hasMessageContaining("allowWrites()");
        }
        assertThatThrownBy(() -> optsh.eval("java { 1 }")).hasMessageContaining("allowJava()");
        assertThat(folder).isEmptyDirectory();
        optsh.allowWrites().eval("save(r, \"m.json\")");
        assertThat(folder.resolve("m.json")).exists();
    }

    @Test
    void javaSuppliesAStepAndAnObserver() {
        List<Double> seen = new ArrayList<>();
        optsh.set("half", (Schedule) t -> 0.5).set("watch", (Observer) (t, w) -> seen.add(w[0]));
        optsh.minimize("squared with gd step half T=3 observe watch");
        assertThat(seen).containsExactly(0.5, 0.75, 0.875);
    }

    @Test
    @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anInterruptKeepsThePartialResultAndEndsTheScript() {
        optsh.set("stop", (Observer) (t, w) -> optsh.interrupt());
        assertThatThrownBy(() -> optsh.eval("r = minimize hinge with sgd step 0.1 T=1e15 observe stop; after = 1"))
                .isInstanceOf(Interruption.class);
        assertThat(optsh.get("r", Result.class).status()).isEqualTo(Status.INTERRUPTED);
        assertThatThrownBy(() -> optsh.get("after")).hasMessageContaining("not defined");
        assertThat(optsh.eval("r.steps > 0")).isEqualTo(true);
    }

    @Test
    void aMissedTargetKeepsItsBestPoint() {
        assertThatThrownBy(() -> optsh.minimize("logistic")).hasMessageContainingAll("<text>:1:1", "separable");
        assertThat(optsh.get("_")).isInstanceOf(Result.class);
    }

    @Test
    void anAbsentNumberSaysWhy() {
        assertThatThrownBy(() -> optsh.eval("r = minimize logistic with adam T=5; r.bound < 1"))
                .hasMessageContaining("no theorem");
    }
}
