package dev.optsh.lang.library;

import dev.optsh.lang.Value;
import dev.optsh.view.Json;
import dev.optsh.view.plot.Figure;
import dev.optsh.view.plot.Plottable;

/** A plot in the language, with its drawing for the terminal. */
record PlotValue(Figure figure, String text) implements Value.Other, Plottable {
    @Override
    public String typeName() {
        return "plot";
    }

    @Override
    public String json() {
        return Json.of(figure);
    }

    @Override
    public Figure unwrap() {
        return figure;
    }
}
