package dev.optsh.cli;

import dev.optsh.lang.Display;
import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.ScriptException;
import dev.optsh.syntax.Source;
import dev.optsh.syntax.Statement;
import dev.optsh.syntax.Syntax;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each {@code -D} its value. A shell strips quotes, so text that is no expression is a string. */
final class Overrides {
    private Overrides() {}

    static void apply(Map<String, String> texts, Source script, Session session) {
        List<Statement> statements = Syntax.parse(script);
        for (Map.Entry<String, String> each : texts.entrySet()) {
            try {
                session.fix(each.getKey(), valueOf(each.getKey(), each.getValue(), statements));
            } catch (OptshException mistake) {
                throw new ScriptException(mistake);
            }
        }
    }

    /** For the shell, which has no script to override: an assignment for each. */
    static List<String> asStatements(Map<String, String> texts) {
        List<String> statements = new ArrayList<>();
        texts.forEach((name, text) -> statements.add(name + " = "
                + (valueOf(name, text, List.of()) instanceof Value.Str string ? Display.literal(string) : text)));
        return statements;
    }

    private static Value valueOf(String name, String text, List<Statement> script) {
        Expr replaced = firstValue(name, script);
        if (replaced instanceof Expr.Str && !text.startsWith("\"")) {
            return Value.of(text);
        }
        try (Session scratch = new Session(new Output() {})) {
            Value value = scratch.run(new Source("-D " + name, text), Path.of(""));
            return value instanceof Value.Builtin || text.isBlank() ? Value.of(text) : value;
        } catch (ScriptException notAnExpression) {
            if (replaced != null && !(replaced instanceof Expr.None)) {
                throw notAnExpression;
            }
            return Value.of(text);
        }
    }

    private static @Nullable Expr firstValue(String name, List<Statement> script) {
        for (Statement statement : script) {
            if (statement instanceof Statement.Assign assign
                    && assign.targets().size() == 1
                    && assign.targets().get(0).name().equals(name)) {
                return assign.value();
            }
        }
        return null;
    }
}
