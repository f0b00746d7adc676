package dev.optsh.model.verify;

import dev.optsh.linalg.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * How fast an error fell in the later part of a run, by two straight lines through its logarithm.
 *
 * @param exponent the p of T^p
 * @param factor the q of q^T
 * @param geometric whether q^T fits better
 */
public record Rate(double exponent, double factor, boolean geometric) {
    private record Line(double slope, double residual) {}

    /** Fits the checkpoints from √T on, as far as they stay above the floor that rounding and the optimum set. */
    static Optional<Rate> fit(List<Verification.Checkpoint> checkpoints, double floor) {
        List<Verification.Checkpoint> clear = checkpoints.stream()
                .takeWhile(point -> point.mean() > floor && Double.isFinite(point.mean()))
                .toList();
        List<Verification.Checkpoint> late = clear.stream()
                .filter(point ->
                        point.steps() >= Math.sqrt((double) clear.getLast().steps()))
                .toList();
        if (late.size() < 3) {
            return Optional.empty();
        }
        double[] steps =
                late.stream().mapToDouble(point -> (double) point.steps()).toArray();
        double[] logs =
                late.stream().mapToDouble(point -> Math.log(point.mean())).toArray();
        Line power = line(Arrays.stream(steps).map(Math::log).toArray(), logs);
        Line geometric = line(steps, logs);
        return Optional.of(new Rate(power.slope, Math.exp(geometric.slope), geometric.residual < power.residual));
    }

    private static Line line(double[] x, double[] y) {
        double[] dx = centred(x);
        double[] dy = centred(y);
        double slope = Vectors.dot(dx, dy) / Vectors.dot(dx, dx);
        return new Line(slope, Vectors.dot(dy, dy) - slope * Vectors.dot(dx, dy));
    }

    private static double[] centred(double[] x) {
        double mean = Vectors.sum(x) / x.length;
        return Arrays.stream(x).map(entry -> entry - mean).toArray();
    }
}
