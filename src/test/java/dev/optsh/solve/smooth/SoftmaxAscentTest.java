package dev.optsh.solve.smooth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import dev.optsh.solve.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoftmaxAscentTest {
    private final Optsh optsh = Optsh.create();

    @BeforeEach
    void loadSparseRowsOfUnevenClasses(@TempDir Path folder) throws IOException {
        Random random = new Random(7);
        StringBuilder rows = new StringBuilder("0\n");
        for (int i = 0; i < 400; i++) {
            int label = Math.min(random.nextInt(7), 4);
            rows.append(label).append(' ').append(1 + label + random.nextInt(3)).append(":1");
            for (int j = 10 + random.nextInt(300); j < 3000; j += 1 + random.nextInt(300)) {
                rows.append(' ').append(j).append(':').append(random.nextGaussian());
            }
            rows.append('\n');
        }
        Files.writeString(folder.resolve("rows.libsvm"), rows);
        optsh.in(folder).eval("data = normalize(load(\"rows.libsvm\"))");
    }

    private static String method(Result result) {
        return result.fits().getFirst().recipe().method().name();
    }

    @ParameterizedTest
    @ValueSource(strings = {"l2(0.01)", "l2(0.001) intercept", "l2(0.001) on balance(data) intercept", "l2(0.0002)"})
    void itsSweepsBracketTheOptimumOfLbfgs(String rest) {
        Result ascent = optsh.minimize("softmax + " + rest);
        Result tight = optsh.minimize("softmax + " + rest + " with lbfgs until gap < 1e-11");
        assertThat(method(ascent)).isEqualTo("dual ascent");
        assertThat(ascent.status()).isEqualTo(Status.CONVERGED);
        assertThat(ascent.steps()).isLessThan(100);
        assertThat(tight.objective())
                .isBetween(ascent.objective() - ascent.gap().orElseThrow(), ascent.objective() + 1e-11);
    }

    @Test
    void lbfgsGoesOnFromTheLastSweep() {
        String unending = "softmax + l2(0.0001) until gap < 1e-300 T=";
        Result swept = optsh.minimize(unending + 100);
        Result after = optsh.minimize(unending + 102);
        assertThat(method(after)).isEqualTo("dual ascent");
        assertThat(after.steps()).isEqualTo(102);
        assertThat(after.objective()).isLessThan(swept.objective() + 1e-12);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"l2(1e-6)", "l2(0.01) + l1(0.001)", "l2(0.01) on standardize(data)", "l2(0.01) over ball(1)"})
    void otherProblemsAreLeftToLbfgs(String rest) {
        assertThat(method(optsh.minimize("softmax + " + rest + " T=1"))).isEqualTo("lbfgs");
    }
}
