package dev.optsh.formula;

import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Spectrum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** A symmetric matrix as a sum of outer products, which bounds a Hessian from below or above. */
final class QuadraticForm {
    /** Up to this size eigenvalues are computed; past it, Gershgorin's discs bound them. */
    static final int MAX_EXACT = 1000;

    /** weight·(abᵀ + baᵀ)/2 */
    private record Outer(double weight, Affine a, Affine b) {}

    private final List<Outer> terms = new ArrayList<>();

    void add(double weight, Affine a, Affine b) {
        if (weight != 0 && !a.isConstant() && !b.isConstant()) {
            terms.add(new Outer(weight, a, b));
        }
    }

    /** Over the first d variables. */
    Spectrum spectrum(int d) {
        double[] centres = new double[d];
        double[] radii = new double[d];
        for (Outer term : terms) {
            addDiscs(term.weight() / 2, term.a(), term.b(), centres, radii);
            addDiscs(term.weight() / 2, term.b(), term.a(), centres, radii);
        }
        if (!Vectors.isFinite(centres) || !Vectors.isFinite(radii)) {
            return new Spectrum(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0);
        }
        if (d > MAX_EXACT || Vectors.isZero(radii, d)) {
            Interval discs = Spectrum.gershgorin(centres, radii);
            return new Spectrum(discs.low(), discs.high(), 0);
        }
        DMatrixRMaj matrix = new DMatrixRMaj(d, d);
        for (Outer term : terms) {
            int[] columns = term.b().indices();
            double[] b = term.b().factors();
            for (int i = 0; i < term.a().indices().length; i++) {
                int row = term.a().indices()[i] * d;
                double factor = term.weight() * term.a().factors()[i];
                for (int j = 0; j < columns.length; j++) {
                    matrix.data[row + columns[j]] += factor * b[j];
                }
            }
        }
        Spectrum spectrum = Spectrum.of(Spectrum.symmetricPart(matrix));
        // Adding up the terms rounded too, so a least eigenvalue this near 0 proves no strong convexity.
        double noise = (terms.size() + 1) * Math.ulp(Arrays.stream(radii).max().orElseThrow());
        return Math.abs(spectrum.least()) <= noise
                ? new Spectrum(Math.min(0, spectrum.least()), spectrum.greatest(), spectrum.slack() + noise)
                : spectrum;
    }

    /** Adds the rows of weight·abᵀ. */
    private static void addDiscs(double weight, Affine a, Affine b, double[] centres, double[] radii) {
        double size = Vectors.norm1(b.factors(), b.factors().length);
        for (int i = 0; i < a.indices().length; i++) {
            int row = a.indices()[i];
            double factor = weight * a.factors()[i];
            double diagonal = b.factorOf(row);
            centres[row] += factor * diagonal;
            radii[row] += Math.abs(factor) * (size - Math.abs(diagonal));
        }
    }
}
