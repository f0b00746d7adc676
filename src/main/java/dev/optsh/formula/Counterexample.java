package dev.optsh.formula;

import dev.optsh.linalg.Numbers;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/** Looks for two points between which a formula rises above its chord: the proof that it is not convex. */
final class Counterexample {
    private static final int MAX_TRIALS = 3000;

    /** Operations that the search may spend, though it always makes a few trials. */
    private static final long BUDGET = 10_000_000;

    private static final double[] SCALES = {1, 3, 0.1, 10, 100, 0.001, 10_000};

    private Counterexample() {}

    /**
     * Words that follow the formula's name, if the search succeeds.
     *
     * @param fixed the values of the variables after those that move
     */
    static Optional<String> find(Tape formula, String variable, double... fixed) {
        int d = formula.variables - fixed.length;
        long size = formula.operands();
        SplittableRandom random = new SplittableRandom(1);
        for (long trial = 0; trial < Math.min(MAX_TRIALS, 10 + BUDGET / size); trial++) {
            double scale = SCALES[(int) (trial % SCALES.length)];
            int only = random.nextBoolean() ? random.nextInt(d) : -1;
            double[] a = new double[formula.variables];
            System.arraycopy(fixed, 0, a, d, fixed.length);
            double[] b = a.clone();
            double[] middle = a.clone();
            for (int j = 0; j < d; j++) {
                a[j] = draw(random, scale);
                b[j] = only < 0 || only == j ? draw(random, scale) : a[j];
                middle[j] = (a[j] + b[j]) / 2;
            }
            double excess = formula.value(middle) - (formula.value(a) + formula.value(b)) / 2;
            if (excess > 0
                    && Double.isFinite(excess)
                    && excess > 1e3 * (formula.noise(a) + formula.noise(b) + formula.noise(middle))) {
                return Optional.of(
                        d > 4
                                ? "rises above the chord between two of its points"
                                : "rises above its chord from " + variable + " = " + show(a, d) + " to " + show(b, d));
            }
        }
        return Optional.empty();
    }

    /** A round number, which a reader can check by hand. */
    private static double draw(SplittableRandom random, double scale) {
        return random.nextInt(-20, 21) * scale / 10;
    }

    private static String show(double[] point, int d) {
        String entries = Arrays.stream(point, 0, d).mapToObj(Numbers::brief).collect(Collectors.joining(", "));
        return d == 1 ? entries : "[" + entries + "]";
    }
}
