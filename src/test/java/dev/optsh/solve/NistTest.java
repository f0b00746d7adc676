package dev.optsh.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.optsh.Optsh;
import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Least squares against the certified coefficients of NIST's Statistical Reference Datasets. */
class NistTest {
    private static final int HEADER_LINES = 60;

    @ParameterizedTest
    @ValueSource(strings = {"Longley", "Norris", "Pontius", "Wampler1"})
    void eightDigitsAgree(String name) throws IOException {
        List<String> lines = Files.readAllLines(SharedData.file("public/" + name + ".dat"));
        double[] certified = lines.stream()
                .map(line -> line.strip().split("\\s+"))
                .filter(cells -> cells.length == 3 && cells[0].matches("B\\d"))
                .mapToDouble(cells -> Double.parseDouble(cells[1]))
                .toArray();
        List<double[]> table = lines.stream()
                .skip(HEADER_LINES)
                .filter(line -> !line.isBlank())
                .map(line -> Arrays.stream(line.strip().split("\\s+"))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        double[][] x = table.stream()
                .map(row -> IntStream.range(1, certified.length)
                        .mapToDouble(j -> row.length > 2 ? row[j] : Math.pow(row[1], j))
                        .toArray())
                .toArray(double[][]::new);
        double[] y = table.stream().mapToDouble(row -> row[0]).toArray();

        Result result = Optsh.create().set("data", Dataset.of(x, y)).minimize("squared intercept");
        assertThat(result.status()).isEqualTo(Status.CONVERGED);
        assertThat(certified).hasSizeGreaterThan(1);
        for (int j = 0; j < certified.length; j++) {
            assertThat(j == 0 ? result.b() : result.w()[j - 1]).isCloseTo(certified[j], withinPercentage(1e-6));
        }
    }
}
