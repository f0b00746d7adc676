package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.model.Minimizer;
import dev.optsh.model.MissedTarget;
import dev.optsh.model.Result;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Plan;
import dev.optsh.solve.Status;
import dev.optsh.syntax.Span;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A session's dealings with the world: files, Java, solves, and whoever waits for them. */
final class Host implements Monitor {

    private final Catalogue catalogue = new Catalogue();
    private final Map<String, Value> variables;
    private final Output output;
    private final Notes notes;
    private Path folder = Path.of("");
    private boolean mayWrite;
    private @Nullable Supplier<? extends JavaHost> javaFactory;
    private volatile @Nullable JavaHost java;
    private volatile Thread caller = Thread.currentThread();
    private volatile boolean cancelled;

    Host(Map<String, Value> variables, Output output) {
        this.variables = variables;
        this.output = output;
        this.notes = new Notes(output);
    }

    Catalogue catalogue() {
        return catalogue;
    }

    Notes notes() {
        return notes;
    }

    void allowWrites() {
        mayWrite = true;
    }

    void allowJava(Supplier<? extends JavaHost> factory) {
        javaFactory = factory;
    }

    void begin(Path scriptFolder) {
        folder = scriptFolder;
        caller = Thread.currentThread();
        cancelled = false;
        releaseJava();
    }

    void releaseJava() {
        JavaHost stopped = java;
        if (stopped != null) {
            stopped.resume();
        }
    }

    void cancel() {
        cancelled = true;
        JavaHost running = java;
        if (running != null) {
            running.interrupt();
        }
    }

    Result minimize(Plan plan) {
        try {
            Result result = Minimizer.run(plan, this);
            if (result.status() == Status.INTERRUPTED) {
                variables.put(Session.LAST, Value.of(result));
            }
            notes.hold(result.notes());
            return result;
        } catch (MissedTarget miss) {
            variables.put(Session.LAST, Value.of(miss.best()));
            throw miss;
        }
    }

    JavaHost java() {
        JavaHost host = java;
        if (host == null) {
            if (javaFactory == null) {
                throw new OptshException("Java blocks are off here", "The embedder turns them on with `allowJava()`.");
            }
            host = javaFactory.get();
            java = host;
        }
        return host;
    }

    JavaHost.Outcome runJava(Span code, Map<String, Value> visible) {
        JavaHost host = java();
        if (cancelled) {
            throw new Interruption(code); // Asked while the host was starting.
        }
        return host.run(code, visible, variables::put);
    }

    Optional<OptshException> blameJava(Throwable failure) {
        JavaHost host = java;
        return host == null ? Optional.empty() : host.blame(failure);
    }

    void closeJava() {
        JavaHost host = java;
        java = null;
        if (host != null) {
            host.close();
        }
    }

    @Override
    public boolean cancelled() {
        // Every solver polls this, even where nobody watches its progress.
        notes.flushIfOverdue();
        return cancelled || caller.isInterrupted();
    }

    @Override
    public boolean watches() {
        return output.watches();
    }

    @Override
    public void progress(Progress progress) {

        output.progress(progress);
    }

    @Override
    public void note(String text) {
        notes.hold(List.of(text));
    }

    Context context(Scope scope) {
        return new View(scope);
    }

    /** The host as one call sees it. */
    private final class View implements Context {
        private final Scope scope;

        View(Scope scope) {
            this.scope = scope;
        }

        @Override
        public Path resolve(String path) {
            try {
                return path.startsWith("~/")
                        ? Path.of(System.getProperty("user.home"), path.substring(2))
                        : folder.resolve(path);
            } catch (InvalidPathException e) {
                throw new OptshException(
                        "`" + path + "` cannot be a path: " + e.getReason(),
                        "Remove the character, or for letters outside ASCII set a UTF-8 locale.");
            }
        }

        @Override
        public Path resolveForWriting(String path) {
            if (!mayWrite) {
                throw new OptshException("writing files is off here", "The embedder turns it on with `allowWrites()`.");
            }
            return resolve(path);
        }

        @Override
        public void note(String text) {
            notes.say(text);
        }

        @Override
        public void progress(String task, double shareDone) {
            output.progress(task, shareDone);
        }

        @Override
        public Monitor monitor() {
            return Host.this;
        }

        @Override
        public Optional<Value> variable(String name) {
            return scope.variable(name);
        }

        @Override
        public int width() {
            return output.width();
        }

        @Override
        public boolean colour() {
            return output.colour();
        }
    }
}
