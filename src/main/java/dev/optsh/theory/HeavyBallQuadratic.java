package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Recurrence;
import dev.optsh.problem.Constant;
import java.util.List;

/** Polyak's tuning, for quadratics only. A step η and a momentum q² are exact for the curvatures from (1 − q)²/η to (1 + q)²/η, which must cover λ and β. */
record HeavyBallQuadratic() implements Theorem {
    @Override
    public String name() {
        return "heavy-ball";
    }

    @Override
    public Averaging result() {
        return Averaging.LAST;
    }

    @Override
    public void admit(Premises run) throws Unmet {
        run.exact();
        run.unconstrained();
        run.require(run.analysis().term().isQuadratic(), "the objective is not a quadratic");
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double eta = run.factor(Shape.CONSTANT);
        double q = Math.sqrt(run.fixedMomentum());
        double lambda = run.constant(Constant.LAMBDA);
        double beta = run.constant(Constant.BETA);
        run.require(
                (1 - q) * (1 - q) <= eta * lambda * (1 + Premises.TOLERANCE)
                        && eta * beta <= (1 + q) * (1 + q) * (1 + Premises.TOLERANCE),
                "it needs the step 4/(√β + √λ)² and the momentum ((√κ − 1)/(√κ + 1))²");
        double t = run.count();
        return List.of(run.promise(
                Promise.Quantity.DISTANCE, (2 * t + 1) * Math.pow(q, t) * run.constant(Constant.R), "(2T + 1)·q^T·R"));
    }

    @Override
    public Tuned step(Premises run) throws Unmet {
        double beta = run.constant(Constant.BETA);
        if (run.momentum() instanceof Recurrence.Momentum.Fixed fixed) {
            double top = 1 + Math.sqrt(fixed.value());
            return new Tuned(
                    Shape.CONSTANT, top * top / beta, "(1 + sqrt(" + Numbers.exact(fixed.value()) + "))^2/beta");
        }
        double sum = Math.sqrt(beta) + Math.sqrt(run.constant(Constant.LAMBDA));
        return new Tuned(Shape.CONSTANT, 4 / (sum * sum), "4/(sqrt(beta) + sqrt(lambda))^2");
    }

    @Override
    public boolean isAbout(Recurrence recurrence) {
        return recurrence instanceof Recurrence.HeavyBall;
    }

    @Override
    public Recurrence withMomentum(Premises run, double step) throws Unmet {
        double q = 1 - Math.sqrt(step * run.constant(Constant.LAMBDA));
        return new Recurrence.HeavyBall(Premises.fixed(q * q));
    }

    @Override
    public boolean boundsError() {
        return false;
    }

    @Override
    public boolean isExact() {
        return true;
    }
}
