package dev.optsh.model;

import dev.optsh.plan.Monitor;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Problem;
import dev.optsh.problem.VectorFunction;
import dev.optsh.solve.Status;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where a problem's least value lies: what errors are measured against.
 *
 * @param lower −∞ where nothing is proven or declared
 * @param upper the objective at the point, or the declared optimum
 * @param point the best that was found, laid out as {@link Result#startFor} does
 */
@SuppressWarnings("ArrayRecordComponent")
public record Optimum(double lower, double upper, double[] point) {
    /** Tightening may take this many times as long as the usual solve, plus a second. */
    private static final double PATIENCE = 10;

    /** To the usual millionth. The start gives the dimension of a function that has none. It never misses a target. */
    public static Optimum of(Problem problem, double @Nullable [] start, Monitor monitor) {
        return of(problem, start, Double.POSITIVE_INFINITY, monitor);
    }

    /** The same, and then on towards {@code upper − lower ≤ width}, as far as that is quick. */
    public static Optimum of(Problem problem, double @Nullable [] start, double width, Monitor monitor) {
        Optional<Fact> declared = Optional.empty();
        if (problem.objective().term() instanceof VectorFunction function
                && problem.objective().penalty().isNone()
                && problem.domain().isEverywhere()) {
            Optional<double[]> known = function.minimizer();
            if (known.isPresent()) {
                double value = function.value(known.get());
                return new Optimum(value - 8 * Math.ulp(value), value, known.get());
            }
            declared = function.fact(Constant.OPTIMUM);
        }
        Plan plan = start == null ? Plan.of(problem) : Plan.of(problem).from(start);
        Result usual = Attempt.of(plan, monitor).result();
        Optimum found = at(usual);
        if (declared.isPresent() && declared.get().value() <= found.upper) {
            return new Optimum(declared.get().value(), declared.get().value(), found.point);
        }
        double wanted = Math.max(width, 1e-14 * Math.abs(found.upper));
        if (!found.isCertified() || found.width() <= wanted || wanted == 0) {
            return found;
        }
        Stopping stopping = Stopping.UNSAID.atGap(wanted).afterSeconds(1 + PATIENCE * usual.seconds());
        Optimum closer =
                at(Attempt.of(plan.from(found.point).with(stopping), monitor).result());
        Optimum best = closer.upper <= found.upper ? closer : found;
        return new Optimum(Math.min(best.upper, Math.max(found.lower, closer.lower)), best.upper, best.point);
    }

    private static Optimum at(Result result) {
        double upper = result.status() == Status.DIVERGED ? Double.POSITIVE_INFINITY : result.objective();
        double lower = result.gap().isPresent() ? upper - result.gap().getAsDouble() : Double.NEGATIVE_INFINITY;
        return new Optimum(lower, upper, result.startFor(result.problem()));
    }

    public boolean isCertified() {
        return lower > Double.NEGATIVE_INFINITY;
    }

    public double width() {
        return upper - lower;
    }
}
