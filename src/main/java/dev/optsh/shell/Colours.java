package dev.optsh.shell;

import static org.jline.utils.AttributedStyle.DEFAULT;

import dev.optsh.lang.Display;
import dev.optsh.lang.Session;
import dev.optsh.syntax.Syntax;
import dev.optsh.syntax.Word;
import org.jline.reader.LineReader;
import org.jline.reader.impl.DefaultHighlighter;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Colours what is being typed by the lexer's own tokens. */
final class Colours extends DefaultHighlighter {
    private static final AttributedStyle KEYWORD = DEFAULT.bold().foreground(AttributedStyle.MAGENTA);

    private final Conversation conversation;
    private final boolean on;

    Colours(Conversation conversation, boolean on) {
        this.conversation = conversation;
        this.on = on;
    }

    @Override
    public AttributedString highlight(LineReader reader, String buffer) {
        // JLine's own marks the match of a search, and a selection.
        boolean marked = reader.getSearchTerm() != null || reader.getRegionActive() != LineReader.RegionType.NONE;
        return !on || marked || buffer.isEmpty() || conversation.isInJava()
                ? super.highlight(reader, buffer)
                : of(buffer);
    }

    AttributedString of(String buffer) {
        String text = Display.defuse(buffer);
        AttributedStringBuilder coloured = new AttributedStringBuilder();
        if (Command.starts(text)) {
            int end = text.indexOf(' ', text.indexOf('/')) < 0 ? text.length() : text.indexOf(' ', text.indexOf('/'));
            return coloured.append(text.substring(0, end), KEYWORD)
                    .append(text.substring(end))
                    .toAttributedString();
        }
        int done = 0;
        for (Word word : Syntax.words(text)) {
            coloured.append(text.substring(done, word.start())).append(word.text(), style(word));
            done = word.end();
        }
        return coloured.append(text.substring(done)).toAttributedString();
    }

    private AttributedStyle style(Word word) {
        return switch (word.kind()) {
            case KEYWORD -> KEYWORD;
            case NAME -> isBuiltIn(word.text()) ? DEFAULT.foreground(AttributedStyle.CYAN) : DEFAULT;
            case NUMBER -> DEFAULT.foreground(AttributedStyle.YELLOW);
            case STRING -> DEFAULT.foreground(AttributedStyle.GREEN);
            case COMMENT -> DEFAULT.faint();
            case UNKNOWN -> DEFAULT.foreground(AttributedStyle.RED);
            default -> DEFAULT;
        };
    }

    private boolean isBuiltIn(String name) {
        Session session = conversation.session();
        return !session.variables().containsKey(name)
                && session.catalogue().find(name).isPresent();
    }
}
