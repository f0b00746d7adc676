package dev.optsh.solve.smooth;

import dev.optsh.linalg.Kernels;
import dev.optsh.problem.QuadraticForm;
import java.util.List;

/** diag(base) + Σ factors[i]·uᵢuᵢᵀ for a few vectors u. The image of v holds each factors[i]·⟨uᵢ, v⟩. */
final class LowRankForm implements QuadraticForm {
    private final double[] base;
    private final int rank;

    /** Entry j of every vector, side by side: as it is, and times the vector's factor. */
    private final double[] plain;

    private final double[] scaled;
    private final double[] diagonal;

    LowRankForm(double[] base, List<double[]> vectors, double[] factors) {
        this.base = base;
        this.rank = vectors.size();
        this.plain = new double[base.length * rank];
        this.scaled = new double[plain.length];
        this.diagonal = new double[base.length];
        double[][] u = vectors.toArray(new double[0][]);
        for (int j = 0; j < base.length; j++) {
            for (int i = 0; i < rank; i++) {
                plain[j * rank + i] = u[i][j];
                scaled[j * rank + i] = factors[i] * u[i][j];
            }
            diagonal[j] = Math.max(1e-12 * base[j], base[j] + Kernels.dot(plain, j * rank, scaled, j * rank, rank));
        }
    }

    @Override
    public double diagonal(int j) {
        return diagonal[j];
    }

    @Override
    public double[] image() {
        return new double[rank];
    }

    @Override
    public void move(int j, double change, double[] image) {
        Kernels.axpy(change, scaled, j * rank, image, 0, rank);
    }

    @Override
    public double entry(int j, double vj, double[] image) {
        return base[j] * vj + Kernels.dot(plain, j * rank, image, 0, rank);
    }
}
