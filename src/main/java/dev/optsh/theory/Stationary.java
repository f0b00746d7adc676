package dev.optsh.theory;

import java.util.List;

/** Each step lowers f by (η/2)‖∇f‖², so above a floor the gradient cannot stay large. */
record Stationary() implements DescentTheorem {
    @Override
    public String name() {
        return "stationary";
    }

    @Override
    public void admit(Premises run) throws Unmet {
        run.exact();
        run.unconstrained();
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double eta = run.shortStep();
        return List.of(run.promise(
                Promise.Quantity.SQUARED_GRADIENT, 2 * run.excess() / (eta * run.count()), "2(f(w₁) − f*)/(ηT)"));
    }

    @Override
    public boolean boundsError() {
        return false;
    }
}
