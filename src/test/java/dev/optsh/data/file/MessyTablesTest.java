package dev.optsh.data.file;

import static dev.optsh.data.file.Loads.label;
import static dev.optsh.data.file.Loads.load;
import static dev.optsh.data.file.Loads.refusal;
import static dev.optsh.data.file.Loads.rows;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import dev.optsh.data.Dataset;
import dev.optsh.testing.Workbench;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables that would load without complaint as something that their owner did not mean. */
class MessyTablesTest {
    /** Its columns add up to 1770 and 180. */
    private static final String SALES = table("town,units,y", 60, i -> "AB".charAt(i % 2) + "," + i + ",3");

    private static String table(String header, int rows, IntFunction<String> row) {
        return IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Summe,1770,180 | 1
            ,1770,180 | 1
            Total,1771,180/Mean,29.5,3 | 2
            /Source: the town hall//Rounded/ | 2
            ,,/Source: the town hall,,/,, | 1
            """)
    void aFooterIsRefusedWithTheOptionThatEndsTheTable(String footer, int lines) {
        String text = SALES + footer.replace('/', '\n');
        assertThat(refusal(text, label("y"))).contains("footer=" + lines);
        assertThat(rows(load(text, label("y").footer(lines)))).isDeepEqualTo(rows(load(SALES, label("y"))));
    }

    @Test
    void totalsAreFoundAboveAFooterAndBehindADroppedColumn() {
        String totalled = SALES + "Total,1770,180\n";
        assertThat(refusal(totalled + "Source: none\n", label("y").footer(1))).contains("footer=2");
        assertThat(refusal(totalled, label("y").drop("town"))).contains("footer=1");
        assertThat(load(totalled, label("y").footer(0)).n()).isEqualTo(61);
    }

    @Test
    void smallWholeNumbersAreSeldomTakenForTotals() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 500; trial++) {
            String text = table("a,b,y", 12, i -> random.nextInt(-2, 3) + "," + random.nextInt(2) + "," + i % 2);
            assertThat(load(text, label("y")).n()).isEqualTo(12);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 40_000})
    void aFooterIsCutFromAFileOfManyPieces(int lines) {
        String text = table("a,y", 100_000, i -> i + "," + i % 2) + "the end of it\r\n".repeat(lines);
        Dataset data = load(text, label("y").footer(lines));
        assertThat(data.n()).isEqualTo(100_000);
        assertThat(rows(data)[99_999]).containsExactly(99_999);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            customer_id | 10%d | drop="customer_id"
            Unnamed: 0 | %d | drop="Unnamed: 0"
            day | 2024-01-0%d | drop="day"
            price | USD 1%d.50 | drop="price"
            zip | 0213%d | text="zip"
            """)
    void aDoubtfulColumnGetsANote(String name, String cell, String cure) {
        String text = table(name + ",town,y", 40, i -> cell.replace("%d", "" + i % 9) + ",Bern," + i % 2);
        assertThat(load(text, label("y")).source().notes())
                .singleElement()
                .asString()
                .contains(cure);
        assertThat(load(text, label("y").drop(name)).source().notes()).isEmpty();
    }

    @Test
    void lakhsAreThousands() {
        assertThat(rows(load("a;y\n12,34,567.5;1\n1,00,000;0\n", label("y"))))
                .isDeepEqualTo(new double[][] {{1234567.5}, {100000}});
    }

    @Test
    void aSecondFileMayDifferInOrderAndLetterCase(@TempDir Path folder) {
        new Workbench(folder)
                .write("a.csv", table("size,paid,y", 20, i -> i % 7 + "," + (i % 2 == 0) + "," + i % 2))
                .write("b.csv", table("PAID,Size", 20, i -> (i % 2 == 0 ? "TRUE," : "FALSE,") + i % 7))
                .run("""
                        r = minimize logistic + l2(0.1) on load("a.csv", label="y")
                        assert norm(probability(r, load("b.csv")) - probability(r, load("a.csv"))) == 0
                        """);
    }

    /** What a CSV library writes, with any marks in its texts and every digit of its numbers, reads back exactly. */
    @ParameterizedTest
    @ValueSource(chars = {',', ';', '\t'})
    void readsWhatALibraryWrites(char separator) throws IOException {
        SplittableRandom random = new SplittableRandom(separator);
        List<String> texts = new ArrayList<>();
        double[] numbers = new double[20_000];
        StringWriter file = new StringWriter();
        try (CsvWriter writer = CsvWriter.builder()
                .fieldSeparator(separator)
                .quoteStrategy(separator == '\t' ? QuoteStrategies.ALWAYS : QuoteStrategies.REQUIRED)
                .build(file)) {
            writer.writeRecord("x", "y");
            for (int i = 0; i < numbers.length; i++) {
                StringBuilder text = new StringBuilder("<");
                random.ints(random.nextInt(4), 0, 8).forEach(k -> text.append("\",;\t\n\ré ".charAt(k)));
                texts.add(text + ">");
                numbers[i] = random.nextGaussian() * Math.pow(10, random.nextInt(-9, 9));
                writer.writeRecord(Double.toString(numbers[i]).replace('.', separator == ';' ? ',' : '.'), text + ">");
            }
        }
        Dataset data = load(file.toString(), label("y").text("y"));
        assertThat(data.matrix().data).containsExactly(numbers);
        for (int i = 0; i < numbers.length; i += 7) {
            assertThat(data.labels().name(data.storedLabels()[i])).isEqualTo(texts.get(i));
        }
    }
}
