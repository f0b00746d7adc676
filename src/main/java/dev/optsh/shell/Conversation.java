package dev.optsh.shell;

import dev.optsh.lang.Session;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Source;
import dev.optsh.syntax.Span;
import dev.optsh.syntax.Statement;
import dev.optsh.syntax.Syntax;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The shell without its terminal: it acts on each input, and outlives whatever goes wrong. */
final class Conversation {
    private static final Path HERE = Path.of("");
    private static final Set<String> WAYS_OUT = Set.of("exit", "quit", "exit()", "quit()");

    private final Session session;
    private final Screen screen;
    private final Journal journal;
    private boolean inJava;
    private boolean over;
    private volatile boolean running;
    private volatile boolean interrupted;

    Conversation(Session session, Screen screen) {
        this.session = session;
        this.screen = screen;
        this.journal = new Journal(session.variables());
    }

    Session session() {
        return session;
    }

    boolean isInJava() {
        return inJava;
    }

    boolean isOver() {
        return over;
    }

    /** Whether the input needs another line. */
    boolean isIncomplete(String input) {
        if (Command.starts(input) && !input.contains("\n")) {
            return false;
        }
        return inJava ? session.java().isIncomplete(input) : Syntax.isIncomplete(input);
    }

    /** Called from another thread, on Ctrl-C. */
    void interrupt() {
        if (running) {
            interrupted = true;
            screen.progressLine().showStopping();
            session.interrupt();
        }
    }

    /** A paste may mix statements and commands. It ends at its first error. */
    void accept(String input) {
        interrupted = false;
        running = true;
        try {
            StringBuilder code = new StringBuilder();
            for (String line : input.split("\n", -1)) {
                String command = asCommand(line.strip());
                if (Command.starts(command) && (code.isEmpty() || !isIncomplete(code.toString()))) {
                    runCode(code.toString());
                    code.setLength(0);
                    obey(command);
                } else {
                    code.append(line).append('\n');
                }
            }
            runCode(code.toString());
        } catch (OptshException error) {
            screen.error(error);
        } catch (RuntimeException | Error e) {
            screen.error(new OptshException("that failed with " + e, "The variables are kept."));
        } finally {
            running = false;
            screen.progressLine().clear();
        }
    }

    /** What people type out of habit from other shells. */
    private String asCommand(String line) {
        if (inJava || session.variables().containsKey(line)) {
            return line;
        } else if (WAYS_OUT.contains(line)) {
            return Command.EXIT.word();
        } else if (line.equals("help") || line.matches("\\w*\\?|\\?\\w+")) {
            return Command.HELP.word() + " " + (line.equals("help") ? "" : line.replace("?", ""));
        }
        return line;
    }

    private void obey(String line) {
        String[] parts = line.split("\\s+", 2);
        boolean overwrites = parts[0].equals(Command.SAVE.word() + "!");
        Command command = overwrites ? Command.SAVE : Command.named(parts[0]);
        String argument = parts.length > 1 ? parts[1] : "";
        if (argument.isEmpty() ? command.argument.equals("FILE") : command.argument.isEmpty()) {
            throw new OptshException(
                    command.word() + (argument.isEmpty() ? " needs a file" : " takes nothing after it"),
                    "Write `" + (command.word() + " " + command.argument).strip() + "`.");
        }
        if (interrupted || over) {
            return;
        }
        switch (command) {
            case HELP -> screen.print(new Help(session, screen.width()).on(argument));
            case VARS -> screen.print(new Help(session, screen.width()).variables());
            case OPEN -> open(Paths.typed(argument));
            case SAVE -> screen.print(journal.save(Paths.typed(argument), overwrites));
            case RESET -> {
                session.reset();
                journal.clear();
                screen.print("All variables are forgotten.");
            }
            case JAVA -> java(argument);
            case EXIT -> over = true;
        }
    }

    private void open(Path file) {
        if (!Files.exists(file)) {
            throw new OptshException("there is no script " + file, "Check the path: Tab completes it.");
        }
        run(session.check(Source.read(file)), Source.folderOf(file));
    }

    private void java(String code) {
        if (!code.isEmpty()) {
            runJava(code);
        } else if (inJava) {
            inJava = false;
        } else {
            session.java();
            inJava = true;
            screen.print("Java, with the same variables. /java or Ctrl-D goes back.");
        }
    }

    private void runCode(String code) {
        if (code.isBlank() || interrupted || over) {
            return;
        }
        if (inJava) {
            runJava(code.strip());
        } else {
            run(session.check(new Source("<input>", code.stripTrailing())), HERE);
        }
    }

    private void runJava(String code) {
        Span span = new Span(new Source("<input>", code), 0, code.length());
        Map<String, Value> before = new HashMap<>(session.variables());
        run(List.of(new Statement.Show(new Expr.Java(span, span), span)), HERE);
        for (String name : Journal.changed(before, session.variables())) {
            if (!name.equals(Session.LAST)) {
                screen.assigned(name, session.variables().getOrDefault(name, Value.none()));
            }
        }
    }

    private void run(List<Statement> script, Path folder) {
        Value last = session.variables().get(Session.LAST);
        try {
            session.run(script, folder, statement -> journal.add(statement, folder, interrupted));
        } catch (OptshException error) {
            journal.failed();
            boolean leftResult =
                    session.variables().get(Session.LAST) instanceof Value.ResultValue result && !result.equals(last);
            if (interrupted && leftResult && error.place().isPresent()) {
                throw new OptshException(
                        error.reason(),
                        (error.cure() + " The partial result is in `_`.").strip(),
                        error.place().get());
            }
            throw error;
        }
    }
}
