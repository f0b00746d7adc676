package dev.optsh.syntax;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.generated.OptshLexer;
import dev.optsh.syntax.generated.OptshParser;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;

/** The ways to read a script's text. */
public final class Syntax {
    public static final int MAX_CHARACTERS = 2_000_000;

    /** How deep brackets, blocks and prefix operators may nest. */
    public static final int MAX_NESTING = 50;

    /** How deep an expression's tree may be, and so how many terms a sum may have. */
    public static final int MAX_DEPTH = 500;

    private Syntax() {}

    /** The script's statements; throws a {@link ScriptException} at the first mistake. */
    public static List<Statement> parse(Source source) {
        if (source.text().length() > MAX_CHARACTERS) {
            throw tooLong(source.name());
        }
        Layout layout = new Layout(source.text());
        OptshParser parser = new ShallowParser(source, layout);
        try {
            return new StatementBuilder(source).statements(parser.script().statements());
        } catch (ParseCancellationException e) {
            RecognitionException cause = (RecognitionException) Objects.requireNonNull(e.getCause());
            throw new SyntaxErrors(source, layout, cause.getOffendingToken(), cause.getExpectedTokens()).explain();
        }
    }

    private static ScriptException tooLong(String script) {
        return new ScriptException(new OptshException(
                script + " is too long for a script: the limit is " + Numbers.count(MAX_CHARACTERS) + " characters",
                "Keep data in a file of its own, and read it with `load`."));
    }

    /** Whether the text stops inside brackets or after an operator, so that a prompt should ask for another line. */
    public static boolean isIncomplete(String text) {
        return new Layout(text).isIncomplete();
    }

    /** The tokens of any text, however broken. */
    public static List<Word> words(String text) {
        return Words.of(text);
    }

    /** The words that cannot be names. */
    public static List<String> reservedWords() {
        return Tokens.keywords(OptshLexer.AND, OptshLexer.TRUE);
    }

    /** The words that are keywords only at the start of a clause or definition. */
    public static List<String> softKeywords() {
        return Tokens.keywords(OptshLexer.AVERAGE, OptshLexer.WITH);
    }

    /** Whether a variable may be called this. */
    public static boolean isName(String text) {
        List<Token> tokens = Tokens.of(text);
        return tokens.size() == 2
                && Tokens.isName(tokens.get(0).getType())
                && tokens.get(0).getText().equals(text);
    }

    /** Stops at the first error, and refuses deep nesting before it can overflow the stack. */
    private static final class ShallowParser extends OptshParser {
        /** Each pair of brackets passes through this many rules, at most. */
        private static final int RULES_PER_LEVEL = 12;

        private final Source source;
        private int depth;

        ShallowParser(Source source, Layout layout) {
            super(new CommonTokenStream(new ListTokenSource(layout.kept())));
            this.source = source;
            removeErrorListeners();
            setErrorHandler(new BailErrorStrategy());
            getInterpreter().setPredictionMode(PredictionMode.SLL);
        }

        @Override
        public void enterRule(ParserRuleContext context, int state, int rule) {
            if (++depth > RULES_PER_LEVEL * (MAX_NESTING + 2)) {
                throw new ScriptException(
                        Tokens.span(source, getCurrentToken()),
                        "this is nested too deeply: the limit is " + MAX_NESTING + " levels",
                        "Give the inner parts names of their own.");
            }
            super.enterRule(context, state, rule);
        }

        @Override
        public void exitRule() {
            depth--;
            super.exitRule();
        }
    }
}
