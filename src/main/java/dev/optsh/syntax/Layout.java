package dev.optsh.syntax;

import dev.optsh.syntax.generated.OptshLexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Drops the line breaks that do not end a statement, and finds what the text leaves open. */
final class Layout {
    private static final int TAB_STOP = 8;

    private final String text;
    private final List<Token> all;
    private final List<Token> kept = new ArrayList<>();
    private final Deque<Token> open = new ArrayDeque<>();
    private @Nullable Token statementStart;
    private int statementIndent;
    private boolean minimizing;
    private boolean defining;

    Layout(String text) {
        this.text = text;
        this.all = Tokens.of(text);
        int next = 0;
        for (int at = 0; at < all.size(); at++) {
            Token token = all.get(at);
            while (next < at || isBlank(all.get(next))) {
                next++;
            }
            if (token.getChannel() == Token.DEFAULT_CHANNEL
                    && !(token.getType() == OptshLexer.NEWLINE && goesOn(all.get(next)))) {
                keep(token);
            }
        }
    }

    /** Every token, comments included. */
    List<Token> all() {
        return all;
    }

    /** What the parser reads. */
    List<Token> kept() {
        return kept;
    }

    /** The innermost bracket that is never closed. */
    @Nullable
    Token unclosed() {
        return open.peek();
    }

    boolean isIncomplete() {
        for (Token token : kept) {
            if (token.getType() == OptshLexer.OPEN_STRING) {
                return false; // No further line can mend it.
            }
        }
        return !open.isEmpty()
                || (kept.size() > 1
                        && Tokens.wantsMore(kept.get(kept.size() - 2).getType()))
                || (all.size() > 1 && all.get(all.size() - 2).getType() == OptshLexer.CONTINUATION);
    }

    private static boolean isBlank(Token token) {
        return token.getType() == OptshLexer.NEWLINE || token.getChannel() != Token.DEFAULT_CHANNEL;
    }

    private boolean goesOn(Token next) {
        if (kept.isEmpty()) {
            return true;
        }
        int previous = kept.getLast().getType();
        return (!open.isEmpty() && open.getFirst().getType() != OptshLexer.OPEN_CURLY)
                || Tokens.wantsMore(previous)
                || (previous == OptshLexer.CLOSE_CURLY && next.getType() == OptshLexer.ELSE)
                || (statementStart != null && startsClause(next.getType()) && indent(next) > statementIndent);
    }

    private boolean startsClause(int type) {
        return switch (type) {
            case OptshLexer.ON, OptshLexer.OVER, OptshLexer.INTERCEPT, OptshLexer.AND, OptshLexer.OR -> true;
            case OptshLexer.GIVEN -> defining;
            case OptshLexer.LOSS, OptshLexer.FUNCTION -> false;
            default -> minimizing && Tokens.isSoftKeyword(type);
        };
    }

    private void keep(Token token) {
        int type = token.getType();
        kept.add(token);
        if (Tokens.opens(type)) {
            open.push(token);
        } else if (Tokens.closes(type)) {
            open.poll();
        }
        if (type == OptshLexer.NEWLINE
                || type == OptshLexer.SEMICOLON
                || type == OptshLexer.OPEN_CURLY
                || type == OptshLexer.CLOSE_CURLY) {
            statementStart = null;
        } else if (statementStart == null) {
            statementStart = token;
            statementIndent = indent(token);
            defining = type == OptshLexer.LOSS || type == OptshLexer.FUNCTION;
            minimizing = type == OptshLexer.MINIMIZE;
        } else {
            minimizing |= type == OptshLexer.MINIMIZE;
        }
    }

    /** The width of the blank at the start of the token's line. */
    private int indent(Token token) {
        int width = 0;
        int at = token.getStartIndex() - token.getCharPositionInLine();
        for (; at < token.getStartIndex() && Character.isWhitespace(text.charAt(at)); at++) {
            width += text.charAt(at) == '\t' ? TAB_STOP - width % TAB_STOP : 1;
        }
        return width;
    }
}
