package dev.optsh.model;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Monitor;
import dev.optsh.problem.Problem;
import dev.optsh.solve.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds, once for each problem among some results, an optimum that is sharp enough to measure their errors. */
public final class Optima {
    /** An error is measured to about this share of itself. */
    private static final double RESOLUTION = 0.01;

    private Optima() {}

    /** One for each result. */
    public static List<Optimum> of(List<Result> results, Monitor monitor) {
        List<Optimum> optima = new ArrayList<>();
        for (Result result : results) {
            List<Result> alike = results.stream()
                    .filter(other -> shareProblem(result, other))
                    .toList();
            int first = results.indexOf(alike.get(0));
            optima.add(first < optima.size() ? optima.get(first) : shared(alike, monitor));
        }
        return optima;
    }

    public static boolean shareProblem(Result one, Result other) {
        Problem a = one.problem();
        Problem b = other.problem();
        return a.data() == b.data()
                && a.objective().equals(b.objective())
                && a.name().equals(b.name())
                && one.w().length == other.w().length;
    }

    private static Optimum shared(List<Result> results, Monitor monitor) {
        Result best = results.stream()
                .min(Comparator.comparingDouble(Result::objective))
                .orElseThrow();
        Problem problem = best.problem();
        double[] point =
                best.status() == Status.DIVERGED ? new double[best.startFor(problem).length] : best.startFor(problem);
        try {
            Optimum usual = Optimum.of(problem, point, monitor);
            double wanted = RESOLUTION * Math.max(0, best.objective() - usual.upper());
            Optimum sharp = usual.isCertified() && usual.width() > wanted
                    ? Optimum.of(problem, usual.point(), wanted, monitor)
                    : usual;
            return best.objective() < sharp.upper()
                    ? new Optimum(Math.min(sharp.lower(), best.objective()), best.objective(), point)
                    : sharp;
        } catch (OptshException refused) {
            // A method written in Java can take problems that auto cannot.
            return new Optimum(Double.NEGATIVE_INFINITY, best.objective(), point);
        }
    }
}
