package dev.optsh.solve.smooth;

import dev.optsh.linalg.Kernels;
import dev.optsh.problem.QuadraticForm;

/** diag(base) + WMWᵀ, for a W of few columns. The image of v is MWᵀv. */
final class LowRankForm implements QuadraticForm {
    private final double[] base;
    private final int rank;
    private final double[] w;
    private final double[] wm;
    private final double[] diagonal;

    /** W and the symmetric M are stored by row. */
    LowRankForm(double[] base, double[] w, double[] middle, int rank) {
        this.base = base;
        this.rank = rank;
        this.w = w;
        this.wm = new double[w.length];
        this.diagonal = new double[base.length];
        double[] row = new double[rank];
        for (int j = 0; j < base.length; j++) {
            System.arraycopy(w, j * rank, row, 0, rank);
            Kernels.addRows(middle, 0, rank, rank, row, wm, j * rank, rank);
            diagonal[j] = Math.max(1e-12 * base[j], base[j] + Kernels.dot(row, 0, wm, j * rank, rank));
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
        Kernels.axpy(change, wm, j * rank, image, 0, rank);
    }

    @Override
    public double entry(int j, double vj, double[] image) {
        return base[j] * vj + Kernels.dot(w, j * rank, image, 0, rank);
    }
}
