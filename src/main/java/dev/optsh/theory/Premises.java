package dev.optsh.theory;

import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Metric;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A run as one theorem questions it. Each question throws if the answer is no, and the constants asked for are kept. */
final class Premises {
    /** Constants carry a margin for rounding, which must not make {@code 1/25} too long a step for beta = 25. */
    static final double TOLERANCE = 1e-9;

    /** Every theorem that gets past {@link #enter} is equally near, however many questions that took. */
    private static final int ENTERED = 100;

    private final String theorem;
    private final Recipe recipe;
    private final Analysis analysis;
    private final OptionalLong count;
    private final Lazy.Derivation<StepScan.Summary> steps;
    private final Map<String, Fact> used = new LinkedHashMap<>();
    private boolean declared;
    private int met;

    Premises(
            String theorem,
            Recipe recipe,
            Analysis analysis,
            OptionalLong count,
            Lazy.Derivation<StepScan.Summary> steps) {
        this.theorem = theorem;
        this.recipe = recipe;
        this.analysis = analysis;
        this.count = count;
        this.steps = steps;
    }

    /** How many conditions have held so far: how near the theorem comes. */
    int met() {
        return met;
    }

    Map<String, Fact> used() {
        return used;
    }

    Analysis analysis() {
        return analysis;
    }

    Instance instance() {
        return recipe.instance();
    }

    Averaging averaging() {
        return recipe.averaging();
    }

    Recurrence recurrence() {
        return recipe.recurrence();
    }

    /** Asks all that the theorem asks before it looks at steps or constants. */
    void enter(Theorem asking) throws Unmet {
        asking.admit(this);
        returns(asking.result());
        met = ENTERED;
    }

    List<Promise> meet(Theorem asking) throws Unmet {
        enter(asking);
        return asking.promises(this);
    }

    void require(boolean holds, String reason) throws Unmet {
        Unmet.unless(holds, reason);
        met++;
    }

    // The run

    /** Full gradients, independent draws or noise. */
    void unbiased() throws Unmet {
        boolean sampled = recipe.batch() instanceof Batch.Of;
        require(
                !sampled || recipe.sampling() == Sampling.IID || recipe.sampling() == Sampling.ONCE,
                "`sample " + recipe.sampling().word() + "` does not draw rows independently");
        require(
                !isOnce() || !(instance().examples() instanceof MemoryExamples rows && rows.isWeighted()),
                "one pass over weighted rows is no independent sample of a population");
    }

    /** Independent draws, and nothing else that is random. */
    void sampledRows() throws Unmet {
        require(recipe.batch() instanceof Batch.Of && recipe.plan().noise() == 0, "it needs sampled rows and no noise");
        unbiased();
    }

    void exact() throws Unmet {
        require(recipe.isExact(), "it needs exact gradients: `batch all` and no noise");
    }

    private boolean isOnce() {
        return recipe.batch() instanceof Batch.Of && recipe.sampling() == Sampling.ONCE;
    }

    private void returns(Averaging wanted) throws Unmet {
        require(
                recipe.averaging().equals(wanted)
                        || (wanted.equals(Averaging.UNIFORM)
                                && recipe.averaging().equals(Averaging.suffix(1))),
                "it is about `" + wanted.name() + "`, and the run returns `"
                        + recipe.averaging().name() + "`");
    }

    /** T */
    double count() throws Unmet {
        Unmet.unless(count.isPresent(), "it needs a known T");
        return (double) count.getAsLong();
    }

    // The problem

    void convex() throws Unmet {
        require(analysis.isConvex(), instance().term().name() + " is not known to be convex");
        declared |= analysis.isConvexByDeclaration();
    }

    void noL1() throws Unmet {
        require(instance().penalty().l1() == 0, "it does not allow l1");
    }

    void unconstrained() throws Unmet {
        require(instance().domain().isEverywhere(), "it does not allow a domain");
        noL1();
    }

    double constant(Constant constant) throws Unmet {
        try {
            return use(constant.symbol(), analysis.require(constant));
        } catch (Unmet e) {
            throw new Unmet("there is no " + constant.symbol() + ": " + e.reason());
        }
    }

    double use(String name, Fact fact) {
        used.put(name, fact);
        declared |= fact.declared();
        met++;
        return fact.value();
    }

    /** G, with the condition on the steps that it has without a bounded domain. */
    double gradientBound() throws Unmet {
        double bound = constant(Constant.G);
        if (analysis.gradientBoundNeedsShortSteps()) {
            double limit = 1 / instance().penalty().l2();
            require(
                    steps().largest() <= limit * (1 + TOLERANCE),
                    "without a bounded domain, G holds only for steps up to 1/l2 = " + Numbers.atLeast(limit));
        }
        return bound;
    }

    /** A constant of smoothness that holds outside the domain too. */
    double everywhere(Constant beta) throws Unmet {
        double value = constant(beta);
        require(analysis.term().isSmoothEverywhere(), beta.symbol() + " holds only inside the domain");
        return value;
    }

    /** A bound on f(w₁) − f*. */
    double excess() throws Unmet {
        return use("f(w₁) − f*", analysis.start().excess());
    }

    /** What l1 adds to a bound on the average: the prox pays for it one step late. */
    double lateL1() throws Unmet {
        return instance().penalty().l1()
                * Vectors.norm1(recipe.start(), instance().weights())
                / count();
    }

    // The steps

    StepScan.Summary steps() throws Unmet {
        StepScan.Summary summary = steps.derive();
        Unmet.unless(summary.least() > 0 && Double.isFinite(summary.largest()), "a step is not a positive number");
        return summary;
    }

    /** The factor of a step of this shape. */
    double factor(Shape shape) throws Unmet {
        StepScan.Summary summary = steps();
        require(summary.has(shape), "the step is not " + shape.text());
        return summary.first() * shape.divisor(1);
    }

    /** A constant step of at most 1/beta. */
    double shortStep() throws Unmet {
        double step = factor(Shape.CONSTANT);
        double beta = constant(Constant.BETA);
        require(step * beta <= 1 + TOLERANCE, "the step is longer than 1/beta = " + Numbers.atLeast(1 / beta));
        return step;
    }

    /**
     * The λ/c of a step c/(λt), or of 2c/(λ(t + 1)), with c ≥ 1. The objective is that strongly convex too, so the
     * bound for c = 1 holds with it in place of λ.
     */
    double modulus(Shape shape) throws Unmet {
        double modulus = shape.divisor(1) / factor(shape);
        gradientBound();
        double c = constant(Constant.LAMBDA) / modulus;
        require(c >= 1 - TOLERANCE, "the step is " + shape.text() + " with c = " + Numbers.atLeast(c) + ", below 1");
        if (c > 1 + TOLERANCE) {
            use("c", Fact.derived(c, "the step's factor"));
        }
        return modulus;
    }

    Recurrence.@Nullable Momentum momentum() {
        return recurrence().inertia().orElse(null);
    }

    double fixedMomentum() throws Unmet {
        if (momentum() instanceof Recurrence.Momentum.Fixed fixed) {
            met++;
            return fixed.value();
        }
        throw new Unmet("the momentum is not a fixed number");
    }

    static Recurrence.Momentum fixed(double momentum) throws Unmet {
        Unmet.unless(momentum < 1, "kappa is too large for a momentum below 1");
        return new Recurrence.Momentum.Fixed(Math.max(0, momentum));
    }

    // The conclusion

    Promise promise(Promise.Quantity quantity, double value, String formula) throws Unmet {
        Unmet.unless(Double.isFinite(value), "its bound is too large for a number");
        return new Promise(
                theorem,
                quantity == Promise.Quantity.ERROR && isOnce() ? Promise.Quantity.POPULATION_ERROR : quantity,
                value,
                formula,
                Collections.unmodifiableMap(new LinkedHashMap<>(used)),
                provisos(quantity),
                declared);
    }

    private List<String> provisos(Promise.Quantity quantity) {
        List<String> provisos = new ArrayList<>();
        if (recipe.isRandom()) {
            provisos.add("in expectation");
        }
        if (!quantity.isError() && !(recipe.metric() instanceof Metric.Euclidean)) {
            provisos.add("in the preconditioner's norm");
        }
        if (isOnce()) {
            provisos.add((quantity.isError() ? "" : "for the population's risk, ")
                    + "assuming that the rows are independent draws"
                    + (recipe.plan().start() == null ? "" : ", that the start owes nothing to them,")
                    + " and that the constants hold for the population");
        }
        return List.copyOf(provisos);
    }

    List<Promise> error(double value, String formula) throws Unmet {
        return List.of(promise(Promise.Quantity.ERROR, value, formula));
    }

    /** An error of the average, with what l1 adds. */
    List<Promise> averageError(double value, String formula) throws Unmet {
        return error(value + lateL1(), lateL1() == 0 ? formula : formula + " + l1·‖w₁‖₁/T");
    }
}
