package dev.optsh.linalg;

import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorShuffle;
import jdk.incubator.vector.VectorSpecies;

/** The kernels on the Vector API. {@link Kernels} loads this class by name, once the incubator module is there. */
final class VectorKernel implements Kernel {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();
    private static final VectorShuffle<Double> SWAP_1 = swap(1);
    private static final VectorShuffle<Double> SWAP_2 = swap(2);
    private static final VectorShuffle<Double> SWAP_4 = swap(4);
    private static final VectorMask<Double> ODD = VectorMask.fromLong(SPECIES, 0b10101010);
    private static final VectorMask<Double> ODD_PAIR = VectorMask.fromLong(SPECIES, 0b11001100);

    /** Eight lanes come with 32 registers. With 16, a fourth row would spill, and halve the speed. */
    private static final int TILE_ROWS = LANES == 8 ? 4 : 3;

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
    public void scaleInto(double a, double[] x, int xAt, double[] y, int yAt, int length) {
        if (length == Gram.STRIP) {
            // A constant count unrolls whole, where setting up a loop would cost more than its few turns.
            for (int j = 0; j < Gram.STRIP; j += LANES) {
                fromArray(SPECIES, x, xAt + j).mul(a).intoArray(y, yAt + j);
            }
        } else {
            for (int j = 0; j < length; j++) {
                y[yAt + j] = a * x[xAt + j];
            }
        }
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

    @Override
    public void multiply(double[] x, int xAt, int stride, int rows, double[] w, int wAt, int length, double[] out) {
        double[] tail = tail(w, wAt, length);
        // Four rows far apart are four streams for the prefetcher, which keeps more of memory in flight than one.
        int quarter = rows / 4;
        for (int i = 0; i < quarter; i++) {
            dotFour(x, xAt + i * stride, quarter * stride, w, wAt, length, tail, out, i, quarter);
        }
        for (int i = 4 * quarter; i < rows; i++) {
            out[i] = dot(x, xAt + i * stride, w, wAt, length);
        }
    }

    /** A row's last vector overlaps the one before it, so it meets the end of w with zeros over that overlap. */
    private static double[] tail(double[] w, int wAt, int length) {
        double[] tail = new double[LANES];
        int rest = length % LANES;
        System.arraycopy(w, wAt + length - rest, tail, LANES - rest, rest);
        return tail;
    }

    private static void dotFour(
            double[] x,
            int at0,
            int apart,
            double[] w,
            int wAt,
            int length,
            double[] tail,
            double[] out,
            int i,
            int step) {
        int at1 = at0 + apart;
        int at2 = at1 + apart;
        int at3 = at2 + apart;
        DoubleVector s0 = DoubleVector.zero(SPECIES);
        DoubleVector s1 = s0;
        DoubleVector s2 = s0;
        DoubleVector s3 = s0;
        int last = length - LANES;
        for (int j = 0; j <= last; j += LANES) {
            DoubleVector v = fromArray(SPECIES, w, wAt + j);
            s0 = s0.add(fromArray(SPECIES, x, at0 + j).mul(v));
            s1 = s1.add(fromArray(SPECIES, x, at1 + j).mul(v));
            s2 = s2.add(fromArray(SPECIES, x, at2 + j).mul(v));
            s3 = s3.add(fromArray(SPECIES, x, at3 + j).mul(v));
        }
        DoubleVector v = fromArray(SPECIES, tail, 0);
        s0 = s0.add(fromArray(SPECIES, x, at0 + last).mul(v));
        s1 = s1.add(fromArray(SPECIES, x, at1 + last).mul(v));
        s2 = s2.add(fromArray(SPECIES, x, at2 + last).mul(v));
        s3 = s3.add(fromArray(SPECIES, x, at3 + last).mul(v));
        // The four sums share their shuffles, and end in lanes 0 to 3. Two lanes cannot hold them, and skip the merge.
        s0 = s0.add(s0.rearrange(SWAP_1)).blend(s1.add(s1.rearrange(SWAP_1)), ODD);
        s2 = s2.add(s2.rearrange(SWAP_1)).blend(s3.add(s3.rearrange(SWAP_1)), ODD);
        if (LANES > 2) {
            s0 = s0.add(s0.rearrange(SWAP_2)).blend(s2.add(s2.rearrange(SWAP_2)), ODD_PAIR);
            s2 = s0 = LANES > 4 ? s0.add(s0.rearrange(SWAP_4)) : s0;
        }
        out[i] = s0.lane(0);
        out[i + step] = s0.lane(1);
        out[i + 2 * step] = s2.lane(2 % LANES);
        out[i + 3 * step] = s2.lane(3 % LANES);
    }

    @Override
    public void addRows(double[] x, int xAt, int stride, int rows, double[] factors, double[] y, int yAt, int length) {
        double[] tail = new double[LANES];
        double[] a = new double[4];
        int[] at = new int[4];
        int waiting = 0;
        for (int i = 0; i < rows; i++) {
            a[waiting] = factors[i];
            at[waiting] = xAt + i * stride;
            waiting += factors[i] != 0 ? 1 : 0;
            if (waiting == 4) {
                addFour(a, x, at, y, yAt, length, tail);
                waiting = 0;
            }
        }
        for (int k = 0; k < waiting; k++) {
            axpy(a[k], x, at[k], y, yAt, length);
        }
        addTail(tail, y, yAt, length);
    }

    @Override
    public void multiplyAndAdd(double[] x, int rows, int length, double[] w, RowFactor factor, double[] y) {
        double[] wTail = tail(w, 0, length);
        double[] yTail = new double[LANES];
        double[] a = new double[4];
        int[] at = new int[4];
        int quarter = rows / 4;
        for (int i = 0; i < quarter; i++) {
            dotFour(x, i * length, quarter * length, w, 0, length, wTail, a, 0, 1);
            for (int k = 0; k < 4; k++) {
                at[k] = (i + k * quarter) * length;
                a[k] = factor.of(i + k * quarter, a[k]);
            }
            addFour(a, x, at, y, 0, length, yTail);
        }
        for (int i = 4 * quarter; i < rows; i++) {
            axpy(factor.of(i, dot(x, i * length, w, 0, length)), x, i * length, y, 0, length);
        }
        addTail(yTail, y, 0, length);
    }

    private static void addTail(double[] tail, double[] y, int yAt, int length) {
        for (int k = 1; k <= length % LANES; k++) {
            y[yAt + length - k] += tail[LANES - k];
        }
    }

    /** The rows' last vectors, which overlap the ones before them, are summed apart in {@code tail}. */
    private static void addFour(double[] a, double[] x, int[] at, double[] y, int yAt, int length, double[] tail) {
        DoubleVector a0 = DoubleVector.broadcast(SPECIES, a[0]);
        DoubleVector a1 = DoubleVector.broadcast(SPECIES, a[1]);
        DoubleVector a2 = DoubleVector.broadcast(SPECIES, a[2]);
        DoubleVector a3 = DoubleVector.broadcast(SPECIES, a[3]);
        int at0 = at[0];
        int at1 = at[1];
        int at2 = at[2];
        int at3 = at[3];
        int last = length - LANES;
        for (int j = 0; j <= last; j += LANES) {
            fromArray(SPECIES, x, at0 + j)
                    .mul(a0)
                    .add(fromArray(SPECIES, x, at1 + j).mul(a1))
                    .add(fromArray(SPECIES, x, at2 + j)
                            .mul(a2)
                            .add(fromArray(SPECIES, x, at3 + j).mul(a3)))
                    .add(fromArray(SPECIES, y, yAt + j))
                    .intoArray(y, yAt + j);
        }
        fromArray(SPECIES, x, at0 + last)
                .mul(a0)
                .add(fromArray(SPECIES, x, at1 + last).mul(a1))
                .add(fromArray(SPECIES, x, at2 + last)
                        .mul(a2)
                        .add(fromArray(SPECIES, x, at3 + last).mul(a3)))
                .add(fromArray(SPECIES, tail, 0))
                .intoArray(tail, 0);
    }

    @Override
    public int tileRows() {
        return TILE_ROWS;
    }

    @Override
    public void addTile(
            double[] panel, int aAt, int bAt, int depth, int from, double sign, double[] c, int cAt, int cStride) {
        double[] product = new double[TILE_ROWS * 3 * LANES];
        for (int j = from - from % (3 * LANES); j < Gram.STRIP; j += 3 * LANES) {
            multiplyTile(panel, aAt, bAt + j, depth, product);
            for (int i = 0; i < TILE_ROWS; i++) {
                for (int k = 0; k < 3 * LANES; k += LANES) {
                    int at = cAt + i * cStride + j + k;
                    fromArray(SPECIES, product, i * 3 * LANES + k)
                            .mul(sign)
                            .add(fromArray(SPECIES, c, at))
                            .intoArray(c, at);
                }
            }
        }
    }

    /** Rows of three vectors, which all stay in registers. */
    private static void multiplyTile(double[] panel, int aAt, int bAt, int depth, double[] out) {
        DoubleVector c00 = DoubleVector.zero(SPECIES);
        DoubleVector c01 = DoubleVector.zero(SPECIES);
        DoubleVector c02 = DoubleVector.zero(SPECIES);
        DoubleVector c10 = DoubleVector.zero(SPECIES);
        DoubleVector c11 = DoubleVector.zero(SPECIES);
        DoubleVector c12 = DoubleVector.zero(SPECIES);
        DoubleVector c20 = DoubleVector.zero(SPECIES);
        DoubleVector c21 = DoubleVector.zero(SPECIES);
        DoubleVector c22 = DoubleVector.zero(SPECIES);
        DoubleVector c30 = DoubleVector.zero(SPECIES);
        DoubleVector c31 = DoubleVector.zero(SPECIES);
        DoubleVector c32 = DoubleVector.zero(SPECIES);
        for (int r = 0; r < depth; r++) {
            DoubleVector b0 = fromArray(SPECIES, panel, r * Gram.STRIP + bAt);
            DoubleVector b1 = fromArray(SPECIES, panel, r * Gram.STRIP + (bAt + LANES));
            DoubleVector b2 = fromArray(SPECIES, panel, r * Gram.STRIP + (bAt + 2 * LANES));
            DoubleVector a = DoubleVector.broadcast(SPECIES, panel[r * Gram.STRIP + aAt]);
            c00 = multiplyAdd(a, b0, c00);
            c01 = multiplyAdd(a, b1, c01);
            c02 = multiplyAdd(a, b2, c02);
            a = DoubleVector.broadcast(SPECIES, panel[r * Gram.STRIP + aAt + 1]);
            c10 = multiplyAdd(a, b0, c10);
            c11 = multiplyAdd(a, b1, c11);
            c12 = multiplyAdd(a, b2, c12);
            a = DoubleVector.broadcast(SPECIES, panel[r * Gram.STRIP + aAt + 2]);
            c20 = multiplyAdd(a, b0, c20);
            c21 = multiplyAdd(a, b1, c21);
            c22 = multiplyAdd(a, b2, c22);
            if (TILE_ROWS > 3) {
                a = DoubleVector.broadcast(SPECIES, panel[r * Gram.STRIP + aAt + 3]);
                c30 = multiplyAdd(a, b0, c30);
                c31 = multiplyAdd(a, b1, c31);
                c32 = multiplyAdd(a, b2, c32);
            }
        }
        c00.intoArray(out, 0);
        c01.intoArray(out, LANES);
        c02.intoArray(out, 2 * LANES);
        c10.intoArray(out, 3 * LANES);
        c11.intoArray(out, 4 * LANES);
        c12.intoArray(out, 5 * LANES);
        c20.intoArray(out, 6 * LANES);
        c21.intoArray(out, 7 * LANES);
        c22.intoArray(out, 8 * LANES);
        if (TILE_ROWS > 3) {
            c30.intoArray(out, 9 * LANES);
            c31.intoArray(out, 10 * LANES);
            c32.intoArray(out, 11 * LANES);
        }
    }

    /** Every processor with four lanes or more fuses the two. On one that does not, Java would fuse them with BigDecimal. */
    private static DoubleVector multiplyAdd(DoubleVector a, DoubleVector b, DoubleVector c) {
        return LANES >= 4 ? a.fma(b, c) : c.add(a.mul(b));
    }

    @Override
    public void exp(double[] x) {
        VectorMath.exp(x);
    }

    @Override
    public void log1p(double[] x) {
        VectorMath.log1p(x);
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
