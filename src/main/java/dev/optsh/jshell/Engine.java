package dev.optsh.jshell;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import org.jspecify.annotations.Nullable;

/** Leaves JShell only the compiling: it keeps a snippet's method, for the host to call as often as it likes. */
final class Engine extends DirectExecutionControl implements ExecutionControlProvider {
    private final List<Method> kept = new ArrayList<>();
    private @Nullable Throwable toThrow;

    Engine(SnippetLoader loader) {
        super(loader);
    }

    @Override
    public String name() {
        return "optsh";
    }

    @Override
    public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
        return this;
    }

    /** What runs the code just compiled: a method for each variable, expression or statement. */
    List<Method> take() {
        List<Method> methods = List.copyOf(kept);
        kept.clear();
        return methods;
    }

    /** Makes the next snippet seem to throw this, so that JShell tells which snippets its frames belong to. */
    void feign(Throwable failure) {
        toThrow = failure;
    }

    @Override
    protected String invoke(Method method) throws InvocationTargetException {
        Throwable failure = toThrow;
        toThrow = null;
        if (failure != null) {
            throw new InvocationTargetException(failure);
        }
        kept.add(method);
        return "";
    }
}
