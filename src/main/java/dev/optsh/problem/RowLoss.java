package dev.optsh.problem;

import dev.optsh.data.Chunk;
import java.io.Serializable;

/** A term's losses and gradients on rows, at a point. It holds no rows, so a pass can carry it to where they are. */
public sealed interface RowLoss extends Serializable permits ScalarRowLoss, SoftmaxRowLoss, FunctionRowLoss {
    static RowLoss of(Term term, int columns, int outputs, boolean intercept) {
        if (term instanceof Loss loss) {
            return new ScalarRowLoss(loss, columns, intercept);
        }
        if (term instanceof RowFunction function) {
            return new FunctionRowLoss(function);
        }
        return new SoftmaxRowLoss(columns, outputs, intercept);
    }

    /** Σ weight·loss over the chunk. */
    double total(Chunk chunk, double[] point);

    /** gradient += Σ weight·∇loss over the chunk. Returns {@link #total} if asked to. */
    double addGradient(Chunk chunk, double[] point, double[] gradient, boolean withValue);

    /** gradient += factor·∇loss of one row, whatever its weight. Returns that row's loss if asked to. */
    double addGradient(Chunk chunk, int row, double[] point, double factor, double[] gradient, boolean withValue);
}
