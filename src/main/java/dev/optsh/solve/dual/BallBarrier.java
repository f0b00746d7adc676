package dev.optsh.solve.dual;

import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * ‖w‖ ≤ radius in an interior-point method: x = (w, radius) and its dual y lie in the second-order cone. Steps are taken
 * in the scaling W of Nesterov and Todd, for which W⁻¹x = Wy. A vector of the cone has its axis last.
 */
final class BallBarrier implements Barrier, Cone {
    private final int d;
    private final double[] x;
    private final double[] y;
    private double[] xChange;
    private double[] yChange;

    /** The change of y if x stood still. */
    private double[] wish = {};

    /** W is this size times the hyperbolic rotation that takes the axis to this direction. */
    private double size;

    private double[] direction = {};

    /** Starts at w = 0, with the product at μ. */
    BallBarrier(int d, double radius, double mu) {
        this.d = d;
        x = new double[d + 1];
        y = new double[d + 1];
        xChange = new double[d + 1];
        yChange = new double[d + 1];
        x[d] = radius;
        y[d] = mu / radius;
    }

    @Override
    public List<Cone> cones() {
        return List.of(this);
    }

    @Override
    public void addCurvature(double[] point, DMatrixRMaj curvature) {
        double xLength = Math.sqrt(minkowski(x, x));
        double yLength = Math.sqrt(minkowski(y, y));
        double twice = Math.sqrt(2 + 2 * Vectors.dot(x, y) / (xLength * yLength));
        size = Math.sqrt(xLength / yLength);
        direction = new double[d + 1];
        for (int j = 0; j <= d; j++) {
            direction[j] = (x[j] / xLength + (j == d ? y[j] : -y[j]) / yLength) / twice;
        }
        for (int j = 0; j < d; j++) {
            curvature.add(j, j, 1 / (size * size));
        }
        new LinearMap.Single(Arrays.copyOf(direction, d)).addSquares(new double[] {2 / (size * size)}, curvature);
    }

    private double minkowski(double[] a, double[] b) {
        return a[d] * b[d] - Kernels.dot(a, 0, b, 0, d);
    }

    /** Wv for the power 1, and W⁻¹v for −1. */
    private double[] scaled(double[] v, int power) {
        double along = power * Kernels.dot(direction, 0, v, 0, d);
        double[] result = v.clone();
        Kernels.axpy(power * (v[d] + along / (1 + direction[d])), direction, 0, result, 0, d);
        result[d] = direction[d] * v[d] + along;
        Vectors.scale(power > 0 ? size : 1 / size, result);
        return result;
    }

    /** Solves λ∘(W·wish + λ) = μe − (W⁻¹Δx)∘(WΔy), where λ = Wy and a∘b = (a[d]·b + b[d]·a, ⟨a, b⟩). */
    @Override
    public void aim(double mu) {
        double[] lambda = scaled(y, 1);
        double[] a = scaled(xChange, -1);
        double[] b = scaled(yChange, 1);
        double[] target = new double[d + 1];
        for (int j = 0; j < d; j++) {
            target[j] = -a[d] * b[j] - b[d] * a[j];
        }
        target[d] = mu - Vectors.dot(a, b);
        double axis = minkowski(lambda, target) / minkowski(lambda, lambda);
        for (int j = 0; j < d; j++) {
            target[j] = (target[j] - axis * lambda[j]) / lambda[d];
        }
        target[d] = axis;
        wish = Vectors.minus(scaled(target, -1), y);
    }

    @Override
    public void addForce(double[] force) {
        for (int j = 0; j < d; j++) {
            force[j] -= y[j] + wish[j];
        }
    }

    @Override
    public void follow(double[] step) {
        System.arraycopy(step, 0, xChange, 0, d);
        yChange = Vectors.minus(wish, scaled(scaled(xChange, -1), -1));
    }

    @Override
    public int degree() {
        return 1;
    }

    @Override
    public double product(double primalStep, double dualStep) {
        return Vectors.dot(x, y)
                + primalStep * Vectors.dot(xChange, y)
                + dualStep * (Vectors.dot(x, yChange) + primalStep * Vectors.dot(xChange, yChange));
    }

    @Override
    public double longestPrimalStep() {
        return longestStep(x, xChange);
    }

    @Override
    public double longestDualStep() {
        return longestStep(y, yChange);
    }

    /** The least positive root of the quadratic that is 0 on the cone's surface. */
    private double longestStep(double[] v, double[] change) {
        double a = minkowski(change, change);
        double b = minkowski(v, change);
        double c = minkowski(v, v);
        double divisor = Math.sqrt(Math.max(0, b * b - a * c)) - b;
        return divisor > 0 ? c / divisor : Double.MAX_VALUE;
    }

    @Override
    public void move(double primalStep, double dualStep) {
        Vectors.axpy(primalStep, xChange, x);
        Vectors.axpy(dualStep, yChange, y);
        xChange = new double[d + 1];
        yChange = new double[d + 1];
    }
}
