package dev.optsh.problem;

import dev.optsh.linalg.Vectors;

/** A projection written in Java, with the declared radius of a ball around 0 that holds its whole domain. */
public record JavaDomain(String name, Domain projection, double radius) implements Domain {
    public static JavaDomain of(Domain projection) {
        return new JavaDomain(projection.name(), projection, Double.POSITIVE_INFINITY);
    }

    public JavaDomain named(String newName) {
        return new JavaDomain(newName, projection, radius);
    }

    /** Declares B, which earns the theorems and the gap of a bounded domain. */
    public JavaDomain within(double largestNorm) {
        return new JavaDomain(name, projection, Require.nonNegative(largestNorm, "a domain's radius", "within(10)"));
    }

    @Override
    public void project(double[] w, int d) {
        projection.project(w, d);
    }

    @Override
    public double support(double[] v, int d, double l1) {
        return Double.isFinite(radius) ? new Ball(radius).support(v, d, l1) : radius;
    }

    @Override
    public double farthest(double[] from, int d) {
        return radius + Vectors.norm(from, d);
    }
}
