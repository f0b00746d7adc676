package dev.optsh.shell;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jline.keymap.KeyMap;
import org.jline.reader.Buffer;
import org.jline.reader.LineReader;
import org.jline.reader.Reference;
import org.jline.reader.Widget;

/**
 * The keys that depend on the language. Not every terminal marks a paste, so a key with more input already behind it is
 * taken for pasted text: its Tab completes nothing, and its indented lines stay with their statement.
 */
final class Keys {
    private static final String INDENT = "    ";

    private final LineReader reader;
    private final Buffer buffer;
    private final Conversation conversation;

    Keys(LineReader reader, Conversation conversation) {
        this.reader = reader;
        this.buffer = reader.getBuffer();
        this.conversation = conversation;
    }

    void install() {
        reader.getWidgets().put(LineReader.ACCEPT_LINE, this::enter);
        bind("optsh-tab", this::tab, "\t");
        bind("optsh-new-line", () -> newLine(waiting() >= 0), KeyMap.alt('\r'));
        bind("optsh-close-block", this::closeBlock, "}");
    }

    private void bind(String name, Widget widget, String key) {
        reader.getWidgets().put(name, widget);
        Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN)).bind(new Reference(name), key);
    }

    private boolean enter() {
        int next = waiting();
        String text = buffer.toString();
        // Two empty lines give up on an input that cannot be completed, so that its error is shown.
        boolean givesUp = next < 0
                && text.substring(text.stripTrailing().length())
                                .chars()
                                .filter(c -> c == '\n')
                                .count()
                        > 1;
        if (next == ' ' || next == '\t' || (!givesUp && conversation.isIncomplete(text))) {
            return newLine(next >= 0);
        }
        return builtIn(LineReader.ACCEPT_LINE);
    }

    private boolean newLine(boolean pasted) {
        String line = lineSoFar();
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        boolean deeper = line.stripTrailing().endsWith("{") || (indent.isEmpty() && line.equals(buffer.upToCursor()));
        buffer.write(pasted ? "\n" : "\n" + indent + (deeper ? INDENT : ""));
        return true;
    }

    private boolean tab() {
        int next = waiting();
        if (next >= 0 && next != '\r' && next != '\n' && next != '\t') {
            buffer.write('\t');
        } else if (lineSoFar().isBlank() && (next >= 0 || buffer.length() > 0)) {
            buffer.write(INDENT);
        } else {
            return builtIn(LineReader.COMPLETE_WORD);
        }
        return true;
    }

    private boolean closeBlock() {
        if (lineSoFar().isBlank() && lineSoFar().endsWith(INDENT) && waiting() < 0) {
            buffer.backspace(INDENT.length());
        }
        buffer.write('}');
        return true;
    }

    private boolean builtIn(String widget) {
        return Objects.requireNonNull(reader.getBuiltinWidgets().get(widget)).apply();
    }

    private String lineSoFar() {
        String before = buffer.upToCursor();
        return before.substring(before.lastIndexOf('\n') + 1);
    }

    /** The next character if it has come already, else a negative number. */
    private int waiting() {
        try {
            return reader.getTerminal().reader().peek(1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
