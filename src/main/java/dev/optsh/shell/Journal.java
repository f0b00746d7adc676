package dev.optsh.shell;

import dev.optsh.lang.Display;
import dev.optsh.lang.Session;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Statement;
import dev.optsh.syntax.Syntax;
import dev.optsh.syntax.Word;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The statements that worked, kept so that they replay. What an interrupted or failed statement left behind cannot be
 * made again, so a statement that reads it is kept only as a comment.
 */
final class Journal {
    private record Line(String text, Path folder, boolean replays) {}

    private final Map<String, Value> variables;
    private final List<Line> lines = new ArrayList<>();
    private final Set<String> unrepeatable = new HashSet<>();
    private final Set<Path> written = new HashSet<>();
    private Map<String, Value> before = Map.of();

    /** Watches a live view of the variables. */
    Journal(Map<String, Value> variables) {
        this.variables = variables;
    }

    @SuppressWarnings("ReferenceEquality") // Values never change, so a new one is another object.
    static List<String> changed(Map<String, Value> before, Map<String, Value> now) {
        return now.keySet().stream()
                .filter(name -> now.get(name) != before.get(name))
                .toList();
    }

    void add(Statement statement, Path folder, boolean interrupted) {
        String text = statement.span().text();
        if (statement instanceof Statement.Show show
                && show.value() instanceof Expr.Java java
                && java.code().equals(show.span())) {
            text = text.contains("\n") || text.contains("//") ? "java {\n" + text + "\n}" : "java { " + text + " }";
        }
        boolean replays = !interrupted && (unrepeatable.isEmpty() || Collections.disjoint(read(text), unrepeatable));
        lines.add(new Line(text, folder, replays));
        settle(replays);
    }

    void failed() {
        settle(false);
    }

    private void settle(boolean replays) {
        List<String> changed = changed(before, variables);
        if (replays) {
            changed.forEach(unrepeatable::remove);
        } else {
            unrepeatable.addAll(changed);
        }
        before = new HashMap<>(variables);
    }

    void clear() {
        lines.clear();
        unrepeatable.clear();
        before = Map.of();
    }

    /** The variables that a statement may read. */
    private static Set<String> read(String statement) {
        Set<String> read = new HashSet<>();
        Set<String> own = new HashSet<>();
        List<Word> words = Syntax.words(statement);
        for (int i = 0; i < words.size(); i++) {
            Word word = words.get(i);
            String previous = i == 0 ? "" : words.get(i - 1).text();
            String next = i + 1 == words.size() ? "" : words.get(i + 1).text();
            if (word.kind() == Word.Kind.JAVA) {
                read.addAll(List.of(word.text().split("\\P{javaJavaIdentifierPart}+", -1)));
            } else if (word.text().equals("minimize")) {
                read.add(Session.DATA);
            } else if (previous.equals("for")) {
                own.add(word.text());
            } else if (word.kind() == Word.Kind.NAME && !previous.equals(".") && !next.equals("=")) {
                read.add(word.text());
            }
        }
        read.removeAll(own);
        return read;
    }

    /** Returns what to tell the user. */
    String save(Path file, boolean overwrites) {
        Path target = file.toAbsolutePath().normalize();
        if (lines.isEmpty()) {
            throw new OptshException("no statement has worked yet, so there is nothing to save", "");
        }
        if (Files.isDirectory(target) || !Files.isDirectory(target.resolveSibling("."))) {
            throw new OptshException(file + " cannot be written", "Name a file in a folder that exists.");
        }
        if (Files.exists(target) && !overwrites && !written.contains(target)) {
            throw new OptshException(
                    file + " exists", "Choose another name, or replace it with `/save! " + file + "`.");
        }
        try {
            Files.writeString(target, script(target.resolveSibling(".").toRealPath()));
        } catch (IOException e) {
            throw new OptshException(file + " cannot be written", "Check its folder's permissions and free space.");
        }
        written.add(target);
        long comments = lines.stream().filter(line -> !line.replays()).count();
        long saved = lines.size() - comments;
        return "Saved " + saved + (saved == 1 ? " statement" : " statements") + " in " + Display.defuse(file.toString())
                + (comments == 0
                        ? "."
                        : ", and as comments " + comments + " that an interruption or error had a part in.");
    }

    private String script(Path folder) throws IOException {
        StringBuilder script = new StringBuilder();
        for (Line line : lines) {
            String text = relocated(line, folder);
            script.append(line.replays() ? text : "# " + text.replace("\n", "\n# "))
                    .append('\n');
        }
        return script.toString();
    }

    /** A script's paths are relative to itself, so strings that name files are rewritten for its folder. */
    private static String relocated(Line line, Path folder) throws IOException {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Word word : Syntax.words(line.text())) {
            if (word.kind() == Word.Kind.STRING && word.text().matches(".(?![/~]).*[./].*\\w.")) {
                File named = new File(
                        line.folder().toAbsolutePath().toFile(),
                        word.text().substring(1, word.text().length() - 1));
                if (named.exists() && !Files.isSameFile(line.folder().toAbsolutePath(), folder)) {
                    String path = folder.relativize(named.toPath().toRealPath()).toString();
                    text.append(line.text(), copied, word.start()).append(Display.literal(Value.of(path)));
                    copied = word.end();
                }
            }
        }
        return text.append(line.text().substring(copied)).toString();
    }
}
