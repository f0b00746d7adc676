package dev.optsh.lang;

import dev.optsh.linalg.Numbers;
import dev.optsh.view.Report;
import dev.optsh.view.Summary;
import dev.optsh.view.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;

/** Values as text. */
public final class Display {
    /** Showing a longer list gives only its two ends; {@code print} gives all. */
    private static final int LONGEST_SHOWN = 100;

    private static final int MOST_ROWS_SHOWN = 20;
    private static final int MOST_COLUMNS_SHOWN = 8;
    private static final int WIDEST_ROW = 100;
    private static final int END = 5;

    private Display() {}

    /** What {@code print} and {@code str} give: exact, whole, and with a string bare. */
    public static String plain(Value value) {
        return value instanceof Value.Str text ? text.value() : literal(value);
    }

    /** As the language writes the value, where it can. */
    public static String literal(Value value) {
        if (value instanceof Value.Num number) {
            return Numbers.exact(number.value());
        } else if (value instanceof Value.Bool truth) {
            return Boolean.toString(truth.value());
        } else if (value instanceof Value.Str text) {
            return '"'
                    + text.value()
                            .replace("\\", "\\\\")
                            .replace("\"", "\\\"")
                            .replace("\n", "\\n")
                            .replace("\t", "\\t")
                    + '"';
        } else if (value instanceof Value.Sequence list) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            for (int i = 0; i < list.size(); i++) {
                items.add(literal(list.get(i)));
            }
            return items.toString();
        } else if (value instanceof Value.ObjectiveValue objective) {
            return objective.objective().name();
        } else if (value instanceof Value.PenaltyValue penalty) {
            return penalty.penalty().name();
        } else if (value instanceof Value.ProblemValue problem) {
            return problem.problem().name();
        } else if (value instanceof Value.DomainValue domain) {
            return domain.domain().name();
        } else if (value instanceof Value.MethodValue method) {
            return method.method().name();
        } else if (value instanceof Value.Defined defined) {
            return defined.definition().name();
        } else if (value instanceof Value.Builtin builtin) {
            return builtin.entry().name();
        } else if (value instanceof Value.JavaObject held) {
            Class<?> type = held.object().getClass();
            // A lambda's own text is only an address.
            return type.isSynthetic()
                    ? "a Java " + type.getInterfaces()[0].getSimpleName()
                    : String.valueOf(held.object());
        } else if (value instanceof Value.Data data) {
            return data.dataset().toString();
        } else if (value instanceof Value.ResultValue result) {
            return Report.of(result.result(), false);
        }
        return value instanceof Value.Other other ? other.text() : "none";
    }

    /** What a statement that is only an expression gives, with no final newline. */
    public static String show(Value value, boolean colour) {
        if (value instanceof Value.Other other) {
            return other.text();
        } else if (value instanceof Value.ResultValue result) {
            return Report.of(result.result(), colour);
        } else if (value instanceof Value.Data data) {
            return Summary.of(data.dataset());
        } else if (value instanceof Value.ProblemValue problem) {
            return Summary.of(problem.problem());
        } else if (value instanceof Value.Sequence list) {
            return show(list, colour);
        } else if (value instanceof Value.None none && !none.why().isEmpty()) {
            return defuse("none (" + none.why() + ")");
        } else if (value instanceof Value.Defined defined) {
            return defuse(defined.definition().syntax().span().text());
        } else if (value instanceof Value.Builtin builtin) {
            return Signature.of(builtin.entry()).text() + ": " + builtin.entry().summary();
        }
        return defuse(plain(value));
    }

    private static String show(Value.Sequence list, boolean colour) {
        if (list instanceof Value.Mat matrix) {
            List<String> rows = ends(matrix, MOST_ROWS_SHOWN, Display::literal);
            boolean fits = rows.stream().allMatch(row -> row.length() < WIDEST_ROW);
            return "[" + String.join(",\n ", fits ? rows : ends(matrix, MOST_ROWS_SHOWN, Display::glimpse)) + "]";
        }
        List<String> items = ends(
                list, LONGEST_SHOWN, item -> item instanceof Value.Str ? defuse(literal(item)) : show(item, colour));
        return items.stream().anyMatch(item -> item.contains("\n"))
                ? String.join("\n\n", items)
                : "[" + String.join(", ", items) + "]";
    }

    /** A matrix's row that is too wide for a line, rounded and in columns. */
    private static String glimpse(Value row) {
        List<String> entries = ends(
                (Value.Sequence) row,
                MOST_COLUMNS_SHOWN,
                entry -> Text.padLeft(Numbers.rounded(((Value.Num) entry).value(), 4), 9));
        return "[" + String.join(",", entries).replace(",…", ", …") + "]";
    }

    /** The text of each item; where there are more than {@code most}, of the first and last few. */
    private static List<String> ends(Value.Sequence list, int most, Function<Value, String> text) {
        int end = Math.min(END, most / 2);
        boolean cut = list.size() > most;
        List<String> items = new ArrayList<>();
        for (int i = 0; i < list.size(); i = cut && i == end - 1 ? list.size() - end : i + 1) {
            items.add(text.apply(list.get(i)));
        }
        if (cut) {
            items.add(end, "… " + Numbers.count(list.size() - 2L * end) + " more …");
        }
        return items;
    }

    /** The text with its line breaks and tabs, but nothing else that a terminal would act on. */
    public static String defuse(String text) {
        StringBuilder safe = new StringBuilder(Text.safe(text));
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) == '\n' || text.charAt(i) == '\t') {
                safe.setCharAt(i, text.charAt(i));
            }
        }
        return safe.toString();
    }
}
