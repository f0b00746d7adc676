package dev.optsh.lang;

import dev.optsh.plan.Monitor;

/** Where a session sends what it has to say. Each method does nothing unless overridden. */
public interface Output {
    /** The value of a statement that is only an expression. */
    default void show(Value value) {}

    /** A variable has been assigned or defined, outside any block.  */
    default void assigned(String name, Value value) {}

    /** The line of a {@code print}. */
    default void print(String line) {}

    /** May be called from any thread. */
    default void note(String text) {}

    /** Whether progress is shown. */
    default boolean watches() {
        return false;
    }

    /** How far a solve is. May be called from any thread. */
    default void progress(Monitor.Progress progress) {}

    /** How far other work is; the share is NaN where it is unknown. May be called often, and from any thread. */
    default void progress(String task, double shareDone) {}

    /** How many characters fit on a line. */
    default int width() {
        return 80;
    }

    default boolean colour() {
        return false;
    }
}
