package dev.optsh.lang;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.optsh.linalg.Numbers;
import dev.optsh.view.Json;
import java.util.StringJoiner;

/** Values as one line of JSON. */
public final class JsonValues {
    private JsonValues() {}

    /** An absent or infinite number is null, and a part of a problem is the string that spells it. */
    public static String of(Value value) {
        if (value instanceof Value.Num number) {
            return Double.isFinite(number.value()) ? Numbers.exact(number.value()) : "null";
        } else if (value instanceof Value.Bool truth) {
            return Boolean.toString(truth.value());
        } else if (value instanceof Value.None) {
            return "null";
        } else if (value instanceof Value.Sequence list) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (int i = 0; i < list.size(); i++) {
                items.add(of(list.get(i)));
            }
            return items.toString();
        } else if (value instanceof Value.ResultValue result) {
            return Json.of(result.result());
        } else if (value instanceof Value.Data data) {
            return Json.of(data.dataset());
        } else if (value instanceof Value.ProblemValue problem) {
            return Json.of(problem.problem());
        } else if (value instanceof Value.Other other) {
            return other.json();
        }
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(Display.plain(value))) + '"';
    }
}
