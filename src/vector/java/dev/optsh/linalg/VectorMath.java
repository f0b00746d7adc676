package dev.optsh.linalg;

import static jdk.incubator.vector.DoubleVector.fromArray;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * Elementary functions from additions, multiplications and divisions alone. The Vector API's own give other bits once
 * they are compiled.
 */
final class VectorMath {
    private static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    private static final int LANES = SPECIES.length();

    /** ln 2 in two parts, the first short enough that its products with whole numbers are exact. */
    private static final double LN2_HIGH = 0x1.62e42feep-1;

    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    /** Adding this rounds to a whole number k, and leaves k + 1023, the exponent of 2^k, in the low bits. */
    private static final double ROUNDER = 0x1.8p52 + 1023;

    /** Beyond this, 2^k may not be a normal number. */
    private static final double REACH = 708;

    /** 1/2!, 1/3!, …: enough of the series of (exp(r) − 1 − r)/r² for |r| ≤ ½ ln 2. */
    private static final double[] EXP_SERIES = new double[12];

    /** 1/3, 1/5, …: enough of the series of (atanh(z) − z)/z³, in z², for |z| ≤ 1/3. */
    private static final double[] ATANH_SERIES = new double[16];

    static {
        double factorial = 1;
        for (int k = 0; k < EXP_SERIES.length; k++) {
            factorial *= k + 2;
            EXP_SERIES[k] = 1 / factorial;
        }
        for (int k = 0; k < ATANH_SERIES.length; k++) {
            ATANH_SERIES[k] = 1.0 / (2 * k + 3);
        }
    }

    private VectorMath() {}

    static void exp(double[] x) {
        for (int i = 0; i < x.length; i += LANES) {
            if (i + LANES <= x.length
                    && fromArray(SPECIES, x, i).abs().lt(REACH).allTrue()) {
                expAt(x, i);
            } else {
                for (int k = i; k < Math.min(i + LANES, x.length); k++) {
                    x[k] = Math.exp(x[k]);
                }
            }
        }
    }

    /** exp(k·ln 2 + r) = 2^k·exp(r) */
    private static void expAt(double[] x, int i) {
        DoubleVector v = fromArray(SPECIES, x, i);
        DoubleVector rounded = v.mul(1 / (LN2_HIGH + LN2_LOW)).add(ROUNDER);
        DoubleVector k = rounded.sub(ROUNDER);
        DoubleVector r = v.sub(k.mul(LN2_HIGH)).sub(k.mul(LN2_LOW));
        DoubleVector square = r.mul(r);
        DoubleVector series = DoubleVector.zero(SPECIES);
        for (int term = EXP_SERIES.length - 2; term >= 0; term -= 2) {
            series = series.add(r.mul(EXP_SERIES[term + 1]).add(EXP_SERIES[term]))
                    .mul(square);
        }
        DoubleVector power =
                rounded.reinterpretAsLongs().lanewise(VectorOperators.LSHL, 52).reinterpretAsDoubles();
        series.add(r).add(1).mul(power).intoArray(x, i);
    }

    static void log1p(double[] x) {
        int i = 0;
        for (; i + LANES <= x.length; i += LANES) {
            log1pAt(x, i);
        }
        for (; i < x.length; i++) {
            x[i] = Kernels.log1p(x[i]);
        }
    }

    /** log(1 + x) = 2·atanh(x/(2 + x)) */
    private static void log1pAt(double[] x, int i) {
        DoubleVector v = fromArray(SPECIES, x, i);
        DoubleVector z = v.div(v.add(2));
        DoubleVector square = z.mul(z);
        DoubleVector fourth = square.mul(square);
        DoubleVector series = DoubleVector.zero(SPECIES);
        for (int term = ATANH_SERIES.length - 2; term >= 0; term -= 2) {
            series = series.mul(fourth).add(square.mul(ATANH_SERIES[term + 1]).add(ATANH_SERIES[term]));
        }
        series.mul(square).mul(z).add(z).mul(2).intoArray(x, i);
    }
}
