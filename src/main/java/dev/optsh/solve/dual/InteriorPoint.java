package dev.optsh.solve.dual;

import dev.optsh.linalg.Cholesky;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Mehrotra's predictor-corrector method on (l2/2)·‖w‖² plus barriers. The scales of the columns do not matter to it. */
final class InteriorPoint {
    /** A step goes this share of the way to the edge of the cones. */
    private static final double CAUTION = 0.995;

    private static final int MAX_ITERATIONS = 200;

    /** The products cannot usefully fall further than this from where they began. */
    private static final double EXHAUSTED = 1e-22;

    private final List<Barrier> barriers;
    private final List<Cone> cones = new ArrayList<>();
    private final double l2;
    private final int weights;
    private final double[] point;
    private final double firstGap;
    private int degree;
    private int iterations;

    InteriorPoint(List<Barrier> barriers, double l2, int weights, double[] start) {
        this.barriers = barriers;
        this.l2 = l2;
        this.weights = weights;
        this.point = start.clone();
        for (Barrier barrier : barriers) {
            cones.addAll(barrier.cones());
        }
        for (Cone cone : cones) {
            degree += cone.degree();
        }
        firstGap = gap();
    }

    /** The point itself, which may lie a little outside the domain. */
    double[] point() {
        return point;
    }

    /** The duality gap, once the forces balance. */
    double gap() {
        return gapAfter(0, 0);
    }

    private double gapAfter(double primalStep, double dualStep) {
        double sum = 0;
        for (Cone cone : cones) {
            sum += cone.product(primalStep, dualStep);
        }
        return sum;
    }

    /** Takes a step, unless rounding has ended all progress. */
    boolean iterate() {
        double gap = gap();
        if (++iterations > MAX_ITERATIONS || !(gap > EXHAUSTED * firstGap)) {
            return false;
        }
        DMatrixRMaj curvature = new DMatrixRMaj(point.length, point.length);
        for (int j = 0; j < weights; j++) {
            curvature.set(j, j, l2);
        }
        for (Barrier barrier : barriers) {
            barrier.addCurvature(point, curvature);
        }
        Cholesky factors = new Cholesky(curvature);
        Direction predictor = direction(factors, 0, 1);
        double left = Math.min(1, gapAfter(predictor.primalStep, predictor.dualStep) / gap);
        Direction corrector = direction(factors, left * left * left * gap / degree, CAUTION);
        if (!Vectors.isFinite(corrector.change) || !(gapAfter(corrector.primalStep, corrector.dualStep) > 0)) {
            return false;
        }
        Vectors.axpy(corrector.primalStep, corrector.change, point);
        for (Cone cone : cones) {
            cone.move(corrector.primalStep, corrector.dualStep);
        }
        return true;
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Direction(double[] change, double primalStep, double dualStep) {}

    /** Newton's direction toward products of μ, and the given share of the longest steps along it. */
    private Direction direction(Cholesky factors, double mu, double share) {
        for (Cone cone : cones) {
            cone.aim(mu);
        }
        double[] force = new double[point.length];
        Kernels.axpy(l2, point, 0, force, 0, weights);
        for (Barrier barrier : barriers) {
            barrier.addForce(force);
        }
        Vectors.scale(-1, force);
        double[] change = factors.solve(force);
        for (Barrier barrier : barriers) {
            barrier.follow(change);
        }
        double primal = 1;
        double dual = 1;
        for (Cone cone : cones) {
            primal = Math.min(primal, share * cone.longestPrimalStep());
            dual = Math.min(dual, share * cone.longestDualStep());
        }
        // l2 ties the point to the forces, so the two must move together.
        return l2 > 0
                ? new Direction(change, Math.min(primal, dual), Math.min(primal, dual))
                : new Direction(change, primal, dual);
    }
}
