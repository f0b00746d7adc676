package dev.optsh.solve;

import dev.optsh.linalg.Block;
import dev.optsh.problem.Box;
import dev.optsh.problem.Instance;

/** AdaGrad's weights, one row a step, with no penalty and in a box: a weight that the row lacks stays where it is. */
final class AdaptiveWeights implements LazyWeights {
    private final Instance instance;
    private final Box box;
    private final double[] w;
    private final double[] sum;
    private final double[] squares;

    /** The sum has each weight's iterates up to when {@code owed} had this value. */
    private final double[] paid;

    private double owed;
    private double eta;

    /** {@code squares} holds Σg² for each entry of a point. */
    AdaptiveWeights(Trajectory path, Instance instance, double[] squares) {
        this.instance = instance;
        this.box = (Box) instance.domain();
        this.w = path.w;
        this.sum = path.sum;
        this.squares = squares;
        this.paid = new double[Math.min(sum.length, instance.weights())];
    }

    static boolean fit(Instance instance, int batch) {
        return batch == 1 && instance.penalty().isNone() && instance.domain() instanceof Box;
    }

    @Override
    public double dot(Block x, int row, int output) {
        return x.dot(row, w, output * instance.columns());
    }

    @Override
    public void decay(double weight, double eta) {
        this.eta = eta;
        owed += weight;
    }

    @Override
    public void descend(Block x, int row, int output, double slope, double dot) {
        int at = output * instance.columns();
        x.forEach(row, (column, value) -> {
            int j = at + column;
            if (paid.length > 0) {
                sum[j] += (owed - paid[j]) * w[j];
                paid[j] = owed;
            }
            w[j] = box.side(j).clamp(w[j] - eta * direction(j, slope * value));
        });
    }

    @Override
    public void prox(Window window, int from, int to) {}

    @Override
    public double interceptDirection(int output, double gradient) {
        return direction(instance.weights() + output, gradient);
    }

    private double direction(int j, double gradient) {
        squares[j] += gradient * gradient;
        return gradient / AdaGrad.root(squares[j]);
    }

    @Override
    public void writeOut(double[] iterate, double[] weightedSum) {
        for (int j = 0; j < paid.length; j++) {
            weightedSum[j] += (owed - paid[j]) * iterate[j];
        }
    }
}
