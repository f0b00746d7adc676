package dev.optsh.shell;

import dev.optsh.linalg.OptshException;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Reads input from a terminal, with editing, history, colours and completion. */
final class Editor implements AutoCloseable {
    private static final int HISTORY_ENTRIES = 10_000;

    /** JLine logs stack traces, as for a damaged history. A logger keeps its level only while it is held. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final LineReader reader;
    private final Conversation conversation;
    private final Screen screen;

    private Editor(Terminal terminal, Conversation conversation, Screen screen) {
        this.terminal = terminal;
        this.conversation = conversation;
        this.screen = screen;
        TabKey tab = new TabKey(new Completions(conversation));
        this.reader = LineReaderBuilder.builder()
                .appName("optsh")
                .terminal(terminal)
                .parser(tab)
                .completer(tab)
                .highlighter(new Colours(conversation, screen.colour()))
                .option(Option.DISABLE_EVENT_EXPANSION, true)
                .option(Option.HISTORY_IGNORE_SPACE, false)
                .option(Option.AUTO_FRESH_LINE, true)
                .option(Option.LIST_PACKED, true)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P ...> ")
                .variable(LineReader.HISTORY_SIZE, HISTORY_ENTRIES)
                .variable(LineReader.LIST_MAX, 200)
                .variable(LineReader.BLINK_MATCHING_PAREN, 0)
                .build();
        new Keys(reader, conversation).install();
        terminal.handle(Terminal.Signal.INT, signal -> conversation.interrupt());
    }

    static Editor onTerminal(Conversation conversation, Screen screen) {
        try {
            Terminal terminal = terminal().system(true).dumb(true).build();
            Editor editor = new Editor(terminal, conversation, screen);
            editor.keepHistory();
            return editor;
        } catch (IOException e) {
            throw new OptshException("the terminal cannot be used: " + e.getMessage(), "Run a script instead.");
        }
    }

    /** On a terminal of its own, where these keys are pressed. They must end with {@code /exit}. */
    static Editor typing(String keys, Conversation conversation, Screen screen) throws IOException {
        // A pipe, because JLine drops the keys that it has not read yet when their stream ends.
        PipedOutputStream keyboard = new PipedOutputStream();
        InputStream pressed = new PipedInputStream(keyboard, 4 * keys.length());
        keyboard.write(keys.getBytes(StandardCharsets.UTF_8));
        Terminal terminal = terminal()
                .streams(pressed, OutputStream.nullOutputStream())
                .system(false)
                .type("xterm")
                .size(Size.of(80, 50))
                .build();
        return new Editor(terminal, conversation, screen);
    }

    private static TerminalBuilder terminal() {
        JLINE_LOG.setLevel(Level.OFF);
        // Asking about grapheme clusters would hold up the first prompt on a terminal that does not answer.
        return TerminalBuilder.builder()
                .ffm(false)
                .exec(false)
                .graphemeCluster(false)
                .encoding(StandardCharsets.UTF_8);
    }

    private void keepHistory() {
        String state = Objects.requireNonNullElse(System.getenv("XDG_STATE_HOME"), "");
        String home = Objects.requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
        Path file = (state.isEmpty() ? Path.of(home, ".local", "state") : Path.of(state)).resolve("optsh/history");
        try {
            if (!Files.exists(file)) {
                Files.createDirectories(file.getParent());
                Files.createFile(file);
                file.toFile().setReadable(false, false);
                file.toFile().setReadable(true, true);
            }
            reader.setVariable(LineReader.HISTORY_FILE, file);
        } catch (IOException e) {
            screen.note("history ends with this run: " + file + " cannot be written. XDG_STATE_HOME moves it.");
        }
    }

    /** The next input, which is blank after Ctrl-C; there is none after Ctrl-D, or once the terminal has gone. */
    Optional<String> read() {
        String name = conversation.isInJava() ? "java" : "optsh";
        String colour = conversation.isInJava() ? "\033[1;33m" : "\033[1;32m";
        try {
            return Optional.of(reader.readLine(screen.colour() ? colour + name + ">\033[0m " : name + "> "));
        } catch (UserInterruptException e) {
            return Optional.of("");
        } catch (EndOfFileException | IOError e) {
            return Optional.empty();
        } finally {
            Thread.interrupted(); // JLine reports Ctrl-C by interrupting, which would stop the next statement.
            screen.resize(terminal.getColumns());
        }
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
