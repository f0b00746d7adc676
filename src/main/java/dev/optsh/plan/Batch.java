package dev.optsh.plan;

import dev.optsh.problem.Require;

/** Rows per update. */
public sealed interface Batch {
    Batch ALL = new All();

    record All() implements Batch {}

    record Of(int rows) implements Batch {
        public Of {
            Require.positive(rows, "a batch", "batch 32");
        }
    }
}
