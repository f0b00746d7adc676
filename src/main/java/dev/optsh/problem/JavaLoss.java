package dev.optsh.problem;

import java.io.Serializable;
import java.util.Optional;

/** A loss of the prediction and the label, from lambdas. Its rho, beta and lambda are those of one row, in p. */
public record JavaLoss(String name, Part valueAt, Part slopeAt, Part curvatureAt, Givens givens)
        implements Loss, Declarable<JavaLoss> {
    @FunctionalInterface
    public interface Part extends Serializable {
        double at(double p, double y);
    }

    /** The second derivative, which only Newton's method and Hessians need, is taken from nearby slopes. */
    public static JavaLoss of(Part value, Part slope) {
        return of(value, slope, (p, y) -> {
            double h = 1e-5 * Math.max(1, Math.abs(p));
            return (slope.at(p + h, y) - slope.at(p - h, y)) / (2 * h);
        });
    }

    public static JavaLoss of(Part value, Part slope, Part curvature) {
        return new JavaLoss("a Java loss", value, slope, curvature, Givens.NONE);
    }

    @Override
    public JavaLoss declared(String newName, Givens facts) {
        return new JavaLoss(newName, valueAt, slopeAt, curvatureAt, facts);
    }

    @Override
    public double value(double p, double y) {
        return valueAt.at(p, y);
    }

    @Override
    public double slope(double p, double y) {
        return slopeAt.at(p, y);
    }

    @Override
    public double curvature(double p, double y) {
        return curvatureAt.at(p, y);
    }

    @Override
    public double floor(double y) {
        return Double.NEGATIVE_INFINITY;
    }

    @Override
    public boolean classifies() {
        return givens.classifies();
    }

    @Override
    public Convexity convexity() {
        return givens.convexity(OPAQUE);
    }

    @Override
    public boolean isSmooth() {
        return givens.smooth();
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        return givens.fact(constant);
    }
}
