package dev.optsh.syntax;

import dev.optsh.syntax.Word.Kind;
import dev.optsh.syntax.generated.OptshLexer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.antlr.v4.runtime.Token;

/** Sorts tokens into kinds without parsing, since text that is being typed seldom parses. */
final class Words {
    private Words() {}

    static List<Word> of(String text) {
        Source source = new Source("", text);
        Layout layout = new Layout(text);
        Set<Token> kept = new HashSet<>(layout.kept());
        List<Token> tokens = layout.all();
        List<Word> words = new ArrayList<>();
        boolean afterOperand = false;
        int javaDepth = 0;
        for (int at = 0; at < tokens.size() - 1; at++) {
            Token token = tokens.get(at);
            int type = token.getType();
            if (type == OptshLexer.NEWLINE && !kept.contains(token)) {
                continue;
            }
            javaDepth += type == OptshLexer.JAVA_OPEN ? 1 : 0;
            Kind kind = type == OptshLexer.JAVA_CLOSE && javaDepth == 0
                    ? Kind.KEYWORD
                    : kind(type, afterOperand, tokens.get(at + 1).getType());
            javaDepth -= type == OptshLexer.JAVA_CLOSE && javaDepth > 0 ? 1 : 0;
            Span span = Tokens.span(source, token);
            words.add(new Word(kind, span.text(), span.start(), span.end()));
            afterOperand = kept.contains(token) ? endsOperand(kind, type) : afterOperand;
        }
        return words;
    }

    /** Two operands never touch, so a soft keyword that follows one starts a clause. */
    private static Kind kind(int type, boolean afterOperand, int next) {
        if (Tokens.isSoftKeyword(type)) {
            boolean defines = type == OptshLexer.LOSS || type == OptshLexer.FUNCTION;
            return (defines ? next == OptshLexer.NAME : afterOperand) ? Kind.KEYWORD : Kind.NAME;
        }
        if (Tokens.isReserved(type)) {
            return Kind.KEYWORD;
        }
        return switch (type) {
            case OptshLexer.JAVA -> Kind.KEYWORD;
            case OptshLexer.NAME -> Kind.NAME;
            case OptshLexer.NUMBER -> Kind.NUMBER;
            case OptshLexer.STRING, OptshLexer.OPEN_STRING -> Kind.STRING;
            case OptshLexer.NEWLINE -> Kind.END_OF_STATEMENT;
            case OptshLexer.COMMENT, OptshLexer.CONTINUATION -> Kind.COMMENT;
            case OptshLexer.JAVA_OPEN, OptshLexer.JAVA_CLOSE, OptshLexer.JAVA_TEXT -> Kind.JAVA;
            case OptshLexer.UNKNOWN -> Kind.UNKNOWN;
            default -> Tokens.wantsMore(type) && type != OptshLexer.COMMA ? Kind.OPERATOR : Kind.PUNCTUATION;
        };
    }

    private static boolean endsOperand(Kind kind, int type) {
        return switch (type) {
            case OptshLexer.CLOSE_ROUND,
                    OptshLexer.CLOSE_SQUARE,
                    OptshLexer.JAVA_CLOSE,
                    OptshLexer.INTERCEPT,
                    OptshLexer.AVERAGE,
                    OptshLexer.WEIGHTED,
                    OptshLexer.LAST -> true;
            default -> kind == Kind.NAME || kind == Kind.NUMBER || kind == Kind.STRING;
        };
    }
}
