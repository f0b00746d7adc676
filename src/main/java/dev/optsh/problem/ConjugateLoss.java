package dev.optsh.problem;

/** A convex loss that knows its conjugate, which is what a duality gap is made of. */
public interface ConjugateLoss extends Loss {
    /** sup over p of s·p − value(p, y), for s in {@link #slopes}. */
    double conjugate(double s, double y);
}
