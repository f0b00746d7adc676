package dev.optsh.lang.library;

import dev.optsh.data.Labels;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Value;
import dev.optsh.model.Model;
import dev.optsh.view.Cell;
import dev.optsh.view.Json;
import dev.optsh.view.Summary;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A model in the language: one that was loaded, or a point of a path. */
public record ModelValue(Model model) implements Value.Other, Tabular {
    /** The model of a result, of a cross-validation's best problem, or the model itself. */
    static Model of(Operand operand) {
        Value value =
                operand.value() instanceof CrossvalValue validation ? Value.of(validation.result()) : operand.value();
        if (value instanceof Value.ResultValue result) {
            return result.result().model();
        }
        if (value instanceof ModelValue held) {
            return held.model;
        }
        throw operand.mismatch("a result or a model");
    }

    /** Predictions as the training file spelled its labels. */
    Value labels(double[] predictions) {
        if (!model.link().classifies()) {
            return Value.of(predictions);
        }
        Labels labels = model.preparation().labels();
        if (labels.isNumeric()) {
            double[] stored = IntStream.range(0, model.classes().size())
                    .mapToDouble(labels::stored)
                    .toArray();
            return Value.of(Arrays.stream(predictions).map(k -> stored[(int) k]).toArray());
        }
        List<Value> names = model.classes().stream().map(Value::of).toList();
        return Value.list(
                Arrays.stream(predictions).mapToObj(k -> names.get((int) k)).toList());
    }

    @Override
    public String typeName() {
        return "model";
    }

    @Override
    public String text() {
        return Summary.of(model);
    }

    @Override
    public String json() {
        return Json.of(model);
    }

    /** The weights by feature, and then the intercept. */
    @Override
    public Table table() {
        double[][] weights = model.weights();
        Table.Builder table = Table.of("", "feature");
        (weights.length == 1 ? List.of("weight") : model.classes()).forEach(table::column);
        List<String> features = model.preparation().columns().featureNames();
        for (int j = 0; j < features.size(); j++) {
            table.row(Cell.text(features.get(j)));
            for (double[] w : weights) {
                table.cell(Cell.number(w[j], 6));
            }
        }
        table.row(Cell.text("(intercept)"));
        Arrays.stream(model.intercepts()).forEach(b -> table.cell(Cell.number(b, 6)));
        return table.build();
    }

    @Override
    public List<String> fieldNames() {
        return List.of("w", "b", "columns", "classes", "objective", "gap", "status", "statement");
    }

    @Override
    public Optional<Value> field(String name) {
        double[] b = model.intercepts();
        return Optional.ofNullable(
                switch (name) {
                    case "w" ->
                        b.length == 1
                                ? Value.of(model.w())
                                : Value.list(Arrays.stream(model.weights())
                                        .map(Value::of)
                                        .toList());
                    case "b" -> b.length == 1 ? Value.of(b[0]) : Value.of(b);
                    case "columns" ->
                        Value.list(model.preparation().columns().featureNames().stream()
                                .map(Value::of)
                                .toList());
                    case "classes" ->
                        model.link().classifies()
                                ? labels(IntStream.range(0, model.classes().size())
                                        .asDoubleStream()
                                        .toArray())
                                : new Value.None("this model predicts numbers");
                    case "objective" -> Value.of(model.provenance().objective(), "the model records no objective");
                    case "gap" -> Value.of(model.provenance().gap(), "the model records no gap");
                    case "status" -> Value.of(model.provenance().status());
                    case "statement" -> Value.of(model.provenance().statement());
                    default -> null;
                });
    }

    @Override
    public Model unwrap() {
        return model;
    }
}
