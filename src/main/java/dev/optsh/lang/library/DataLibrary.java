package dev.optsh.lang.library;

import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import java.util.List;

/** Reading, making and transforming data sets. */
public final class DataLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of();
    }
}
