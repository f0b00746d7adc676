package dev.optsh.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A copy of {@code examples/}, for scripts that write files beside themselves. */
public final class ExampleFiles {
    private ExampleFiles() {}

    /** Returns the new {@code examples} folder. */
    public static Path copyInto(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("examples"))) {
            for (Path file :
                    files.filter(file -> !file.startsWith("examples/embedding")).toList()) {
                Files.copy(file, folder.resolve(file));
            }
        }
        return folder.resolve("examples");
    }
}
