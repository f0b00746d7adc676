package dev.optsh.junit;

import dev.optsh.Optsh;
import dev.optsh.lang.Diagnostic;
import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * A folder of {@code .opt} files as JUnit tests.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> scripts() {
 *     return ScriptTests.in("src/test/opt");
 * }
 * }</pre>
 */
public final class ScriptTests {
    private ScriptTests() {}

    /** A test for each script in or below the folder. It fails with the script, line and values of a failed assert. */
    public static Stream<DynamicTest> in(String folder) {
        return in(Path.of(folder), Optsh::create);
    }

    /** The same, where each script runs in an instance from the supplier, with its variables and permissions. */
    public static Stream<DynamicTest> in(Path folder, Supplier<Optsh> setUp) {
        List<Path> scripts = Files.isDirectory(folder) ? scriptsIn(folder) : List.of();
        if (scripts.isEmpty()) {
            throw new AssertionError("There is no .opt file in " + folder.toAbsolutePath());
        }
        return scripts.stream()
                .map(script -> DynamicTest.dynamicTest(
                        folder.relativize(script).toString(), script.toUri(), () -> run(script, setUp)));
    }

    private static List<Path> scriptsIn(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".opt") && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void run(Path script, Supplier<Optsh> setUp) {
        try (Optsh optsh = setUp.get()) {
            optsh.run(script);
        } catch (OptshException mistake) {
            throw new AssertionError(Diagnostic.render(mistake, false), mistake);
        }
    }
}
