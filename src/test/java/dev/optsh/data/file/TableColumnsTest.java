package dev.optsh.data.file;

import static dev.optsh.data.file.Loads.label;
import static dev.optsh.data.file.Loads.load;
import static dev.optsh.data.file.Loads.refusal;
import static dev.optsh.data.file.Loads.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.Preparation;
import dev.optsh.data.RowEncoder;
import dev.optsh.data.Summary;
import dev.optsh.data.file.LoadOptions.Missing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a table's cells, columns and labels come to mean. */
class TableColumnsTest {
    private static final String TRAIN = "a,c,y\n1,red,no\n3,blue,yes\n,red,yes\n";

    private static double[] y(Examples rows) {
        return ((MemoryExamples) rows).chunkOf(0).y();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 20, 7000, 69_999})
    void oneStrayWordNeverMakesATextColumn(int place) {
        String row = "0.5,2,1\n";
        String table = "a,b,y\n" + row.repeat(place) + "0.5,oops,1\n" + row.repeat(69_999 - place);
        assertThat(refusal(table, label("y")))
                .startsWith("f:" + (place + 2) + ":5: column \"b\" holds numbers, and \"oops\"");
    }

    @Test
    void norDoesOneInATinyTableOrALabel() {
        assertThat(refusal("a,y\noops,1\n2,0\n", label("y"))).startsWith("f:2:1:");
        assertThat(refusal("a,y\noops,1\n2,0\n", new LoadOptions().label(1))).startsWith("f:2:1:");
        assertThat(refusal("a,y\n2,0\noops,1\n", label("y"))).startsWith("f:3:1:");
        assertThat(refusal("a,y\n1,1\n2,0\n3,x\n", label("y"))).startsWith("f:4:3:");
        assertThat(refusal("a,y\n1,1\n2,0\n" + "unknown,1\n".repeat(9), label("y")))
                .contains("na=\"unknown\"");
        assertThat(load("a,y\n01,1\n1,0\n3+,1\n", label("y").text("a")).columns())
                .containsExactly("a=01", "a=1", "a=3+");
    }

    @ParameterizedTest
    @ValueSource(strings = {"inf", "-Infinity", "1e999", "0x1p3", "1d", "1e3f", "1.2.3", "1-2"})
    void refusesWhatIsNoFiniteDecimal(String cell) {
        assertThat(refusal("a,y\n1,0\n2,1\n" + cell + ",1\n", label("y").missing(Missing.MEAN)))
                .contains("f:4:1:", cell);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "NA", "n/a", "NaN", "null", "?", "None", "-", "#N/A"})
    void aMissingNumberIsAnErrorUnlessItIsDroppedOrFilled(String spelling) {
        String table = "a,y\n1,0\n" + spelling + ",1\n4,1\n";
        assertThat(refusal(table, label("y"))).contains("f:3:", "missing=\"drop\"", "missing=\"mean\"");
        assertThat(load(table, label("y").missing(Missing.DROP)).matrix().data).containsExactly(1, 4);
        assertThat(load(table, label("y").missing(Missing.MEAN)).matrix().data).containsExactly(1, 2.5, 4);
    }

    @Test
    void aNumberCanStandForAMissingOne() {
        LoadOptions options = label("y").missing(Missing.MEAN).na(List.of("-999"));
        assertThat(load("a,y\n1,0\n-999,1\n-999.0,1\n4,1\n", options).matrix().data)
                .containsExactly(1, 2.5, 2.5, 4);
    }

    @Test
    void missingTextIsACategoryAndAMissingLabelAnError() {
        String table = "c,y\nred,0\n?,1\nNA,1\n";
        assertThat(load(table, label("y")).columns()).containsExactly("c=?", "c=red");
        assertThat(load(table, label("y").missing(Missing.DROP)).columns()).containsExactly("c=red");
        assertThat(refusal("a,y\n1,0\n2,\n", label("y").missing(Missing.MEAN))).contains("f:3:3", "no label");
    }

    @Test
    void weightsAreCheckedAndKept() {
        Dataset data =
                load("id,w,a,y\nk1,3,1,0\nk2,0,2,1\n", label("y").weight("w").drop("id"));
        assertThat(data.columns()).containsExactly("a");
        assertThat(((MemoryExamples) data.examples()).chunkOf(0).weights()).containsExactly(3, 0);
        assertThat(refusal("w,a,y\n1,1,0\n-2,1,0\n", label("y").weight("w"))).contains("f:3:1", "negative");
        assertThat(refusal("w,a,y\n0,1,0\n", label("y").weight("w"))).contains("add up to 0");
    }

    @Test
    void theGreaterLabelIsPositiveUnlessAnotherIsNamed() {
        String numbers = "a,y\n1,10\n2,9\n";
        assertThat(y(load(numbers, label("y")).oneAgainstRest(1))).containsExactly(1, -1);
        Dataset nine = load(numbers, label("y").positive("9.0"));
        assertThat(y(nine.oneAgainstRest(1))).containsExactly(-1, 1);
        assertThat(y(nine.numeric())).containsExactly(10, 9);
        Dataset rest = load("a,y\n1,p\n2,q\n3,r\n", label("y").positive("q"));
        assertThat(rest.labels().classes()).containsExactly("not q", "q");
        assertThat(y(rest.preparation()
                        .apply(load("a,y\n1,r\n2,q\n", label("y")))
                        .indexed()))
                .containsExactly(0, 1);
        assertThat(refusal(numbers, label("y").positive("8"))).contains("\"9\", \"10\"");
    }

    @Test
    void labelsCanBeRenamedAndJoined() {
        String table = "a,y\n1,yes\n2,no\n3,Yes\n";
        assertThat(refusal(table, label("y"))).contains("labels=[[\"yes\", \"Yes\"]]");
        assertThat(y(load(table, label("y").rename("Yes", "yes")).oneAgainstRest(1)))
                .containsExactly(1, -1, 1);
        assertThat(y(load("a,y\n1,q\n2,p\n", label("y").labels(List.of("5", "2")))
                        .numeric()))
                .containsExactly(2, 5);
        assertThat(refusal("a,y\n1,q\n2,p\n", label("y").labels(List.of("q", "p"))))
                .contains("swap");
    }

    @Test
    void anotherFileIsMatchedByNameAndPreparedAsTrainingWas() {
        Preparation training =
                load(TRAIN, label("y").missing(Missing.MEAN)).standardize().preparation();
        double blue = Math.sqrt(2);
        double[][] expected = {{0, blue, -blue}, {3 * Math.sqrt(1.5), -1 / blue, -blue}};
        String test = "extra,C,a,y\n9,blue,,yes\n9,green,5,yes\n";
        for (Dataset other :
                List.of(load(test), load(test, label("y").missing(Missing.MEAN)).normalize())) {
            double[][] rows = rows(training.apply(other));
            assertThat(rows[0]).containsExactly(expected[0], within(1e-12));
            assertThat(rows[1]).containsExactly(expected[1], within(1e-12));
            assertThat(training.ignoredIn(other)).singleElement().asString().contains("\"green\"");
        }
        assertThat(y(training.apply(load("a,c,y\n1,red,yes\n")).indexed())).containsExactly(1);
        assertThatThrownBy(() -> training.apply(load("a,y\n1,no\n")).examples()).hasMessageContaining("column \"c\"");
    }

    @Test
    void oneRowIsPreparedLikeAFile() {
        Dataset train =
                load(TRAIN, label("y").missing(Missing.MEAN)).standardize().normalize();
        RowEncoder encoder = train.preparation().rowEncoder();
        assertThat(encoder.encode(Map.of("a", 3, "c", "blue")).row(0)).containsExactly(rows(train)[1]);
        Map<String, String> gap = new HashMap<>(Map.of("c", " red"));
        assertThatThrownBy(() -> encoder.encode(gap)).hasMessageContaining("lacks the column \"a\"");
        gap.put("a", null);
        assertThat(encoder.encode(gap).row(0)).containsExactly(rows(train)[2]);
    }

    @Test
    void aGapThatNothingFillsStopsAPrediction() {
        Preparation training = load("a,y\n1,0\n2,1\n", label("y")).preparation();
        assertThatThrownBy(() -> training.apply(load("a,b\n1,2\n,3\n")).examples())
                .hasMessageStartingWith("f:3:1:");
        assertThat(rows(training.apply(load("a,b\n1,2\n3,\n")))).isDeepEqualTo(new double[][] {{1}, {3}});
    }

    @Test
    void aLabelThatTrainingNeverSawIsAnErrorOnlyForAScore() {
        Dataset test =
                load("a,y\n1,no\n2,yes\n", label("y")).preparation().apply(load("a,y\n1,no.\n2,yes.\n", label("y")));
        assertThat(test.matrix().data).containsExactly(1, 2);
        assertThatThrownBy(test::indexed).hasMessageContainingAll("never saw", "labels=[\"no\", \"yes\"]");
    }

    @Test
    void theSummaryTellsWhatWasReadAndSkipped() {
        assertThat(Summary.of(load("Title\u001B[2J\n" + TRAIN, label("y").missing(Missing.DROP)))
                        .lines())
                .containsExactly(
                        "f: 2 rows × 3 features",
                        "  numbers     1 column: a",
                        "  text        1 column, one-hot: c (2)",
                        "  label       y, 2 classes: no (1), yes (1); yes is +1",
                        "  note        skipped 1 line above the table, from \"Title\uFFFD[2J\"",
                        "  note        dropped 1 row with a missing cell");
    }
}
