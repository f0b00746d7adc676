package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Columns;
import dev.optsh.data.Labels;
import dev.optsh.data.RowsBuilder;
import java.util.List;

/** Joins the rows of a file's pieces, in order, into chunks, and learns from them what the columns are. */
abstract sealed class Collector permits LibsvmCollector, TableCollector {
    final RowsBuilder builder;

    Collector(RowsBuilder builder) {
        this.builder = builder;
    }

    /** Adds a piece's rows to the builder. It may change the chunks that were {@code kept} of earlier ones. */
    abstract void add(Rows rows, List<Chunk> kept);

    /** Ends the last chunk. */
    void endRows() {
        builder.endChunk();
    }

    /** Gives the chunks their final form, once all rows are in. */
    abstract void finish(List<Chunk> kept);

    /** The columns so far; final after {@link #finish}. */
    abstract Columns columns();

    /** How many numbers a row holds so far. */
    abstract int width();

    /** Whether the rows may be stored sparse. */
    abstract boolean allowsSparse();

    /** Without the classes of numeric labels. */
    abstract Labels labels();
}
