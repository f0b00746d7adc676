package dev.optsh.lang;

import dev.optsh.lang.library.DataLibrary;
import dev.optsh.lang.library.MathLibrary;
import dev.optsh.lang.library.MethodLibrary;
import dev.optsh.lang.library.ModelLibrary;
import dev.optsh.lang.library.ProblemLibrary;
import dev.optsh.lang.library.TheoryLibrary;
import dev.optsh.lang.library.ViewLibrary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every built-in name. A library is opened only when a name is not in those before it, which keeps start-up short. */
public final class Catalogue {
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Deque<Library> unopened = new ArrayDeque<>(List.of(
            new ProblemLibrary(),
            new MethodLibrary(),
            new DataLibrary(),
            new MathLibrary(),
            new ModelLibrary(),
            new TheoryLibrary(),
            new ViewLibrary()));

    /** Adds a library, whose entries hide any others of the same names. */
    public synchronized void add(Library library) {
        for (Entry entry : library.entries()) {
            entries.put(entry.name(), entry);
        }
    }

    public synchronized Optional<Entry> find(String name) {
        while (!entries.containsKey(name) && !unopened.isEmpty()) {
            openNext();
        }
        return Optional.ofNullable(entries.get(name));
    }

    /** All entries, by kind. */
    public synchronized List<Entry> entries() {
        while (!unopened.isEmpty()) {
            openNext();
        }
        List<Entry> all = new ArrayList<>(entries.values());
        all.sort(Comparator.comparing(Entry::kind));
        return all;
    }

    private void openNext() {
        for (Entry entry : unopened.remove().entries()) {
            entries.putIfAbsent(entry.name(), entry);
        }
    }
}
