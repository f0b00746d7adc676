package dev.optsh.lang.library;

import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import java.util.List;

/** Tables and plots. */
public final class ViewLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of();
    }
}
