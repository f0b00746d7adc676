package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Recurrence;
import dev.optsh.problem.Constant;
import java.util.List;

/** A fixed momentum takes κ to √κ. A larger momentum is the exact one for a smaller λ, which holds as well. */
record NesterovStrong() implements DescentTheorem {
    @Override
    public String name() {
        return "nesterov-strong";
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double m = run.fixedMomentum();
        double eta = run.shortStep();
        run.everywhere(Constant.BETA);
        double share = (1 - m) / (1 + m);
        double lambda = share * share / eta;
        double actual = run.constant(Constant.LAMBDA);
        run.require(
                lambda <= actual * (1 + Premises.TOLERANCE),
                "the momentum is below (√κ − 1)/(√κ + 1) = " + Numbers.atMost(momentum(eta, actual)));
        double r = run.constant(Constant.R);
        return run.error(
                DescentTheorem.decay(share, run.count()) * (run.excess() + lambda * r * r / 2),
                "(1 − 1/√κ)^T·(f(w₁) − f* + λR²/2)");
    }

    @Override
    public boolean isAbout(Recurrence recurrence) {
        return recurrence instanceof Recurrence.Nesterov;
    }

    @Override
    public Recurrence withMomentum(Premises run, double step) throws Unmet {
        return new Recurrence.Nesterov(Premises.fixed(momentum(step, run.constant(Constant.LAMBDA))));
    }

    private static double momentum(double step, double lambda) {
        double share = Math.sqrt(step * lambda);
        return (1 - share) / (1 + share);
    }
}
