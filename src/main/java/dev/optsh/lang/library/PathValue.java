package dev.optsh.lang.library;

import dev.optsh.lang.Value;
import dev.optsh.model.Model;
import dev.optsh.model.StrengthPath;
import dev.optsh.view.Json;
import dev.optsh.view.Sweeps;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import dev.optsh.view.plot.Figure;
import dev.optsh.view.plot.Plottable;
import dev.optsh.view.plot.SweepPlots;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** What {@code path} returns. Each field but {@code seconds} has an entry for each point. */
record PathValue(StrengthPath path) implements Value.Other, Tabular, Plottable {
    @Override
    public String typeName() {
        return "path";
    }

    @Override
    public Table table() {
        return Sweeps.table(path);
    }

    @Override
    public Figure figure() {
        return SweepPlots.of(path);
    }

    @Override
    public String text() {
        return table().compact().text();
    }

    @Override
    public String json() {
        return Json.object("path").with("seconds", path.seconds()).with(table()).end();
    }

    @Override
    public List<String> fieldNames() {
        return List.of("strengths", "w", "b", "models", "nonzero", "objective", "gap", "steps", "status", "seconds");
    }

    @Override
    public Optional<Value> field(String name) {
        return switch (name) {
            case "strengths" -> Optional.of(Value.of(path.sweep().strengths()));
            case "seconds" -> Optional.of(Value.of(path.seconds()));
            case "models" -> each(ModelValue::new);
            case "w", "b" -> each(model -> new ModelValue(model).field(name).orElseThrow());
            default -> new TableValue(table()).field(name);
        };
    }

    private Optional<Value> each(Function<Model, Value> ofModel) {
        return Optional.of(Value.list(path.models().stream()
                .map(model -> model.map(ofModel).orElse(new Value.None("this run diverged")))
                .toList()));
    }

    @Override
    public StrengthPath unwrap() {
        return path;
    }
}
