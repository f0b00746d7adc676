package dev.optsh.solve.dual;

import dev.optsh.linalg.Vectors;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * ‖w‖₁ ≤ radius in an interior-point method: w = plus − minus and Σ(plus + minus) + spare = radius. The spare's dual ν
 * bounds each weight's multiplier s, so the duals of minus and plus are ν + s and ν − s.
 */
final class L1BallBarrier implements Barrier {
    private final int d;
    private final double radius;
    private final Pairs minus;
    private final Pairs plus;
    private final Pairs spare = new Pairs(1);
    private final double[] response;
    private final double[] strain;

    /** How far each s falls when ν rises by 1. */
    private final double[] coupling;

    private double[] w = {};
    private double stiffness;

    /** The change of ν if the point stood still. */
    private double drift;

    /** Starts at w = 0, with every product at μ. */
    L1BallBarrier(int d, double radius, double mu) {
        this.d = d;
        this.radius = radius;
        minus = new Pairs(d);
        plus = new Pairs(d);
        response = new double[d];
        strain = new double[d];
        coupling = new double[d];
        double nu = mu * (2 * d + 1) / radius;
        spare.start(0, nu, mu);
        for (int j = 0; j < d; j++) {
            minus.start(j, nu, mu);
            plus.start(j, nu, mu);
        }
    }

    @Override
    public List<Cone> cones() {
        return List.of(minus, plus, spare);
    }

    @Override
    public void addCurvature(double[] point, DMatrixRMaj curvature) {
        w = point;
        stiffness = spare.give(0);
        for (int j = 0; j < d; j++) {
            response[j] = 1 / (minus.give(j) + plus.give(j));
            coupling[j] = response[j] * (minus.give(j) - plus.give(j));
            stiffness += 4 * response[j] * minus.give(j) * plus.give(j);
        }
        new LinearMap.Weights(d).addSquares(response, curvature);
        new LinearMap.Single(coupling).addSquares(new double[] {1 / stiffness}, curvature);
    }

    @Override
    public void addForce(double[] force) {
        double overshoot = spare.primal[0] + spare.wish[0] - radius;
        for (int j = 0; j < d; j++) {
            double above = plus.primal[j] + plus.wish[j];
            double below = minus.primal[j] + minus.wish[j];
            strain[j] = w[j] - above + below;
            overshoot += above + below - coupling[j] * strain[j];
        }
        drift = overshoot / stiffness;
        for (int j = 0; j < d; j++) {
            force[j] += (minus.dual[j] - plus.dual[j]) / 2 + response[j] * strain[j] - coupling[j] * drift;
        }
    }

    @Override
    public void follow(double[] step) {
        double ofNu = drift - Vectors.dot(coupling, step) / stiffness;
        spare.change(0, ofNu);
        for (int j = 0; j < d; j++) {
            double ofS = response[j] * (strain[j] + step[j]) - coupling[j] * ofNu;
            minus.change(j, ofNu + ofS);
            plus.change(j, ofNu - ofS);
        }
    }
}
