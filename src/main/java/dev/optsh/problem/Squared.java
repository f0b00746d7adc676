package dev.optsh.problem;

/** ½(p − y)² */
public record Squared() implements ConjugateLoss {
    @Override
    public String name() {
        return "squared";
    }

    @Override
    public String formula() {
        return "½(p − y)²";
    }

    @Override
    public Convexity convexity() {
        return new Convexity(Convexity.Verdict.STRONGLY_CONVEX, "squared has second derivative 1");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public double value(double p, double y) {
        return (p - y) * (p - y) / 2;
    }

    @Override
    public double slope(double p, double y) {
        return p - y;
    }

    @Override
    public double curvature(double p, double y) {
        return 1;
    }

    @Override
    public double largestCurvature(double reach) {
        return 1;
    }

    @Override
    public double leastCurvature() {
        return 1;
    }

    @Override
    public double conjugate(double s, double y) {
        return s * y + s * s / 2;
    }
}
