package dev.optsh.data;

import dev.optsh.linalg.Block;
import java.io.Serializable;

/** A map of features with everything that it learned from its training rows, as plain data. It keeps the width. */
public sealed interface Transform extends Serializable permits Impute, Standardize, Normalize {
    /** A map of blocks, which holds whatever is worked out once for all of them. */
    @FunctionalInterface
    interface BlockMap extends Serializable {
        Block apply(Block block);
    }

    /** The word by which a script asks for it. */
    String name();

    /** The same kind of transform, learned from other rows. */
    Transform refit(Examples rows);

    BlockMap blockMap();

    default Examples apply(Examples rows) {
        BlockMap map = blockMap();
        return rows.map(rows.columns(), chunk -> chunk.with(map.apply(chunk.x())));
    }
}
