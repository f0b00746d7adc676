package dev.optsh.problem;

import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Convexity.Verdict;
import java.util.Optional;
import java.util.OptionalInt;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.jspecify.annotations.Nullable;

/** ½wᵀAw − bᵀw */
public final class Quadratic implements VectorFunction {
    private static final long serialVersionUID = 1;

    private final DMatrixRMaj hessian;
    private final double[] b;
    private transient volatile @Nullable Solved solved;

    /** What takes d³ operations to find. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Solved(Spectrum spectrum, double @Nullable [] minimizer) {}

    public Quadratic(DMatrixRMaj a, double[] b) {
        if (a.numRows != a.numCols || a.numRows != b.length || b.length == 0) {
            throw new OptshException(
                    "quadratic needs a d × d matrix and a vector of d, but has " + a.numRows + " × " + a.numCols
                            + " and " + b.length,
                    "Write, for example, quadratic(diag([1, 10]), [1, 1]).");
        }
        if (!Vectors.isFinite(a.data) || !Vectors.isFinite(b)) {
            throw new OptshException("quadratic needs finite numbers", "Check its matrix and vector.");
        }
        this.hessian = Spectrum.symmetricPart(a);
        this.b = b.clone();
    }

    @Override
    public String name() {
        return "quadratic";
    }

    @Override
    public String formula() {
        return "½·wᵀAw − bᵀw";
    }

    @Override
    public Convexity convexity() {
        Spectrum spectrum = solved().spectrum();
        String reason = "the least eigenvalue of (A + Aᵀ)/2 is ";
        if (spectrum.least() <= 0 && spectrum.isSemidefinite()) {
            return Convexity.convex(reason + (spectrum.slack() == 0 ? "0" : "0, to rounding"));
        }
        return new Convexity(
                spectrum.least() > 0 ? Verdict.STRONGLY_CONVEX : Verdict.NOT_CONVEX,
                reason + Numbers.brief(spectrum.least()));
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
        return OptionalInt.of(b.length);
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        Spectrum spectrum = solved().spectrum();
        return switch (constant) {
            case BETA -> Optional.of(Fact.derived(spectrum.magnitude(), "the largest |eigenvalue| of (A + Aᵀ)/2"));
            case LAMBDA ->
                Optional.of(Fact.derived(spectrum.least(), "the least eigenvalue of (A + Aᵀ)/2"))
                        .filter(fact -> fact.value() > 0);
            case OPTIMUM -> minimizer().map(w -> Fact.derived(leastValue(w, spectrum.least()), "the value at Aw = b"));
            default -> Optional.empty();
        };
    }

    /** Allows for the error in the computed minimiser, by f* ≥ f(w) − ‖∇f(w)‖²/(2λ). */
    private double leastValue(double[] w, double lambda) {
        double[] residual = new double[w.length];
        gradient(w, residual);
        return value(w) - (lambda > 0 ? Vectors.dot(residual, residual) / (2 * lambda) : 0);
    }

    @Override
    public Optional<double[]> minimizer() {
        return Optional.ofNullable(solved().minimizer()).map(double[]::clone);
    }

    @Override
    public double value(double[] w) {
        double value = 0;
        for (int i = 0; i < b.length; i++) {
            value += w[i] * (rowTimes(i, w) / 2 - b[i]);
        }
        return value;
    }

    @Override
    public void gradient(double[] w, double[] gradient) {
        for (int i = 0; i < b.length; i++) {
            gradient[i] = rowTimes(i, w) - b[i];
        }
    }

    @Override
    public Optional<DMatrixRMaj> hessian(double[] w) {
        return Optional.of(hessian.copy());
    }

    private double rowTimes(int i, double[] w) {
        return Kernels.dot(hessian.data, i * b.length, w, 0, b.length);
    }

    private Solved solved() {
        Solved known = solved;
        if (known == null) {
            Spectrum spectrum = Spectrum.of(hessian);
            known = new Solved(spectrum, spectrum.isSemidefinite() ? solve(spectrum.least() > 0) : null);
            solved = known;
        }
        return known;
    }

    /** A solution of Aw = b. Of singular systems it takes only those in which rounding plays no part. */
    private double @Nullable [] solve(boolean regular) {
        int d = b.length;
        double[] w = new double[d];
        if (Vectors.isZero(b, d)) {
            return w;
        }
        if (MatrixFeatures_DDRM.isUpperTriangle(hessian, 0, 0)) {
            for (int j = 0; j < d; j++) {
                w[j] = b[j] == 0 ? 0 : b[j] / hessian.get(j, j);
            }
            return Vectors.isFinite(w) ? w : null;
        }
        return regular && CommonOps_DDRM.solveSPD(hessian, DMatrixRMaj.wrap(d, 1, b), DMatrixRMaj.wrap(d, 1, w))
                ? w
                : null;
    }
}
