package dev.optsh.view.plot;

import dev.optsh.linalg.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Level curves of a function of two numbers, by marching squares. */
final class Contours {
    /** The corners of a cell, going round it. */
    private static final int[][] CORNERS = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};

    private final double[] xs;
    private final double[] ys;
    private final List<double[]> heights;
    private final DoubleStream.Builder curveX = DoubleStream.builder();
    private final DoubleStream.Builder curveY = DoubleStream.builder();

    private Contours(DoubleBinaryOperator function, Axis x, Axis y, int side) {
        double[] across = x.grid(side);
        double[] up = y.grid(side);
        this.xs = across;
        this.ys = up;
        this.heights = Parallel.map(
                side,
                i -> Arrays.stream(up)
                        .map(at -> function.applyAsDouble(across[i], at))
                        .toArray());
    }

    /** So many levels, which share the page about as the rings of a round bowl would, on a grid of side × side values. */
    static Series of(DoubleBinaryOperator function, Axis x, Axis y, int side, int levels) {
        Contours contours = new Contours(function, x, y, side);
        double[] sorted = contours.heights.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        IntStream.rangeClosed(1, sorted.length == 0 ? 0 : levels)
                .mapToDouble(k -> sorted[(int) (sorted.length * Math.pow(k / (levels + 0.5), 1.7))])
                .distinct()
                .forEach(contours::trace);
        return new Series(
                "",
                contours.curveX.build().toArray(),
                contours.curveY.build().toArray(),
                Series.Style.THIN,
                Series.NEUTRAL);
    }

    private void trace(double level) {
        for (int i = 0; i + 1 < xs.length; i++) {
            for (int j = 0; j + 1 < ys.length; j++) {
                traceCell(i, j, level);
            }
        }
    }

    /** Joins, in pairs, the places where the cell's sides cross the level. */
    private void traceCell(int i, int j, double level) {
        int crossings = 0;
        for (int side = 0; side < 4; side++) {
            int[] from = {i + CORNERS[side][0], j + CORNERS[side][1]};
            int[] to = {i + CORNERS[side + 1][0], j + CORNERS[side + 1][1]};
            double a = heights.get(from[0])[from[1]];
            double b = heights.get(to[0])[to[1]];
            if ((a <= level) != (b <= level)) {
                double share = (level - a) / (b - a);
                curveX.add(xs[from[0]] + share * (xs[to[0]] - xs[from[0]]));
                curveY.add(ys[from[1]] + share * (ys[to[1]] - ys[from[1]]));
                if (++crossings % 2 == 0) {
                    curveX.add(Double.NaN);
                    curveY.add(Double.NaN);
                }
            }
        }
    }
}
