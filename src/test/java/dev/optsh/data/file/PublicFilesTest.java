package dev.optsh.data.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.testing.SharedData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real files, against their shapes and the sum of their features' magnitudes as scikit-learn and pandas read them. */
class PublicFilesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock = """
@@
            """)
    void loads(String file, String options, long n, int d, double sum) {
        try (Optsh optsh = Optsh.create()) {
            optsh.set("file", SharedData.file("public/" + file).toString());
            Dataset data = optsh.eval("load(file" + (options == null ? "" : ", " + options) + ")", Dataset.class);
            assertThat(data.n()).isEqualTo(n);
            assertThat(data.d()).isEqualTo(d);
            double[] total = data.examples().sum(1, (all, chunk) -> {
                for (int i = 0; i < chunk.rows(); i++) {
                    chunk.x().forEach(i, (j, x) -> all[0] += Math.abs(x));
                }
            });
            assertThat(total[0]).isCloseTo(sum, withinPercentage(1e-8));
        }
    }
}
