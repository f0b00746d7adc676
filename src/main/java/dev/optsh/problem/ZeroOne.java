package dev.optsh.problem;

/** 1 for a wrong sign, counting a prediction of 0 as wrong. For measuring, not for minimising. */
public record ZeroOne() implements Loss {
    @Override
    public String name() {
        return "zero_one";
    }

    @Override
    public String formula() {
        return "1 if y·p ≤ 0, else 0";
    }

    @Override
    public Convexity convexity() {
        return new Convexity(Convexity.Verdict.NOT_CONVEX, "zero_one jumps at 0");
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
        return y * p > 0 ? 0 : 1;
    }

    @Override
    public double slope(double p, double y) {
        return 0;
    }

    @Override
    public double curvature(double p, double y) {
        return 0;
    }
}
