package dev.optsh.solve.dual;

import dev.optsh.linalg.Vectors;
import java.util.Arrays;

/** Positive numbers in primal and dual pairs, whose products are driven to 0 together. */
final class Pairs implements Cone {
    final double[] primal;
    final double[] dual;

    /** The change of each primal if its dual stood still. */
    final double[] wish;

    private final double[] primalChange;
    private final double[] dualChange;

    Pairs(int count) {
        primal = new double[count];
        dual = new double[count];
        wish = new double[count];
        primalChange = new double[count];
        dualChange = new double[count];
    }

    /** Starts pair i with the product μ. */
    void start(int i, double dualValue, double mu) {
        dual[i] = dualValue;
        primal[i] = mu / dualValue;
    }

    /** How far primal i falls when its dual rises by 1. */
    double give(int i) {
        return primal[i] / dual[i];
    }

    void change(int i, double ofDual) {
        dualChange[i] = ofDual;
        primalChange[i] = wish[i] - give(i) * ofDual;
    }

    @Override
    public int degree() {
        return primal.length;
    }

    @Override
    public double product(double primalStep, double dualStep) {
        double sum = 0;
        for (int i = 0; i < primal.length; i++) {
            sum += (primal[i] + primalStep * primalChange[i]) * (dual[i] + dualStep * dualChange[i]);
        }
        return sum;
    }

    @Override
    public void aim(double mu) {
        for (int i = 0; i < primal.length; i++) {
            wish[i] = (mu - primalChange[i] * dualChange[i]) / dual[i] - primal[i];
        }
    }

    @Override
    public double longestPrimalStep() {
        return longestStep(primal, primalChange);
    }

    @Override
    public double longestDualStep() {
        return longestStep(dual, dualChange);
    }

    private static double longestStep(double[] values, double[] changes) {
        double longest = Double.MAX_VALUE;
        for (int i = 0; i < values.length; i++) {
            if (values[i] + longest * changes[i] < 0) {
                longest = -values[i] / changes[i];
            }
        }
        return longest;
    }

    @Override
    public void move(double primalStep, double dualStep) {
        Vectors.axpy(primalStep, primalChange, primal);
        Vectors.axpy(dualStep, dualChange, dual);
        Arrays.fill(primalChange, 0);
        Arrays.fill(dualChange, 0);
    }
}
