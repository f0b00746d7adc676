package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.SoftmaxRowLoss;
import java.util.Arrays;

/** Softmax, whose slopes are a distribution over the classes less 1 at the label. Each class is a group. */
record SoftmaxDual(SoftmaxRowLoss rows) implements DualLoss {
    @Override
    public int outputs() {
        return rows.classes();
    }

    @Override
    public double[][] predict(Chunk chunk, double[] point) {
        return rows.predict(chunk, point);
    }

    @Override
    public double total(double[][] p, Chunk chunk) {
        return rows.toSlopes(copy(p), chunk);
    }

    @Override
    public double[][] slopes(double[][] p, Chunk chunk) {
        double[][] s = copy(p);
        rows.toSlopes(s, chunk);
        clamp(s, chunk);
        return s;
    }

    private static double[][] copy(double[][] p) {
        return Arrays.stream(p).map(double[]::clone).toArray(double[][]::new);
    }

    @Override
    public double floor(Chunk chunk) {
        return 0;
    }

    /** The distribution's entropy, negated. */
    @Override
    public double conjugate(double[][] s, Chunk chunk) {
        double sum = 0;
        for (int k = 0; k < s.length; k++) {
            for (int i = 0; i < chunk.rows(); i++) {
                double q = probability(s, chunk, k, i);
                if (q > 0) {
                    double weight = chunk.weight(i);
                    sum += weight * q * (k == chunk.y()[i] ? Math.log1p(s[k][i] / weight) : Math.log(q));
                }
            }
        }
        return sum;
    }

    private static double probability(double[][] s, Chunk chunk, int k, int row) {
        double weight = chunk.weight(row);
        return weight == 0 ? 0 : Math.max(0, s[k][row] / weight + (k == chunk.y()[row] ? 1 : 0));
    }

    @Override
    public void clamp(double[][] s, Chunk chunk) {
        for (int i = 0; i < chunk.rows(); i++) {
            int label = (int) chunk.y()[i];
            double others = 0;
            for (int k = 0; k < s.length; k++) {
                s[k][i] = k != label && s[k][i] > 0 ? s[k][i] : 0;
                others += s[k][i];
            }
            for (int k = 0; others > chunk.weight(i) && k < s.length; k++) {
                s[k][i] *= chunk.weight(i) / others;
            }
            s[label][i] = -Math.min(others, chunk.weight(i));
        }
    }

    @Override
    public double[] room(double[][] s, Chunk chunk, int k, int l) {
        double[] room = new double[chunk.rows()];
        for (int i = 0; i < room.length; i++) {
            double q = probability(s, chunk, k, i);
            double rest = k == chunk.y()[i] && q > 0 ? -s[k][i] / chunk.weight(i) : 1 - q;
            room[i] = q * (k == l ? rest : -probability(s, chunk, l, i));
        }
        return room;
    }

    @Override
    public int groups() {
        return outputs();
    }

    @Override
    public int group(double[][] s, Chunk chunk, int row) {
        return (int) chunk.y()[row];
    }

    /**
     * The sums are the rates of a Markov chain over the classes, and the shares that cancel them are its stationary
     * distribution. The elimination of Grassmann, Taksar and Heyman finds that with no subtraction.
     */
    @Override
    public double[] balance(double[][] sums) {
        int classes = outputs();
        double[][] rates = copy(sums);
        for (int k = classes - 1; k > 0; k--) {
            double leaving = Vectors.norm1(rates[k], k);
            for (int i = 0; i < k; i++) {
                rates[i][k] /= leaving;
                Kernels.axpy(rates[i][k], rates[k], 0, rates[i], 0, k);
            }
        }
        double[] shares = new double[classes];
        shares[0] = 1;
        for (int k = 1; k < classes; k++) {
            for (int i = 0; i < k; i++) {
                shares[k] += shares[i] * rates[i][k];
            }
        }
        Vectors.scale(1 / Vectors.largest(shares, classes), shares);
        return Vectors.isFinite(shares) ? shares : new double[classes];
    }
}
