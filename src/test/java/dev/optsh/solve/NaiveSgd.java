package dev.optsh.solve;

import dev.optsh.plan.Averaging;
import dev.optsh.plan.Schedule;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;

/** The update of the manual, written plainly over dense arrays: the yardstick for every fast path. */
final class NaiveSgd {
    private NaiveSgd() {}

    /** Takes rows in file order. The point ends with the intercept, which stays 0 where the problem has none. */
    static double[] run(
            double[][] x, double[] y, Problem problem, Schedule step, Averaging averaging, int batch, int steps) {
        Loss loss = (Loss) problem.objective().term();
        Penalty penalty = problem.objective().penalty();
        int d = x[0].length;
        double[] w = new double[d + 1];
        double[] sum = new double[d + 1];
        double total = 0;
        for (int t = 1, next = 0; t <= steps; t++) {
            double weight = switch (averaging.kind()) {
                case LAST -> 0;
                case UNIFORM -> 1;
                case WEIGHTED -> t;
                case SUFFIX -> t > steps - Math.ceil(averaging.share() * steps) ? 1 : 0;
            };
            total += weight;
            double[] g = new double[d + 1];
            for (int k = 0; k < batch; k++, next = (next + 1) % x.length) {
                double p = w[d];
                for (int j = 0; j < d; j++) {
                    p += w[j] * x[next][j];
                }
                double slope = loss.slope(p, y[next]) / batch;
                for (int j = 0; j < d; j++) {
                    g[j] += slope * x[next][j];
                }
                g[d] += problem.intercept() ? slope : 0;
            }
            double eta = step.at(t);
            for (int j = 0; j <= d; j++) {
                sum[j] += weight * w[j];
                w[j] -= eta * (g[j] + (j < d ? penalty.l2() * w[j] : 0));
            }
            prox(w, d, eta * penalty.l1(), problem.domain());
        }
        for (int j = 0; j <= d && total > 0; j++) {
            w[j] = sum[j] / total;
        }
        return w;
    }

    private static void prox(double[] w, int d, double l1, Domain domain) {
        double squares = 0;
        for (int j = 0; j < d; j++) {
            w[j] = Math.signum(w[j]) * Math.max(0, Math.abs(w[j]) - l1);
            if (domain instanceof Box box) {
                w[j] = Math.max(box.side(j).low(), Math.min(box.side(j).high(), w[j]));
            }
            squares += w[j] * w[j];
        }
        for (int j = 0; j < d && domain instanceof Ball ball; j++) {
            w[j] *= Math.min(1, ball.radius() / Math.sqrt(squares));
        }
    }
}
