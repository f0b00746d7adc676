package dev.optsh.view;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.Optima;
import dev.optsh.model.Optimum;
import dev.optsh.model.Result;
import dev.optsh.model.Score;
import dev.optsh.plan.Monitor;
import dev.optsh.problem.RowFunction;
import dev.optsh.problem.Term;
import dev.optsh.solve.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Results side by side. */
public final class Comparison {
    private Comparison() {}

    /** A row for each result, scored on the data, or else on its own training rows. */
    public static Table of(List<Result> results, List<String> names, @Nullable Dataset data, Monitor monitor) {
        boolean oneProblem = results.stream().allMatch(result -> Optima.shareProblem(result, results.get(0)));
        String title = (oneProblem ? Wording.problem(results.get(0).problem()) : "")
                + (data == null ? "" : (oneProblem ? ", scored on " : "scored on ") + data.name());
        Table.Builder table =
                Table.of(title, "name", "objective", "error", "gap", "bound", "steps", "seconds", "status");
        List<Score> scores = List.of(Score.ACCURACY, Score.RMSE, Score.RISK);
        scores.forEach(score -> table.column(score.word()));
        List<Optimum> optima = Optima.of(results, monitor);
        for (int k = 0; k < results.size(); k++) {
            Result result = results.get(k);
            table.row(
                    Cell.text(names.get(k)),
                    Cell.number(result.objective(), 8),
                    error(result, optima.get(k)),
                    Cell.bound(result.gap()),
                    Cell.bound(result.bound()),
                    Cell.count(result.steps()),
                    Cell.number(result.seconds(), 2),
                    Cell.text(result.status().word()));
            scores.forEach(score -> table.cell(score(result, score, data)));
        }
        return table.build();
    }

    /** An error too small for the optimum's own gap to measure is shown as a bound. */
    private static Cell error(Result result, Optimum optimum) {
        if (!optimum.isCertified() || result.status() == Status.DIVERGED) {
            return Cell.EMPTY;
        }
        double most =
                Math.min(result.objective() - optimum.lower(), result.gap().orElse(Double.POSITIVE_INFINITY));
        double least = result.objective() - optimum.upper();
        return least >= 10 * optimum.width()
                ? Cell.number(least)
                : new Cell.Quantity(most, "≤ " + Numbers.atMost(most));
    }

    private static Cell score(Result result, Score score, @Nullable Dataset data) {
        Dataset rows = data == null ? result.problem().data() : data;
        Term loss = result.problem().objective().term();
        boolean fits = score == Score.RISK
                ? data != null
                : !(loss instanceof RowFunction) && loss.classifies() == (score == Score.ACCURACY);
        return rows == null || !fits || result.status() == Status.DIVERGED
                ? Cell.EMPTY
                : Cell.number(score.of(result.model(), rows, loss), 4);
    }
}
