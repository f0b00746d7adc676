package dev.optsh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.optsh.junit.ScriptTests;
import dev.optsh.testing.ExampleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Everything that the project shows as optsh code runs. */
class ManualTest {
    private static final Pattern BLOCK = Pattern.compile("^ *```opt\n(.*?)^ *```", Pattern.MULTILINE | Pattern.DOTALL);

    @TempDir
    Path folder;

    private static Optsh trusting() {
        return Optsh.create().allowWrites().allowJava().printTo(line -> {});
    }

    @TestFactory
    Stream<DynamicTest> everyExampleScript() throws IOException {
        return ScriptTests.in(ExampleFiles.copyInto(folder), ManualTest::trusting);
    }

    /** The blocks of one page share their variables. */
    @TestFactory
    List<DynamicTest> theBlocksOfEveryPage() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> top = Files.list(Path.of("."));
                Stream<Path> docs = Files.list(Path.of("docs"))) {
            for (Path page : Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                List<String> blocks = BLOCK.matcher(Files.readString(page))
                        .results()
                        .map(block -> block.group(1))
                        .toList();
                if (!blocks.isEmpty()) {
                    tests.add(DynamicTest.dynamicTest(page.toString(), () -> run(blocks)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    private void run(List<String> blocks) throws IOException {
        Path workspace = Files.createTempDirectory(folder, "page");
        ExampleFiles.copyInto(workspace);
        try (Optsh optsh = trusting().in(workspace)) {
            for (String block : blocks) {
                assertThatCode(() -> optsh.eval(block)).as(block).doesNotThrowAnyException();
            }
        }
    }
}
