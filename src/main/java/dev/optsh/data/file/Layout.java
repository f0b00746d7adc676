package dev.optsh.data.file;

import java.io.Serializable;
import java.util.List;

/** All that the first lines of a file, and the options, tell about how to read the rest. */
sealed interface Layout extends Serializable permits LibsvmLayout, TableLayout {
    /** How many lines lie above the first row, after those that the options skip. */
    long preamble();

    /** What was skipped or assumed. */
    List<String> notes();

    /** Where the piece's last whole row ends, or 0. */
    int cut(Piece piece);

    /** Runs on any thread. */
    void parse(Piece piece, Rows rows);

    Collector collector();

    /** The layout for a stream, whose columns are settled once {@code head} has collected its first rows. */
    Layout settledBy(Collector head);
}
