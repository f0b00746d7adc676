package dev.optsh.problem;

import java.util.List;

/** |p − y| */
public record Absolute() implements ConjugateLoss {
    @Override
    public String name() {
        return "absolute";
    }

    @Override
    public String formula() {
        return "|p − y|";
    }

    @Override
    public Convexity convexity() {
        return Convexity.convex("absolute is a maximum of affine functions");
    }

    @Override
    public boolean isSmooth() {
        return false;
    }

    @Override
    public double value(double p, double y) {
        return Math.abs(p - y);
    }

    @Override
    public double slope(double p, double y) {
        return Math.signum(p - y);
    }

    @Override
    public double curvature(double p, double y) {
        return 0;
    }

    @Override
    public Interval slopes(double y) {
        return new Interval(-1, 1);
    }

    @Override
    public List<Kink> kinks(double y) {
        return List.of(new Kink(y, slopes(y)));
    }

    @Override
    public double conjugate(double s, double y) {
        return s * y;
    }
}
