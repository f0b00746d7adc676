package dev.optsh.problem;

import dev.optsh.linalg.OptshException;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** A curved, narrow valley. It has two dimensions unless the start has more. */
public record Rosenbrock(int d) implements VectorFunction {
    public Rosenbrock {
        if (d < 2) {
            throw new OptshException("rosenbrock needs at least two weights", "Start it `from [-1.2, 1]`.");
        }
    }

    public Rosenbrock() {
        this(2);
    }

    @Override
    public VectorFunction sized(double @Nullable [] start) {
        return start == null ? this : new Rosenbrock(start.length);
    }

    @Override
    public String name() {
        return "rosenbrock";
    }

    @Override
    public String formula() {
        return "Σ 100·(w[j+1] − w[j]²)² + (1 − w[j])²";
    }

    @Override
    public Convexity convexity() {
        return new Convexity(
                Convexity.Verdict.NOT_CONVEX, "rosenbrock's second derivative in w[0] is −398 at w[0] = 0, w[1] = 1");
    }

    @Override
    public boolean isSmooth() {
        return true;
    }

    @Override
    public OptionalInt dimension() {
        return OptionalInt.of(d);
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        return constant == Constant.OPTIMUM
                ? Optional.of(Fact.derived(0, "a sum of squares, which all vanish where every weight is 1"))
                : Optional.empty();
    }

    @Override
    public Optional<double[]> minimizer() {
        double[] ones = new double[d];
        Arrays.fill(ones, 1);
        return Optional.of(ones);
    }

    @Override
    public double cost(int size) {
        return 50.0 * size;
    }

    @Override
    public double value(double[] w) {
        double sum = 0;
        for (int j = 0; j + 1 < d; j++) {
            double offValley = w[j + 1] - w[j] * w[j];
            sum += 100 * offValley * offValley + (1 - w[j]) * (1 - w[j]);
        }
        return sum;
    }

    @Override
    public void gradient(double[] w, double[] gradient) {
        gradient[0] = 0;
        for (int j = 0; j + 1 < d; j++) {
            double offValley = w[j + 1] - w[j] * w[j];
            gradient[j] += -400 * w[j] * offValley - 2 * (1 - w[j]);
            gradient[j + 1] = 200 * offValley;
        }
    }

    @Override
    public Optional<DMatrixRMaj> hessian(double[] w) {
        DMatrixRMaj hessian = new DMatrixRMaj(d, d);
        for (int j = 0; j + 1 < d; j++) {
            hessian.add(j, j, 1200 * w[j] * w[j] - 400 * w[j + 1] + 2);
            hessian.set(j, j + 1, -400 * w[j]);
            hessian.set(j + 1, j, -400 * w[j]);
            hessian.set(j + 1, j + 1, 200);
        }
        return Optional.of(hessian);
    }
}
