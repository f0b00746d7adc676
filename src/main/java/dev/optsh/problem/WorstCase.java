package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.ejml.data.DMatrixRMaj;

/** Nesterov's chain: from 0, each gradient reaches one coordinate more, so no gradient method can be quick on it. */
public record WorstCase(int d, double beta) implements VectorFunction {
    public WorstCase {
        if (d < 1) {
            throw new OptshException("worst_case needs at least one dimension", "Write worst_case(201, 1).");
        }
        Require.positive(beta, "the beta of worst_case", "worst_case(201, 1)");
    }

    @Override
    public String name() {
        return "worst_case(" + d + ", " + Numbers.exact(beta) + ")";
    }

    @Override
    public String formula() {
        return "(β/8)·(w[0]² + Σ(w[j] − w[j+1])² + w[d−1]² − 2·w[0])";
    }

    @Override
    public Convexity convexity() {
        return new Convexity(Convexity.Verdict.STRONGLY_CONVEX, "it is a quadratic whose eigenvalues are positive");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public boolean isQuadratic() {
        return true;
    }

    @Override
    public OptionalInt dimension() {
        return OptionalInt.of(d);
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        double sine = Math.sin(Math.PI / (2 * (d + 1.0)));
        return switch (constant) {
            case BETA -> Optional.of(Fact.derived(beta, "every eigenvalue of the Hessian is below it"));
            case LAMBDA ->
                Optional.of(Fact.derived(
                        beta * sine * sine * (1 - 1e-15), "the Hessian's least eigenvalue, β·sin²(π/(2d + 2))"));
            case OPTIMUM -> Optional.of(Fact.derived(-beta / 8 * d / (d + 1.0), "−(β/8)·d/(d + 1)"));
            default -> Optional.empty();
        };
    }

    @Override
    public Optional<double[]> minimizer() {
        double[] w = new double[d];
        Arrays.setAll(w, j -> (d - j) / (d + 1.0));
        return Optional.of(w);
    }

    @Override
    public double cost(int size) {
        return 50.0 * size;
    }

    @Override
    public double value(double[] w) {
        double sum = w[0] * w[0] + w[d - 1] * w[d - 1] - 2 * w[0];
        for (int j = 0; j + 1 < d; j++) {
            sum += (w[j] - w[j + 1]) * (w[j] - w[j + 1]);
        }
        return beta / 8 * sum;
    }

    @Override
    public void gradient(double[] w, double[] gradient) {
        // The term −2·w[0] acts as a neighbour held at 1, and the far end as one held at 0.
        for (int j = 0; j < d; j++) {
            gradient[j] = beta / 4 * (2 * w[j] - (j == 0 ? 1 : w[j - 1]) - (j == d - 1 ? 0 : w[j + 1]));
        }
    }

    @Override
    public Optional<DMatrixRMaj> hessian(double[] w) {
        DMatrixRMaj hessian = new DMatrixRMaj(d, d);
        for (int j = 0; j < d; j++) {
            hessian.set(j, j, beta / 2);
            if (j > 0) {
                hessian.set(j, j - 1, -beta / 4);
                hessian.set(j - 1, j, -beta / 4);
            }
        }
        return Optional.of(hessian);
    }
}
