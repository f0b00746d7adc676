package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Averaging;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import java.util.List;
import java.util.Optional;

/** A smooth loss that is never negative bounds its own gradient, so no G is needed. */
record SmoothBounded() implements Theorem {
    @Override
    public String name() {
        return "smooth-bounded";
    }

    @Override
    public Averaging result() {
        return Averaging.UNIFORM;
    }

    @Override
    public void admit(Premises run) throws Unmet {
        run.sampledRows();
        run.convex();
        run.noL1();
    }

    @Override
    public List<Promise> promises(Premises run) throws Unmet {
        double eta = run.factor(Shape.CONSTANT);
        double beta = run.everywhere(Constant.BETA_ROW);
        run.analysis().term().requireNonNegativeRows();
        run.require(
                eta * beta < 1 - Premises.TOLERANCE, "the step is not below 1/beta_row = " + Numbers.atLeast(1 / beta));
        double factor = 1 / (1 - eta * beta);
        double perDistance = factor / (2 * eta * run.count());
        double start = run.use("f(w₁)", Fact.derived(run.analysis().start().value(), "the objective at the start"));
        Promise everyPoint = run.promise(
                Promise.Quantity.OBJECTIVE,
                factor * start,
                Numbers.atMost(factor) + "·f(u) + " + Numbers.atMost(perDistance)
                        + "·‖w₁ − u‖² for every u in the domain");
        if (run.analysis().constant(Constant.R).isEmpty()) {
            return List.of(everyPoint);
        }
        // At u = w*, where f* ≤ f(w₁).
        double r = run.constant(Constant.R);
        double error = eta * beta * factor * start + perDistance * r * r;
        return List.of(
                run.promise(Promise.Quantity.ERROR, error, "(η·beta_row·f(w₁) + R²/(2ηT))/(1 − η·beta_row)"),
                everyPoint);
    }

    @Override
    public Tuned step(Premises run) throws Unmet {
        double count = run.count();
        double beta = run.everywhere(Constant.BETA_ROW);
        double r = run.analysis().constant(Constant.R).map(Fact::value).orElse(0.0);
        // The share of 1/beta_row that makes the error's bound least; a half where there is no such bound.
        double divisor = r == 0
                ? 2
                : 1 + Math.sqrt(1 + 2 * count * run.analysis().start().value() / (beta * r * r));
        double rounded = Double.parseDouble(Numbers.brief(divisor));
        return new Tuned(Shape.CONSTANT, 1 / (rounded * beta), "1/(" + Numbers.exact(rounded) + "*beta_row)");
    }

    @Override
    public Optional<SampleSize> sampleSize(Premises run, double target) throws Unmet {
        double beta = run.everywhere(Constant.BETA_ROW);
        double r = run.constant(Constant.R);
        if (target > 1 || run.analysis().start().value() > 1) {
            return Optional.empty();
        }
        Tuned step = new Tuned(
                Shape.CONSTANT, 1 / (beta * (1 + 3 / target)), "1/(beta_row*(1 + 3/" + Numbers.exact(target) + "))");
        return Optional.of(new SampleSize(step, 12 * r * r * beta / (target * target)));
    }
}
