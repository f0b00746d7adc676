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
        return switch (value) {
            case Value.Num number -> Numbers.exact(number.value());
            case Value.Bool truth -> Boolean.toString(truth.value());
            case Value.Str text ->
                '"'
                        + text.value()
                                .replace("\\", "\\\\")
                                .replace("\"", "\\\"")
                                .replace("\n", "\\n")
                                .replace("\t", "\\t")
                        + '"';
            case Value.Sequence list -> {
                StringJoiner items = new StringJoiner(", ", "[", "]");
                for (int i = 0; i < list.size(); i++) {
                    items.add(literal(list.get(i)));
                }
                yield items.toString();
            }
            case Value.ObjectiveValue objective -> objective.objective().name();
            case Value.PenaltyValue penalty -> penalty.penalty().name();
            case Value.ProblemValue problem -> problem.problem().name();
            case Value.DomainValue domain -> domain.domain().name();
            case Value.MethodValue method -> method.method().name();
            case Value.Defined defined -> defined.definition().name();
            case Value.Builtin builtin -> builtin.entry().name();
            case Value.JavaObject held -> {
                Class<?> type = held.object().getClass();
                // A lambda's own text is only an address.
                yield type.isSynthetic()
                        ? "a Java " + type.getInterfaces()[0].getSimpleName()
                        : String.valueOf(held.object());
            }
            case Value.Data data -> data.dataset().toString();
            case Value.ResultValue result -> Report.of(result.result(), false);
            case Value.Other other -> other.text();
            default -> "none";
        };
    }

    /** What a statement that is only an expression gives, with no final newline. */
    public static String show(Value value, boolean colour) {
        return switch (value) {
            case Value.Other other -> other.text();
            case Value.ResultValue result -> Report.of(result.result(), colour);
            case Value.Data data -> Summary.of(data.dataset());
            case Value.ProblemValue problem -> Summary.of(problem.problem());
            case Value.Sequence list -> show(list, colour);
            case Value.None none when !none.why().isEmpty() -> defuse("none (" + none.why() + ")");
            case Value.Defined defined ->
                defuse(defined.definition().syntax().span().text());
            case Value.Builtin builtin ->
                Signature.of(builtin.entry()).text() + ": " + builtin.entry().summary();
            default -> defuse(plain(value));
        };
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
