package dev.optsh.problem;

/** log(1 + exp(−yp)) */
public record Logistic() implements ConjugateLoss {
    @Override
    public String name() {
        return "logistic";
    }

    @Override
    public String formula() {
        return "log(1 + exp(−y·p))";
    }

    @Override
    public Convexity convexity() {
        return new Convexity(Convexity.Verdict.STRICTLY_CONVEX, "logistic has a positive second derivative");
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
        return Math.max(0, -y * p) + Math.log1p(Math.exp(-Math.abs(p)));
    }

    @Override
    public double slope(double p, double y) {
        return -y / (1 + Math.exp(y * p));
    }

    @Override
    public double curvature(double p, double y) {
        double e = Math.exp(-Math.abs(p));
        return e / ((1 + e) * (1 + e));
    }

    @Override
    public Interval slopes(double y) {
        return Interval.between(0, -y);
    }

    @Override
    public double largestCurvature(double reach) {
        return 0.25;
    }

    @Override
    public double conjugate(double s, double y) {
        double q = -s * y;
        return q <= 0 || q >= 1 ? 0 : q * Math.log(q) + (1 - q) * Math.log1p(-q);
    }
}
