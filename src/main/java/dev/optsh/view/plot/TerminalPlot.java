package dev.optsh.view.plot;

import dev.optsh.view.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Draws a figure in characters. Each named curve carries a number, so that it can be told apart without colour. */
public final class TerminalPlot {
    private static final int ROWS = 18;
    private static final int WIDEST = 100;
    private static final int NARROWEST = 40;

    private final Figure figure;
    private final boolean colour;
    private final Canvas canvas;
    private final int columns;
    private final double[] yTicks;
    private final int margin;

    private TerminalPlot(Figure figure, int width, boolean colour) {
        this.figure = figure;
        this.colour = colour;
        this.yTicks = figure.y().ticks(7);
        this.margin = 1
                + Arrays.stream(yTicks)
                        .mapToInt(tick -> Axis.spell(tick).length())
                        .max()
                        .orElse(0);
        int room = Math.clamp(width, NARROWEST, WIDEST) - margin - 2 - Canvas.GUTTER;
        this.columns = figure.square() ? Math.min(room, 2 * ROWS + 4) : room;
        this.canvas = new Canvas(columns, ROWS);
    }

    /** The plot, with no final newline. */
    public static String of(Figure figure, int width, boolean colour) {
        return new TerminalPlot(figure.settled(), width, colour).text();
    }

    private String text() {
        List<Series> named =
                figure.series().stream().filter(s -> !s.name().isEmpty()).toList();
        figure.series().forEach(this::draw);
        List<String> legend = new ArrayList<>();
        for (int k = 0; k < named.size(); k++) {
            legend.add(key(named.get(k), k, named.size()));
        }

        List<String> lines = new ArrayList<>();
        if (!figure.title().isEmpty()) {
            lines.addAll(List.of(Text.hanging("", figure.title()), ""));
        }
        if (!figure.y().label().isEmpty()) {
            lines.add(" " + Text.safe(figure.y().label()));
        }
        String[] labels = new String[ROWS];
        for (double tick : yTicks) {
            labels[canvas.row(figure.y().share(tick))] = Axis.spell(tick);
        }
        for (int row = 0; row < ROWS; row++) {
            String edge = labels[row] == null ? " │" : labels[row] + " ┤";
            lines.add(Text.padLeft(edge, margin + 2) + canvas.text(row, colour));
        }
        lines.addAll(horizontalAxis());
        lines.addAll(legend);
        return String.join("\n", lines.stream().map(String::stripTrailing).toList());
    }

    private void draw(Series series) {
        for (int i = 0; i < series.x().length; i++) {
            double x = figure.x().share(series.x()[i]);
            double y = figure.y().share(series.y()[i]);
            if (Double.isNaN(y)) {
                continue;
            }
            // Without colour, only its marks tell a path from the contours under it.
            boolean onContours = figure.square() && series.style() == Series.Style.MARKED;
            if (series.style() == Series.Style.POINTS || series.isAlone(i) || onContours) {
                canvas.mark(x, y, '•', series.colour());
            }
            if (series.style() != Series.Style.POINTS && i > 0 && !Double.isNaN(series.y()[i - 1])) {
                double fromX = figure.x().share(series.x()[i - 1]);
                double fromY = figure.y().share(series.y()[i - 1]);
                canvas.line(fromX, fromY, x, y, series.style() == Series.Style.DASHED, series.colour());
            }
        }
    }

    /** Puts the curve's number after its last visible point, and returns its line of the legend. */
    private String key(Series series, int index, int count) {
        char key = count == 1 ? ' ' : Character.forDigit(1 + index % 35, 36);
        for (int i = series.x().length - 1; i >= 0 && count > 1; i--) {
            double x = figure.x().share(series.x()[i]);
            double y = figure.y().share(series.y()[i]);
            if (x >= 0 && x <= 1 && y >= 0 && y <= 1) {
                canvas.label(x, y, key, series.colour());
                break;
            }
        }
        String sample = key
                + switch (series.style()) {
                    case DASHED -> " ╌╌";
                    case POINTS -> "  •";
                    default -> " ──";
                };
        return " ".repeat(margin + 2) + (colour ? Palette.paint(sample, series.colour()) : sample) + " "
                + Text.safe(series.name());
    }

    private List<String> horizontalAxis() {
        StringBuilder rule = new StringBuilder("─".repeat(columns));
        StringBuilder numbers = new StringBuilder();
        for (double tick : figure.x().ticks(Math.max(6, columns / 9))) {
            int column = canvas.column(figure.x().share(tick));
            String label = Axis.spell(tick);
            int start = margin + 2 + Math.min(column - label.length() / 2, columns - label.length() + 1);
            if (start > numbers.length()) {
                rule.setCharAt(column, '┬');
                numbers.append(" ".repeat(start - numbers.length())).append(label);
            }
        }
        String label = Text.safe(figure.x().label());
        return List.of(
                " ".repeat(margin + 1) + "└" + rule,
                numbers.toString(),
                Text.padLeft(label, margin + 2 + (columns + Text.width(label)) / 2));
    }
}
