package dev.optsh.lang.library;

import dev.optsh.data.Texts;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.Optimum;
import dev.optsh.model.verify.Rate;
import dev.optsh.model.verify.Verification;
import dev.optsh.view.Cell;
import dev.optsh.view.Json;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import dev.optsh.view.Text;
import dev.optsh.view.Wording;
import dev.optsh.view.plot.Axis;
import dev.optsh.view.plot.Figure;
import dev.optsh.view.plot.Plottable;
import dev.optsh.view.plot.Series;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What {@code verify} gives. */
record VerificationValue(Verification verification) implements Value.Other, Tabular, Plottable {
    private static final int ROWS_SHOWN = 8;

    @Override
    public String typeName() {
        return "verification";
    }

    @Override
    public Table table() {
        return table(verification.checkpoints());
    }

    private Table table(List<Verification.Checkpoint> checkpoints) {
        Table.Builder table = Table.of("", "steps", verification.quantity().phrase(), "standard error", "bound");
        for (Verification.Checkpoint point : checkpoints) {
            table.row(
                    Cell.count(point.steps()),
                    Cell.number(point.mean()),
                    verification.runs() == 1 ? Cell.EMPTY : Cell.number(point.standardError(), 2),
                    Cell.bound(point.bound()));
        }
        return table.build();
    }

    @Override
    public String text() {
        List<Verification.Checkpoint> all = verification.checkpoints();
        List<Verification.Checkpoint> shown = IntStream.range(0, ROWS_SHOWN)
                .mapToObj(k -> all.get(k * (all.size() - 1) / (ROWS_SHOWN - 1)))
                .distinct()
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add(Wording.problem(verification.result().problem()));
        lines.add(Text.hanging(
                "",
                Wording.run(verification.result())
                        + (verification.runs() == 1
                                ? ""
                                : ", the mean of " + Texts.counted(verification.runs(), "seed"))));
        lines.add("\n" + table(shown).compact().text() + "\n");
        lines.add(Text.hanging("  optimum   ", optimum()));
        verification
                .rate()
                .ifPresent(rate -> lines.add("  rate      "
                        + (rate.geometric()
                                ? "about " + factor(rate.factor()) + "^T"
                                : "about T^" + Numbers.rounded(rate.exponent(), 2))));
        lines.add(Text.hanging("  verdict   ", verdict()));
        return String.join("\n", lines);
    }

    /** With three digits of its distance from 1. */
    private static String factor(double factor) {
        return Numbers.rounded(factor, (int) Math.min(15, 3 + Math.max(0, -Math.log10(Math.abs(1 - factor)))));
    }

    private String optimum() {
        Optimum optimum = verification.optimum();
        return Numbers.rounded(optimum.upper(), 8)
                + (!optimum.isCertified()
                        ? ", the least found: it is not certified, so errors may be larger"
                        : optimum.width() == 0 ? "" : ", certified to " + Numbers.atMost(optimum.width()));
    }

    private String verdict() {
        if (!verification.holds()) {
            return "FAILS: " + String.join("; ", verification.failures());
        }
        return verification
                .promise()
                .map(promise -> promise.theorem() + " holds (" + promise.basis() + ")")
                .orElse("there is no bound to test: " + verification.whyNoPromise());
    }

    @Override
    public Figure figure() {
        double[] steps = verification.column(point -> (double) point.steps());
        double[] means = verification.column(Verification.Checkpoint::mean);
        List<Series> series = new ArrayList<>();
        if (verification.runs() > 1) {
            series.add(Series.errorBars(steps, means, verification.column(Verification.Checkpoint::standardError), 0));
        }
        series.add(Series.line(
                verification.runs() == 1 ? "measured" : "mean of " + verification.runs() + " seeds", steps, means, 0));
        verification
                .promise()
                .ifPresent(promise -> series.add(Series.dashed(
                        promise.theorem(),
                        steps,
                        verification.column(point -> point.bound().orElse(Double.NaN)),
                        0)));
        boolean geometric = verification.rate().filter(Rate::geometric).isPresent();
        return new Figure(
                Text.safe(verification.result().problem().name()),
                geometric ? Axis.linear("steps") : Axis.log("steps"),
                Axis.log(verification.quantity().phrase()),
                series);
    }

    @Override
    public String json() {
        return Json.object(typeName())
                .with("status", verification.holds() ? "holds" : "fails")
                .with("verdict", verdict())
                .with("optimum", verification.optimum().upper())
                .with("rate", verification.rate().map(Rate::exponent).orElse(Double.NaN))
                .with(table())
                .end();
    }

    @Override
    public List<String> fieldNames() {
        return List.of("holds", "theorem", "steps", "error", "stderr", "bound", "rate", "factor", "optimum");
    }

    @Override
    public Optional<Value> field(String name) {
        Value noRate = new Value.None("too few errors lie above rounding level to fit a rate");
        return Optional.ofNullable(
                switch (name) {
                    case "holds" -> Value.of(verification.holds());
                    case "theorem" ->
                        verification
                                .promise()
                                .map(promise -> Value.of(promise.theorem()))
                                .orElse(new Value.None(verification.whyNoPromise()));
                    case "steps" -> Value.of(verification.column(point -> (double) point.steps()));
                    case "error" -> Value.of(verification.column(Verification.Checkpoint::mean));
                    case "stderr" -> Value.of(verification.column(Verification.Checkpoint::standardError));
                    case "bound" ->
                        Value.of(verification.column(point -> point.bound().orElse(Double.POSITIVE_INFINITY)));
                    case "rate" ->
                        verification
                                .rate()
                                .map(rate -> Value.of(rate.exponent()))
                                .orElse(noRate);
                    case "factor" ->
                        verification.rate().map(rate -> Value.of(rate.factor())).orElse(noRate);
                    case "optimum" -> Value.of(verification.optimum().upper());
                    default -> null;
                });
    }

    @Override
    public Object unwrap() {
        return verification;
    }
}
