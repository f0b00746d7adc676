package dev.optsh.jshell;

import dev.optsh.lang.Interop;
import dev.optsh.lang.Value;
import dev.optsh.syntax.Syntax;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Keeps the language's variables and Java's in step. Each crosses only when it has changed. */
final class Variables {
    /**
     * What both sides held when a variable last crossed.
     *
     * @param type the type that it was declared with, or empty if Java declared it
     */
    private record Link(
            Field field, String type, Value value, @Nullable Object object) {}

    private final Snippets snippets;
    private final Map<String, Link> links = new HashMap<>();

    Variables(Snippets snippets) {
        this.snippets = snippets;
    }

    /** Gives Java the variables that it mentions, and those that it has already: its methods may read them. */
    @SuppressWarnings("ReferenceEquality") // Values never change, so a new one is another object.
    void send(Set<String> mentioned, Map<String, Value> variables) {
        Map<String, Field> fields = snippets.variables();
        variables.forEach((name, value) -> {
            Field field = fields.get(name);
            Link link = links.get(name);
            boolean isCurrent =
                    link != null && link.value() == value && link.field().equals(field);
            if (!isCurrent && (field != null || mentioned.contains(name)) && SourceVersion.isName(name)) {
                send(name, value, link != null && link.field().equals(field) ? link : null);
            }
        });
    }

    /** A lambda keeps the values that it was made with, so a variable that one may read is declared anew. */
    private void send(String name, Value value, @Nullable Link old) {
        Object object = Interop.toJava(value);
        String type = JavaTypes.of(object);
        boolean overwrites = old != null && old.type().equals(type) && !snippets.isCaptured(name);
        if (!overwrites) {
            snippets.declare(type + " " + name + ";");
        }
        Field field = Objects.requireNonNull(snippets.variables().get(name));
        write(field, object);
        links.put(name, new Link(field, type, value, object));
    }

    /** The variables that Java has made or changed. */
    Map<String, Value> receive() {
        Map<String, Value> changed = new LinkedHashMap<>();
        snippets.variables().forEach((name, field) -> {
            if (Syntax.isName(name) && !snippets.wasReset(name)) {
                receive(name, field, changed);
            }
        });
        return changed;
    }

    private void receive(String name, Field field, Map<String, Value> changed) {
        Object object = read(field);
        Link link = links.get(name);
        boolean sameField = link != null && link.field().equals(field);
        if (link != null && sameField && !hasChanged(link, object)) {
            return;
        }
        Value value = Interop.fromJava(object);
        links.put(name, new Link(field, link != null && sameField ? link.type() : "", value, object));
        changed.put(name, value);
    }

    @SuppressWarnings("ReferenceEquality") // An equal object is still another one.
    private static boolean hasChanged(Link link, @Nullable Object object) {
        if (link.field().getType().isPrimitive()) {
            return !Objects.equals(object, link.object());
        }
        // Java's arrays and lists cross as copies, so a change inside one counts.
        boolean isCopied = object != null && (object.getClass().isArray() || object instanceof List);
        return object != link.object()
                || (isCopied && link.type().isEmpty() && !same(Interop.fromJava(object), link.value()));
    }

    private static boolean same(Value a, Value b) {
        if (a instanceof Value.Vec x && b instanceof Value.Vec y) {
            return Arrays.equals(x.values(), y.values());
        }
        if (a instanceof Value.Sequence x && b instanceof Value.Sequence y) {
            return x.size() == y.size() && IntStream.range(0, x.size()).allMatch(i -> same(x.get(i), y.get(i)));
        }
        return a.equals(b);
    }

    static @Nullable Object read(Field field) {
        try {
            return field.get(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    static void write(Field field, @Nullable Object object) {
        try {
            field.set(null, object);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
