package dev.optsh.problem;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import java.util.Optional;

/** exp(p) − yp, for counts y. */
public record Poisson() implements ConjugateLoss {
    @Override
    public String name() {
        return "poisson";
    }

    @Override
    public String formula() {
        return "exp(p) − y·p";
    }

    @Override
    public Convexity convexity() {
        return new Convexity(Convexity.Verdict.STRICTLY_CONVEX, "poisson has a positive second derivative");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public double value(double p, double y) {
        return Math.exp(p) - y * p;
    }

    @Override
    public double slope(double p, double y) {
        return Math.exp(p) - y;
    }

    @Override
    public double curvature(double p, double y) {
        return Math.exp(p);
    }

    @Override
    public Interval slopes(double y) {
        return new Interval(-y, Double.POSITIVE_INFINITY);
    }

    @Override
    public double largestCurvature(double reach) {
        return Math.exp(reach);
    }

    @Override
    public double floor(double y) {
        return -conjugate(0, y);
    }

    @Override
    public Optional<String> refusal(double y) {
        return y < 0 ? Optional.of("poisson needs labels that are not negative") : Optional.empty();
    }

    @Override
    public double conjugate(double s, double y) {
        double rate = s + y;
        return rate <= 0 ? 0 : rate * (Math.log(rate) - 1);
    }

    @Override
    public double total(double[] p, Chunk chunk) {
        double[] y = chunk.y();
        double[] values = p.clone();
        Kernels.exp(values);
        for (int i = 0; i < p.length; i++) {
            values[i] -= y[i] * p[i];
        }
        return Vectors.sum(Rows.weigh(values, chunk));
    }

    @Override
    public void toSlopes(double[] p, Chunk chunk) {
        double[] y = chunk.y();
        Kernels.exp(p);
        for (int i = 0; i < p.length; i++) {
            p[i] -= y[i];
        }
        Rows.weigh(p, chunk);
    }
}
