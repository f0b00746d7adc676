package dev.optsh.lang.library;

import dev.optsh.lang.Value;
import dev.optsh.view.Explanation;
import dev.optsh.view.Json;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;

/** What {@code explain} gives. */
public record ExplanationValue(Explanation explanation) implements Value.Other, Tabular {
    @Override
    public String typeName() {
        return "explanation";
    }

    @Override
    public String text() {
        return explanation.text();
    }

    @Override
    public Table table() {
        return explanation.table();
    }

    @Override
    public String json() {
        return Json.object(typeName()).with(table()).end();
    }

    @Override
    public Object unwrap() {
        return explanation;
    }
}
