package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Span;
import dev.optsh.syntax.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The undefined names of one statement, reported together, each with a line to paste. */
final class Undefined {
    private static final int MOST_LISTED = 20;

    private record Use(Span span, Type wanted, boolean called) {}

    private final Map<String, Use> uses = new LinkedHashMap<>();

    void add(String name, Span span, Type wanted, boolean called) {
        if (uses.size() < MOST_LISTED) {
            uses.putIfAbsent(name, new Use(span, wanted, called));
        }
    }

    boolean isEmpty() {
        return uses.isEmpty();
    }

    OptshException error(Collection<String> variables, Catalogue catalogue) {
        List<String> names = new ArrayList<>();
        List<String> guesses = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Map.Entry<String, Use> each : uses.entrySet()) {
            String name = each.getKey();
            names.add("`" + name + "`");
            Optional<String> meant = Spelling.nearest(name, candidates(each.getValue(), variables, catalogue));
            if (meant.isPresent()) {
                guesses.add("Did you mean `" + meant.get() + (uses.size() > 1 ? "` for `" + name : "") + "`?");
            }
            if (meant.isEmpty() || variables.contains(meant.get())) {
                lines.add("    " + definition(name, each.getValue()));
            }
        }
        if (!lines.isEmpty()) {
            guesses.add((guesses.isEmpty() ? "Define " : "Else define ") + (lines.size() == 1 ? "it" : "them")
                    + " first, for example:");
            guesses.addAll(lines);
        }
        String last = names.removeLast();
        String subject = names.isEmpty() ? last + " is" : String.join(", ", names) + " and " + last + " are";
        return uses.values().iterator().next().span().error(subject + " not defined", String.join("\n", guesses));
    }

    /** The variables, and the entries that would fit. */
    private static List<String> candidates(Use use, Collection<String> variables, Catalogue catalogue) {
        List<String> candidates = new ArrayList<>(variables);
        for (Entry entry : catalogue.entries()) {
            if (use.called() || (!entry.kind().isFunction() && use.wanted().accepts(entry.result()))) {
                candidates.add(entry.name());
            }
        }
        candidates.addAll(use.called() ? List.of("print") : List.of("true", "false", "none"));
        return candidates;
    }

    private static String definition(String name, Use use) {
        if (use.called()) {
            return "function " + name + "(x) = x";
        }
        Type wanted = use.wanted() == Type.ANY && name.equals("data") ? Type.DATASET : use.wanted();
        return name + " = "
                + switch (wanted) {
                    case DATASET -> "synthetic(n=1000, d=10)   # or load(\"file.csv\", label=\"column\")";
                    case OBJECTIVE, PROBLEM -> "hinge + l2(0.01)";
                    case PENALTY -> "l2(0.01)";
                    case DOMAIN -> "ball(10)";
                    case METHOD -> "sgd";
                    case RESULT -> "minimize hinge + l2(0.01)";
                    case BOOLEAN -> "true";
                    case STRING -> "\"" + name + "\"";
                    case LIST, VECTOR -> "[1, 2]";
                    case MATRIX -> "eye(2)";
                    default -> usualNumber(name);
                };
    }

    private static String usualNumber(String name) {
        return switch (name) {
            case "B", "R", "epochs" -> "10";
            case "lambda", "λ", "eta", "η", "step" -> "0.01";
            case "T", "n", "N" -> "1000";
            default -> "1";
        };
    }
}
