package dev.optsh.jshell;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;

/** Leaves JShell only the compiling: it keeps a snippet's method, for the host to call as often as it likes. */
final class Engine extends DirectExecutionControl implements ExecutionControlProvider {
    private final List<Method> kept = new ArrayList<>();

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

    @Override
    protected String invoke(Method method) {
        kept.add(method);
        return "";
    }
}
