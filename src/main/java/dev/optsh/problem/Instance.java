package dev.optsh.problem;

import dev.optsh.data.Examples;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A problem in numbers, as solvers see it. A point is one array: {@code columns} weights for each of the {@code
 * outputs}, and then an intercept for each, if there is one. Penalties and the domain see the weights only.
 */
public record Instance(
        Term term,
        Penalty penalty,
        Domain domain,
        @Nullable Examples examples,
        int columns,
        int outputs,
        boolean intercept) {
    public Instance {
        if (intercept && (term instanceof VectorFunction || term instanceof RowFunction)) {
            throw new OptshException(
                    term.name() + " makes no prediction that an intercept could shift", "Leave out `intercept`.");
        }
        if ((long) (columns + 1) * outputs > 1 << 30) {
            throw new OptshException(
                    Numbers.count(outputs) + " classes of " + Numbers.count(columns)
                            + " weights are more than a model holds",
                    "Check which column is the label, or use a regression loss.");
        }
        domain.requireDimension(columns * outputs);
    }

    /** How many entries of a point are weights. */
    public int weights() {
        return columns * outputs;
    }

    /** The length of a point. */
    public int size() {
        return weights() + (intercept ? outputs : 0);
    }

    /** The rows of a term that {@link Term#needsData}. */
    public Examples rows() {
        return Objects.requireNonNull(examples);
    }

    public Instance on(Examples other) {
        return new Instance(term, penalty, domain, other, other.columns(), outputs, intercept);
    }

    public Instance withColumns(int count) {
        return new Instance(term, penalty, domain, examples, count, outputs, intercept);
    }

    /** A point of this instance, laid out for one with more or fewer columns. New weights are 0. */
    public double[] resize(double[] point, Instance other) {
        double[] resized = new double[other.size()];
        for (int k = 0; k < outputs; k++) {
            System.arraycopy(point, k * columns, resized, k * other.columns, Math.min(columns, other.columns));
        }
        System.arraycopy(point, weights(), resized, other.weights(), size() - weights());
        return resized;
    }

    public Instance with(Penalty other) {
        return new Instance(term, other, domain, examples, columns, outputs, intercept);
    }

    /** Whether {@link #prox} can move a point. */
    public boolean hasProx() {
        return penalty.l1() > 0 || !domain.isEverywhere();
    }

    /** The whole objective. */
    public double value(double[] point) {
        double penalties = penalty.value(point, weights());
        if (term instanceof VectorFunction function) {
            return function.value(point) + penalties;
        }
        RowLoss loss = rowLoss();
        return rows().sum(1, (sum, chunk) -> sum[0] += loss.total(chunk, point))[0] / rows().totalWeight() + penalties;
    }

    /** Writes a subgradient of the term plus l2, but without l1, which is left to the prox. */
    public void gradient(double[] point, double[] gradient) {
        differentiate(point, gradient, false);
    }

    /** A new subgradient of the whole objective. At a weight of 0, l1 adds the slope that leaves the least. */
    public double[] subgradient(double[] point) {
        double[] s = new double[size()];
        gradient(point, s);
        for (int j = 0; j < weights() && penalty.l1() > 0; j++) {
            s[j] = point[j] == 0 ? Vectors.shrink(s[j], penalty.l1()) : s[j] + Math.copySign(penalty.l1(), point[j]);
        }
        return s;
    }

    /** {@link #value} and {@link #gradient} in one pass. */
    public double valueAndGradient(double[] point, double[] gradient) {
        return differentiate(point, gradient, true) + penalty.value(point, weights());
    }

    private double differentiate(double[] point, double[] gradient, boolean withValue) {
        double value;
        if (term instanceof VectorFunction function) {
            function.gradient(point, gradient);
            value = withValue ? function.value(point) : 0;
        } else {
            RowLoss loss = rowLoss();
            int size = size();
            double[] sums = rows().sum(size + 1, (sum, chunk) -> {
                double total = loss.addGradient(chunk, point, sum, withValue);
                sum[size] += total;
            });
            Vectors.scale(1 / rows().totalWeight(), sums);
            System.arraycopy(sums, 0, gradient, 0, size);
            value = sums[size];
        }
        addRidge(point, gradient);
        return value;
    }

    /** gradient += l2·w */
    public void addRidge(double[] point, double[] gradient) {
        if (penalty.l2() > 0) {
            Kernels.axpy(penalty.l2(), point, 0, gradient, 0, weights());
        }
    }

    /** The joint prox of step·l1 and the domain, in place. */
    public void prox(double[] point, double step) {
        domain.prox(point, weights(), step * penalty.l1());
    }

    /** The term as it meets rows. */
    public RowLoss rowLoss() {
        return RowLoss.of(term, columns, outputs, intercept);
    }
}
