package dev.optsh.theory;

import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.Step;
import dev.optsh.plan.StepRule;
import dev.optsh.plan.Stopping;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Fills in a recipe's step, momentum, averaging and T, where they are open, from the theorem that promises most. */
final class Tuner {
    /** A run without a T is judged far out, where only its rate counts. */
    static final long HORIZON = 1L << 40;

    private static final long MOST_STEPS = 1_000_000_000_000L;

    /** A recipe with the first promise of the theorem that made it. */
    record Offer(Recipe recipe, Promise promise) {
        double error() {
            return promise.quantity().isError() ? promise.value() : Double.POSITIVE_INFINITY;
        }
    }

    private final Recipe draft;
    private final Analysis analysis;
    private final Step step;

    /** A written step that does not depend on T, read once for every T that is tried. */
    private StepRule.@Nullable Scheduled written;

    private @Nullable StepScan writtenScan;

    Tuner(Recipe draft, Analysis analysis) {
        this.draft = draft;
        this.analysis = analysis;
        this.step = Objects.requireNonNullElse(draft.plan().step(), Step.AUTO);
    }

    Recipe settle() {
        Double target = draft.plan().stopping().bound();
        if (target != null) {
            return untilBound(target);
        }
        boolean open = step instanceof Step.Auto || hasOpenMomentum();
        return (open ? best(draft.steps()) : Optional.<Offer>empty())
                .map(Offer::recipe)
                .orElseGet(this::withoutTheory);
    }

    private boolean hasOpenMomentum() {
        return draft.recurrence().inertia().orElse(null) instanceof Recurrence.Momentum.Auto;
    }

    /** With the written step, if there is one. */
    Recipe asWritten() {
        StepRule rule = step instanceof Step.Formula formula
                ? bind(formula, draft.steps())
                : step instanceof Step.LineSearch ? new StepRule.LineSearch() : draft.step();
        return draft.tuned(draft.recurrence(), rule, draft.averaging(), draft.steps());
    }

    private Recipe withoutTheory() {
        Heuristic heuristic = new Heuristic(draft, analysis);
        Recurrence recurrence = hasOpenMomentum() ? heuristic.recurrence() : draft.recurrence();
        StepRule rule = step instanceof Step.Auto
                ? heuristic.step(recurrence)
                : asWritten().step();
        return draft.tuned(recurrence, rule, draft.averaging(), draft.steps());
    }

    Optional<Offer> best(OptionalLong steps) {
        Offer best = null;
        for (Theorem theorem : theorems()) {
            Optional<Offer> offer = Lazy.attempt(() -> offer(theorem, steps));
            if (offer.isPresent() && (best == null || offer.get().error() < best.error() * (1 - 1e-12))) {
                best = offer.get();
            }
        }
        return Optional.ofNullable(best);
    }

    /** Why no theorem offers a step: what stops the one that gets furthest with its own. */
    Optional<String> obstacle() {
        Nearest nearest = new Nearest();
        for (Theorem theorem : theorems()) {
            Premises run = opening(theorem, draft.steps());
            try {
                offer(theorem, run, draft.steps(), null);
            } catch (Unmet e) {
                nearest.consider(theorem, run, e);
            }
        }
        return nearest.reason();
    }

    private List<Theorem> theorems() {
        List<Theorem> near = new ArrayList<>();
        for (Theorem theorem : Theorems.ALL) {
            if (theorem.isAbout(draft.recurrence()) && !(step instanceof Step.LineSearch) && !analysis.isGuess()) {
                near.add(theorem);
            }
        }
        return near;
    }

    /** The questions that come before there are steps to look at. */
    private Premises opening(Theorem theorem, OptionalLong steps) {
        boolean free = draft.plan().averaging() == null && step instanceof Step.Auto;
        Recipe recipe =
                draft.tuned(draft.recurrence(), draft.step(), free ? theorem.result() : draft.averaging(), steps);
        return new Premises(theorem.name(), recipe, analysis, steps, () -> {
            throw new Unmet("the step is not chosen yet");
        });
    }

    Offer offer(Theorem theorem, OptionalLong steps) throws Unmet {
        return offer(theorem, opening(theorem, steps), steps, null);
    }

    private Offer offer(Theorem theorem, Premises before, OptionalLong steps, Theorem.@Nullable Tuned chosen)
            throws Unmet {
        before.enter(theorem);
        StepRule.Scheduled rule;
        if (step instanceof Step.Formula formula) {
            rule = bind(formula, steps);
        } else {
            rule = scheduled(chosen == null ? theorem.step(before) : chosen, before, steps);
        }
        Recurrence recurrence =
                hasOpenMomentum() ? theorem.withMomentum(before, rule.schedule().at(1)) : draft.recurrence();
        Recipe recipe = draft.tuned(recurrence, rule, before.averaging(), steps);
        long count = Math.max(1, steps.orElse(HORIZON));
        StepScan scan = writtenScan != null ? writtenScan : new StepScan(rule.schedule());
        Lazy<StepScan.Summary> summary = new Lazy<>(() -> scan.forecast(count));
        Premises run = new Premises(theorem.name(), recipe, analysis, OptionalLong.of(count), summary::get);
        return new Offer(recipe, run.meet(theorem).get(0));
    }

    private StepRule.Scheduled bind(Step.Formula formula, OptionalLong steps) {
        if (written != null) {
            return written;
        }
        StepRule.Scheduled rule = StepNames.bind(formula, analysis, steps);
        if (!rule.names().containsKey("T") && draft.plan().stopping().bound() != null) {
            written = rule;
            writtenScan = new StepScan(rule.schedule());
        }
        return rule;
    }

    private static StepRule.Scheduled scheduled(Theorem.Tuned tuned, Premises run, OptionalLong steps) {
        Map<String, Double> names = new LinkedHashMap<>();
        run.used().forEach((name, fact) -> {
            if (tuned.text().contains(name)) {
                names.put(name, fact.value());
            }
        });
        if (tuned.text().contains("T")) {
            names.put("T", (double) steps.orElseThrow());
        }
        return new StepRule.Scheduled(tuned.schedule(), tuned.text(), names, StepRule.Origin.THEOREM);
    }

    private Recipe untilBound(double target) {
        Offer soonest = null;
        for (Theorem theorem : theorems()) {
            Optional<Offer> offer = Lazy.attempt(() -> soonest(theorem, target));
            if (offer.isPresent() && (soonest == null || count(offer.get()) < count(soonest))) {
                soonest = offer.get();
            }
        }
        if (soonest != null
                && count(soonest) <= Math.min(MOST_STEPS, draft.steps().orElse(MOST_STEPS))) {
            return soonest.recipe;
        }
        Stopping stopping = draft.plan().stopping();
        Optional<Offer> within =
                best(OptionalLong.of(draft.steps().orElse(HORIZON))).filter(offer -> Double.isFinite(offer.error()));
        if (within.isPresent() && (stopping.steps() != null || stopping.epochs() != null)) {
            return within.get().recipe;
        }
        throw outOfReach(target, soonest, within);
    }

    private static long count(Offer offer) {
        return offer.recipe.steps().orElseThrow();
    }

    /** The least T at which the theorem promises the target: doubling, then halving. */
    private Offer soonest(Theorem theorem, double target) throws Unmet {
        Unmet.unless(theorem.boundsError(), "it bounds no error");
        Premises run = opening(theorem, OptionalLong.empty());
        run.enter(theorem);
        Optional<Theorem.SampleSize> usual =
                step instanceof Step.Auto ? theorem.sampleSize(run, target) : Optional.empty();
        if (usual.isPresent()) {
            OptionalLong count =
                    OptionalLong.of((long) Math.max(1, Math.ceil(usual.get().count())));
            return offer(theorem, run, count, usual.get().step());
        }
        long enough = 1;
        while (!reaches(theorem, enough, target)) {
            Unmet.unless(enough < 1L << 61, "no T is enough");
            enough *= 2;
        }
        for (long tooFew = enough / 2; enough - tooFew > 1; ) {
            long middle = tooFew + (enough - tooFew) / 2;
            if (reaches(theorem, middle, target)) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        return offer(theorem, OptionalLong.of(enough));
    }

    private boolean reaches(Theorem theorem, long steps, double target) {
        return Lazy.attempt(() -> offer(theorem, OptionalLong.of(steps)).error() <= target)
                .orElse(false);
    }

    private OptshException outOfReach(double target, @Nullable Offer soonest, Optional<Offer> within) {
        String goal = "a bound of " + Numbers.brief(target);
        if (soonest != null) {
            String needs = soonest.promise.theorem() + " needs T = " + Numbers.count(count(soonest)) + " for " + goal;
            return draft.sampling() == Sampling.ONCE
                    ? new OptshException(
                            needs + ", but one pass has only "
                                    + Texts.counted(draft.steps().orElse(0), "step"),
                            "Ask for less, or bring more rows.")
                    : new OptshException(
                            needs + ", which is out of reach", "Ask for less, or stop on `until gap` instead.");
        }
        if (within.isPresent()) {
            return new OptshException(
                    "no T brings " + within.get().promise.theorem() + " down to " + goal
                            + (step instanceof Step.Auto ? "" : " with this step"),
                    step instanceof Step.Auto ? "Ask for less." : "Write `step auto`, or ask for less.");
        }
        Recipe tried = draft.tuned(draft.recurrence(), draft.step(), draft.averaging(), OptionalLong.of(1000));
        Recipe settled = new Tuner(tried, analysis).withoutTheory();
        return new OptshException(
                "`until bound` needs a theorem that bounds the error, and this run has none: "
                        + new Settled(settled, analysis, List.of()).glance(1000).whyNoBound(),
                "Stop on `until gap` or T instead. `explain` lists what each theorem needs.");
    }
}
