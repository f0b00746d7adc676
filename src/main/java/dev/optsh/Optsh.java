package dev.optsh;

import dev.optsh.lang.Diagnostic;
import dev.optsh.lang.Display;
import dev.optsh.lang.FailedAssertion;
import dev.optsh.lang.Interop;
import dev.optsh.lang.JavaHost;
import dev.optsh.lang.Library;
import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Result;
import dev.optsh.syntax.Source;
import dev.optsh.syntax.Spelling;
import java.nio.file.Path;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The language inside a Java program.
 *
 * <pre>{@code
 * Optsh optsh = Optsh.create().set("data", Dataset.of(x, y));
 * Result result = optsh.minimize("hinge + l2(0.01) with sgd epochs 5");
 * }</pre>
 *
 * <p>An instance has its own variables and shares nothing with another. It prints nothing, writes no file and runs no
 * Java until told that it may; it does read the files that a script names. One thread at a time may use it.
 *
 * <p>A mistake in a script is an {@link OptshException} with its place and cure, and a failed {@code assert} is an
 * {@link AssertionError}.
 */
public final class Optsh implements AutoCloseable {
    private static final String TEXT = "<text>";

    private final Session session = new Session(new Lines());
    private @Nullable Consumer<String> values;
    private Consumer<String> notes = line -> {};
    private Path folder = Path.of("");

    private Optsh() {}

    /** An instance with no variables. */
    public static Optsh create() {
        return new Optsh();
    }

    /**
     * Which kernels this JVM runs: {@code "scalar"}, or {@code "vector, 512 bits"} and the like. The vector ones need the JVM
     * flag {@code --add-exports java.base/jdk.internal.module=ALL-UNNAMED}.
     */
    public static String kernels() {
        return Kernels.name();
    }

    /** Lets scripts write files, with {@code save} and {@code plot(…, to=)}. */
    public Optsh allowWrites() {
        session.allowWrites();
        return this;
    }

    /** Lets scripts run {@code java} blocks, which can do all that this process can. It needs a JDK, for JShell. */
    public Optsh allowJava() {
        session.allowJava(() -> ServiceLoader.load(JavaHost.class, Optsh.class.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new OptshException(
                        "optsh's Java host is missing", "Keep META-INF/services when you repackage its jar.")));
        return this;
    }

    /** Sends what scripts print or show to the consumer, such as {@code System.out::println}. */
    public Optsh printTo(Consumer<String> consumer) {
        values = consumer;
        return this;
    }

    /** Sends notes and warnings to the consumer, perhaps from another thread. A result has its own as well. */
    public Optsh noteTo(Consumer<String> consumer) {
        notes = consumer;
        return this;
    }

    /** Makes the paths in evaluated text relative to this folder, in place of the working directory. */
    public Optsh in(Path base) {
        folder = base;
        return this;
    }

    /** Adds losses, methods or functions to this instance's catalogue. */
    public Optsh add(Library library) {
        session.catalogue().add(library);
        return this;
    }

    /**
     * Sets a variable to a number, boolean, string, array, list, EJML matrix, data set, result, or any part of a
     * problem. Null is {@code none}. Arrays are copied; a data set or matrix is shared, and must not change.
     */
    public Optsh set(String name, @Nullable Object value) {
        session.set(name, Interop.fromJava(value));
        return this;
    }

    /** A variable's value: a number as a {@code Double}, a vector as a matrix of one column, and {@code none} as null. */
    public @Nullable Object get(String name) {
        return Interop.toJava(variable(name));
    }

    /** A variable's value as the given type, which may be {@code double[].class} for a vector. */
    public <T> T get(String name, Class<T> type) {
        return convert(variable(name), type, name);
    }

    /** Runs statements, and returns what the last one showed or assigned, as {@link #get(String)} would. */
    public @Nullable Object eval(String statements) {
        return Interop.toJava(run(new Source(TEXT, statements), folder));
    }

    /** Runs statements, and returns what the last one showed or assigned as the given type. */
    public <T> T eval(String statements, Class<T> type) {
        return convert(run(new Source(TEXT, statements), folder), type, statements);
    }

    /** Runs what would follow the word {@code minimize}. */
    public Result minimize(String clauses) {
        return eval("minimize " + clauses, Result.class);
    }

    /** Runs a script file, whose paths are relative to its own folder. */
    public Optsh run(Path script) {
        run(Source.read(script), Source.folderOf(script));
        return this;
    }

    /** Checks the syntax, names and types of statements, and runs nothing. */
    public Optsh check(String statements) {
        session.check(new Source(TEXT, statements));
        return this;
    }

    /** From another thread, asks the running script to stop. Interrupting the thread that runs it does the same. */
    public void interrupt() {
        session.interrupt();
    }

    /** Ends JShell, if a {@code java} block has started it. */
    @Override
    public void close() {
        session.close();
    }

    private Value run(Source source, Path base) {
        try {
            return session.run(source, base);
        } catch (FailedAssertion failure) {
            throw new AssertionError(Diagnostic.render(failure, false), failure);
        }
    }

    private Value variable(String name) {
        Value value = session.variables().get(name);
        if (value == null) {
            Optional<String> meant = Spelling.nearest(name, session.variables().keySet());
            throw new OptshException(
                    "`" + name + "` is not defined",
                    meant.isPresent() ? "Did you mean `" + meant.get() + "`?" : "Set it first.");
        }
        return value;
    }

    private static <T> T convert(Value value, Class<T> type, String text) {
        Object object = type == double[].class && value instanceof Value.Vec vector
                ? vector.values().clone()
                : Interop.toJava(value);
        if (!type.isInstance(object)) {
            throw new OptshException(
                    "`" + text + "` is " + (value instanceof Value.None ? Display.show(value, false) : value.phrase())
                            + ", which is no " + type.getSimpleName(),
                    object == null
                            ? "Ask without a type, to get null."
                            : "Ask for " + object.getClass().getSimpleName() + ".class.");
        }
        return type.cast(object);
    }

    private final class Lines implements Output {
        @Override
        public void show(Value value) {
            if (values != null) {
                values.accept(Display.show(value, false));
            }
        }

        @Override
        public void print(String line) {
            if (values != null) {
                values.accept(line);
            }
        }

        @Override
        public void note(String text) {
            notes.accept(text);
        }
    }
}
