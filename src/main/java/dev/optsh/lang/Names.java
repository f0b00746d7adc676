package dev.optsh.lang;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The variables as the checker sees them: the session's own, under those that the script sets. */
final class Names {
    private final Map<String, Value> session;
    private final Set<String> read = new HashSet<>();
    private Map<String, Known> script = new HashMap<>();

    Names(Map<String, Value> session) {
        this.session = session;
    }

    boolean has(String name) {
        return script.containsKey(name) || session.containsKey(name);
    }

    /** Looks a name up, and counts it as read. */
    @Nullable
    Known read(String name) {
        read.add(name);
        Known known = script.get(name);
        Value value = session.get(name);
        known = known != null || value == null ? known : Known.of(value);
        // A variable that starts as none is a placeholder, which the script tests before it uses it.
        return known != null && known.type() == Type.NONE ? Known.ANY : known;
    }

    boolean wasRead(String name) {
        return read.contains(name);
    }

    void put(String name, Known known) {
        script.put(name, known);
    }

    Set<String> all() {
        Set<String> all = new TreeSet<>(session.keySet());
        all.addAll(script.keySet());
        return all;
    }

    Map<String, Known> snapshot() {
        Map<String, Known> snapshot = new HashMap<>(script);
        for (Map.Entry<String, Value> variable : session.entrySet()) {
            snapshot.putIfAbsent(variable.getKey(), Known.of(variable.getValue()));
        }
        return snapshot;
    }

    void restore(Map<String, Known> snapshot) {
        script = snapshot;
    }
}
