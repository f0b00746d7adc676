package dev.optsh.shell;

import dev.optsh.syntax.Word;
import dev.optsh.syntax.Word.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Where the cursor stands in text that need not parse.
 *
 * @param callee the name before the innermost open bracket, or empty
 * @param arguments the words since that bracket, or in no bracket since the statement's start; of inner brackets, only
 *     the brackets themselves
 */
record Place(String callee, List<Word> arguments, boolean inBrackets) {
    private static final Set<String> COMPLETE_KEYWORDS =
            Set.of("intercept", "average", "weighted", "last", "true", "false", "none", "}");

    static Place after(List<Word> words) {
        Deque<Place> open = new ArrayDeque<>(List.of(new Place("", new ArrayList<>(), false)));
        for (Word word : words) {
            Place place = open.getFirst();
            String mark = word.kind() == Kind.PUNCTUATION ? word.text() : "";
            if (mark.equals("(") || mark.equals("[")) {
                open.push(new Place(mark.equals("(") ? place.back(1) : "", new ArrayList<>(), true));
            } else if ((mark.equals(")") || mark.equals("]")) && open.size() > 1) {
                open.pop();
                open.getFirst().arguments.add(word);
            } else if (word.kind() == Kind.END_OF_STATEMENT || mark.matches("[;{}]")) {
                place.arguments.clear();
            } else if (word.kind() != Kind.COMMENT && word.kind() != Kind.JAVA) {
                place.arguments.add(word);
            }
        }
        return open.getFirst();
    }

    /** The words since the last comma. */
    List<Word> expression() {
        int start = arguments.size();
        while (start > 0 && !arguments.get(start - 1).text().equals(",")) {
            start--;
        }
        return arguments.subList(start, arguments.size());
    }

    /** The nth word before the cursor, or empty. */
    String back(int n) {
        return n > arguments.size() ? "" : arguments.get(arguments.size() - n).text();
    }

    boolean hasKeyword(String keyword) {
        return expression().stream()
                .anyMatch(word -> word.kind() == Kind.KEYWORD && word.text().equals(keyword));
    }

    /** The latest keyword of this expression, or empty. */
    String lastKeyword() {
        return expression().stream()
                .filter(word -> word.kind() == Kind.KEYWORD)
                .map(Word::text)
                .reduce("", (earlier, later) -> later);
    }

    boolean followsKeyword() {
        return !arguments.isEmpty() && arguments.getLast().kind() == Kind.KEYWORD;
    }

    /** Whether a value has just ended, so that no other can start here. */
    boolean followsOperand() {
        return !arguments.isEmpty()
                && switch (arguments.getLast().kind()) {
                    case NAME, NUMBER, STRING -> true;
                    case KEYWORD -> COMPLETE_KEYWORDS.contains(back(1));
                    default -> back(1).equals(")") || back(1).equals("]");
                };
    }
}
