package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;

/** Checks on the numbers that a user writes into a problem or a plan. */
public final class Require {
    private Require() {}

    public static double positive(double value, String what, String example) {
        return check(value > 0, value, what + " must be a finite number above 0", example);
    }

    public static double nonNegative(double value, String what, String example) {
        return check(value >= 0, value, what + " must be a finite number, 0 or more", example);
    }

    /** From 0 up to, but without, 1. */
    public static double fraction(double value, String what, String example) {
        return check(value >= 0 && value < 1, value, what + " must be at least 0 and below 1", example);
    }

    private static double check(boolean holds, double value, String rule, String example) {
        if (!holds || !Double.isFinite(value)) {
            throw new OptshException(
                    rule + ", but it is " + Numbers.exact(value), "Write, for example, " + example + ".");
        }
        return value;
    }
}
