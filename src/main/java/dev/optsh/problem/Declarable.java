package dev.optsh.problem;

import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Givens.Word;

/**
 * A term written in Java, of which only its author can tell the facts. Each method returns a new term:
 *
 * <pre>{@code
 * JavaLoss.of((p, y) -> Math.abs(p - y), (p, y) -> Math.signum(p - y)).named("mine").convex().given("rho", 1)
 * }</pre>
 */
public interface Declarable<T> {
    /** The verdict on any term written in Java, until more is declared. */
    Convexity OPAQUE = new Convexity(Convexity.Verdict.UNKNOWN, "it is written in Java, and not declared convex");

    String name();

    Givens givens();

    /** The same term under this name, with these facts in place of its own. */
    T declared(String name, Givens givens);

    default T named(String name) {
        return declared(name, givens());
    }

    default T convex() {
        return declared(name(), givens().with(Word.CONVEX));
    }

    /** Its gradient is continuous, as a declared beta implies too. */
    default T smooth() {
        return declared(name(), givens().with(Word.SMOOTH));
    }

    /** Labels name two classes, and arrive as ±1. */
    default T classification() {
        return declared(name(), givens().with(Word.CLASSIFICATION));
    }

    default T given(Constant constant, double value) {
        return declared(name(), givens().with(constant, value));
    }

    /** A constant by its name in the language, such as {@code "beta"}. */
    default T given(String constant, double value) {
        return given(
                Constant.named(constant)
                        .orElseThrow(() -> new OptshException(
                                "there is no constant named " + constant,
                                "Declare any of " + String.join(", ", Givens.symbols()) + ".")),
                value);
    }
}
