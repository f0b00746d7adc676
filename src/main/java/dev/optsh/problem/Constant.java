package dev.optsh.problem;

import java.util.Optional;

/** The numbers that theorems and step formulas speak of. */
public enum Constant {
    ROWS("n"),
    COLUMNS("d"),
    /** The largest norm in the domain. */
    B("B"),
    /** The domain's diameter. */
    D("D"),
    /** A bound on the distance from the start to a minimiser. */
    R("R"),
    /** The Lipschitz constant. */
    RHO("rho"),
    /** E‖g‖² ≤ G² for the gradient at every iterate. */
    G("G"),
    /** The gradient's Lipschitz constant. */
    BETA("beta"),
    /** The same for any single row. */
    BETA_ROW("beta_row"),
    /** The modulus of strong convexity. */
    LAMBDA("lambda"),
    KAPPA("kappa"),
    /** The μ of ‖∇f‖² ≥ 2μ(f − f*). */
    PL("pl"),
    /** The least value. */
    OPTIMUM("optimum");

    private final String symbol;

    Constant(String symbol) {
        this.symbol = symbol;
    }

    /** Its name in the language. */
    public String symbol() {
        return symbol;
    }

    public static Optional<Constant> named(String symbol) {
        for (Constant constant : values()) {
            if (constant.symbol.equals(symbol)) {
                return Optional.of(constant);
            }
        }
        return Optional.empty();
    }
}
