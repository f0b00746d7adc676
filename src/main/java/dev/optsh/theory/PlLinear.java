package dev.optsh.theory;

import dev.optsh.problem.Constant;
import java.util.List;

/** The Polyak-Łojasiewicz inequality gives {@link StrongLinear}'s rate without convexity. */
record PlLinear() implements DescentTheorem {
    @Override
    public String name() {
        return "pl-linear";
    }

    @Override
    public void admit(Premises run) throws Unmet {
        run.exact();
        run.unconstrained();
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double decay = DescentTheorem.decay(run.shortStep() * run.constant(Constant.PL), run.count());
        return run.error(decay * run.excess(), "(1 − η·pl)^T·(f(w₁) − f*)");
    }
}
