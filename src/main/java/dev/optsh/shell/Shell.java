package dev.optsh.shell;

import dev.optsh.lang.JavaHost;
import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The loop that joins an {@link Editor} to a {@link Conversation}. */
public final class Shell {
    static final List<String> TO_TRY =
            List.of("data = synthetic(n=1000, d=10)", "r = minimize logistic + l2(0.01)", "plot(r)");

    private Shell() {}

    /** Runs the opening statements, and then whatever is typed on the process's terminal. */
    public static void run(Screen screen, Function<Output, Session> sessions, List<String> opening) {
        try (Session session = sessions.apply(screen)) {
            Conversation conversation = new Conversation(session, screen);
            try (Editor editor = Editor.onTerminal(conversation, screen)) {
                screen.print(
                        "optsh, a shell for convex learning. Tab completes, /help explains, Ctrl-D leaves. Try:\n\n    "
                                + String.join("\n    ", TO_TRY) + "\n");
                warmUp();
                opening.forEach(conversation::accept);
                converse(editor, conversation);
            }
        }
    }

    /** Loads the catalogue and the lexer while the user reads the banner, so that the first keys do not wait for them. */
    private static void warmUp() {
        Thread thread = new Thread(() -> {
            Screen nowhere = nowhere();
            new Completions(new Conversation(new Session(nowhere), nowhere)).after("minimize hinge + l2(1) with n");
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** Holds a conversation with nobody, so that the classes that one needs are loaded. */
    public static void rehearse(Supplier<JavaHost> java, String keys) throws IOException {
        Screen screen = nowhere();
        try (Session session = new Session(screen).allowJava(java)) {
            Conversation conversation = new Conversation(session, screen);
            try (Editor editor = Editor.typing(keys, conversation, screen)) {
                converse(editor, conversation);
            }
        }
    }

    private static Screen nowhere() {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        return new Screen(nowhere, nowhere, new ProgressLine(nowhere, true), true);
    }

    private static void converse(Editor editor, Conversation conversation) {
        while (!conversation.isOver()) {
            Optional<String> input = editor.read();
            conversation.accept(input.orElse((conversation.isInJava() ? Command.JAVA : Command.EXIT).word()));
        }
    }
}
