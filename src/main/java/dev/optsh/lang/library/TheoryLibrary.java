package dev.optsh.lang.library;

import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import java.util.List;

/** Functions that examine a problem or test a guarantee. */
public final class TheoryLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of();
    }
}
