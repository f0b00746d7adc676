package dev.optsh.data.file;

import static dev.optsh.data.file.Loads.label;
import static dev.optsh.data.file.Loads.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.data.Chunk;
import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.StreamExamples;
import dev.optsh.data.Synthetic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamTest {
    /** Rows that go on well past a stream's head. */
    private static final int PAST_HEAD = 40_000;

    private static final String PADDING = " ".repeat(60);

    private static List<Chunk> drain(Examples rows) {
        List<Chunk> chunks = new ArrayList<>();
        try (StreamExamples.Reader reader = ((StreamExamples) rows).open()) {
            for (Chunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
                chunks.add(chunk);
            }
        }
        return chunks;
    }

    @ParameterizedTest
    @ValueSource(strings = {"rows.csv", "rows.libsvm"})
    void aFileStreamsAndLoadsAsTheSameRowsOnAnyNumberOfThreads(String name, @TempDir Path folder) {
        Dataset made = Synthetic.classification(20, 0.1, 1).sample(7000, 0);
        Path file = folder.resolve(name);
        DataFile.save(made, file);
        LoadOptions options = name.endsWith("csv") ? label("y") : new LoadOptions();
        for (int threads : new int[] {1, 3}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            Dataset loaded = pool.submit(() -> DataFile.load(file, options.stream(false)))
                    .join();
            Examples stream = DataFile.load(file, options.stream(true)).indexed();
            Dataset streamed = Dataset.of(
                    "", new MemoryExamples(pool.submit(() -> drain(stream)).join(), 20));
            pool.shutdown();
            assertThat(loaded.matrix().data).isEqualTo(made.matrix().data);
            assertThat(streamed.matrix().data).isEqualTo(made.matrix().data);
            assertThat(streamed.storedLabels())
                    .isEqualTo(Dataset.of("", made.indexed()).storedLabels());
            assertThat(drain(stream).stream().mapToInt(Chunk::rows).sum()).isEqualTo(7000);
        }
    }

    @Test
    void aPipeWidensAsItGoesAndIsReadOnce() {
        Dataset data = load(
                        ("-1 1:3 2:4" + PADDING + "\n").repeat(PAST_HEAD) + "1 9:2\n", new LoadOptions().stream(true))
                .normalize();
        assertThat(data.d()).isEqualTo(2);
        assertThat(data.labels().classes()).containsExactly("-1", "1");
        List<Chunk> chunks = drain(data.oneAgainstRest(1));
        Chunk last = chunks.get(chunks.size() - 1);
        assertThat(chunks.get(0).x().row(0)).startsWith(0.6, 0.8);
        assertThat(last.firstRow() + last.rows()).isEqualTo(PAST_HEAD + 1);
        assertThat(last.x().row(last.rows() - 1)).hasSize(9).endsWith(1);
        assertThatThrownBy(() -> drain(data.examples())).hasMessageContaining("is a pipe, and has been read");
    }

    @Test
    void whatTheHeadDidNotShowIsAnErrorWithACure() {
        String libsvm = ("1 1:1" + PADDING + "\n2 1:2\n").repeat(PAST_HEAD);
        assertThatThrownBy(() -> drain(
                        load(libsvm + "3 1:1\n", new LoadOptions().stream(true)).indexed()))
                .hasMessageContaining("classes=[\"1\", \"2\", \"3\"]");
        assertThat(drain(load(libsvm + "3 1:1\n", new LoadOptions().stream(true).classes(List.of("3")))
                        .indexed()))
                .last()
                .satisfies(chunk -> assertThat(chunk.y()).endsWith(2));
        assertThatThrownBy(() -> drain(
                        load(libsvm + "1 0:1\n", new LoadOptions().stream(true)).examples()))
                .hasMessageContainingAll("f:80001:3", "first_index=0");
        String table = "c,y\n" + ("red," + PADDING + "1\n").repeat(PAST_HEAD) + "blue,0\n";
        assertThatThrownBy(() -> drain(load(table, label("y").stream(true)).examples()))
                .hasMessageContainingAll("f:40002:1", "\"blue\"");
    }

    @Test
    void whatNeedsEveryRowSaysSo() {
        Dataset data = load("1 1:1\n-1 2:1\n", new LoadOptions().stream(true));
        assertThatThrownBy(data::standardize).hasMessageContaining("without stream=true");
        assertThatThrownBy(() -> data.split(0.5, 0)).hasMessageContaining("without stream=true");
        assertThatThrownBy(data::matrix).hasMessageContaining("without stream=true");
        assertThatThrownBy(data::balance).hasMessageContaining("without stream=true");
    }
}
