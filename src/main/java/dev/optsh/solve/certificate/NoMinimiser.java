package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.ConjugateLoss;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.RowLoss;
import dev.optsh.problem.ScalarRowLoss;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.SoftmaxRowLoss;
import dev.optsh.problem.Term;
import java.util.Optional;

/** Looks for a ray from a point along which the objective falls for ever. */
final class NoMinimiser {
    /** A function that falls this far below its size at the point, within so long a ray, is taken to be unbounded. */
    private static final double ABYSS = 1e12;

    private static final double LONGEST_RAY = 1e40;

    private NoMinimiser() {}

    static Optional<OptshException> evidence(Instance instance, double[] point) {
        Term term = instance.term();
        if (Double.isFinite(instance.domain().radius(instance.weights())) || !Vectors.isFinite(point)) {
            return Optional.empty();
        }
        if (term instanceof Logistic || term instanceof Softmax) {
            return Regularizer.of(instance).isAbsent() && separates(instance, point)
                    ? Optional.of(new OptshException(
                            term.name() + " has no minimiser here: the classes are separable, so longer weights"
                                    + " always do better",
                            "Add a penalty such as l2(0.0001), or a domain such as ball(10)."))
                    : Optional.empty();
        }
        boolean bounded = term instanceof ConjugateLoss
                || term.fact(Constant.OPTIMUM).isPresent()
                || (term.convexity().isConvex() && instance.penalty().l2() > 0 && !instance.intercept());
        return !bounded && fallsForEver(instance, point)
                ? Optional.of(new OptshException(
                        term.name() + " has no minimiser here: it is unbounded below",
                        "Add a domain such as ball(10), or check the objective's signs."))
                : Optional.empty();
    }

    /** Whether every row that counts scores its own class strictly highest. */
    private static boolean separates(Instance instance, double[] point) {
        RowLoss rows = instance.rowLoss();
        return instance.rows().sum(1, (wrong, chunk) -> wrong[0] += mistakes(rows, chunk, point))[0] == 0;
    }

    private static int mistakes(RowLoss rows, Chunk chunk, double[] point) {
        double[][] p = rows instanceof ScalarRowLoss scalar
                ? new double[][] {new double[chunk.rows()], scalar.predict(chunk, point)}
                : ((SoftmaxRowLoss) rows).predict(chunk, point);
        int mistakes = 0;
        for (int i = 0; i < chunk.rows(); i++) {
            int label = (int) Math.max(0, chunk.y()[i]);
            for (int k = 0; k < p.length && chunk.weight(i) > 0; k++) {
                mistakes += k == label || p[label][i] > p[k][i] ? 0 : 1;
            }
        }
        return mistakes;
    }

    private static boolean fallsForEver(Instance instance, double[] point) {
        double[] downhill = new double[point.length];
        double value = instance.valueAndGradient(point, downhill);
        Vectors.scale(-1, downhill);
        return value == Double.NEGATIVE_INFINITY
                || fallsAlong(instance, point, value, point)
                || fallsAlong(instance, point, value, downhill);
    }

    private static boolean fallsAlong(Instance instance, double[] point, double value, double[] direction) {
        double last = value;
        for (double length = 1; length < LONGEST_RAY; length *= 16) {
            double[] far = point.clone();
            Vectors.axpy(length, direction, far);
            instance.prox(far, 0);
            double next = instance.value(far);
            if (!(next < last) && last != Double.NEGATIVE_INFINITY) {
                return false;
            }
            last = next < last ? next : last;
        }
        return last == Double.NEGATIVE_INFINITY || last < -ABYSS * (1 + Math.abs(value));
    }
}
