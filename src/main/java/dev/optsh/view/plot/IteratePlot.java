package dev.optsh.view.plot;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.model.Optima;
import dev.optsh.model.Optimum;
import dev.optsh.model.Result;
import dev.optsh.model.Trace;
import dev.optsh.plan.Monitor;
import dev.optsh.problem.Instance;
import dev.optsh.solve.Status;
import dev.optsh.view.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The points that runs on one problem went through: on its contours, or on its graph where it has one variable. */
public final class IteratePlot {
    /** The contours may read so many stored numbers in all. */
    private static final double WORK = 3e8;

    private final Instance instance;
    private final Optimum optimum;
    private final int across;
    private final int up;
    private final List<List<double[]>> paths = new ArrayList<>();

    /** The points that the window must hold. */
    private final List<double[]> framed = new ArrayList<>();

    private IteratePlot(List<Result> results, int across, int up, Monitor monitor) {
        this.instance = results.get(0).fits().get(0).instance();
        this.optimum = Optima.of(results, monitor).get(0);
        this.across = across;
        this.up = up;
        double[] start = results.get(0).fits().get(0).recipe().start();
        double[] centre = optimum.isCertified() ? optimum.point() : start;
        double reach = 3
                * Math.max(
                        Vectors.norm(Vectors.minus(start, centre)),
                        optimum.isCertified() ? 0 : 1 + Vectors.norm(start));
        framed.add(centre);
        for (Result result : results) {
            List<double[]> path =
                    result.trace().entries().stream().map(Trace.Entry::point).toList();
            paths.add(path);
            path.stream()
                    .filter(point ->
                            result.status() != Status.DIVERGED || Vectors.norm(Vectors.minus(point, centre)) <= reach)
                    .forEach(framed::add);
        }
    }

    /** With more than two variables, the contours are those of the plane through the optimum along two of them. */
    public static Figure of(
            List<Result> results, List<String> names, int across, int up, boolean rough, Monitor monitor) {
        Result first = results.get(0);
        int size = first.fits().get(0).instance().size();
        if (first.fits().size() > 1 || !results.stream().allMatch(result -> Optima.shareProblem(first, result))) {
            throw new OptshException(
                    "paths are drawn on the contours of one problem, and these are several",
                    "Plot the runs of each problem by themselves.");
        }
        if (size > 1 && (across == up || Math.max(across, up) >= size)) {
            throw new OptshException(
                    "axes must be two different variables, from 0 to " + (size - 1), "Write axes=[0, 1].");
        }
        IteratePlot plot = new IteratePlot(results, across, up, monitor);
        return (size == 1 ? plot.onGraph(names) : plot.onContours(names, rough))
                .titled(Wording.problem(first.problem()));
    }

    private Figure onGraph(List<String> names) {
        Axis x = window(0, span(0));
        double[] grid = x.grid(400);
        double[] heights =
                Arrays.stream(grid).map(w -> instance.value(new double[] {w})).toArray();
        List<Series> series = new ArrayList<>(List.of(Series.line("", grid, heights, Series.NEUTRAL)));
        addPaths(series, names, point -> point[0], instance::value);
        return new Figure("", x, Axis.linear("objective").covering(List.of(heights)), series);
    }

    private Figure onContours(List<String> names, boolean rough) {
        double span = Math.max(span(across), span(up));
        boolean outlined = instance.weights() == 2
                && across + up == 1
                && !instance.domain().isEverywhere();
        double radius = outlined ? instance.domain().radius(2) : Double.POSITIVE_INFINITY;
        List<double[]> outline = outlined
                ? outline(20 * (span + Vectors.norm(framed.get(0)) + (Double.isFinite(radius) ? radius : 1)))
                : List.of();
        if (radius <= 3 * span) {
            framed.addAll(outline);
            span = Math.max(span(across), span(up));
        }
        Axis x = window(across, span);
        Axis y = window(up, span);
        double entries = instance.examples() == null
                ? instance.size()
                : (double) instance.rows().entries()
                        + 20.0 * (double) instance.rows().rows();
        int side = (int) Math.clamp(Math.sqrt(WORK / entries), 12, rough ? 60 : 140);

        List<Series> series = new ArrayList<>();
        series.add(Contours.of(this::height, x, y, side, rough ? 4 : 12));
        series.add(Series.line(
                instance.domain().name(),
                column(outline, p -> p[across]),
                column(outline, p -> p[up]),
                Series.NEUTRAL));
        addPaths(series, names, point -> point[across], point -> point[up]);
        return new Figure("", x, y, series, true);
    }

    private double height(double x, double y) {
        double[] point = optimum.point().clone();
        point[across] = x;
        point[up] = y;
        return instance.value(point);
    }

    /** The projection of a wide circle goes round the edge of a convex domain. */
    private List<double[]> outline(double radius) {
        List<double[]> outline = new ArrayList<>();
        for (int degrees = 0; degrees <= 360; degrees++) {
            double[] point = new double[instance.size()];
            point[0] = radius * Math.cos(Math.toRadians(degrees));
            point[1] = radius * Math.sin(Math.toRadians(degrees));
            instance.domain().project(point, 2);
            outline.add(point);
        }
        return outline;
    }

    private void addPaths(
            List<Series> series, List<String> names, ToDoubleFunction<double[]> x, ToDoubleFunction<double[]> y) {
        for (int k = 0; k < paths.size(); k++) {
            series.add(
                    new Series(names.get(k), column(paths.get(k), x), column(paths.get(k), y), Series.Style.MARKED, k));
        }
        // A declared optimum says nothing of the point that was found.
        if (optimum.isCertified()
                && instance.value(optimum.point()) <= optimum.upper() + 1e-9 * (1 + Math.abs(optimum.upper()))) {
            List<double[]> best = List.of(optimum.point());
            series.add(new Series("optimum", column(best, x), column(best, y), Series.Style.POINTS, Series.NEUTRAL));
        }
    }

    private static double[] column(List<double[]> points, ToDoubleFunction<double[]> coordinate) {
        return points.stream().mapToDouble(coordinate).toArray();
    }

    private Axis extent(int variable) {
        String label = variable < instance.weights() ? "w[" + variable + "]" : "b";
        return Axis.linear(label).covering(List.of(column(framed, point -> point[variable])));
    }

    private double span(int variable) {
        return extent(variable).high() - extent(variable).low();
    }

    private Axis window(int variable, double span) {
        Axis extent = extent(variable);
        double middle = (extent.low() + extent.high()) / 2;
        return extent.between(middle - 0.62 * span, middle + 0.62 * span);
    }
}
