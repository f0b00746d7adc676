package dev.optsh.problem;

import dev.optsh.linalg.Numbers;

/** ½r² up to |r| = k, then k|r| − ½k², where r = p − y. */
public record Huber(double k) implements ConjugateLoss {
    public Huber {
        Require.positive(k, "huber's threshold", "huber(1)");
    }

    @Override
    public String name() {
        return "huber(" + Numbers.exact(k) + ")";
    }

    @Override
    public String formula() {
        return "½r² up to |r| = k, then k·|r| − ½k², with r = p − y and k = " + Numbers.exact(k);
    }

    @Override
    public Convexity convexity() {
        return Convexity.convex("huber's slope never falls");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public double value(double p, double y) {
        double r = Math.abs(p - y);
        return r <= k ? r * r / 2 : k * (r - k / 2);
    }

    @Override
    public double slope(double p, double y) {
        return Math.max(-k, Math.min(k, p - y));
    }

    @Override
    public double curvature(double p, double y) {
        return Math.abs(p - y) <= k ? 1 : 0;
    }

    @Override
    public Interval slopes(double y) {
        return new Interval(-k, k);
    }

    @Override
    public double largestCurvature(double reach) {
        return 1;
    }

    @Override
    public double conjugate(double s, double y) {
        return s * y + s * s / 2;
    }
}
