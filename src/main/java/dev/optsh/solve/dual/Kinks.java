package dev.optsh.solve.dual;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.problem.ConjugateLoss;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Term;
import java.util.List;

/**
 * A sum of kinks, Σ max over low[i] ≤ s ≤ high[i] of s·(⟨row i, point⟩ − at[i]). A mean of hinge, absolute or quantile
 * losses is one. So is l1, and so are a box's walls once they are steep enough. The maximising s are the multipliers.
 */
@SuppressWarnings("ArrayRecordComponent")
record Kinks(LinearMap rows, double[] at, double[] low, double[] high) {
    /** Whether the term is a loss that is linear on either side of a kink at the label. */
    static boolean describe(Term term) {
        return term instanceof ConjugateLoss loss && loss.kinks(1).equals(List.of(new Loss.Kink(1, loss.slopes(1))));
    }

    /** The instance's mean loss: each row's slopes are multiplied by its share of the total weight. */
    static Kinks of(Instance instance, double totalWeight) {
        Loss loss = (Loss) instance.term();
        int n = (int) instance.rows().rows();
        Kinks kinks = new Kinks(LinearMap.Data.of(instance), new double[n], new double[n], new double[n]);
        instance.rows().sum(0, (none, chunk) -> {
            for (int k = 0, i = (int) chunk.firstRow(); k < chunk.rows(); k++, i++) {
                Interval slopes = loss.slopes(chunk.y()[k]);
                double share = chunk.weight(k) / totalWeight;
                kinks.at[i] = chunk.y()[k];
                kinks.low[i] = share * slopes.low();
                kinks.high[i] = share * slopes.high();
            }
        });
        return kinks;
    }

    static Kinks single(double[] row, double at, double low, double high) {
        return new Kinks(new LinearMap.Single(row), new double[] {at}, new double[] {low}, new double[] {high});
    }

    /** Multipliers as {@link Iteration#multipliers} has them: without their rows' shares of the weight. */
    static double[] unweighted(Instance instance, double[] multipliers) {
        double[] plain = new double[multipliers.length];
        for (Chunk chunk : ((MemoryExamples) instance.rows()).chunks()) {
            for (int k = 0, i = (int) chunk.firstRow(); k < chunk.rows(); k++, i++) {
                plain[i] = multipliers[i] * instance.rows().totalWeight() / chunk.weight(k);
            }
        }
        return plain;
    }

    int size() {
        return at.length;
    }

    /** A new array of ⟨row i, point⟩ − at[i]. */
    double[] residuals(double[] point) {
        double[] residuals = rows.times(point);
        Vectors.axpy(-1, at, residuals);
        return residuals;
    }

    /** The multiplier of row i at this residual. */
    double slope(int i, double residual) {
        return residual > 0 ? high[i] : low[i];
    }

    double value(double[] residuals) {
        double sum = 0;
        for (int i = 0; i < residuals.length; i++) {
            sum += slope(i, residuals[i]) * residuals[i];
        }
        return sum;
    }
}
