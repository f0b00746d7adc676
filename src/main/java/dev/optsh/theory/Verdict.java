package dev.optsh.theory;

import dev.optsh.plan.Recipe;
import dev.optsh.plan.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What theory says of one run.
 *
 * @param promises every one that holds, in the order of the theorems
 * @param misses the other theorems about the run's method
 * @param whyNoBound the reason why no promise is about the error; empty if one is
 * @param withdrawn whether the way that the run went voids what was promised before it
 */
public record Verdict(
        List<Promise> promises,
        List<Miss> misses,
        String whyNoBound,
        List<String> notes,
        List<Contradiction> contradictions,
        boolean withdrawn) {

    /** A theorem that does not apply, and the first of its conditions that fails. */
    public record Miss(String theorem, String reason) {}

    /** A run's evidence against something declared. A gap can rest on it if it bounds the objective from below. */
    public record Contradiction(String text, boolean voidsGap) {}

    static Verdict none(String why) {
        return new Verdict(List.of(), List.of(), why, List.of(), List.of(), false);
    }

    /** Puts every theorem about the recipe's method to a run of so many steps. */
    static Verdict of(Recipe recipe, Analysis analysis, long count, Lazy.Derivation<StepScan.Summary> steps) {
        Lazy<StepScan.Summary> once = new Lazy<>(steps);
        List<Promise> promises = new ArrayList<>();
        List<Miss> misses = new ArrayList<>();
        Nearest nearest = new Nearest();
        for (Theorem theorem : Theorems.ALL) {
            if (theorem.isAbout(recipe.recurrence())) {
                Premises run = new Premises(theorem.name(), recipe, analysis, OptionalLong.of(count), once::get);
                try {
                    promises.addAll(run.meet(theorem));
                } catch (Unmet e) {
                    misses.add(new Miss(theorem.name(), e.reason()));
                    nearest.consider(theorem, run, e);
                }
            }
        }
        boolean guessed =
                !(recipe.plan().step() instanceof Step.Formula || recipe.plan().step() instanceof Step.LineSearch)
                        && promises.isEmpty();
        String why = (guessed ? new Tuner(recipe, analysis).obstacle() : Optional.<String>empty())
                .or(nearest::reason)
                .orElse(
                        promises.isEmpty()
                                ? "no theorem covers " + recipe.method().name()
                                : promises.get(0).theorem() + " bounds "
                                        + promises.get(0).quantity().phrase() + ", not the error");
        return new Verdict(promises, misses, whyNoBound(promises, why), List.of(), List.of(), false);
    }

    private static String whyNoBound(List<Promise> promises, String otherwise) {
        if (least(promises, Promise.Quantity.ERROR).isPresent()) {
            return "";
        }
        if (least(promises, Promise.Quantity.POPULATION_ERROR).isPresent()) {
            return "with `sample once`, theory speaks of the population and not of these rows";
        }
        return otherwise;
    }

    /** The least promise about objective − optimum. */
    public Optional<Promise> best() {
        return least(promises, Promise.Quantity.ERROR);
    }

    /** The least promise about each quantity, errors first. The one about every point counts only without an error. */
    public List<Promise> strongest() {
        List<Promise> strongest = new ArrayList<>();
        for (Promise.Quantity quantity : Promise.Quantity.values()) {
            if (quantity != Promise.Quantity.OBJECTIVE || strongest.isEmpty()) {
                least(promises, quantity).ifPresent(strongest::add);
            }
        }
        return strongest;
    }

    /** Of promises that differ only by rounding, the first. */
    public static Optional<Promise> least(List<Promise> promises, Promise.Quantity quantity) {
        Promise least = null;
        for (Promise promise : promises) {
            if (promise.quantity() == quantity && (least == null || promise.value() < least.value() * (1 - 1e-12))) {
                least = promise;
            }
        }
        return Optional.ofNullable(least);
    }

    Verdict withNotes(List<String> more) {
        return new Verdict(promises, misses, whyNoBound, more, contradictions, withdrawn);
    }

    /** Without the promises that rest on the user's word. */
    Verdict against(List<Contradiction> found) {
        if (found.isEmpty()) {
            return this;
        }
        List<Promise> kept =
                promises.stream().filter(promise -> !promise.declared()).toList();
        boolean lost = kept.size() < promises.size();
        String why =
                lost ? whyNoBound(kept, "it is withdrawn, as " + found.get(0).text()) : whyNoBound;
        List<String> said = found.stream()
                .map(one -> one.text() + ".\n" + (lost ? "The guarantee is withdrawn. " : "") + "Correct the `given`.")
                .toList();
        return new Verdict(kept, misses, why, said, found, withdrawn || lost);
    }
}
