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
    @CsvSource(delimiter = '|', textBlock = """
            a9a.gz | | 32561 | 123 | 451592
            a9a.t.gz | | 16281 | 123 | 225731
            w8a.gz | | 49749 | 300 | 579586
            heart_scale | | 270 | 13 | 2480.36911868
            german.numer | | 1000 | 24 | 118363
            mushrooms.gz | | 8124 | 112 | 170604
            cpusmall.gz | | 8192 | 12 | 13316302476.8
            abalone_scale | | 4176 | 8 | 17462.7925203
            dna.scale.gz | | 2000 | 180 | 91233
            dna.scale.t | | 1186 | 180 | 53669
            news20.t.gz | | 3993 | 62060 | 468014
            tribuo_test-1.libsvm | | 9 | 7 | 931.1
            winequality-red.csv | label="quality" | 1599 | 11 | 143072.78194
            adult.data.gz | label=-1 | 32561 | 108 | 6220467082
            adult.test.gz | label=-1 | 16281 | 107 | 3104830899
            penguins.csv | label="species", missing="drop" | 333 | 10 | 2157581.5
            california_housing.csv.gz | label=8, missing="mean" | 20640 | 13 | 109131147.174
            wdbc.data | label=1, drop=0 | 569 | 30 | 1056474.45964
            Longley.dat | label="y" | 16 | 6 | 8207657.9
            Norris.dat | label="y" | 36 | 1 | 15090.4
            Pontius.dat | label="y" | 40 | 1 | 63000000
            Wampler1.dat | label="y" | 21 | 1 | 210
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
