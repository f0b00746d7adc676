package dev.optsh.testing;

import dev.optsh.Optsh;
import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.AbstractThrowableAssert;
import org.assertj.core.api.Assertions;

/** A session in a folder of its own, which keeps what is shown and noted. {@code examples} is the example data's folder. */
public final class Workbench {
    public static final String WDBC = "data = standardize(load(examples + \"/wdbc.csv\", label=\"diagnosis\"))\n";
    public static final String DIABETES =
            "data = standardize(load(examples + \"/diabetes.csv\", label=\"progression\"))\n";

    public final List<String> notes = new ArrayList<>();
    public final Optsh optsh;
    private final List<String> shown = new ArrayList<>();
    private final Path folder;

    public Workbench(Path folder) {
        this.folder = folder;
        this.optsh = Optsh.create().allowWrites().in(folder).printTo(shown::add).noteTo(notes::add);
        optsh.set("examples", Path.of("examples/data").toAbsolutePath().toString());
    }

    /** Runs the statements, and gives what they showed. */
    public String run(String statements) {
        shown.clear();
        optsh.eval(statements);
        return String.join("\n", shown);
    }

    public double number(String expression) {
        return Double.parseDouble(run("print " + expression));
    }

    public AbstractThrowableAssert<?, ? extends Throwable> refuses(String statements) {
        return Assertions.assertThatThrownBy(() -> run(statements)).isInstanceOf(OptshException.class);
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    public Workbench write(String name, String text) {
        try {
            Files.writeString(file(name), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String read(String name) {
        try {
            return Files.readString(file(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
