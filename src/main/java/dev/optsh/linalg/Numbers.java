package dev.optsh.linalg;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Numbers as text, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** Text that reads back as the same number: {@code 3}, {@code 0.0001}, {@code 1e-9}. */
    public static String exact(double x) {
        return Double.isFinite(x) ? spell(BigDecimal.valueOf(x), 15) : Double.toString(x);
    }

    /** Three significant digits, for messages. */
    public static String brief(double x) {
        return rounded(x, 3);
    }

    /** Three digits of an upper bound, rounded up so that what is shown is still one. */
    public static String atMost(double bound) {
        return directed(bound, RoundingMode.CEILING);
    }

    /** Three digits of a lower bound, rounded down. */
    public static String atLeast(double bound) {
        return directed(bound, RoundingMode.FLOOR);
    }

    /** Noise beyond the eleventh digit is dropped first, so that 0.1 and a hair does not show as 0.101. */
    private static String directed(double x, RoundingMode direction) {
        return Double.isFinite(x)
                ? spell(BigDecimal.valueOf(x).round(new MathContext(11)).round(new MathContext(3, direction)), 6)
                : Double.toString(x);
    }

    public static String rounded(double x, int digits) {
        if (!Double.isFinite(x)) {
            return Double.toString(x);
        }
        return spell(BigDecimal.valueOf(x).round(new MathContext(digits)), Math.max(digits, 6));
    }

    /** A count with its thousands set apart: {@code 10,000}. */
    public static String count(long n) {
        StringBuilder text = new StringBuilder(Long.toString(n));
        for (int at = text.length() - 3; at > (n < 0 ? 1 : 0); at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    private static String spell(BigDecimal number, int largestPlainExponent) {
        BigDecimal x = number.stripTrailingZeros();
        int exponent = x.precision() - x.scale() - 1;
        if (exponent >= -4 && exponent <= largestPlainExponent) {
            return x.toPlainString();
        }
        return x.movePointLeft(exponent).stripTrailingZeros().toPlainString() + "e" + exponent;
    }
}
