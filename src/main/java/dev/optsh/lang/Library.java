package dev.optsh.lang;

import java.util.List;

/** Entries for the catalogue. One that is added to a session hides the standard entries of the same names. */
public interface Library {
    /** Called once, when a name is first looked for here. */
    List<Entry> entries();
}
