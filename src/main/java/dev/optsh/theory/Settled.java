package dev.optsh.theory;

import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.StepRule;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;

/** A recipe, with the analysis behind it, what the user should hear before it runs, and what theory promises it. */
public final class Settled {
    /** How a run ended, as far as a theorem cares. */
    public enum Ending {
        /** For a reason that does not depend on its point. */
        BUDGET,
        /** On a look at its point: the gap, the gradient or a stall. */
        TARGET,
        INTERRUPTED,
        DIVERGED
    }

    /** More steps than these take too long to read while someone waits for the prompt. */
    private static final long QUICKLY_READ = 1 << 25;

    private final Recipe recipe;
    private final Analysis analysis;
    private List<String> notes;
    private final Lazy<StepScan> scan;

    public Settled(Recipe recipe, Analysis analysis, List<String> notes) {
        this.recipe = recipe;
        this.analysis = analysis;
        this.notes = notes;
        this.scan = new Lazy<>(() -> {
            if (recipe.step() instanceof StepRule.Scheduled rule) {
                return new StepScan(rule.schedule());
            }
            throw new Unmet("a line search's steps are not known beforehand");
        });
    }

    /** With the notes that this recipe earns. */
    static Settled noted(Recipe recipe, Analysis analysis) {
        Settled settled = new Settled(recipe, analysis, List.of());
        settled.notes = Notes.before(settled);
        return settled;
    }

    public Recipe recipe() {
        return recipe;
    }

    public Analysis analysis() {
        return analysis;
    }

    public List<String> notes() {
        return notes;
    }

    /** What theory promised a run of so many steps. */
    public List<Promise> promises(long steps) {
        return verdict(steps, () -> scan.get().upTo(steps)).promises();
    }

    /** Whether a run of so many steps has a promise that does not rest on the user's word. */
    public boolean isProven(long steps) {
        return promises(steps).stream().anyMatch(promise -> !promise.declared());
    }

    /** What theory promises a run of so many steps that has not been made. It answers at once for any number. */
    public Verdict forecast(long steps) {
        Verdict verdict = glance(steps);
        return verdict.withNotes(Notes.useless(verdict, analysis));
    }

    Verdict glance(long steps) {
        return verdict(steps, () -> scan.get().forecast(steps));
    }

    Optional<StepScan.Summary> steps(long count) {
        return Lazy.attempt(() -> scan.get().forecast(count));
    }

    /** What theory says of a finished run, given some of its points by step, from the start to the result. */
    public Verdict verdict(Ending ending, NavigableMap<Long, double[]> points) {
        long steps = points.lastKey();
        Verdict verdict;
        if (ending == Ending.DIVERGED) {
            verdict = voided("the run diverged");
        } else if (ending == Ending.TARGET && recipe.isRandom()) {
            verdict = voided("a random run that stops on its own point escapes every theorem about T steps");
        } else {
            verdict = verdict(steps, () -> {
                Unmet.unless(
                        ending != Ending.INTERRUPTED || scan.get().unread(steps) <= QUICKLY_READ,
                        "the interrupted run took too many steps to check them all");
                return scan.get().upTo(steps);
            });
            verdict = verdict.withNotes(Notes.useless(verdict, analysis));
        }
        return analysis.isGuess() ? verdict : verdict.against(Audit.of(recipe.instance(), points));
    }

    private static Verdict voided(String why) {
        return new Verdict(List.of(), List.of(), why, List.of(), List.of(), true);
    }

    private Verdict verdict(long steps, Lazy.Derivation<StepScan.Summary> summary) {
        if (recipe.recurrence() instanceof Recurrence.SelfTuned) {
            return Verdict.none(recipe.method().name() + " finds its own steps, so only its gap tells how good it is");
        }
        if (analysis.isGuess()) {
            return Verdict.none("the constants of a stream can only be guessed from its first rows");
        }
        return steps == 0 ? Verdict.none("the run takes no step") : Verdict.of(recipe, analysis, steps, summary);
    }
}
