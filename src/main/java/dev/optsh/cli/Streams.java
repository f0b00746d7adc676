package dev.optsh.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * The three standard streams.
 *
 * @param terminals the numbers of those that are terminals, such as {@code "012"}
 */
record Streams(InputStream in, PrintStream out, PrintStream err, String terminals) {
    /** Java only tells whether input and output are both terminals, so the launcher says more in a property. */
    @SuppressWarnings("SystemConsoleNull") // The warning is for older Javas, which have a console without a terminal.
    static Streams standard() {
        String terminals = System.getProperty("optsh.terminals");
        return new Streams(
                System.in,
                utf8(FileDescriptor.out),
                utf8(FileDescriptor.err),
                terminals != null ? terminals : System.console() != null ? "012" : "");
    }

    private static PrintStream utf8(FileDescriptor descriptor) {
        return new PrintStream(new FileOutputStream(descriptor), true, StandardCharsets.UTF_8);
    }

    boolean inIsTerminal() {
        return terminals.contains("0");
    }

    boolean errIsTerminal() {
        return terminals.contains("2") && !"dumb".equals(System.getenv("TERM"));
    }

    boolean outHasColour() {
        return terminals.contains("1") && wantsColour();
    }

    boolean errHasColour() {
        return terminals.contains("2") && wantsColour();
    }

    private static boolean wantsColour() {
        String refusal = System.getenv("NO_COLOR");
        return (refusal == null || refusal.isEmpty()) && !"dumb".equals(System.getenv("TERM"));
    }
}
