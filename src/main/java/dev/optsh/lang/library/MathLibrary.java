package dev.optsh.lang.library;

import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import java.util.List;

/** Maths on numbers, vectors and matrices, and the objectives that need no data. */
public final class MathLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of();
    }
}
