package dev.optsh.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OnePassTest {
    /** Rows whose highest column keeps rising, so that a reader of the first rows cannot know the width. */
    private static Path wideningFile(Path folder) throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 60_000; i++) {
            double signal = random.nextGaussian();
            text.append(signal + 0.3 * random.nextGaussian() > 0 ? "1" : "-1")
                    .append(" 1:")
                    .append(signal);
            for (int k = 0, column = 1; k < 3; k++) {
                column += 1 + random.nextInt(1 + i / 300);
                text.append(' ').append(column).append(':').append(random.nextGaussian());
            }
            text.append('\n');
        }
        return Files.writeString(folder.resolve("rows.libsvm"), text);
    }

    @Test
    void aStreamGivesThePointOfOnePassInFileOrder(@TempDir Path folder) throws IOException {
        Optsh optsh = Optsh.create().set("file", wideningFile(folder).toString());
        optsh.eval("whole = load(file); stream = load(file, stream=true)");
        for (String run : List.of(
                "hinge + l2(0.01) over ball(2) intercept with sgd step 0.1/sqrt(t) average",
                "logistic + l1(0.0001) with sgd step 0.05 average weighted",
                "softmax intercept with adagrad step 0.1 last",
                "logistic with adam step 0.01 last batch 50",
                "logistic with nesterov(momentum=0.5) step 0.01 last batch 100")) {
            Result streamed = optsh.minimize(run + " on stream sample once");
            Result inMemory = optsh.minimize(run + " on whole sample cyclic epochs 1");
            assertThat(streamed.steps()).isEqualTo(inMemory.steps());
            assertThat(streamed.startFor(streamed.problem()))
                    .as(run)
                    .containsExactly(inMemory.startFor(inMemory.problem()), within(1e-9));
            assertThat(streamed.gap()).isEmpty();
            assertThat(streamed.fits().get(0).runningLoss().orElseThrow()).isBetween(0.15, 0.5);
        }
        assertThatThrownBy(() -> optsh.minimize("logistic on stream over simplex with sgd step 0.1 sample once"))
                .hasMessageContaining("features=");
    }
}
