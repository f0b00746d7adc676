package dev.optsh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Golden output. In a transcript, lines that start with {@code >} are a script, and its output, errors and exit status
 * follow. Run with {@code -Doptsh.transcripts=update} to rewrite them, and read the diff.
 */
class TranscriptTest {
    @ParameterizedTest
    @ValueSource(strings = {"values", "statements", "syntax-errors", "check-errors", "run-errors"})
    void matches(String name) throws IOException {
        Path file = Path.of("src/test/resources/transcripts", name + ".txt");
        String recorded = Files.readString(file);
        StringBuilder replayed = new StringBuilder();
        for (String example : recorded.split("(?m)^\n(?=>)", -1)) {
            String quoted =
                    example.lines().takeWhile(line -> line.startsWith(">")).collect(Collectors.joining("\n"));
            Outcome outcome = Outcome.piping(quoted.replaceAll("(?m)^> ?", ""));
            replayed.append(replayed.isEmpty() ? "" : "\n").append(quoted).append('\n');
            replayed.append(outcome.out()).append(outcome.err().replace("<stdin>:", ""));
            replayed.append(outcome.status() == 0 ? "" : "[exit " + outcome.status() + "]\n");
        }
        if ("update".equals(System.getProperty("optsh.transcripts"))) {
            Files.writeString(file, replayed);
        } else {
            assertThat(replayed.toString()).isEqualTo(recorded);
        }
    }
}
