package dev.optsh.data.file;

import static dev.optsh.data.file.Loads.load;
import static dev.optsh.data.file.Loads.refusal;
import static dev.optsh.data.file.Loads.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.data.Columns;
import dev.optsh.data.Dataset;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.file.LoadOptions.FileFormat;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.SparseBlock;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibsvmTest {
    @Test
    void readsQueryIdsCommentsAndEntriesInAnyOrder() {
        Dataset data = load("# top\r\n\r\n-1.0 qid:90000000000000001\t3:1 1:2 # note\r\n\r\n  +1\t2:.5e1 \r\n# end");
        assertThat(rows(data)).isDeepEqualTo(new double[][] {{2, 0, 1}, {0, 5, 0}});
        assertThat(data.storedLabels()).containsExactly(-1, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 2:1 2:5 | f:2:7: index 2 stands twice",
                "1 4294967297:1 | f:2:3: the index \"4294967297\" is past the limit",
                "1 99999999999999999999999:1 | is past the limit",
                "1 -3:1 | f:2:3: \"-3\" is no index",
                "1 1.5:1 | f:2:3: \"1.5\" is no index",
                "1 1:nan | f:2:5: the value \"nan\" is not a finite number",
                "1 1:1e999 | f:2:5: the value \"1e999\" is not a finite number",
                "1 1:0x10 | the value \"0x10\"",
                "1 1:1e5f | the value \"1e5f\"",
                "1 1:0,5 | Write decimals with a point",
                "1 1: 2 | f:2:5: this entry has no value",
                "1 7 | f:2:3: \"7\" is not an index:value pair",
                "1,2 1:1 | f:2:1: the label \"1,2\"",
                "Infinity 1:1 | f:2:1: the label \"Infinity\"",
                "3:1 4:1 | f:2:1: this row has no label"
            })
    void namesThePlaceOfEachMistake(String line, String message) {
        assertThat(refusal("1 1:1 2:1\n" + line + "\n")).contains(message);
    }

    @Test
    void countsLinesAcrossPieces() {
        assertThat(refusal("1 1:0.25 2:1\r\n".repeat(60_000) + "1 x\r\n")).startsWith("f:60001:3:");
        assertThat(refusal("title\n" + "1 1:0.25 2:1\r".repeat(60_000) + "1 x", new LoadOptions().skip(1)))
                .startsWith("f:60002:3:");
    }

    @Test
    void aTestFileKeepsTheTrainingFilesNumbering() {
        Dataset train = load("1 0:1 2:3\n-1 1:2\n");
        assertThat(rows(train)).isDeepEqualTo(new double[][] {{1, 0, 3}, {0, 2, 0}});
        assertThat(rows(train.preparation().apply(load("1 1:7\n")))).isDeepEqualTo(new double[][] {{0, 7, 0}});
        assertThat(rows(train.preparation().apply(load("1 2:7 9:1\n")))).isDeepEqualTo(new double[][] {{0, 0, 7}});
        Dataset fromOne = load("1 1:1 2:3\n");
        assertThat(rows(fromOne.preparation().apply(train))).isDeepEqualTo(new double[][] {{0, 3}, {2, 0}});
        assertThat(fromOne.preparation().ignoredIn(train))
                .singleElement()
                .asString()
                .contains("index 0");
    }

    @Test
    void aLateIndexZeroRenumbersEveryEarlierRow() {
        Dataset data = load("1 1:0.5 2:4\n".repeat(50_000) + "-1 0:9\n");
        assertThat(data.source().columns()).isEqualTo(new Columns.Numbered(3, 0));
        double[][] rows = rows(data);
        assertThat(Arrays.stream(rows, 0, 50_000)).allMatch(row -> Arrays.equals(row, new double[] {0, 0.5, 4}));
        assertThat(rows[50_000]).containsExactly(9, 0, 0);
    }

    @Test
    void aWrittenZeroWidensAndIsNotStored() {
        Dataset data = load("1 1:1 123:0\n-1\n");
        assertThat(data.d()).isEqualTo(123);
        assertThat(data.examples().entries()).isEqualTo(1);
    }

    @Test
    void rowsToPredictNeedNoLabel() {
        Dataset data = load("1:2 3:4\n2:1\n");
        assertThat(data.isLabelled()).isFalse();
        assertThat(rows(data)).isDeepEqualTo(new double[][] {{2, 0, 4}, {0, 1, 0}});
    }

    @Test
    void storageFollowsDensity() {
        assertThat(((MemoryExamples) load("1 1:1 40:1\n").examples()).chunkOf(0).x())
                .isInstanceOf(SparseBlock.class);
        assertThat(((MemoryExamples) load("1 1:1 2:1\n").examples()).chunkOf(0).x())
                .isInstanceOf(DenseBlock.class);
    }

    @Test
    void everySpellingOfANumberReadsAsJavaReadsIt() {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder libsvm = new StringBuilder();
        StringBuilder csv = new StringBuilder("x,y\n");
        double[] expected = new double[5000];
        for (int i = 0; i < expected.length; i++) {
            double x = random.nextGaussian() * Math.pow(10, random.nextInt(-9, 12));
            String format = (random.nextBoolean() ? "%." : "%+.") + random.nextInt(20) + (i % 4 == 0 ? "e" : "f");
            String text = String.format(Locale.ROOT, format, x);
            expected[i] = Double.parseDouble(text) + 0.0;
            libsvm.append("1 1:").append(text).append('\n');
            csv.append(text).append(",1\n");
        }
        assertThat(load(libsvm.toString()).matrix().data).containsExactly(expected);
        assertThat(load(csv.toString(), Loads.label("y")).matrix().data).containsExactly(expected);
    }

    @Test
    void damagedFilesLoadOrAreRefusedInWords() {
        byte[] clean = "+1 qid:3 1:0.5 3:-2e-3 # a\r\n-1 2:1 10:4.25\n\n2 0:1 7:12345678.875\n"
                .getBytes(StandardCharsets.UTF_8);
        int refused = 0;
        for (int seed = 0; seed < 3000; seed++) {
            try {
                LoadOptions options = seed % 2 == 0 ? new LoadOptions() : new LoadOptions().format(FileFormat.LIBSVM);
                Dataset data = load(Damage.of(clean, "0123456789:.-+eE #\t\r\nqid,\"", seed), options);
                double[] sum = data.examples().sum(1, (total, chunk) -> total[0] += chunk.rows());
                assertThat(sum[0]).isEqualTo((double) data.n());
            } catch (OptshException refusal) {
                assertThat(refusal.cure()).isNotBlank();
                assertThat(refusal.getMessage()).doesNotContain("\u001B");
                refused++;
            }
        }
        assertThat(refused).isBetween(300, 2900);
    }
}
