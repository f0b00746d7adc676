package dev.optsh.view;

import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.CrossValidation;
import dev.optsh.model.Outcome;
import dev.optsh.model.StrengthPath;
import dev.optsh.model.Sweep;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import dev.optsh.solve.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;

/** The tables of {@code path} and {@code crossval}, and what must be said beside them. */
public final class Sweeps {
    private Sweeps() {}

    /** {@code logistic + l2(…) on wdbc.csv (569 × 30), with intercept} */
    public static String title(Sweep sweep) {
        Problem first = sweep.problem(0);
        if (!sweep.variesStrength()) {
            return sweep.size() == 1
                    ? Wording.problem(first)
                    : sweep.size() + " problems on " + Text.safe(sweep.data().toString());
        }
        boolean both = sweep.plans().stream()
                .map(plan -> plan.problem().objective().penalty())
                .anyMatch(p -> p.l1() > 0 && p.l2() > 0);
        Objective bare = new Objective(first.objective().term(), Penalty.NONE);
        return Text.safe(bare.name()) + " + " + (both ? "l1(…) + l2(…)" : sweep.penalty() + "(…)")
                + Wording.problem(first.minimizing(bare)).substring(bare.name().length());
    }

    public static Table table(StrengthPath path) {
        Sweep sweep = path.sweep();
        Table.Builder table = Table.of(
                title(sweep) + "\na path of " + Texts.counted(sweep.size(), "point") + ", "
                        + Text.duration(path.seconds()),
                heading(sweep),
                "nonzero",
                "objective",
                "gap",
                "steps",
                "status");
        for (int k = 0; k < sweep.size(); k++) {
            table.row(candidate(sweep, k), Cell.count(path.outcomes().get(k).nonZero()));
            addEnding(table, path.outcomes().get(k));
        }
        return table.build();
    }

    /** A row for each plan, or for each fold where there is one plan. */
    public static Table table(CrossValidation validation) {
        Sweep sweep = validation.sweep();
        if (sweep.size() == 1) {
            return folds(validation);
        }
        Table.Builder table = Table.of(
                title(validation),
                heading(sweep),
                validation.score().word(),
                "std error",
                "nonzero",
                "worst gap",
                "status",
                "best");
        for (int k = 0; k < sweep.size(); k++) {
            List<Outcome> outcomes = validation.outcomes(k);
            Status worst = worst(outcomes);
            long alike = outcomes.stream()
                    .filter(outcome -> outcome.status() == worst)
                    .count();
            boolean gaps = outcomes.stream().allMatch(outcome -> outcome.gap().isPresent());
            table.row(
                    candidate(sweep, k),
                    Cell.number(validation.mean(k), 5),
                    Cell.number(validation.standardError(k), 2),
                    Cell.count(Math.round(outcomes.stream()
                            .mapToLong(Outcome::nonZero)
                            .average()
                            .orElse(0))),
                    Cell.bound(
                            gaps
                                    ? outcomes.stream()
                                            .mapToDouble(
                                                    outcome -> outcome.gap().orElseThrow())
                                            .max()
                                    : OptionalDouble.empty()),
                    Cell.text(
                            worst.word() + (alike < outcomes.size() ? " in " + alike + " of " + outcomes.size() : "")),
                    Cell.text(validation.best().orElse(-1) == k ? "*" : ""));
        }
        return table.build();
    }

    /** A row for each plan on each fold. */
    public static Table folds(CrossValidation validation) {
        Sweep sweep = validation.sweep();
        Table.Builder table = Table.of(title(validation));
        if (sweep.size() > 1) {
            table.column(heading(sweep));
        }
        List.of("fold", validation.score().word(), "objective", "gap", "steps", "status")
                .forEach(table::column);
        for (int k = 0; k < sweep.size(); k++) {
            for (int fold = 0; fold < validation.folds(); fold++) {
                CrossValidation.Trial trial = validation.trials().get(fold).get(k);
                table.row(sweep.size() > 1 ? new Cell[] {candidate(sweep, k)} : new Cell[0]);
                addEnding(table.cell(Cell.count(fold)).cell(Cell.number(trial.score(), 5)), trial.outcome());
            }
        }
        return table.build();
    }

    private static String title(CrossValidation validation) {
        return title(validation.sweep()) + "\n" + validation.folds() + "-fold cross-validation, "
                + Text.duration(validation.seconds());
    }

    private static String heading(Sweep sweep) {
        return sweep.variesStrength() ? sweep.penalty() : "problem";
    }

    private static Cell candidate(Sweep sweep, int k) {
        return sweep.variesStrength()
                ? Cell.number(sweep.strengths()[k])
                : Cell.text(sweep.problem(k).name());
    }

    private static void addEnding(Table.Builder table, Outcome outcome) {
        table.cell(Cell.number(outcome.objective(), 6))
                .cell(Cell.bound(outcome.gap()))
                .cell(Cell.count(outcome.steps()))
                .cell(Cell.text(outcome.status().word()));
    }

    /** The line under the table. */
    public static String conclusion(CrossValidation validation) {
        if (validation.best().isEmpty()) {
            return "DIVERGED: there is no score";
        }
        int best = validation.best().getAsInt();
        Sweep sweep = validation.sweep();
        String which = sweep.variesStrength()
                ? sweep.penalty() + "(" + candidate(sweep, best).shown() + ")"
                : Text.safe(sweep.problem(best).name());
        return (sweep.size() > 1 ? "best: " + which + ", with " : "mean ")
                + validation.score().word() + " " + Numbers.rounded(validation.mean(best), 5) + " ± "
                + Numbers.rounded(validation.standardError(best), 2) + " on the held-out rows";
    }

    public static Status worst(List<Outcome> outcomes) {
        return outcomes.stream()
                .map(Outcome::status)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** Says so if runs diverged or missed their target, for whoever never looks at the table. */
    public static List<String> notes(List<Outcome> outcomes) {
        List<Outcome> failed = outcomes.stream()
                .filter(outcome -> outcome.miss().isPresent() || outcome.status() == Status.DIVERGED)
                .toList();
        return failed.isEmpty()
                ? List.of()
                : List.of(failed.size() + " of " + Texts.counted(outcomes.size(), "run")
                        + " did not converge. The first: "
                        + failed.get(0).miss().orElse("it diverged") + ".");
    }

    public static List<String> notes(CrossValidation validation) {
        List<String> notes = new ArrayList<>(notes(validation.outcomes()));
        Sweep sweep = validation.sweep();
        if (sweep.size() > 2 && sweep.variesStrength() && validation.best().isPresent()) {
            DoubleSummaryStatistics tried = Arrays.stream(sweep.strengths()).summaryStatistics();
            double best = sweep.strengths()[validation.best().getAsInt()];
            if (best == tried.getMax() || (best == tried.getMin() && best > 0)) {
                notes.add("the best strength is the " + (best == tried.getMax() ? "largest" : "smallest")
                        + " that was tried, so a better one may lie beyond it.");
            }
        }
        return notes;
    }
}
