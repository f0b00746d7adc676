package dev.optsh.lang.library;

import dev.optsh.data.Dataset;
import dev.optsh.lang.Value;
import dev.optsh.model.Result;
import dev.optsh.model.Score;
import dev.optsh.model.Trace;
import dev.optsh.view.Cell;
import dev.optsh.view.Json;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import dev.optsh.view.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** A result's trace in the language: a table, whose columns are fields. */
public final class TraceValue implements Value.Other, Tabular {
    private static final int MOST_WEIGHTS_SHOWN = 4;

    private final Result result;
    private final Trace trace;

    /** Each point's risk on some rows; empty if none were given. */
    private final double[] risks;

    public TraceValue(Result result) {
        this.result = result;
        this.trace = result.trace();
        this.risks = new double[0];
    }

    TraceValue(Result result, Dataset data) {
        this.result = result;
        this.trace = result.trace();
        this.risks = trace.scores(Score.RISK, data);
    }

    Result result() {
        return result;
    }

    @Override
    public String typeName() {
        return "trace";
    }

    @Override
    public Table table() {
        int weights = result.w().length <= MOST_WEIGHTS_SHOWN ? result.w().length : 0;
        Table.Builder table = Table.of(Wording.problem(result.problem()), "steps", "seconds", "objective", "bound");
        for (int j = 0; j < weights; j++) {
            table.column("w[" + j + "]");
        }
        if (risks.length > 0) {
            table.column("risk");
        }
        for (int i = 0; i < trace.entries().size(); i++) {
            Trace.Entry entry = trace.entries().get(i);
            table.row(
                    Cell.count(entry.steps()),
                    Cell.number(entry.seconds()),
                    Cell.number(entry.objective(), 8),
                    Cell.bound(entry.bound()));
            for (int j = 0; j < weights; j++) {
                table.cell(Cell.number(entry.point()[j], 6));
            }
            if (risks.length > 0) {
                table.cell(Cell.number(risks[i], 6));
            }
        }
        return table.build();
    }

    @Override
    public String text() {
        return table().compact().text();
    }

    @Override
    public String json() {
        return Json.object("trace").with(table()).end();
    }

    @Override
    public List<String> fieldNames() {
        return List.of("steps", "seconds", "objective", "bound", "w", "b", "risk");
    }

    @Override
    public Optional<Value> field(String name) {
        int weights = result.w().length;
        return Optional.ofNullable(
                switch (name) {
                    case "steps" -> column(entry -> (double) entry.steps());
                    case "seconds" -> column(Trace.Entry::seconds);
                    case "objective" -> column(Trace.Entry::objective);
                    // Where theory promises nothing yet, as at step 0, ∞ is the bound that holds.
                    case "bound" ->
                        trace.entries().stream().allMatch(entry -> entry.bound().isEmpty())
                                ? new Value.None("no theorem bounds the error of this run")
                                : column(entry -> entry.bound().orElse(Double.POSITIVE_INFINITY));
                    case "risk" ->
                        risks.length > 0 ? Value.of(risks) : new Value.None("a risk needs rows, as in trace(r, test)");
                    case "w" -> slices(0, weights);
                    case "b" ->
                        result.outputs() > 1
                                ? slices(weights, weights + result.outputs())
                                : column(entry -> result.problem().intercept() ? entry.point()[weights] : 0);
                    default -> null;
                });
    }

    private Value column(ToDoubleFunction<Trace.Entry> number) {
        return Value.of(trace.column(number));
    }

    private Value slices(int from, int to) {
        return Value.list(trace.entries().stream()
                .map(entry -> Value.of(Arrays.copyOfRange(entry.point(), from, to)))
                .toList());
    }

    @Override
    public Trace unwrap() {
        return trace;
    }
}
