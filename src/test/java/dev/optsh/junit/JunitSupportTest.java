package dev.optsh.junit;

import static dev.optsh.junit.ResultAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JunitSupportTest {
    private final Optsh optsh = Optsh.create();

    @TempDir
    Path folder;

    @Test
    void eachScriptIsATestThatNamesItsLineAndValues() throws Throwable {
        Files.writeString(folder.resolve("a.opt"), "x = 1\nassert x == 1");
        Files.writeString(folder.resolve("b.opt"), "y = 5\nassert y < 4");
        Files.writeString(folder.resolve("c.opt"), "print x");
        Files.writeString(folder.resolve("notes.txt"), "no script");
        List<DynamicTest> tests = ScriptTests.in(folder.toString()).toList();
        assertThat(tests).extracting(DynamicTest::getDisplayName).containsExactly("a.opt", "b.opt", "c.opt");
        tests.get(0).getExecutable().execute();
        assertThatThrownBy(tests.get(1).getExecutable()::execute)
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("b.opt:2:8", "y is 5");
        assertThatThrownBy(tests.get(2).getExecutable()::execute).hasMessageContainingAll("c.opt:1:7", "not defined");
    }

    @Test
    void aFolderWithoutScriptsFails() {
        assertThatThrownBy(() -> ScriptTests.in(folder.toString())).hasMessageContaining("no .opt file");
    }

    @Test
    void resultsAreHeldToTheTrueOptimum() {
        // One step from 0 ends at (1/4, 1/4), which is 9/32 above the optimum.
        Result rough = optsh.minimize("quadratic([[1, 0], [0, 4]], [1, 1]) with gd step 1/4 T=1");
        assertThat(rough).isWithin(0.282).isWithinItsBound();
        assertThatThrownBy(() -> assertThat(rough).isWithin(0.28)).hasMessageContaining("at least 0.281");
        assertThatThrownBy(() -> assertThat(rough).isConverged()).hasMessageContaining("it is budget");
        assertThat(optsh.minimize("quadratic([[2]], [1])")).isConverged().isWithin(1e-6);
    }

    @Test
    void whatCannotBeProvenFails() {
        Result unproven = optsh.minimize("quadratic([[2]], [1]) with adam T=1");
        assertThatThrownBy(() -> assertThat(unproven).isWithinItsBound()).hasMessageContaining("no theorem");
    }
}
