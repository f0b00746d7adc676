package dev.optsh.linalg;

import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API. {@link Kernels} loads this class by name, once the incubator module is there. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final VectorShuffle<Double> SWAP_1 = swap(1);
    private static final VectorShuffle<Double> SWAP_2 = swap(2);
    private static final VectorShuffle<Double> SWAP_4 = swap(4);

    VectorKernel() {
        if (LANES < 2 || LANES > 8) {
            throw new UnsupportedOperationException(LANES + " lanes");
        }
    }

    @Override
    public String name() {
        return "vector, " + SPECIES.vectorBitSize() + " bits";
    }

    @Override
    public double dot(double[] x, int xAt, double[] y, int yAt, int length) {
        DoubleVector even = DoubleVector.zero(SPECIES);
        DoubleVector odd = even;
        int j = 0;
        for (; j <= length - 2 * LANES; j += 2 * LANES) {
            even = even.add(fromArray(SPECIES, x, xAt + j).mul(fromArray(SPECIES, y, yAt + j)));
            odd = odd.add(fromArray(SPECIES, x, xAt + j + LANES).mul(fromArray(SPECIES, y, yAt + j + LANES)));
        }
        if (j <= length - LANES) {
            even = even.add(fromArray(SPECIES, x, xAt + j).mul(fromArray(SPECIES, y, yAt + j)));
            j += LANES;
        }
        double tail = 0;
        for (; j < length; j++) {
            tail += x[xAt + j] * y[yAt + j];
        }
        return sum(even.add(odd)) + tail;
    }

    @Override
    public void axpy(double a, double[] x, int xAt, double[] y, int yAt, int length) {
        DoubleVector factor = DoubleVector.broadcast(SPECIES, a);
        int j = 0;
        for (; j <= length - LANES; j += LANES) {
            fromArray(SPECIES, x, xAt + j)
                    .mul(factor)
                    .add(fromArray(SPECIES, y, yAt + j))
                    .intoArray(y, yAt + j);
        }
        for (; j < length; j++) {
            y[yAt + j] += a * x[xAt + j];
        }
    }

    /** Adds the lanes in a fixed order, which {@code reduceLanes} does not promise. */
    private static double sum(DoubleVector lanes) {
        DoubleVector v = LANES > 4 ? lanes.add(lanes.rearrange(SWAP_4)) : lanes;
        v = LANES > 2 ? v.add(v.rearrange(SWAP_2)) : v;
        return v.add(v.rearrange(SWAP_1)).lane(0);
    }

    private static VectorShuffle<Double> swap(int distance) {
        return VectorShuffle.fromOp(SPECIES, lane -> (lane ^ distance) % LANES);
    }
}
