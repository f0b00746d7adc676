package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import java.util.Optional;

/** The constants that depend on the kind of term. All but the first two include l2, and none includes l1. */
sealed interface TermConstants permits LinearModelConstants, FunctionConstants {
    /** The root mean square of the rows' Lipschitz constants over the domain. */
    Fact rho() throws Unmet;

    /** A bound on every single row's gradient. */
    Fact steepestRow() throws Unmet;

    Fact beta() throws Unmet;

    /** Whether {@link #beta} and {@link #betaRow} hold outside the domain too. */
    boolean isSmoothEverywhere();

    Fact betaRow() throws Unmet;

    Fact lambda() throws Unmet;

    /** A lower bound on the term. */
    Fact floor() throws Unmet;

    /** Throws unless no row's loss is ever negative. */
    void requireNonNegativeRows() throws Unmet;

    /** Why a convex objective without a lambda is strictly convex, if it is known to be. */
    Optional<String> strictness();

    boolean isQuadratic();

    /** The end of a reason, for what l2 adds. */
    static String plusRidge(Instance instance) {
        double l2 = instance.penalty().l2();
        return l2 == 0 ? "" : ", plus " + Numbers.brief(l2) + " from l2";
    }

    /** The strong convexity that l2 alone gives a convex term. */
    static Fact fromRidge(Instance instance, Geometry geometry, String whyElseNone) throws Unmet {
        Unmet.unless(!instance.intercept(), "the intercept is not penalised, so the objective is not strongly convex");
        Unmet.unless(instance.penalty().l2() > 0, whyElseNone);
        return Fact.derived(instance.penalty().l2() / geometry.spectrum().high(), "the strength of l2");
    }
}
