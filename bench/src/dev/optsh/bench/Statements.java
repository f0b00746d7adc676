package dev.optsh.bench;

import dev.optsh.data.Dataset;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** The one place where the benchmark calls optsh: statement text in, printed values out. */
final class Statements {
    private Object optsh;

    void set(String name, Dataset data) {
        call("set", name, data);
    }

    void eval(String statements) {
        call("eval", statements);
    }

    String show(String expression) {
        eval("shown = str(" + expression + ")");
        return call("get", "shown").toString();
    }

    private Object call(String name, Object... arguments) {
        try {
            Class<?> type = Class.forName("dev.optsh.Optsh");
            if (optsh == null) {
                optsh = type.getMethod("create").invoke(null);
            }
            for (Method method : type.getMethods()) {
                Class<?>[] parameters = method.getParameterTypes();
                if (method.getName().equals(name)
                        && parameters.length == arguments.length
                        && parameters[parameters.length - 1].isInstance(arguments[parameters.length - 1])) {
                    return method.invoke(optsh, arguments);
                }
            }
            throw new NoSuchMethodException(name);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
