package dev.optsh.problem;

import dev.optsh.linalg.Vectors;

/**
 * A positive semidefinite matrix H with a positive diagonal, however it is stored. It meets a vector v through v's
 * <i>image</i>: whatever the form must keep so that changing one entry of v, and reading one entry of Hv, are both cheap.
 */
public interface QuadraticForm {
    double diagonal(int j);

    /** A new image of v = 0. */
    double[] image();

    /** Brings the image up to date after v[j] += change. */
    void move(int j, double change, double[] image);

    /** (Hv)[j], given v[j] and the image. */
    double entry(int j, double vj, double[] image);

    /** Hv at the entries of a face, for a v that is given there and is 0 elsewhere. */
    default double[] multiply(int[] face, double[] v) {
        double[] image = image();
        for (int k = 0; k < face.length; k++) {
            if (v[k] != 0) {
                move(face[k], v[k], image);
            }
        }
        double[] product = new double[face.length];
        for (int k = 0; k < face.length; k++) {
            product[k] = entry(face[k], v[k], image);
        }
        return product;
    }

    /** Solves (H + diag(ridge))·v = b on a face, by conjugate gradients unless the form knows better. */
    default double[] solve(int[] face, double[] ridge, double[] b, double accuracy) {
        double[] v = new double[b.length];
        double[] residual = b.clone();
        double[] direction = new double[b.length];
        double[] scales = new double[b.length];
        for (int k = 0; k < b.length; k++) {
            scales[k] = diagonal(face[k]) + ridge[k];
        }
        double first = 0;
        double previous = Double.POSITIVE_INFINITY;
        for (int round = 0; round < Math.min(2 * b.length, 200); round++) {
            double size = 0;
            for (int k = 0; k < b.length; k++) {
                size += residual[k] * residual[k] / scales[k];
            }
            first = round == 0 ? size : first;
            if (size <= accuracy * accuracy * first) {
                break;
            }
            double momentum = size / previous;
            double flat = 0;
            for (int k = 0; k < b.length; k++) {
                direction[k] = residual[k] / scales[k] + momentum * direction[k];
                flat += 1e-12 * scales[k] * direction[k] * direction[k];
            }
            double[] product = multiply(face, direction);
            for (int k = 0; k < b.length; k++) {
                product[k] += ridge[k] * direction[k];
            }
            double bend = Vectors.dot(direction, product);
            double step = size / Math.max(bend, flat);
            Vectors.axpy(step, direction, v);
            if (bend <= flat) {
                break;
            }
            Vectors.axpy(-step, product, residual);
            previous = size;
        }
        return v;
    }
}
