package dev.optsh.lang.library;

import dev.optsh.lang.Value;
import dev.optsh.view.Cell;
import dev.optsh.view.Json;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import java.util.List;
import java.util.Optional;

/** A table in the language. Each column is a field: a vector if it is all numbers, else a list, with none for a blank. */
record TableValue(Table table) implements Value.Other, Tabular {
    @Override
    public String typeName() {
        return "table";
    }

    @Override
    public String text() {
        return table.compact().text();
    }

    @Override
    public String json() {
        return Json.of(table);
    }

    @Override
    public List<String> fieldNames() {
        return table.columns().stream().map(column -> column.replace(' ', '_')).toList();
    }

    @Override
    public Optional<Value> field(String name) {
        int column = fieldNames().indexOf(name);
        return column < 0
                ? Optional.empty()
                : Optional.of(Value.list(table.column(column).stream()
                        .map(cell -> value(cell, name))
                        .toList()));
    }

    private static Value value(Cell cell, String column) {
        if (cell instanceof Cell.Quantity number) {
            return Value.of(number.value());
        }
        return cell instanceof Cell.Words words ? Value.of(words.text()) : new Value.None("this row has no " + column);
    }

    @Override
    public Table unwrap() {
        return table;
    }
}
