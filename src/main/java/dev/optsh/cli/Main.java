package dev.optsh.cli;

import dev.optsh.jshell.JShellHost;
import dev.optsh.lang.Cluster;
import dev.optsh.lang.Diagnostic;
import dev.optsh.lang.Library;
import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import dev.optsh.linalg.OptshException;
import dev.optsh.shell.ProgressLine;
import dev.optsh.shell.Screen;
import dev.optsh.shell.Shell;
import dev.optsh.syntax.ScriptException;
import dev.optsh.syntax.Source;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.Function;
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
            streams.out().print((options.help ? Options.USAGE : "optsh " + version) + "\n");
            return 0;
        }
        if (options.threads != null) {
            // The calling thread works beside the pool's.
            System.setProperty(
                    "java.util.concurrent.ForkJoinPool.common.parallelism", Integer.toString(options.threads - 1));
        }
        ProgressLine progress = new ProgressLine(streams.err(), streams.errIsTerminal());
        if (streams.errIsTerminal()) {
            System.setOut(progress.above(streams.out()));
            System.setErr(progress.above(streams.err()));
        }
        String master = options.master();
        if (master == null) {
            run(progress, List::of);
        } else {
            try (Cluster cluster = cluster(master)) {
                run(progress, cluster);
            }
        }
        return 0;
    }

    private static Cluster cluster(String master) {
        return ServiceLoader.load(Cluster.Provider.class, Main.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> Options.usage(
                        "this build of optsh has no Spark",
                        "Run ./optsh in a checkout, which fetches it: see docs/spark.md."))
                .at(master);
    }

    private void run(ProgressLine progress, Library more) {
        List<Path> classPath = options.classPath();
        Function<Output, Session> sessions = output -> {
            Session session = new Session(output).allowWrites().allowJava(() -> new JShellHost(classPath));
            session.catalogue().add(more);
            return session;
        };
        if (options.wantsShell() && streams.inIsTerminal()) {
            List<String> opening = Overrides.asStatements(options.fixed());
            Shell.run(new Screen(streams.out(), streams.err(), progress, streams.outHasColour()), sessions, opening);
        } else {
            try (Session session = sessions.apply(new ScriptOutput(streams, progress, options.json))) {
                runScript(session);
            } finally {
                progress.clear();
            }
        }
    }

    private void runScript(Session session) {
        String file = "-".equals(options.script) ? null : options.script;
        Source source =
                options.statements.isEmpty() ? read(file) : new Source("-e", String.join("\n", options.statements));
        if (!options.definitions.isEmpty()) {
            Overrides.apply(options.fixed(), source, session);
        }
        if (options.check) {
            session.check(source);
        } else {
            session.run(source, file == null ? Path.of("") : Source.folderOf(Path.of(file)));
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
