package dev.optsh.problem;

import java.util.Optional;

/** A {@link RowFunction} with declared facts. */
public record JavaRowFunction(String name, RowFunction function, Givens givens)
        implements RowFunction, Declarable<JavaRowFunction> {
    public static JavaRowFunction of(RowFunction function) {
        return new JavaRowFunction(function.name(), function, Givens.NONE);
    }

    @Override
    public JavaRowFunction declared(String newName, Givens facts) {
        return new JavaRowFunction(newName, function, facts);
    }

    @Override
    public double evaluate(double[] w, double[] x, double y, double[] gradient) {
        return function.evaluate(w, x, y, gradient);
    }

    @Override
    public boolean classifies() {
        return givens.classifies();
    }

    @Override
    public Convexity convexity() {
        return givens.convexity(OPAQUE);
    }

    @Override
    public boolean isSmooth() {
        return givens.smooth();
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        return givens.fact(constant);
    }
}
