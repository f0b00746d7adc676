package dev.optsh.problem;

/** The loss of one row as any function of w, where that is no function of ⟨w, x⟩. */
@FunctionalInterface
public non-sealed interface RowFunction extends Term {
    /** Returns the loss of the row (x, y) at w, and writes its gradient over {@code gradient}, which starts as 0. */
    double evaluate(double[] w, double[] x, double y, double[] gradient);

    @Override
    default String name() {
        return "a row function";
    }

    @Override
    default Convexity convexity() {
        return new Convexity(Convexity.Verdict.UNKNOWN, "it is written in Java");
    }

    @Override
    default boolean isSmooth() {
        return fact(Constant.BETA).isPresent();
    }
}
