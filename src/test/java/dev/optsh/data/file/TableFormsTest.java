package dev.optsh.data.file;

import static dev.optsh.data.file.Loads.label;
import static dev.optsh.data.file.Loads.load;
import static dev.optsh.data.file.Loads.refusal;
import static dev.optsh.data.file.Loads.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.optsh.data.Dataset;
import dev.optsh.data.file.LoadOptions.Missing;
import dev.optsh.linalg.OptshException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One clean table, and the ways in which people save it. */
class TableFormsTest {
    private static final String HEADER = "size,town,cost,kind\n";
    private static final String BODY = "1.5,Åre,-1200,yes\n0.25,Bern,30,no\n7,Åre,4.5,no\n";
    private static final String CLEAN = HEADER + BODY;
    private static final double[][] FEATURES = {{1.5, 0, 1, -1200}, {0.25, 1, 0, 30}, {7, 0, 1, 4.5}};

    private static void assertClean(Dataset data) {
        assertThat(rows(data)).isDeepEqualTo(FEATURES);
        assertThat(data.columns()).containsExactly("size", "town=Bern", "town=Åre", "cost");
        assertThat(data.labels().classes()).containsExactly("no", "yes");
        assertThat(data.storedLabels()).containsExactly(1, 0, 0);
    }

    static Stream<Named<String>> forms() {
        String german = CLEAN.replace(',', ';').replace('.', ',');
        return Stream.of(
                named("clean", CLEAN),
                named("semicolons", CLEAN.replace(',', ';')),
                named("tabs", CLEAN.replace(',', '\t')),
                named("bars", CLEAN.replace(',', '|')),
                named("aligned with blanks", CLEAN.replace(",", "  \t ").replace("\n", " \n  ")),
                named("decimal commas", german),
                named("decimal commas and tabs", german.replace(';', '\t')),
                named("decimal commas and spaces", german.replace(';', ' ')),
                named(
                        "decimal commas in quotes",
                        german.replaceAll("[^;\n]+", "\"$0\"").replace(';', ',')),
                named("German thousands", german.replace("-1200", "-1.200")),
                named("thousands", CLEAN.replace("-1200", "\"-1,200\"")),
                named("header again", CLEAN.replace("\n7", "\n" + HEADER + "7")),
                named("accounts", CLEAN.replace("-1200", "\"($1,200.00)\"").replace("0.25", "25%")),
                named(
                        "other numerals",
                        CLEAN.replace("-1200", "−1.2E3").replace("30", "+３０").replace("0.25", ".25")),
                named(
                        "units",
                        CLEAN.replace("1.5", "1.5 kg")
                                .replace("0.25", "0.25 kg")
                                .replace("7,", "7 kg,")),
                named("all quoted", CLEAN.replaceAll("[^,\n]+", "\"$0\"")),
                named("padded", CLEAN.replace(",", " , ")),
                named("padded quotes", CLEAN.replaceAll("[^,\n]+", " \"$0\" ")),
                named("byte-order mark", "\uFEFF" + CLEAN),
                named("CRLF", CLEAN.replace("\n", "\r\n")),
                named("CR", CLEAN.replace('\n', '\r')),
                named("no final newline", CLEAN.strip()),
                named("blank rows", "\n" + CLEAN.replace("\n", "\n\n,,,\n  \n")),
                named("separator at the end", CLEAN.replace("\n", ",\n")),
                named("separator after the rows only", HEADER + BODY.replace("\n", ",\n")),
                named("separator after the header only", HEADER.replace("\n", ",\n") + BODY),
                named("title", "Costs by town, 2024\n\n" + CLEAN),
                named("padded title", "Costs,,,\n,,,\n" + CLEAN),
                named("title with a stray quote", "\"Costs\" by town\n" + CLEAN),
                named("separator hint", "sep=;\n" + german),
                named("comments", "# made by hand\n" + CLEAN + "# the end\n"),
                named("header as a comment", "# " + CLEAN),
                named("line of units", HEADER + "m,,EUR,\n" + BODY),
                named(
                        "pandas' index",
                        "," + HEADER + "0," + BODY.replace("\n0", "\n1,0").replace("\n7", "\n2,7")),
                named(
                        "R's row names",
                        HEADER + "1," + BODY.replace("\n0", "\n2,0").replace("\n7", "\n3,7")),
                named("accent as its own character", CLEAN.replaceFirst("Å", "A\u030A")));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsAsTheCleanFile(String text) {
        assertClean(load(text, label("kind")));
        assertClean(load(text, new LoadOptions().label(-1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz"})
    void readsEveryMemberOfACompressedFile(String compression) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String member : List.of("\uFEFF" + HEADER, BODY)) {
            try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(compression, bytes)) {
                out.write(member.getBytes(StandardCharsets.UTF_8));
            }
        }
        assertClean(load(bytes.toByteArray(), label("kind")));
        assertThatThrownBy(() -> load(Arrays.copyOf(bytes.toByteArray(), bytes.size() - 12), label("kind")))
                .isInstanceOf(OptshException.class)
                .hasMessageContaining("cannot read");
    }

    @Test
    void anotherEncodingIsNamedOrMarked() {
        byte[] western = CLEAN.getBytes(Charset.forName("windows-1252"));
        assertThatThrownBy(() -> load(western, label("kind")))
                .hasMessageContainingAll("f:2:5", "encoding=\"windows-1252\"");
        assertClean(load(western, label("kind").encoding("windows-1252")));
        assertClean(load(("\uFEFF" + CLEAN).getBytes(StandardCharsets.UTF_16LE), label("kind")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR"})
    void theLocaleChangesNothing(String tag) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertClean(load(CLEAN, label("KIND")));
            assertThat(FileNames.formatEnding("A.LIBSVM.GZ")).isEqualTo("libsvm");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aTableWithoutAHeaderLosesNoRow() {
        Dataset data = load(BODY, new LoadOptions().label(3));
        assertThat(rows(data)).isDeepEqualTo(FEATURES);
        assertThat(data.columns()).containsExactly("x0", "x1=Bern", "x1=Åre", "x2");
        assertThat(load("a,x\nb,y\na,y\n", new LoadOptions().label(1)).n()).isEqualTo(3);
        assertThat(load("1,2\n", new LoadOptions().label(1)).n()).isEqualTo(1);
    }

    @Test
    void whatIsAmbiguousIsAsked() {
        assertThat(refusal("a;y\n1,234;1\n5;0\n", label("y"))).contains("f:2:1", "decimal=\",\"");
        assertThat(rows(load("a;y\n1,234;1\n", label("y").decimal(',')))[0]).containsExactly(1.234);
        assertThat(rows(load("a;y\n1,234;1\n", label("y").decimal('.')))[0]).containsExactly(1234);
        String years = "2023,2024,total\n1,2,3\n4,5,9\n";
        assertThat(refusal(years, new LoadOptions().label(0))).contains("header=true");
        assertThat(load(years, new LoadOptions().label(0).header(true)).n()).isEqualTo(2);
        assertThat(load(years, label("total")).n()).isEqualTo(2);
    }

    @Test
    void aDamagedRowIsNeverSkipped() {
        assertThat(refusal(HEADER + "1,Bern\n" + BODY, label("kind"))).contains("f:2:", "2 cells");
        assertThat(refusal("1,2\n3,4,5\n6,7,8\n9,1,2\n", new LoadOptions().label(0)))
                .contains("f:1:1", "skip=1");
        assertThat(refusal(CLEAN + "1,Bern,2,no,3\n", label("kind"))).contains("f:5:13", "5 cells");
        assertThat(refusal(CLEAN + "1,\"Bern,2,no\n" + BODY, label("kind"))).contains("f:5:3", "quotes");
        assertThat(refusal(HEADER + "1,\"Be\"rn,2,no\n" + BODY, label("kind"))).contains("f:2:3", "quotes");
        assertThat(refusal(CLEAN + "8.75,Total,0,no\n", label("kind"))).contains("sum up");
    }

    @Test
    void quotedLineBreaksSurviveTheCutIntoPieces() {
        String row = "5'10\",\"one\ntwo, \"\"three\"\"\r\n\",1\n";
        String table = "height,note,y\n" + row.repeat(30_000);
        Dataset data = load(table, label("y"));
        assertThat(data.n()).isEqualTo(30_000);
        assertThat(data.columns()).containsExactly("height=5'10\"", "note=one\ntwo, \"three\"");
        assertThat(refusal(table + "a,b,c\n", label("y"))).startsWith("f:90002:5:");
    }

    @Test
    void damagedTablesLoadOrAreRefusedInWords() {
        List<String> clean = forms().map(Named::getPayload).toList();
        int refused = 0;
        for (int seed = 0; seed < 3000; seed++) {
            byte[] bytes = Damage.of(
                    clean.get(seed % clean.size()).getBytes(StandardCharsets.UTF_8), ",;\t \"\r\n.-e1#x?\u001B", seed);
            LoadOptions options = seed % 3 == 0
                    ? label("kind")
                    : new LoadOptions().label(-1).missing(seed % 3 == 1 ? Missing.DROP : Missing.MEAN);
            try {
                assertThat(Arrays.stream(load(bytes, options).matrix().data)).allMatch(Double::isFinite);
            } catch (OptshException refusal) {
                assertThat(refusal.getMessage()).doesNotContain("\u001B");
                refused++;
            }
        }
        assertThat(refused).isBetween(300, 2900);
    }
}
