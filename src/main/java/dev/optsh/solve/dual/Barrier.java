package dev.optsh.solve.dual;

import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * A part of a problem in an interior-point method. It pulls on the point with a force, which after a Newton step Δ is
 * force + curvature·Δ.
 */
interface Barrier {
    List<Cone> cones();

    /** Begins an iteration at the point, and adds the curvature there. */
    void addCurvature(double[] point, DMatrixRMaj curvature);

    /** Adds the force, given what the cones aim at. */
    void addForce(double[] force);

    /** Works out the cones' direction from the point's. */
    void follow(double[] step);
}
