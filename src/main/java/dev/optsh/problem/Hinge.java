package dev.optsh.problem;

import java.util.List;

/** max(0, 1 − yp) */
public record Hinge() implements ConjugateLoss {
    @Override
    public String name() {
        return "hinge";
    }

    @Override
    public String formula() {
        return "max(0, 1 − y·p)";
    }

    @Override
    public Convexity convexity() {
        return Convexity.convex("hinge is a maximum of affine functions");
    }

    @Override
    public boolean isSmooth() {
        return false;
    }

    @Override
    public boolean classifies() {
        return true;
    }

    @Override
    public double value(double p, double y) {
        return Math.max(0, 1 - y * p);
    }

    @Override
    public double slope(double p, double y) {
        return y * p < 1 ? -y : 0;
    }

    @Override
    public double curvature(double p, double y) {
        return 0;
    }

    @Override
    public Interval slopes(double y) {
        return Interval.between(0, -y);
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
