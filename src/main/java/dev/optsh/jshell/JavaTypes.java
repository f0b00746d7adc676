package dev.optsh.jshell;

import dev.optsh.lang.Value;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The type with which an object is declared in Java: the most exact one that a snippet may name. */
final class JavaTypes {
    private JavaTypes() {}

    static String of(@Nullable Object object) {
        return object instanceof Double ? "double" : object instanceof Boolean ? "boolean" : boxed(object);
    }

    private static String boxed(@Nullable Object object) {
        if (object instanceof List<?> list) {
            List<String> types = list.stream().map(JavaTypes::boxed).distinct().toList();
            return "java.util.List<" + (types.size() == 1 ? types.get(0) : "Object") + ">";
        }
        Class<?> type =
                object == null ? Object.class : object instanceof Value ? Value.class : named(object.getClass());
        return Objects.requireNonNull(type.getCanonicalName());
    }

    /** A lambda or a private class goes by an interface or a superclass. */
    private static Class<?> named(Class<?> type) {
        if (isInSight(type)) {
            return type;
        }
        for (Class<?> implemented : type.getInterfaces()) {
            if (isInSight(implemented) && implemented.getMethods().length > 0) {
                return implemented;
            }
        }
        return named(type.getSuperclass());
    }

    private static boolean isInSight(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && type.getCanonicalName() != null
                && type.getModule().isExported(type.getPackageName())
                && (type.getEnclosingClass() == null || isInSight(type.getEnclosingClass()));
    }
}
