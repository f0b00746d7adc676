package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.List;

/** max(q(y − p), (q − 1)(y − p)) */
public record Quantile(double q) implements ConjugateLoss {
    public Quantile {
        if (!(q > 0 && q < 1)) {
            throw new OptshException(
                    "a quantile lies strictly between 0 and 1, but this is " + Numbers.exact(q),
                    "Write quantile(0.9) for the 90th percentile.");
        }
    }

    @Override
    public String name() {
        return "quantile(" + Numbers.exact(q) + ")";
    }

    @Override
    public String formula() {
        return "max(q·(y − p), (q − 1)·(y − p)) with q = " + Numbers.exact(q);
    }

    @Override
    public Convexity convexity() {
        return Convexity.convex("quantile is a maximum of affine functions");
    }

    @Override
    public boolean isSmooth() {
        return false;
    }

    @Override
    public double value(double p, double y) {
        return Math.max(q * (y - p), (q - 1) * (y - p));
    }

    @Override
    public double slope(double p, double y) {
        return p < y ? -q : p > y ? 1 - q : 0;
    }

    @Override
    public double curvature(double p, double y) {
        return 0;
    }

    @Override
    public Interval slopes(double y) {
        return new Interval(-q, 1 - q);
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
