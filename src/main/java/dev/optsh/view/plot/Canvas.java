package dev.optsh.view.plot;

/** A grid of Braille characters, each of 2 × 4 dots. Positions run from 0 to 1, rightwards and upwards. */
final class Canvas {
    /** Columns to the right of the dots, for two labels side by side. */
    static final int GUTTER = 3;

    private static final int[][] DOTS = {{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}};
    private static final int BLANK_BRAILLE = 0x2800;

    private final int columns;
    private final int rows;
    private final int[][] dots;
    private final char[][] marks;
    private final int[][] colours;

    /** How many dots the pen has passed, for dashes that carry on round corners. */
    private int travelled;

    Canvas(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        this.dots = new int[rows][columns + GUTTER];
        this.marks = new char[rows][columns + GUTTER];
        this.colours = new int[rows][columns + GUTTER];
    }

    int column(double x) {
        return dotX(x) / 2;
    }

    int row(double y) {
        return dotY(y) / 4;
    }

    private int dotX(double x) {
        return (int) Math.round(x * (2 * columns - 1));
    }

    private int dotY(double y) {
        return (int) Math.round((1 - y) * (4 * rows - 1));
    }

    /** Draws the part of the line that is on the canvas. */
    void line(double x0, double y0, double x1, double y1, boolean dashed, int colour) {
        double[] part = {0, 1};
        clip(x0, x1, part);
        clip(y0, y1, part);
        if (part[0] > part[1]) {
            return;
        }
        int fromX = dotX(x0 + part[0] * (x1 - x0));
        int fromY = dotY(y0 + part[0] * (y1 - y0));
        int acrossX = dotX(x0 + part[1] * (x1 - x0)) - fromX;
        int acrossY = dotY(y0 + part[1] * (y1 - y0)) - fromY;
        int length = Math.min(Math.max(Math.abs(acrossX), Math.abs(acrossY)), 2 * columns + 4 * rows);
        for (int k = 0; k <= length; k++) {
            travelled += k == 0 ? 0 : 1;
            if (!dashed || travelled % 6 < 3) {
                float share = length == 0 ? 0 : (float) k / length;
                dot(fromX + Math.round(share * acrossX), fromY + Math.round(share * acrossY), colour);
            }
        }
    }

    /** Narrows the part of a line, as shares of its length, to where one coordinate is between 0 and 1. */
    private static void clip(double from, double to, double[] part) {
        if (from != to) {
            double enters = -from / (to - from);
            double leaves = (1 - from) / (to - from);
            part[0] = Math.max(part[0], Math.min(enters, leaves));
            part[1] = Math.min(part[1], Math.max(enters, leaves));
        }
    }

    private void dot(int x, int y, int colour) {
        if (x >= 0 && x < 2 * columns && y >= 0 && y < 4 * rows) {
            dots[y / 4][x / 2] |= DOTS[x % 2][y % 4];
            colours[y / 4][x / 2] = colour;
        }
    }

    /** Puts a character in place of the dots there. */
    void mark(double x, double y, char mark, int colour) {
        if (x >= 0 && x <= 1 && y >= 0 && y <= 1) {
            marks[row(y)][column(x)] = mark;
            colours[row(y)][column(x)] = colour;
        }
    }

    /** Puts a character just right of a position on the canvas, in the nearest row that has room. */
    void label(double x, double y, char label, int colour) {
        for (int k = 0; k < 2 * rows; k++) {
            int row = row(y) + (k % 2 == 0 ? -k / 2 : (k + 1) / 2);
            for (int column = column(x) + 1; column <= column(x) + GUTTER && row >= 0 && row < rows; column += 2) {
                if (marks[row][column] == 0) {
                    marks[row][column] = label;
                    colours[row][column] = colour;
                    return;
                }
            }
        }
    }

    String text(int row, boolean coloured) {
        StringBuilder text = new StringBuilder();
        for (int c = 0; c < columns + GUTTER; c++) {
            int shown = marks[row][c] != 0 ? marks[row][c] : dots[row][c] != 0 ? BLANK_BRAILLE + dots[row][c] : ' ';
            String cell = Character.toString(shown);
            text.append(coloured && shown != ' ' ? Palette.paint(cell, colours[row][c]) : cell);
        }
        return text.toString();
    }
}
