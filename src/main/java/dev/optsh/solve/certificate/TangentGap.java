package dev.optsh.solve.certificate;

import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Term;
import java.util.Optional;

/**
 * The gap of any function of w: it lies above its tangent at the point, bent by its strong convexity, and that model
 * plus the penalties has a least value over the domain in closed form.
 */
record TangentGap(Instance instance) implements Prover {
    @Override
    public Optional<String> hindrance() {
        Term term = instance.term();
        if (dominance().isPresent()) {
            return Optional.empty();
        }
        return Prover.unlessConvex(term)
                .or(() -> regularizer().confines()
                        ? Optional.empty()
                        : Optional.of(
                                term.name() + " is not known to be strongly convex, and its domain is unbounded"));
    }

    private Optional<Fact> positive(Constant constant) {
        return instance.term().fact(constant).filter(fact -> fact.value() > 0);
    }

    /** The Polyak-Łojasiewicz constant, which speaks of the function alone. */
    private Optional<Fact> dominance() {
        return instance.penalty().isNone() && instance.domain().isEverywhere()
                ? positive(Constant.PL)
                : Optional.empty();
    }

    private double lambda() {
        return positive(Constant.LAMBDA).map(Fact::value).orElse(0.0);
    }

    private Regularizer regularizer() {
        return Regularizer.of(instance).plusL2(lambda());
    }

    @Override
    public Certificate prove(double[] point, Hints hints) {
        double[] gradient = new double[point.length];
        double value = instance.with(Penalty.NONE).valueAndGradient(point, gradient);
        double objective = value + instance.penalty().value(point, point.length);
        Certificate best = Certificate.without(objective, hindrance().orElse("its gradient is not finite there"));
        if (dominance().isPresent()) {
            Fact pl = dominance().get();
            double lower = objective - Vectors.dot(gradient, gradient) / (2 * pl.value());
            String basis = "from the gradient and " + (pl.declared() ? "the declared pl" : "pl");
            best = best.or(Certificate.above(objective, lower, Rounding.of(Math.abs(objective)), basis));
        }
        return instance.term().convexity().isConvex() ? best.or(byTangent(point, objective, value, gradient)) : best;
    }

    private Certificate byTangent(double[] w, double objective, double value, double[] gradient) {
        double bend = lambda() / 2 * Vectors.dot(w, w);
        double rise = Vectors.dot(gradient, w);
        double[] v = gradient.clone();
        Vectors.axpy(-lambda(), w, v);
        double least = regularizer().least(v);
        boolean declared = instance.term().convexity().declared()
                || positive(Constant.LAMBDA).filter(Fact::declared).isPresent();
        return Certificate.above(
                objective,
                value - rise + bend + least,
                Rounding.of(Math.abs(value) + Math.abs(objective) + Math.abs(rise) + bend + Math.abs(least)),
                declared ? "from the gradient and the declared convexity" : "from the gradient and convexity");
    }
}
