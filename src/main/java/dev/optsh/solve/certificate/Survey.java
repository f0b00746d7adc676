package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import dev.optsh.data.Pass;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Instance;
import java.io.Serializable;

/** Weighted means over the rows, from one pass, of the loss at a point and of what some slopes do to the weights. */
final class Survey implements Serializable {
    private static final long serialVersionUID = 1;

    double loss;
    double floor;

    /** The mean of |s|·(|p| + |b|): what the rounding of predictions is measured against. */
    double sensitivity;

    /** The mean of s². */
    double squares;

    /** For each group, the mean of its slopes, by output. */
    final double[][] sums;

    /** The mean of s·x, for each group apart if there are several arrays. */
    final double[][] images;

    private Survey(int groups, int outputs, int images, int weights) {
        this.sums = new double[groups][outputs];
        this.images = new double[images][weights];
    }

    static Survey of(Instance instance, DualLoss loss, double[] point, Slopes slopes) {
        Survey survey = instance.rows().fold(new Visit(loss, point, slopes, instance.columns(), instance.intercept()));
        survey.divide(instance.rows().totalWeight());
        return survey;
    }

    private void add(Survey later) {
        loss += later.loss;
        floor += later.floor;
        sensitivity += later.sensitivity;
        squares += later.squares;
        for (int g = 0; g < sums.length; g++) {
            Vectors.axpy(1, later.sums[g], sums[g]);
        }
        for (int g = 0; g < images.length; g++) {
            Vectors.axpy(1, later.images[g], images[g]);
        }
    }

    private void divide(double weight) {
        loss /= weight;
        floor /= weight;
        sensitivity /= weight;
        squares /= weight;
        for (double[] sum : sums) {
            Vectors.scale(1 / weight, sum);
        }
        for (double[] image : images) {
            Vectors.scale(1 / weight, image);
        }
    }

    /** The mean of s·x as long as a point, with each group's slopes times its share where the images are apart. */
    double[] image(double[] shares, int size) {
        double[] v = new double[size];
        int weights = images[0].length;
        for (int g = 0; g < images.length; g++) {
            Vectors.axpy(shares[g], images[g], v);
        }
        for (int g = 0; size > weights && g < sums.length; g++) {
            Kernels.axpy(shares[g], sums[g], 0, v, weights, size - weights);
        }
        return v;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Visit(DualLoss loss, double[] point, Slopes slopes, int columns, boolean intercept)
            implements Pass<Survey> {
        @Override
        public Survey start() {
            // With one output, a row adds to its own group's image alone, so keeping them apart costs nothing.
            int images = intercept && loss.outputs() == 1 ? loss.groups() : 1;
            return new Survey(loss.groups(), loss.outputs(), images, columns * loss.outputs());
        }

        @Override
        public void add(Survey sum, Chunk chunk) {
            double[][] p = loss.predict(chunk, point);
            double[][] s = slopes.of(chunk, p);
            sum.loss += loss.total(p, chunk);
            sum.floor += loss.floor(chunk);
            for (int k = 0; k < s.length; k++) {
                measure(sum, chunk, p[k], s[k], intercept ? Math.abs(point[columns * s.length + k]) : 0);
                double[][] parts = intercept ? byGroup(sum, chunk, s, k) : new double[][] {s[k]};
                for (int g = 0; g < parts.length; g++) {
                    chunk.x().addRows(parts[g], sum.images[g], k * columns);
                }
            }
        }

        private static void measure(Survey sum, Chunk chunk, double[] p, double[] s, double shift) {
            double sensitivity = 0;
            double squares = 0;
            for (int i = 0; i < s.length; i++) {
                double weight = chunk.weight(i);
                sensitivity += Math.abs(s[i]) * (Math.abs(p[i]) + shift);
                squares += weight == 0 ? 0 : s[i] * s[i] / weight;
            }
            sum.sensitivity += sensitivity;
            sum.squares += squares;
        }

        /** Adds output k's slopes to their groups' sums, and returns them as the images want them. */
        private double[][] byGroup(Survey sum, Chunk chunk, double[][] s, int k) {
            double[][] parts = new double[sum.images.length][chunk.rows()];
            double[] sums = new double[loss.groups()];
            for (int i = 0; i < chunk.rows(); i++) {
                int group = loss.group(s, chunk, i);
                sums[group] += s[k][i];
                parts[parts.length == 1 ? 0 : group][i] = s[k][i];
            }
            for (int g = 0; g < sums.length; g++) {
                sum.sums[g][k] += sums[g];
            }
            return parts;
        }

        @Override
        public void merge(Survey sum, Survey later) {
            sum.add(later);
        }
    }
}
