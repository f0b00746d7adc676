package dev.optsh.formula;

import java.util.function.DoubleBinaryOperator;

/** What {@link LossCompiler}'s classes extend. It is public only because they have a class loader of their own. */
public abstract class CompiledLoss {
    /** The slope where a choice is tied, which is rare enough to leave to the interpreter. */
    protected final DoubleBinaryOperator atKink;

    protected CompiledLoss(DoubleBinaryOperator atKink) {
        this.atKink = atKink;
    }

    public abstract double value(double p, double y);

    public abstract double slope(double p, double y);

    public abstract double curvature(double p, double y);

    /** Writes each row's value over its prediction. */
    public abstract void values(double[] p, double[] y);

    /** Writes each row's slope over its prediction. */
    public abstract void slopes(double[] p, double[] y);
}
