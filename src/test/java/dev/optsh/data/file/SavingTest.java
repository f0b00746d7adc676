package dev.optsh.data.file;

import static dev.optsh.data.file.Loads.label;
import static dev.optsh.data.file.Loads.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.data.Dataset;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest {
    private static final String TABLE = "a,=c,w,y\n0.1,=1+1,2,@no\n-3e-9,\"x, \"\"y\"\"\",1,yes\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"t.csv", "t.TSV", "t.csv.gz", "t.csv.BZ2", "t.csv.xz"})
    void aSavedTableLoadsAsItWas(String name) {
        Dataset data = load(TABLE, label("y").weight("w"));
        DataFile.save(data, folder.resolve(name));
        Dataset again = DataFile.load(folder.resolve(name), label("y").weight("weight"));
        assertThat(again.preparation()).isEqualTo(data.preparation());
        assertThat(again.matrix().data).isEqualTo(data.matrix().data);
        assertThat(again.examples().totalWeight()).isEqualTo(3);
    }

    @Test
    void textThatASpreadsheetWouldRunStaysText() {
        Path file = folder.resolve("t.csv");
        CsvFile.write(file, List.of("=a", "b"), List.of(List.of("-1.5", "-2+3"), List.of("@x", " +cmd")));
        assertThat(file).hasContent("'=a,b\n-1.5,'-2+3\n'@x,' +cmd\n");
    }

    @Test
    void libsvmHoldsTheFeaturesAndSaysWhatBecameOfTheLabels() {
        Path file = folder.resolve("t.LibSVM");
        assertThat(DataFile.save(load(TABLE, label("y").drop("w")), file))
                .singleElement()
                .asString()
                .contains("-1 and 1");
        assertThat(file).hasContent("-1 1:0.1 2:1 3:0\n1 1:-3e-9 3:1\n");
        assertThat(DataFile.load(folder.resolve("T.libsvm")).n()).isEqualTo(2);
        assertThatThrownBy(() -> DataFile.save(load(TABLE, label("y").weight("w")), file))
                .hasMessageContaining("weights");
    }

    @Test
    void libsvmKeepsFeaturesThatAreAlwaysZero() {
        Path file = folder.resolve("t.svm");
        DataFile.save(load("1 0:0 1:5 4:0\n-1 2:1\n"), file);
        assertThat(DataFile.load(file).matrix().data).containsExactly(0, 5, 0, 0, 0, 0, 0, 1, 0, 0);
    }

    @Test
    void theOldFileStandsUntilTheNewOneIsWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("old.csv"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[1 << 20]);
                    assertThat(file).hasContent("old");
                    throw new IOException("No space left on device");
                }))
                .hasMessageContaining("No space left");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.csv");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAndPermissionsOutliveAWrite() throws IOException {
        Path file = Files.writeString(folder.resolve("private.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.csv"), file);
        AtomicFile.write(link, out -> out.write('n'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }
}
