package dev.optsh.data;

/** Rows on other machines, where each pass is a round trip. */
public interface RemoteExamples extends Examples {
    @Override
    RemoteExamples map(int columns, ChunkMap map);

    /** The same short rows, so arranged that every label of a chunk is below every label of the next. */
    Examples rankedByLabel();
}
