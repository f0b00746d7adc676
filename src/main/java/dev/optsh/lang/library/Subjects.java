package dev.optsh.lang.library;

import dev.optsh.data.Texts;
import dev.optsh.lang.Call;
import dev.optsh.lang.Display;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Value;
import dev.optsh.model.Result;
import dev.optsh.view.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The things that {@code plot} or {@code compare} was given, with lists opened up and a name for each. */
record Subjects(List<Operand> operands, List<String> names) {
    private static final int MOST = 200;

    static Subjects of(List<Operand> given, Call call) {
        List<Operand> operands = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Operand operand : given) {
            boolean pairs = operand.value() instanceof Value.Mat matrix && matrix.matrix().numCols == 2;
            boolean opens = operand.value() instanceof Value.Items list
                    ? list.items().stream().noneMatch(item -> item instanceof Value.Num || item instanceof Value.None)
                    : operand.value() instanceof Value.Mat && !pairs;
            List<Operand> items = opens ? operand.items() : List.of(operand);
            boolean isName = operand.text().matches("[\\w.\\[\\]]+");
            for (int i = 0; i < items.size(); i++) {
                operands.add(items.get(i));
                boolean describesItself = resultOf(items.get(i).value()).isPresent()
                        && (opens || !isName || operand.text().equals("_"));
                names.add(
                        describesItself
                                ? ""
                                : !opens ? operand.text() : (isName ? operand.text() : "") + "[" + i + "]");
            }
            if (operands.size() > MOST) {
                throw operand.error(
                        "this makes " + Texts.counted(operands.size(), "thing") + " to show, and " + MOST
                                + " is the most",
                        "Give fewer. Each row of a matrix is a curve, so try transpose(…).");
            }
        }
        Subjects subjects = new Subjects(operands, names);
        return new Subjects(operands, call.has("labels") ? subjects.labels(call.get("labels")) : subjects.described());
    }

    static Optional<Result> resultOf(Value value) {
        if (value instanceof TraceValue trace) {
            return Optional.of(trace.result());
        }
        return value instanceof Value.ResultValue result ? Optional.of(result.result()) : Optional.empty();
    }

    List<Result> results() {
        return operands.stream()
                .flatMap(operand -> resultOf(operand.value()).stream())
                .toList();
    }

    List<String> namesOfResults() {
        List<String> kept = new ArrayList<>();
        for (int k = 0; k < names.size(); k++) {
            if (resultOf(operands.get(k).value()).isPresent()) {
                kept.add(names.get(k));
            }
        }
        return kept;
    }

    /** A result that has no variable is named by what sets it apart. */
    private List<String> described() {
        List<String> distinctions = Wording.names(results());
        List<String> described = new ArrayList<>(names);
        for (int k = 0, next = 0; k < names.size(); k++) {
            if (resultOf(operands.get(k).value()).isPresent()) {
                described.set(k, names.get(k).isEmpty() ? distinctions.get(next) : names.get(k));
                next++;
            }
        }
        return described;
    }

    private List<String> labels(Operand labels) {
        List<Value> given = labels.value() instanceof Value.Sequence list ? list.items() : List.of(labels.value());
        if (given.size() != operands.size()) {
            throw labels.error(
                    "labels= has " + Texts.counted(given.size(), "label") + " for "
                            + Texts.counted(operands.size(), "thing") + " to show",
                    "Give one for each.");
        }
        return given.stream().map(Display::plain).toList();
    }
}
