package dev.optsh.problem;

/** max(0, 1 − yp)² */
public record SquaredHinge() implements ConjugateLoss {
    @Override
    public String name() {
        return "squared_hinge";
    }

    @Override
    public String formula() {
        return "max(0, 1 − y·p)²";
    }

    @Override
    public Convexity convexity() {
        return Convexity.convex("squared_hinge is the square of a convex function that is never negative");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public boolean classifies() {
        return true;
    }

    @Override
    public double value(double p, double y) {
        double shortfall = Math.max(0, 1 - y * p);
        return shortfall * shortfall;
    }

    @Override
    public double slope(double p, double y) {
        return -2 * y * Math.max(0, 1 - y * p);
    }

    @Override
    public double curvature(double p, double y) {
        return y * p < 1 ? 2 : 0;
    }

    @Override
    public Interval slopes(double y) {
        return Interval.between(0, -y * Double.POSITIVE_INFINITY);
    }

    @Override
    public double largestCurvature(double reach) {
        return 2;
    }

    @Override
    public double conjugate(double s, double y) {
        return s * y + s * s / 4;
    }
}
