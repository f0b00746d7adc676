package dev.optsh.lang.library;

import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.verify.Decomposition;
import dev.optsh.problem.Interval;
import dev.optsh.view.Cell;
import dev.optsh.view.Json;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import java.util.List;
import java.util.Optional;

/** What {@code decompose} gives. */
record DecompositionValue(Decomposition parts) implements Value.Other, Tabular {
    private record Part(String name, Interval range, boolean isInterval, String meaning) {
        Part(String name, double value, String meaning) {
            this(name, new Interval(value, value), false, meaning);
        }
    }

    private List<Part> all() {
        return List.of(
                new Part("approximation", parts.approximation(), true, "best zero-one risk in the class − Bayes risk"),
                new Part("surrogate", parts.surrogate(), true, "best surrogate risk − best zero-one risk"),
                new Part("estimation", parts.estimation(), "the result's surrogate risk − the best"),
                new Part("bound", parts.bound(), "their sum, which bounds zero_one − bayes"),
                new Part("zero_one", parts.zeroOne(), "the result's zero-one risk"),
                new Part("risk", parts.risk(), "the result's surrogate risk"),
                new Part("best_risk", parts.bestRisk(), "the least surrogate risk in the class"),
                new Part("best_zero_one", parts.bestZeroOne(), true, "the least zero-one risk in the class"),
                new Part("bayes", parts.bayes(), true, "the least zero-one risk of any predictor"));
    }

    @Override
    public String typeName() {
        return "decomposition";
    }

    private String title() {
        String surrogate = parts.result().problem().objective().term().name()
                + (parts.scale() == 1 ? "" : "/" + Numbers.rounded(parts.scale(), 4));
        return "the excess zero-one risk on " + parts.population() + ", with " + surrogate + " as the surrogate";
    }

    @Override
    public Table table() {
        Table.Builder table = Table.of(title(), "term", "low", "high", "meaning");
        for (Part part : all()) {
            table.row(
                    Cell.text(part.name),
                    Cell.number(part.range.low()),
                    Cell.number(part.range.high()),
                    Cell.text(part.meaning));
        }
        return table.build();
    }

    @Override
    public String text() {
        Table.Builder table = Table.of(title(), "term", "value", "meaning");
        for (Part part : all()) {
            String low = Numbers.brief(part.range.low());
            String high = Numbers.brief(part.range.high());
            table.row(
                    Cell.text(part.name),
                    Cell.text(low.equals(high) ? low : low + " to " + high),
                    Cell.text(part.meaning));
        }
        return table.build().text();
    }

    @Override
    public String json() {
        return Json.object(typeName()).with(table()).end();
    }

    @Override
    public List<String> fieldNames() {
        return all().stream().map(Part::name).toList();
    }

    @Override
    public Optional<Value> field(String name) {
        return all().stream()
                .filter(part -> part.name.equals(name))
                .findFirst()
                .map(part -> part.isInterval
                        ? Value.of(new double[] {part.range.low(), part.range.high()})
                        : Value.of(part.range.low()));
    }

    @Override
    public Object unwrap() {
        return parts;
    }
}
