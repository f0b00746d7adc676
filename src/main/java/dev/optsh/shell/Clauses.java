package dev.optsh.shell;

import dev.optsh.syntax.Clause.Form;
import dev.optsh.syntax.Word;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The clauses that a {@code minimize} may still take. */
final class Clauses {
    private final Set<String> settled = new HashSet<>();

    Clauses(List<Word> written) {
        String clause = "";
        for (int i = 0; i < written.size(); i++) {
            Word word = written.get(i);
            if (word.kind() == Word.Kind.KEYWORD && i + 1 < written.size()) {
                clause = word.text().equals("or") ? clause : word.text();
                settle(clause, written.get(i + 1).text());
            } else if (word.kind() == Word.Kind.KEYWORD) {
                settle(word.text(), "");
            }
        }
    }

    private void settle(String first, String second) {
        Stream.of(Form.values())
                .filter(form -> word(form, 0).equals(first))
                .filter(form -> word(form, 1).isEmpty() || word(form, 1).equals(second))
                .max(Comparator.comparingInt(form -> form.words().length()))
                .ifPresent(form -> settled.add(form.sets()));
    }

    /** The nth word of a form, or empty. */
    static String word(Form form, int n) {
        String[] words = form.words().split("[ =]", -1);
        return n < words.length ? words[n] : "";
    }

    /** The first word of each unused clause. */
    Stream<Suggestion> starts() {
        return Stream.of(Form.values())
                .filter(form -> !settled.contains(form.sets()))
                .map(form -> {
                    String first = word(form, 0);
                    return first.equals("until")
                            ? Suggestion.of("until ", "when to stop")
                            : Suggestion.of(form == Form.STEPS ? form.words() : first + " ", form.sets());
                });
    }

    /** What can follow the first word of a clause, other than a value. */
    Stream<Suggestion> endings(String first) {
        return Stream.of(Form.values())
                .filter(form -> word(form, 0).equals(first) && !word(form, 1).isEmpty())
                .filter(form -> !first.equals("until") || !settled.contains(form.sets()))
                .map(form -> Suggestion.of(
                        form.words().substring(first.length() + 1) + (form == Form.AVERAGE_SUFFIX ? "(" : " ")));
    }
}
