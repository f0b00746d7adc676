package dev.optsh.cli;

import dev.optsh.lang.Diagnostic;
import dev.optsh.lang.Session;
import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.ScriptException;
import dev.optsh.syntax.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code optsh} command. */
public final class Main {
    private static final int FAILED = 1;
    private static final int REFUSED = 2;

    private final Options options;
    private final Streams streams;

    private Main(Options options, Streams streams) {
        this.options = options;
        this.streams = streams;
    }

    public static void main(String[] arguments) {
        Streams streams = Streams.standard();
        // What Java blocks print is then UTF-8 too.
        System.setOut(streams.out());
        System.setErr(streams.err());
        System.exit(run(arguments, streams));
    }

    /** Returns the exit status. */
    static int run(String[] arguments, Streams streams) {
        try {
            return new Main(Options.parse(arguments), streams).run();
        } catch (OptshException error) {
            streams.err().print(Diagnostic.render(error, streams.errHasColour()) + "\n");
            return error instanceof ScriptException ? REFUSED : FAILED;
        }
    }

    private int run() {
        if (options.help || options.version) {
            String version =
                    Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
            streams.out().print((options.help ? Options.usage() : "optsh " + version) + "\n");
            return 0;
        }
        if (options.threads != null) {
            // The calling thread works beside the pool's.
            System.setProperty(
                    "java.util.concurrent.ForkJoinPool.common.parallelism", Integer.toString(options.threads - 1));
        }
        runScript();
        return 0;
    }

    private void runScript() {
        String file = "-".equals(options.script) ? null : options.script;
        Source source =
                options.statements.isEmpty() ? read(file) : new Source("-e", String.join("\n", options.statements));
        try (Session session = new Session(new ScriptOutput(streams, options.json)).allowWrites()) {
            if (!options.definitions.isEmpty()) {
                Overrides.apply(options.fixed(), source, session);
            }
            if (options.check) {
                session.check(source);
            } else {
                session.run(source, file == null ? Path.of("") : Source.folderOf(Path.of(file)));
            }
        }
    }

    private Source read(@Nullable String file) {
        try {
            return file == null ? Source.read("<stdin>", streams.in()) : Source.read(Path.of(file));
        } catch (InvalidPathException e) {
            throw Options.usage("`" + file + "` cannot be a path: " + e.getReason(), "Set a UTF-8 locale.");
        }
    }
}
