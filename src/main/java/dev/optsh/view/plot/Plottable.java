package dev.optsh.view.plot;

/** What {@code plot} can draw by itself. */
public interface Plottable {
    Figure figure();
}
