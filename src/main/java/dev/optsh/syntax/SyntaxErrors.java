package dev.optsh.syntax;

import dev.optsh.syntax.generated.OptshLexer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.jspecify.annotations.Nullable;

/** Turns the token at which the parser stopped into a cause and a cure. */
final class SyntaxErrors {
    private static final List<String> STATEMENT_WORDS =
            List.of("minimize", "explain", "print", "assert", "function", "loss", "for");
    private static final List<String> CLAUSE_WORDS = Clause.firstWords();

    /** Words that start a statement in other languages, and what to write here. */
    private static final Map<String, String> FOREIGN_WORDS = Map.of(
            "while", "Loop with `for i in 1..100 { … }`.",
            "def", "Write `function f(x) = x^2`.",
            "return", "A function is one expression: `function f(x) = x^2`.",
            "import", "Every built-in name is there already. A Java import goes in `java { … }`.",
            "let", "Write only `x = 1`.",
            "var", "Write only `x = 1`.");

    private final Source source;
    private final Layout layout;
    private final List<Token> tokens;
    private final int at;
    private final IntervalSet expected;

    SyntaxErrors(Source source, Layout layout, Token offending, IntervalSet expected) {
        this.source = source;
        this.layout = layout;
        this.tokens = layout.kept();
        this.at = offending.getTokenIndex();
        this.expected = expected;
    }

    ScriptException explain() {
        ScriptException error = badToken();
        error = error != null ? error : habitOfAnotherLanguage();
        error = error != null ? error : unbalanced();
        error = error != null ? error : misplacedWord();
        return error != null ? error : missing();
    }

    private @Nullable ScriptException badToken() {
        if (type(0) == OptshLexer.OPEN_STRING) {
            return error(0, "this string is never closed", "End it with " + text(0).charAt(0) + " on the same line.");
        }
        if (type(0) != OptshLexer.UNKNOWN) {
            return null;
        }
        int character = source.text().codePointAt(span(0).start());
        String cure = switch (character) {
            case '&' -> "Write `and`.";
            case '|' -> "Write `or`; or `abs(x)` or `norm(x)` for |x|.";
            case '%' -> "Write a share as 0.8, and the remainder of a by b as `a - b*floor(a/b)`.";
            case '!' -> "Write `not`, or `!=` for inequality.";
            case ':' -> "A block stands in braces, and a range is written `1..10`.";
            case '“', '”', '‘', '’', '`' -> "Write strings between plain quotes: \"text\".";
            case '−', '–', '—' -> "Write a plain minus sign: `-`.";
            case '×', '·' -> "Write `*`.";
            case '²' -> "Write `^2`.";
            case '≤', '≥' -> "Write `<=` or `>=`.";
            case '\\' -> "To go on in the next line, make it the last character of this one.";
            default -> "Remove it, or put it in a string or after a `#`.";
        };
        String name = Character.isISOControl(character)
                ? "the control character " + character
                : "`" + Character.toString(character) + "`";
        return error(0, name + " means nothing in optsh", cure);
    }

    private @Nullable ScriptException habitOfAnotherLanguage() {
        if (type(0) == OptshLexer.TIMES && type(-1) == OptshLexer.TIMES) {
            return error(-1, "`**` is not an operator", "Write a power with `^`.");
        }
        if (type(0) == OptshLexer.DIVIDE && (type(-1) == OptshLexer.DIVIDE || type(1) == OptshLexer.DIVIDE)) {
            return error(0, "`//` is not an operator", "Start a comment with `#`.");
        }
        if (type(0) == OptshLexer.ASSIGN && Tokens.wantsMore(type(-1)) && Tokens.isName(type(-2))) {
            String name = text(-2);
            return error(
                    -1,
                    "`" + text(-1) + "=` is not an operator",
                    type(-1) > OptshLexer.MATMUL
                            ? "Remove the `=`."
                            : "Write `" + name + " = " + name + " " + text(-1) + " …`.");
        }
        if (type(0) == OptshLexer.ASSIGN && inStatement(OptshLexer.MINIMIZE) && CLAUSE_WORDS.contains(text(-1))) {
            return error(0, "`" + text(-1) + "` takes no `=`", "Only `T=` has one. Remove it.");
        }
        if (type(0) == OptshLexer.ASSIGN && (inStatement(OptshLexer.ASSERT) || inStatement(OptshLexer.IF))) {
            return error(0, "`=` assigns, and cannot stand in a condition", "Compare with `==`.");
        }
        if (startsStatement(-1) && FOREIGN_WORDS.containsKey(text(-1))) {
            return error(-1, "`" + text(-1) + "` is not a keyword", FOREIGN_WORDS.getOrDefault(text(-1), ""));
        }
        if (text(0).equals("elif") || text(-1).equals("elif")) {
            return error(text(0).equals("elif") ? 0 : -1, "`elif` is not a keyword", "Write `else if`.");
        }
        if (type(-1) == OptshLexer.NUMBER
                && (Tokens.isName(type(0)) || type(0) == OptshLexer.OPEN_ROUND)
                && span(-1).end() == span(0).start()) {
            return error(0, "an operator is missing here", "To multiply, write `" + text(-1) + "*" + text(0) + "`.");
        }
        return null;
    }

    private @Nullable ScriptException unbalanced() {
        Token unclosed = layout.unclosed();
        boolean blamed = unclosed != null
                && unclosed.getStartIndex() < span(0).start()
                && (type(0) == Token.EOF
                        || (unclosed.getType() != OptshLexer.OPEN_CURLY
                                && tokens.get(at).getLine() > tokens.get(at - 1).getLine()));
        if (unclosed != null && blamed) {
            String opener = unclosed.getText();
            String closer = opener.equals("(") ? ")" : opener.equals("[") ? "]" : "}";
            return new ScriptException(
                    Tokens.span(source, unclosed),
                    "this `" + opener + "` is never closed",
                    "Add its `" + closer + "`.");
        }
        if (Tokens.closes(type(0)) && expected.contains(Token.EOF)) {
            return error(0, "this `" + text(0) + "` closes nothing", "Remove it, or add the bracket that opens it.");
        }
        return null;
    }

    private @Nullable ScriptException misplacedWord() {
        int reserved = type(1) == OptshLexer.ASSIGN ? 0 : type(0) == OptshLexer.ASSIGN ? -1 : 1;
        if (reserved <= 0 && Tokens.isReserved(type(reserved))) {
            return error(reserved, "`" + text(reserved) + "` is a reserved word", "Choose another name.");
        }
        int first = startsStatement(-1) ? -1 : startsStatement(0) ? 0 : 1;
        if (first <= 0 && CLAUSE_WORDS.contains(text(first))) {
            return error(
                    first,
                    "`" + text(first) + "` starts a clause, but this is a new statement",
                    "To go on with the line above, indent this one deeper.");
        }
        if (type(-1) == OptshLexer.NAME && (first == -1 || type(-2) == OptshLexer.ASSIGN)) {
            Optional<String> meant = Spelling.nearest(text(-1), STATEMENT_WORDS);
            if (meant.isPresent()) {
                return error(-1, "`" + text(-1) + "` is not a keyword", "Did you mean `" + meant.get() + "`?");
            }
        }
        if (type(0) == OptshLexer.NAME && inStatement(OptshLexer.MINIMIZE) && expected.contains(Token.EOF)) {
            String cure = type(-1) == OptshLexer.AVERAGE
                            && Spelling.nearest(text(0), CLAUSE_WORDS).isEmpty()
                    ? Spelling.choose(text(0), List.of("weighted", "suffix"), "`average` may be followed by")
                    : Spelling.choose(text(0), CLAUSE_WORDS, "A clause starts with one of");
            return error(0, "`" + text(0) + "` is not a clause of `minimize`", cure);
        }
        if (type(0) == OptshLexer.MINIMIZE || type(0) == OptshLexer.EXPLAIN) {
            return error(0, "`" + text(0) + "` cannot stand here without brackets", "Write `(" + text(0) + " …)`.");
        }
        if (CLAUSE_WORDS.contains(text(0)) && !inStatement(OptshLexer.MINIMIZE) && expected.contains(Token.EOF)) {
            return error(0, "`" + text(0) + "` is a clause of `minimize`", "Put `minimize` before the objective.");
        }
        return null;
    }

    private ScriptException missing() {
        boolean atEnd = type(0) == Token.EOF || type(0) == OptshLexer.NEWLINE;
        String found = atEnd ? "the line ends" : "`" + text(0) + "` stands";
        Span place = atEnd && at > 0 ? new Span(source, span(-1).end(), span(-1).end()) : span(0);
        if (expected.contains(Token.EOF) || expected.contains(OptshLexer.CLOSE_CURLY)) {
            return error(
                    0,
                    "`" + text(0) + "` is not expected here",
                    "Put an operator before it, or start a new statement with a new line or `;`.");
        }
        String wanted = expected.contains(OptshLexer.NUMBER)
                ? "a value"
                : expected.contains(OptshLexer.NAME)
                        ? "a name"
                        : expected.contains(OptshLexer.LESS)
                                ? "`<` or `>`"
                                : OptshLexer.VOCABULARY
                                        .getDisplayName(expected.getMaxElement())
                                        .replace('\'', '`');
        String cure = expected.contains(OptshLexer.CLOSE_ROUND) || expected.contains(OptshLexer.CLOSE_SQUARE)
                ? "Close the bracket, or put a comma or an operator here."
                : "Write " + wanted + (at > 0 ? " after `" + text(-1).strip() + "`." : " here.");
        return new ScriptException(place, found + " where " + wanted + " is expected", cure);
    }

    private boolean startsStatement(int offset) {
        int before = type(offset - 1);
        return at + offset == 0
                || before == OptshLexer.NEWLINE
                || before == OptshLexer.SEMICOLON
                || before == OptshLexer.OPEN_CURLY;
    }

    private boolean inStatement(int wanted) {
        for (int offset = 0; !startsStatement(offset); offset--) {
            if (type(offset - 1) == wanted) {
                return true;
            }
        }
        return false;
    }

    private boolean exists(int offset) {
        return at + offset >= 0 && at + offset < tokens.size();
    }

    private int type(int offset) {
        return exists(offset) ? tokens.get(at + offset).getType() : Token.INVALID_TYPE;
    }

    private String text(int offset) {
        return exists(offset) ? span(offset).text() : "";
    }

    private Span span(int offset) {
        return Tokens.span(source, tokens.get(at + offset));
    }

    private ScriptException error(int offset, String reason, String cure) {
        return new ScriptException(span(offset), reason, cure);
    }
}
