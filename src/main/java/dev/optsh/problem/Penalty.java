package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import java.io.Serializable;

/** (l2/2)·‖w‖² + l1·‖w‖₁ */
public record Penalty(double l2, double l1) implements Serializable {
    public static final Penalty NONE = new Penalty(0, 0);

    public Penalty {
        Require.nonNegative(l2, "the strength of l2", "l2(0.01)");
        Require.nonNegative(l1, "the strength of l1", "l1(0.01)");
    }

    public static Penalty l2(double strength) {
        return new Penalty(strength, 0);
    }

    public static Penalty l1(double strength) {
        return new Penalty(0, strength);
    }

    public Penalty plus(Penalty other) {
        return new Penalty(l2 + other.l2, l1 + other.l1);
    }

    public boolean isNone() {
        return l2 == 0 && l1 == 0;
    }

    /** At the first {@code length} entries of the point. */
    public double value(double[] point, int length) {
        return (l2 == 0 ? 0 : l2 / 2 * Vectors.squaredNorm(point, length))
                + (l1 == 0 ? 0 : l1 * Vectors.norm1(point, length));
    }

    /** As the language writes it. */
    public String name() {
        String ridge = "l2(" + Numbers.exact(l2) + ")";
        String lasso = "l1(" + Numbers.exact(l1) + ")";
        return l1 == 0 ? ridge : l2 == 0 ? lasso : lasso + " + " + ridge;
    }
}
