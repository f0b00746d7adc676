package dev.optsh.shell;

import dev.optsh.view.Text;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Hands {@link Completions} to JLine, which would otherwise cut and quote words as a Unix shell does. */
record TabKey(Completions completions) implements Parser, Completer {
    /** A longer list has no room for hints. */
    private static final int MOST_WITH_HINTS = 20;

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        // JLine counts its cursor in code points.
        String before =
                line.substring(0, line.offsetByCodePoints(0, Math.min(cursor, line.codePointCount(0, line.length()))));
        return new Typed(line, before.length(), context == ParseContext.COMPLETE ? completions.word(before) : "");
    }

    @Override
    public boolean isEscapeChar(char c) {
        return false;
    }

    @Override
    public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
        List<Suggestion> suggestions = completions.after(line.line().substring(0, line.cursor()));
        int labels = suggestions.stream()
                .mapToInt(each -> Text.width(each.label()))
                .max()
                .orElse(0);
        int width = reader.getTerminal().getColumns() - 1;
        boolean hinted = suggestions.size() <= MOST_WITH_HINTS && width > 2 * labels;
        for (Suggestion each : suggestions) {
            // JLine's own descriptions are set flush right, far from their names.
            String shown = hinted && !each.hint().isEmpty()
                    ? Text.shortened(Text.padRight(each.label(), labels + 2) + each.hint(), width)
                    : each.label();
            candidates.add(new Candidate(each.text(), shown, null, null, null, null, false));
        }
    }

    private record Typed(String line, int cursor, String word) implements CompletingParsedLine {
        @Override
        public int wordCursor() {
            return word.length();
        }

        @Override
        public int wordIndex() {
            return 0;
        }

        @Override
        public List<String> words() {
            return List.of(word);
        }

        @Override
        public CharSequence escape(CharSequence candidate, boolean complete) {
            return candidate;
        }

        @Override
        public int rawWordCursor() {
            return rawWordLength();
        }

        @Override
        public int rawWordLength() {
            return word.codePointCount(0, word.length());
        }
    }
}
