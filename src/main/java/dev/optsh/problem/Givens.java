package dev.optsh.problem;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Convexity.Verdict;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a user has declared of a loss or function: the {@code given} of the language. It is taken on trust. */
public record Givens(Map<Constant, Double> constants, Set<Word> words) implements Serializable {
    public static final Givens NONE = new Givens(Map.of(), Set.of());

    /** The constants that belong to a loss or function, not to its data or domain. */
    public static final List<Constant> DECLARABLE = List.of(
            Constant.RHO,
            Constant.G,
            Constant.BETA,
            Constant.BETA_ROW,
            Constant.LAMBDA,
            Constant.PL,
            Constant.R,
            Constant.OPTIMUM);

    /** A fact without a number. */
    public enum Word {
        CONVEX,
        /** The gradient is continuous. */
        SMOOTH,
        /** Labels name two classes, and reach the loss as ±1. */
        CLASSIFICATION
    }

    public Givens with(Word word) {
        Set<Word> more = EnumSet.of(word);
        more.addAll(words);
        return new Givens(constants, Set.copyOf(more));
    }

    public Givens with(Constant constant, double value) {
        if (!DECLARABLE.contains(constant)) {
            throw new OptshException(
                    constant.symbol() + " cannot be declared: it follows from the data, the domain or other constants",
                    "Declare any of " + String.join(", ", symbols()) + ".");
        }
        String example = "given " + constant.symbol() + "=1";
        switch (constant) {
            case OPTIMUM -> Require.nonNegative(Math.abs(value), "the size of optimum", example);
            case BETA, BETA_ROW, PL -> Require.positive(value, constant.symbol(), example);
            default -> Require.nonNegative(value, constant.symbol(), example);
        }
        Map<Constant, Double> more = new EnumMap<>(Constant.class);
        more.putAll(constants);
        more.put(constant, value);
        double beta = more.getOrDefault(Constant.BETA, Double.POSITIVE_INFINITY);
        for (Constant least : List.of(Constant.LAMBDA, Constant.PL)) {
            if (more.getOrDefault(least, 0.0) > beta) {
                throw new OptshException(
                        least.symbol() + " cannot exceed beta, which is " + Numbers.exact(beta), "Check both of them.");
            }
        }
        return new Givens(Map.copyOf(more), words);
    }

    /** The declarable constants as the language names them. */
    public static List<String> symbols() {
        List<String> symbols = new ArrayList<>();
        for (Constant constant : DECLARABLE) {
            symbols.add(constant.symbol());
        }
        return symbols;
    }

    public Optional<Fact> fact(Constant constant) {
        return Optional.ofNullable(constants.get(constant)).map(Fact::given);
    }

    public boolean smooth() {
        return words.contains(Word.SMOOTH)
                || constants.containsKey(Constant.BETA)
                || constants.containsKey(Constant.BETA_ROW);
    }

    public boolean classifies() {
        return words.contains(Word.CLASSIFICATION);
    }

    /** The stronger of what was derived and what was declared. */
    public Convexity convexity(Convexity derived) {
        boolean strongly = constants.getOrDefault(Constant.LAMBDA, 0.0) > 0;
        Verdict declared = strongly ? Verdict.STRONGLY_CONVEX : Verdict.CONVEX;
        if (!(strongly || words.contains(Word.CONVEX)) || derived.verdict().compareTo(declared) >= 0) {
            return derived;
        }
        // It may still be convex on the domain that the user has in mind.
        String doubt = derived.verdict() == Verdict.NOT_CONVEX ? ", although " + derived.reason() : "";
        return new Convexity(declared, "it is declared so" + doubt, true);
    }
}
