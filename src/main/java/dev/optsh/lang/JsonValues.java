package dev.optsh.lang;

import dev.optsh.linalg.Numbers;
import dev.optsh.view.Json;
import java.util.StringJoiner;
import tools.jackson.core.io.JsonStringEncoder;

/** Values as one line of JSON. */
public final class JsonValues {
    private JsonValues() {}

    /** An absent or infinite number is null, and a part of a problem is the string that spells it. */
    public static String of(Value value) {
        return switch (value) {
            case Value.Num number -> Double.isFinite(number.value()) ? Numbers.exact(number.value()) : "null";
            case Value.Bool truth -> Boolean.toString(truth.value());
            case Value.None _ -> "null";
            case Value.Sequence list -> array(list);
            case Value.ResultValue result -> Json.of(result.result());
            case Value.Data data -> Json.of(data.dataset());
            case Value.ProblemValue problem -> Json.of(problem.problem());
            case Value.Other other -> other.json();
            default -> '"' + new String(JsonStringEncoder.getInstance().quoteAsCharArray(Display.plain(value))) + '"';
        };
    }

    private static String array(Value.Sequence list) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        for (int i = 0; i < list.size(); i++) {
            items.add(of(list.get(i)));
        }
        return items.toString();
    }
}
