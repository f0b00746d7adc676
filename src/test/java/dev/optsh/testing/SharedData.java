package dev.optsh.testing;

import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** The folder of public data sets and independent optima, named by the system property {@code optsh.data}. */
public final class SharedData {
    private SharedData() {}

    /** A file in that folder, such as {@code public/a9a.gz}. Skips the calling test where there is no folder. */
    public static Path file(String name) {
        String folder = System.getProperty("optsh.data", "");
        Assumptions.assumeFalse(folder.isEmpty(), "set -Doptsh.data to the folder of public data sets");
        return Path.of(folder, name);
    }
}
