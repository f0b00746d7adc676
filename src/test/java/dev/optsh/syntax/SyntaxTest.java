package dev.optsh.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxTest {
    private static List<Statement> parse(String text) {
        return Syntax.parse(new Source("test", text));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f(1,",
                "[1,\n2",
                "if a {",
                "1 +",
                "a and # why\n",
                "x =",
                "print 1,",
                "x \\",
                "java { \"}\"",
                "java { /* }"
            })
    void asksForMore(String text) {
        assertThat(Syntax.isIncomplete(text)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1 + 1", "x # (", "\"(\"", "f(\"open", "1)", "minimize hinge", "java { '{' }"})
    void needsNoMore(String text) {
        assertThat(Syntax.isIncomplete(text)).isFalse();
    }

    @Test
    void bracesInsideJavaTextDoNotCount() {
        String code =
                " String s = \"}\\\"}\" + '}' + '\\'' + \"\"\"\n \"}\\\"\"\"\n\"\"\"; // }\n /* } 𝒳 */ { 1 / 2; } # ";
        List<Statement> script = parse("java {" + code + "}\nprint 1");
        assertThat(script).hasSize(2);
        assertThat(((Expr.Java) ((Statement.Show) script.get(0)).value()).code().text())
                .isEqualTo(code);
    }

    @Test
    void clauseWordsAreKeywordsOnlyWhereAClauseCanStart() {
        assertThat(Syntax.words("step = minimize loss with sgd step step T=T from last last; loss f(p) # T").stream()
                        .filter(word -> word.kind() == Word.Kind.KEYWORD)
                        .map(Word::text))
                .containsExactly("minimize", "with", "step", "T", "from", "last", "loss");
    }

    @Test
    void aClauseGoesOnOnlyIfIndentedDeeper() {
        assertThat(parse("  r = minimize p\n\tT=1\n   step 2")).hasSize(1);
        assertThat(parse("  r = minimize p\n  T=1")).hasSize(2);
        assertThat(parse("function f(w) = w\n  given beta=1")).hasSize(1);
    }

    @Test
    void takesInputUpToItsLimits() {
        int levels = Syntax.MAX_NESTING;
        assertThat(parse("(".repeat(levels) + "1" + ")".repeat(levels))).hasSize(1);
        assertThat(parse("f(".repeat(levels) + "1" + ")".repeat(levels))).hasSize(1);
        assertThat(parse("1" + "+1".repeat(Syntax.MAX_DEPTH - 1))).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "f(", "-", "not ", "2^", "explain ", "if a {", "java {"})
    void refusesDeepNesting(String opener) {
        assertThatThrownBy(() -> parse(opener.repeat(5_000) + "1")).hasMessageContaining("nested too deeply");
    }

    @Test
    void refusesLongChainsAndScripts() {
        assertThatThrownBy(() -> parse("1" + "+1".repeat(20_000))).hasMessageContaining("chains more than");
        assertThatThrownBy(() -> parse(" ".repeat(Syntax.MAX_CHARACTERS + 1))).hasMessageContaining("too long");
    }
}
