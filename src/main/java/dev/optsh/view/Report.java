package dev.optsh.view;

import dev.optsh.data.Dataset;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.Model;
import dev.optsh.model.Result;
import dev.optsh.model.Scores;
import dev.optsh.plan.Recurrence;
import dev.optsh.problem.RowFunction;
import dev.optsh.solve.Fit;
import dev.optsh.solve.Status;
import dev.optsh.theory.Promise;
import java.util.ArrayList;
import java.util.List;

/** A result as its user first sees it. Every script prints one, so it uses nothing that is slow to load. */
public final class Report {
    private static final int MOST_WEIGHTS_SHOWN = 6;

    private record Row(String name, String figure, String remark) {}

    private final Result result;
    private final Fit first;
    private final List<Row> rows = new ArrayList<>();

    private Report(Result result) {
        this.result = result;
        this.first = result.fits().get(0);
    }

    /** The report, with no final newline. {@link Result#notes} belong after it, on standard error. */
    public static String of(Result result, boolean colour) {
        return new Report(result).text(colour);
    }

    private String text(boolean colour) {
        int fits = result.fits().size();
        StringBuilder text = new StringBuilder(Wording.problem(result.problem()))
                .append(fits > 1 ? ", each of " + fits + " classes against the rest\n" : "\n")
                .append(Text.hanging("", Wording.run(result) + ", " + Text.duration(result.seconds())))
                .append('\n');
        if (result.status() == Status.DIVERGED) {
            return text + "\n  " + styled(divergence(), "1;31", colour);
        }
        addEnding();
        addObjective();
        addPromises();
        addScore();
        addWeights();

        int width = 0;
        for (Row row : rows) {
            width = Math.max(width, row.remark.isEmpty() ? 0 : Text.width(row.figure));
        }
        for (Row row : rows) {
            String name = "  " + Text.padRight(row.name, 12);
            String line = Text.hanging(name + Text.padRight(row.figure, width + 3), row.remark)
                    .stripTrailing();
            int end = name.length() + row.figure.length();
            text.append('\n')
                    .append(name)
                    .append(styled(row.figure, "1", colour))
                    .append(line, end, line.length());
        }
        return text.toString();
    }

    private static String styled(String text, String code, boolean colour) {
        return colour ? "\u001B[" + code + "m" + text + "\u001B[0m" : text;
    }

    private String divergence() {
        long step = Long.MAX_VALUE;
        for (Fit fit : result.fits()) {
            step = Math.min(step, fit.divergedAt().orElse(Long.MAX_VALUE));
        }
        return "DIVERGED at step " + Numbers.count(step) + ": the objective "
                + (Double.isFinite(result.objective()) ? "grew to " + Numbers.brief(result.objective()) : "overflowed");
    }

    /** A run of so many steps ends as asked, so only other endings get a line. */
    private void addEnding() {
        if (result.status() == Status.INTERRUPTED) {
            rows.add(new Row("status", "interrupted", "this is the point that the run had reached"));
        } else if (result.status() == Status.CONVERGED) {
            rows.add(new Row("status", "converged", ""));
        } else if (result.plan().stopping().hasTarget()
                || first.recipe().choice().isPresent()
                || first.miss().isPresent()) {
            rows.add(new Row("status", "budget", "the run ended short of its target"));
        }
    }

    private void addObjective() {
        if (!Double.isNaN(result.objective())) {
            String basis = first.certificate().basis();
            for (Fit fit : result.fits()) {
                basis = fit.certificate().gap().isEmpty() ? fit.certificate().basis() : basis;
            }
            String gap = result.gap().isEmpty()
                    ? "no gap: " + basis
                    : "at most " + Numbers.atMost(result.gap().getAsDouble()) + " above the optimum (" + basis + ")";
            rows.add(new Row("objective", Numbers.rounded(result.objective(), 6), gap));
        }
        double running = 0;
        for (Fit fit : result.fits()) {
            running += fit.runningLoss().orElse(Double.NaN);
        }
        if (!Double.isNaN(running)) {
            rows.add(new Row(
                    "unseen loss",
                    Numbers.rounded(running, 6),
                    "the mean loss of each row just before it was learned"));
        }
    }

    private void addPromises() {
        for (Promise promise : result.verdict(0).strongest()) {
            String source = promise.theorem() + ": " + promise.basis();
            rows.add(
                    promise.quantity() == Promise.Quantity.ERROR
                                    && result.bound().isPresent()
                            ? new Row("promised", Numbers.atMost(result.bound().getAsDouble()), source)
                            : new Row("promised", "", promise.claim() + " (" + source + ")"));
        }
        if (result.verdict(0).promises().isEmpty() && !(first.recipe().recurrence() instanceof Recurrence.SelfTuned)) {
            rows.add(new Row("promised", "nothing", result.whyNoBound()));
        }
    }

    private void addScore() {
        Dataset data = result.problem().data();
        if (data == null || data.isStream() || result.problem().objective().term() instanceof RowFunction) {
            return;
        }
        Model model = result.model();
        rows.add(
                model.link().classifies()
                        ? new Row("accuracy", Text.percent(Scores.accuracy(model, data)), "on the training rows")
                        : new Row("rmse", Numbers.rounded(Scores.rmse(model, data), 4), "on the training rows"));
    }

    private void addWeights() {
        double[] w = result.w();
        if (result.problem().data() == null && w.length <= MOST_WEIGHTS_SHOWN) {
            List<String> entries = new ArrayList<>();
            for (double entry : w) {
                entries.add(Numbers.rounded(entry, 6));
            }
            rows.add(new Row("w", "[" + String.join(", ", entries) + "]", ""));
        } else if (result.problem().objective().penalty().l1() > 0) {
            rows.add(new Row("non-zero", Numbers.count(result.nonZero()), "of " + Texts.counted(w.length, "weight")));
        }
    }
}
