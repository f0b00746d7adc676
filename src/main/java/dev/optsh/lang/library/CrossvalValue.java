package dev.optsh.lang.library;

import dev.optsh.lang.Context;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.CrossValidation;
import dev.optsh.model.Minimizer;
import dev.optsh.model.Result;
import dev.optsh.solve.Status;
import dev.optsh.view.Json;
import dev.optsh.view.Sweeps;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import dev.optsh.view.plot.Figure;
import dev.optsh.view.plot.Plottable;
import dev.optsh.view.plot.SweepPlots;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What {@code crossval} returns. Where a result is wanted, it stands for its best problem solved on all the rows. */
final class CrossvalValue implements Value.Other, Tabular, Plottable {
    private final CrossValidation validation;
    private final Context context;
    private @Nullable Result result;

    CrossvalValue(CrossValidation validation, Context context) {
        this.validation = validation;
        this.context = context;
    }

    /** Solved when it is first asked for. */
    Result result() {
        if (result == null || result.status() == Status.INTERRUPTED) {
            result = Minimizer.run(validation.sweep().plans().get(best()), context.monitor());
            result.notes().forEach(context::note);
        }
        return result;
    }

    private int best() {
        return validation
                .best()
                .orElseThrow(() -> new OptshException(
                        "every problem diverged on some fold, so none is best",
                        "Take a shorter step, or write `step auto`."));
    }

    @Override
    public String typeName() {
        return "cross-validation";
    }

    @Override
    public Table table() {
        return Sweeps.table(validation);
    }

    @Override
    public Figure figure() {
        return SweepPlots.of(validation);
    }

    @Override
    public String text() {
        return table().compact().text() + "\n\n" + Sweeps.conclusion(validation);
    }

    @Override
    public String json() {
        int best = validation.best().orElse(-1);
        return Json.object("crossval")
                .with("best", best < 0 ? Double.NaN : validation.sweep().strengths()[best])
                .with("score", best < 0 ? Double.NaN : validation.mean(best))
                .with("status", Sweeps.worst(validation.outcomes()).word())
                .with(table())
                .end();
    }

    @Override
    public List<String> fieldNames() {
        return List.of("best", "result", "score", "scores", "strengths", "means", "errors", "status", "folds");
    }

    @Override
    public Optional<Value> field(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "best" -> Value.of(validation.sweep().strengths()[best()]);
                    case "result" -> Value.of(result());
                    case "score" -> Value.of(validation.mean(best()));
                    case "scores" -> Value.of(validation.scores(best()));
                    case "strengths" -> Value.of(validation.sweep().strengths());
                    case "means" -> each(validation::mean);
                    case "errors" -> each(validation::standardError);
                    case "status" ->
                        Value.of(Sweeps.worst(validation.outcomes()).word());
                    case "folds" -> new TableValue(Sweeps.folds(validation));
                    default -> null;
                });
    }

    private Value each(IntToDoubleFunction ofPlan) {
        return Value.list(IntStream.range(0, validation.sweep().size())
                .mapToDouble(ofPlan)
                .mapToObj(number -> Double.isNaN(number) ? new Value.None("a fold diverged") : Value.of(number))
                .toList());
    }

    @Override
    public CrossValidation unwrap() {
        return validation;
    }
}
