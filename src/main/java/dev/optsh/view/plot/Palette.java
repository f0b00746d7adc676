package dev.optsh.view.plot;

/** Colours that colour-blind readers can tell apart (Okabe and Ito's), and the nearest that a terminal has. */
final class Palette {
    private static final int[] RGB = {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x6A3D9A, 0x8C564B};
    private static final int[] TERMINAL = {32, 166, 36, 175, 178, 74, 97, 95};

    private Palette() {}

    static int rgb(int colour) {
        return colour == Series.NEUTRAL ? 0x555555 : RGB[colour % RGB.length];
    }

    static String paint(String text, int colour) {
        int code = colour == Series.NEUTRAL ? 244 : TERMINAL[colour % TERMINAL.length];
        return "\u001B[38;5;" + code + "m" + text + "\u001B[0m";
    }
}
