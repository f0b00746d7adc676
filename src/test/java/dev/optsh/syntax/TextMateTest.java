package dev.optsh.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Holds the editors' grammar to the lexer. */
class TextMateTest {
    private static final Map<Word.Kind, String> SCOPES = Map.of(
            Word.Kind.KEYWORD, "keyword.control.*|keyword.other.*|constant.language.*",
            Word.Kind.NAME, "variable.*|entity.*",
            Word.Kind.NUMBER, "constant.numeric.*",
            Word.Kind.STRING, "string.*",
            Word.Kind.OPERATOR, "keyword.operator.*",
            Word.Kind.COMMENT, "comment.*");

    private final JsonNode rules;

    TextMateTest() throws IOException {
        rules = new ObjectMapper()
                .readTree(new File("editors/optsh.tmLanguage.json"))
                .get("patterns");
    }

    @Test
    void listsExactlyTheLexersKeywords() {
        Stream.Builder<String> listed = Stream.<String>builder().add("T");
        for (JsonNode rule : rules) {
            Matcher words = Pattern.compile("\\\\b\\(([a-z|]+)\\)")
                    .matcher(rule.path("match").asString());
            if (words.lookingAt()) {
                List.of(words.group(1).split("\\|", -1)).forEach(listed);
            }
        }
        assertThat(listed.build())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(Syntax.reservedWords().stream(), Syntax.softKeywords().stream())
                                .toList());
    }

    @Test
    void cutsAndSortsTokensAsTheLexerDoes() {
        String text = """
                step = load("a \\" # b", label='y') # "note"
                for λ_1 in 1..10 { print 1.5e-3, .5, 2., 10_000, a <= b != c == d >= e, -x^2 @ y / 3 * 4 + 5 < 6 > 7 }
                loss mine(p, y) = p given beta=1
                r = minimize loss + l2(T) on format over ball(1) with sgd average weighted T=10 until gap < 1 or grad < 1
                assert not true and r.gap == none
                """;
        for (Word word : Syntax.words(text)) {
            if (SCOPES.containsKey(word.kind())) {
                assertThat(scopeOf(text, word)).as(word.toString()).matches(SCOPES.get(word.kind()));
            }
        }
    }

    /** The first rule that matches at the word's start, which must match the whole word and no more. */
    private String scopeOf(String text, Word word) {
        for (JsonNode rule : rules) {
            Matcher matcher = Pattern.compile(rule.path("match").asString("(?!)"), Pattern.UNICODE_CHARACTER_CLASS)
                    .matcher(text)
                    .useTransparentBounds(true)
                    .region(word.start(), text.length());
            if (matcher.lookingAt()) {
                return matcher.end() == word.end() ? rule.get("name").asString() : "cut at " + matcher.end();
            }
        }
        return "unmatched";
    }
}
