package dev.optsh.syntax;

import dev.optsh.syntax.generated.OptshLexer;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.Token;

/** The lexer, and the families of its token types, which the grammar declares in runs. */
final class Tokens {
    private Tokens() {}

    /** Every token, comments included; the last is the end of the text. */
    static List<Token> of(String text) {
        // ANTLR counts code points and Java counts chars; with surrogates masked, the two agree.
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = Character.isSurrogate(chars[i]) ? '?' : chars[i];
        }
        OptshLexer lexer = new OptshLexer(CharStreams.fromString(new String(chars)));
        List<Token> tokens = new ArrayList<>();
        do {
            tokens.add(lexer.nextToken());
        } while (tokens.getLast().getType() != Token.EOF);
        return tokens;
    }

    static Span span(Source source, Token token) {
        int start = Math.min(token.getStartIndex(), source.text().length());
        return new Span(source, start, Math.max(start, token.getStopIndex() + 1));
    }

    static boolean isReserved(int type) {
        return type >= OptshLexer.AND && type <= OptshLexer.TRUE;
    }

    static boolean isSoftKeyword(int type) {
        return type >= OptshLexer.AVERAGE && type <= OptshLexer.WITH;
    }

    static boolean isName(int type) {
        return type == OptshLexer.NAME || isSoftKeyword(type);
    }

    /** Whether an operand must follow: an operator, {@code =} or a comma. */
    static boolean wantsMore(int type) {
        return (type >= OptshLexer.PLUS && type <= OptshLexer.COMMA)
                || type == OptshLexer.AND
                || type == OptshLexer.OR
                || type == OptshLexer.NOT;
    }

    static boolean opens(int type) {
        return switch (type) {
            case OptshLexer.OPEN_ROUND,
                    OptshLexer.OPEN_SQUARE,
                    OptshLexer.OPEN_CURLY,
                    OptshLexer.JAVA,
                    OptshLexer.JAVA_OPEN -> true;
            default -> false;
        };
    }

    static boolean closes(int type) {
        return switch (type) {
            case OptshLexer.CLOSE_ROUND, OptshLexer.CLOSE_SQUARE, OptshLexer.CLOSE_CURLY, OptshLexer.JAVA_CLOSE -> true;
            default -> false;
        };
    }

    /** The spellings of the keywords from one token type to another. */
    static List<String> keywords(int first, int last) {
        List<String> words = new ArrayList<>();
        for (int type = first; type <= last; type++) {
            words.add(OptshLexer.VOCABULARY.getLiteralName(type).replace("'", ""));
        }
        return words;
    }
}
