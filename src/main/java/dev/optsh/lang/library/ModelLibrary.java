package dev.optsh.lang.library;

import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import java.util.List;

/** Predictions, scores, tuning and model files. */
public final class ModelLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of();
    }
}
