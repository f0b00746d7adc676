package dev.optsh.formula;

import dev.optsh.formula.Node.Variable;
import dev.optsh.linalg.Vectors;
import java.util.Arrays;
import java.util.Optional;
import java.util.TreeMap;

/** offset + Σ factor·variable, over rising indices and with no factor 0. */
@SuppressWarnings("ArrayRecordComponent")
record Affine(int[] indices, double[] factors, double offset) {
    static Optional<Affine> of(Node formula) {
        Combination combination = Combination.of(formula);
        TreeMap<Integer, Double> factors = new TreeMap<>();
        for (Combination.Part part : combination.parts()) {
            if (!(part.atom() instanceof Variable variable)) {
                return Optional.empty();
            }
            factors.merge(variable.index(), part.factor(), Double::sum);
        }
        factors.values().removeIf(factor -> factor == 0);
        Affine affine = new Affine(
                factors.keySet().stream().mapToInt(Integer::intValue).toArray(),
                factors.values().stream().mapToDouble(Double::doubleValue).toArray(),
                combination.offset());
        return Optional.of(affine).filter(a -> Double.isFinite(a.offset) && Vectors.isFinite(a.factors));
    }

    boolean isConstant() {
        return indices.length == 0;
    }

    double factorOf(int variable) {
        int at = Arrays.binarySearch(indices, variable);
        return at < 0 ? 0 : factors[at];
    }

    double norm() {
        return Vectors.norm(factors);
    }

    /** Without the offset, and scaled so that its first factor is 1: equal for all that are parallel. */
    Affine direction() {
        return new Affine(
                indices, Arrays.stream(factors).map(a -> a / factors[0]).toArray(), 0);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Affine that
                && Arrays.equals(indices, that.indices)
                && Arrays.equals(factors, that.factors)
                && offset == that.offset;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(indices) + Arrays.hashCode(factors);
    }
}
