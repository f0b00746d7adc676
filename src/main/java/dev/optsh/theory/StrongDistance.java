package dev.optsh.theory;

import dev.optsh.plan.Averaging;
import java.util.List;

/** The last iterate closes in on the minimiser at 1/√T. */
record StrongDistance() implements StrongTheorem {
    @Override
    public String name() {
        return "strong-distance";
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
        return List.of(
                run.promise(Promise.Quantity.SQUARED_DISTANCE, 4 * g * g / (lambda * lambda * t), "4c²G²/(λ²T)"));
    }

    @Override
    public boolean boundsError() {
        return false;
    }
}
