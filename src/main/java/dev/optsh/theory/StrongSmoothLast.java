package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import dev.optsh.problem.Constant;
import java.util.List;

/** Smoothness turns {@link StrongDistance} into an error, provided that the gradient vanishes at the minimiser. */
record StrongSmoothLast() implements StrongTheorem {
    @Override
    public String name() {
        return "strong-smooth-last";
    }

    @Override
    public Averaging result() {
        return Averaging.LAST;
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double lambda = run.modulus(Shape.INVERSE);
        double g = run.gradientBound();
        double t = run.count();
        double beta = run.constant(Constant.BETA);
        run.require(run.analysis().start().provesInterior(), "the minimiser is not proven to lie inside the domain");
        return run.error(2 * beta * g * g / (lambda * lambda * t), "2βc²G²/(λ²T)");
    }
}
