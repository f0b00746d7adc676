package dev.optsh.lang;

import dev.optsh.syntax.Span;
import java.util.Map;

/** Runs {@code java} blocks. A session makes its host on first use, and closes it on a reset or at its end. */
public interface JavaHost extends AutoCloseable {
    /**
     * What a block gave back.
     *
     * @param value that of its last snippet, or {@code none}
     * @param variables those that the block declared or assigned
     */
    record Outcome(Value value, Map<String, Value> variables) {}

    /** Runs the code with the language's variables in sight. A compile error or an exception points into the span. */
    Outcome run(Span code, Map<String, Value> variables);

    /** Called from another thread, to end a block that is running. */
    void interrupt();

    @Override
    void close();
}
