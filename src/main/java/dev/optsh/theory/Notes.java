package dev.optsh.theory;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Step;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a user should hear about a run that is legal, but perhaps not what was meant. */
final class Notes {
    /** Without a T, the steps are judged by this many. */
    private static final long OPENING = 1000;

    private final Settled settled;
    private final Recipe recipe;
    private final Analysis analysis;
    private final long count;
    private final List<String> notes = new ArrayList<>();

    private Notes(Settled settled) {
        this.settled = settled;
        this.recipe = settled.recipe();
        this.analysis = settled.analysis();
        this.count = recipe.steps().orElse(OPENING);
    }

    static List<String> before(Settled settled) {
        Notes notes = new Notes(settled);
        if (settled.recipe().plan().step() instanceof Step.Formula formula && notes.count > 0) {
            formula.variables().forEach(notes::hiddenConstant);
            settled.steps(notes.count).filter(steps -> steps.least() > 0).ifPresent(steps -> {
                notes.longStep(steps);
                notes.strongStep(steps, formula.text());
            });
        } else if (settled.recipe().step() instanceof StepRule.LineSearch
                && !(settled.recipe().plan().step() instanceof Step.LineSearch)) {
            notes.notes.add("`step auto` falls back on a line search, a heuristic, as there is no beta: "
                    + settled.analysis().whyNo(Constant.BETA) + ".");
        }
        return List.copyOf(notes.notes);
    }

    /** A true bound that the start already meets. */
    static List<String> useless(Verdict verdict, Analysis analysis) {
        Optional<Promise> distance = Verdict.least(verdict.promises(), Promise.Quantity.DISTANCE);
        if (distance.isPresent()
                && distance.get().value()
                        > analysis.constant(Constant.R).orElseThrow().value()) {
            return List.of("the promise is true but useless: the start is nearer than that, and so few steps may end"
                    + " further away.\nTake more steps, or a smaller momentum.");
        }
        Optional<Promise> best = verdict.best();
        if (best.isEmpty() || !isUseless(best.get(), analysis)) {
            return List.of();
        }
        return List.of("the promise of " + Numbers.atMost(best.get().value())
                + " is true but useless: the start is already within "
                + Numbers.atMost(height(analysis)) + " of the optimum.");
    }

    private static double height(Analysis analysis) {
        return Lazy.attempt(() -> analysis.start().aboveFloor().value()).orElse(Double.POSITIVE_INFINITY);
    }

    private static boolean isUseless(Promise promise, Analysis analysis) {
        return promise.value() > height(analysis);
    }

    private void hiddenConstant(String name, double value) {
        Optional<Fact> own = Constant.named(name).flatMap(analysis::constant);
        if (own.isPresent() && Math.abs(own.get().value() - value) > 1e-6 * Math.abs(value)) {
            notes.add("the step uses your variable " + name + " = " + Numbers.rounded(value, 7)
                    + ", which hides the problem's own " + name + " = "
                    + Numbers.rounded(own.get().value(), 7)
                    + ".\nTo use the problem's, give your variable another name.");
        }
    }

    private void longStep(StepScan.Summary steps) {
        Recurrence recurrence = recipe.recurrence();
        boolean followsGradient =
                recurrence instanceof Recurrence.Plain || recurrence.inertia().isPresent();
        // Where slopes are bounded, long first steps of a falling schedule cannot blow up.
        if (!followsGradient
                || !recipe.instance().term().isSmooth()
                || (steps.last() < steps.largest()
                        && analysis.constant(Constant.RHO).isPresent())) {
            return;
        }
        boolean sampled = recipe.batch() instanceof Batch.Of;
        Constant smoothness = sampled ? Constant.BETA_ROW : Constant.BETA;
        Optional<Fact> beta = analysis.constant(smoothness);
        double reach = 1;
        String limit = "1/" + smoothness.symbol();
        if (recurrence instanceof Recurrence.HeavyBall heavy
                && heavy.momentum() instanceof Recurrence.Momentum.Fixed fixed
                && !sampled) {
            reach = Math.pow(1 + Math.sqrt(fixed.value()), 2);
            limit = "(1 + √momentum)²/beta";
        }
        if (beta.isEmpty()
                || steps.largest() * beta.get().value() <= reach * (1 + Premises.TOLERANCE)
                || isPromising()) {
            return;
        }
        notes.add("a step of " + Numbers.brief(steps.largest()) + " is too long for theory"
                + (steps.largest() * beta.get().value() > 2 * reach ? ", and the run may diverge" : "")
                + ": the longest safe step is " + limit + " = "
                + Numbers.atLeast(reach / beta.get().value()) + "."
                + (sampled ? " Sampled rows need beta_row, not beta." : "")
                + "\nTake a shorter step, or write `step auto`.");
    }

    private boolean isPromising() {
        return settled.glance(count).promises().stream()
                .anyMatch(promise -> promise.quantity().isError() && !isUseless(promise, analysis));
    }

    private void strongStep(StepScan.Summary steps, String text) {
        if (!(recipe.recurrence() instanceof Recurrence.Plain)
                || (steps.shape() != Shape.INVERSE && steps.shape() != Shape.SHIFTED)
                || count < 2
                || !analysis.isConvex()
                || analysis.constant(Constant.LAMBDA).isPresent()) {
            return;
        }
        Instance instance = recipe.instance();
        String term = instance.term().name();
        boolean named = recipe.plan().step() instanceof Step.Formula formula
                && formula.variables().containsKey("lambda");
        String ridge = "`" + term + " + l2(" + (named ? "lambda" : Numbers.brief(1 / steps.first())) + ")`";
        String opening = text + " suits a strongly convex objective, and ";
        notes.add(
                instance.penalty().l2() > 0
                        ? opening + "the unpenalised intercept keeps this from being one.\nWrite " + auto() + "."
                        : opening + term + " alone is not one.\nWrite " + ridge + ", or " + auto() + ".");
    }

    private String auto() {
        Recipe open = recipe.replanned(recipe.plan().with(Step.AUTO));
        return "`step auto`"
                + new Tuner(open, analysis)
                        .best(recipe.steps())
                        .filter(offer ->
                                Double.isFinite(offer.error()) && recipe.steps().isPresent())
                        .map(offer -> ", which promises " + Numbers.atMost(offer.error()))
                        .orElse("");
    }
}
