package dev.optsh.view.plot;

import dev.optsh.linalg.OptshException;
import java.util.List;

/**
 * A plot as plain data. Later series are drawn over earlier ones.
 *
 * @param square whether both axes should take the same length on the page
 */
public record Figure(String title, Axis x, Axis y, List<Series> series, boolean square) {
    public Figure(String title, Axis x, Axis y, List<Series> series) {
        this(title, x, y, series, false);
    }

    public Figure titled(String other) {
        return new Figure(other, x, y, series, square);
    }

    public Figure on(Axis horizontal, Axis vertical) {
        return new Figure(title, horizontal, vertical, series, square);
    }

    public Figure with(List<Series> other) {
        return new Figure(title, x, y, other, square);
    }

    /** The figure as it is drawn: only points that can be shown, on axes whose ends are known. */
    Figure settled() {
        List<Series> shown =
                series.stream().map(s -> s.on(x, y)).filter(s -> !s.isBlank()).toList();
        if (shown.isEmpty()) {
            throw new OptshException(
                    "there is nothing to plot: no point is finite"
                            + (x.log() || y.log() ? " and, on a log axis, above 0" : ""),
                    x.log() || y.log() ? "Try log=\"none\"." : "Check the values.");
        }
        Axis horizontal = x.covering(shown.stream().map(Series::x).toList());
        Axis vertical = y.covering(shown.stream().map(Series::y).toList());
        return on(horizontal, vertical)
                .with(shown.stream().map(s -> s.thinned(horizontal, vertical)).toList());
    }
}
