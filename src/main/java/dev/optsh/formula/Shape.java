package dev.optsh.formula;

import dev.optsh.formula.Bounds.Regularity;
import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Convexity.Verdict;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What has been proven of a formula.
 *
 * @param strict whether it is strictly convex
 * @param quadratic whether its Hessian is the same everywhere
 */
record Shape(Bounds bounds, boolean strict, boolean quadratic) {
    static Shape of(Curve curve) {
        Bounds bounds = curve.bounds();
        return new Shape(
                bounds,
                curve.isStrictlyConvex(),
                bounds.curvature().low() == bounds.curvature().high() && bounds.isAtLeast(Regularity.SMOOTH));
    }

    /** What holds of whichever of the two applies. */
    Shape or(Shape other) {
        return new Shape(bounds.or(other.bounds), strict && other.strict, quadratic && other.quadratic);
    }

    boolean isSmooth() {
        return bounds.isAtLeast(Regularity.SMOOTH);
    }

    /** A modulus of strong convexity, or 0. */
    double lambda() {
        return bounds.isConvex() ? bounds.curvature().low() : 0;
    }

    /** A Lipschitz constant of the gradient, or infinity. */
    double beta() {
        return isSmooth() ? bounds.curvature().magnitude() : Double.POSITIVE_INFINITY;
    }

    /** Convex only with a proof, and not convex only with a counterexample. */
    Convexity convexity(String name, Supplier<Optional<String>> counterexample) {
        String rules = "by the rules of composition, the curvature of " + name + " is ";
        if (lambda() > 0) {
            return new Convexity(Verdict.STRONGLY_CONVEX, rules + "at least " + Numbers.brief(lambda()));
        }
        if (bounds.isConvex()) {
            return strict
                    ? new Convexity(Verdict.STRICTLY_CONVEX, rules + "never negative, and it is straight nowhere")
                    : Convexity.convex(rules + "never negative");
        }
        return counterexample
                .get()
                .map(example -> new Convexity(Verdict.NOT_CONVEX, name + " " + example))
                .orElseGet(() -> new Convexity(Verdict.UNKNOWN, doubt(name) + "; add `given convex` if it is"));
    }

    private String doubt(String name) {
        return switch (bounds.regularity()) {
            case PERHAPS_UNDEFINED ->
                "a logarithm, root or division in " + name + " may be undefined, so it may not be convex";
            case DEFINED -> name + " may jump where a condition changes, so it may not be convex";
            default -> "the rules of composition do not show that " + name + " is convex";
        };
    }
}
