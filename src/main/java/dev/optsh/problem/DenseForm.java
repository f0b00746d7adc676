package dev.optsh.problem;

import dev.optsh.linalg.Cholesky;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** A form with every entry stored. It keeps its last factorisation, so one thread at a time may use it. */
public final class DenseForm implements QuadraticForm {
    /** The share of its diagonal that is first added to a singular matrix. */
    private static final double DAMPING = 1e-10;

    private final DMatrixRMaj matrix;
    private final int size;
    private double damping;
    private @Nullable Factor factor;

    /** Shares the matrix, which must not change while this form is in use. */
    public DenseForm(DMatrixRMaj matrix) {
        this.matrix = matrix;
        this.size = matrix.numRows;
    }

    @Override
    public double diagonal(int j) {
        return matrix.data[j * size + j];
    }

    @Override
    public double[] image() {
        return new double[size];
    }

    @Override
    public void move(int j, double change, double[] image) {
        Kernels.axpy(change, matrix.data, j * size, image, 0, size);
    }

    @Override
    public double entry(int j, double vj, double[] image) {
        return image[j];
    }

    @Override
    public double[] solve(int[] face, double[] ridge, double[] b, double accuracy) {
        if (factor == null || !factor.narrowTo(face, ridge)) {
            factor = new Factor(face, ridge);
        }
        return factor.solve(face, b);
    }

    /** The inverse on a face. It serves smaller faces too, by pinning entries at 0: far cheaper than a new one. */
    private final class Factor {
        /** A column of the inverse, as it was when its entry was pinned. */
        @SuppressWarnings("ArrayRecordComponent")
        private record Pin(int at, double[] column) {}

        private final double[] ridge;
        private final Cholesky cholesky;
        /** Each entry's place in the face, or −1 if it is outside or pinned. */
        private final int[] places = new int[size];

        private final List<Pin> pins = new ArrayList<>();

        Factor(int[] face, double[] ridge) {
            this.ridge = ridge;
            Arrays.fill(places, -1);
            for (int k = 0; k < face.length; k++) {
                places[face[k]] = k;
            }
            Cholesky attempt = factorize(face);
            while (!attempt.isDefinite() && damping < 1) {
                damping = Math.max(DAMPING, 100 * damping);
                attempt = factorize(face);
            }
            this.cholesky = attempt;
        }

        private Cholesky factorize(int[] face) {
            DMatrixRMaj part = face.length == size ? matrix.copy() : Hessians.select(matrix, face);
            for (int k = 0; k < face.length; k++) {
                part.add(k, k, ridge[k] + damping * diagonal(face[k]));
            }
            return new Cholesky(part);
        }

        boolean narrowTo(int[] face, double[] wantedRidge) {
            boolean[] kept = new boolean[size];
            for (int k = 0; k < face.length; k++) {
                if (places[face[k]] < 0 || ridge[places[face[k]]] != wantedRidge[k]) {
                    return false;
                }
                kept[face[k]] = true;
            }
            int leaving = ridge.length - pins.size() - face.length;
            if (leaving > ridge.length / 16 || 2 * face.length < ridge.length) {
                return false;
            }
            for (int j = 0; j < size; j++) {
                if (places[j] >= 0 && !kept[j]) {
                    double[] unit = new double[ridge.length];
                    unit[places[j]] = 1;
                    Pin pin = new Pin(places[j], inverseTimes(unit));
                    if (!(pin.column[pin.at] > 0)) {
                        return false;
                    }
                    pins.add(pin);
                    places[j] = -1;
                }
            }
            return true;
        }

        private double[] inverseTimes(double[] b) {
            double[] v = cholesky.solve(b);
            for (Pin pin : pins) {
                Vectors.axpy(-v[pin.at] / pin.column[pin.at], pin.column, v);
            }
            return v;
        }

        double[] solve(int[] face, double[] b) {
            double[] spread = new double[ridge.length];
            for (int k = 0; k < face.length; k++) {
                spread[places[face[k]]] = b[k];
            }
            spread = inverseTimes(spread);
            double[] v = new double[face.length];
            for (int k = 0; k < face.length; k++) {
                v[k] = spread[places[face[k]]];
            }
            return v;
        }
    }
}
