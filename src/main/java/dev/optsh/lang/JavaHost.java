package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Runs {@code java} blocks. A session makes its host on first use, and closes it on a reset or at its end. */
public interface JavaHost extends AutoCloseable {
    /**
     * What a block gave back.
     *
     * @param value that of its last snippet, or {@code none}
     * @param isForEffect whether that snippet is a statement or a declaration, so that there is nothing to show
     */
    record Outcome(Value value, boolean isForEffect) {}

    /**
     * Runs the code with the language's variables in sight. A compile error or an exception points into the span.
     *
     * @param assign is told of each variable that the code declared or changed, even if it then failed
     */
    Outcome run(Span code, Map<String, Value> visible, BiConsumer<String, Value> assign);

    /** The failure at its line of a block, if it came from there: a solver calls lambdas long after their block. */
    Optional<OptshException> blame(Throwable failure);

    /** Whether a prompt should ask for another line. */
    boolean isIncomplete(String code);

    /** What may stand in place of the name that the code ends with. */
    List<String> completions(String code, Map<String, Value> visible);

    /** Called from another thread, to end whatever the blocks' code is doing. */
    void interrupt();

    /** Lets code run again after {@link #interrupt}. */
    void resume();

    @Override
    void close();
}
