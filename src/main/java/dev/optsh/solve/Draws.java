package dev.optsh.solve;

/** The rows that a run draws, one after another. */
sealed interface Draws permits MemoryDraws, StreamDraws {
    /** Puts the next so many rows into the window's chunks and rows. */
    void draw(Window window, int count);

    /** The weight of a row whose gradient counts once; 0 where the draws themselves account for the weights. */
    double unitWeight();
}
