package dev.optsh.solve.certificate;

import java.util.OptionalDouble;

/**
 * What is proven of one point.
 *
 * @param gap an upper bound on objective − optimum
 * @param basis what the gap is, such as "duality gap", or else why there is none
 * @param rounding a gap this small cannot be told from 0
 */
public record Certificate(double objective, OptionalDouble gap, String basis, double rounding) {
    public static Certificate without(double objective, String reason) {
        return new Certificate(objective, OptionalDouble.empty(), reason, 0);
    }
}
