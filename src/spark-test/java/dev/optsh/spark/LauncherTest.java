package dev.optsh.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whole processes, as a user starts them. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final int DRIVER_MEGABYTES = 100;
    private static final int COLUMNS = 500;

    @TempDir
    Path folder;

    private static String output(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    void dataFourTimesTheDriversHeapTrainsAndSparkSaysNothing() throws Exception {
        Random random = new Random(0);
        String lines = IntStream.range(0, 1000)
                .mapToObj(i -> random.ints(COLUMNS + 1, 1, 10)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n", "", "\n"));
        int thousands = 4 * (DRIVER_MEGABYTES << 20) / (1000 * COLUMNS * Double.BYTES) + 1;
        Path file = Files.writeString(folder.resolve("large.csv"), lines.repeat(thousands));

        String script = "data = load(\"" + file
                + "\", label=0); r = minimize squared + l2(1) intercept; print data.n, r.status";
        ProcessBuilder command = new ProcessBuilder("./optsh", "--spark", "local-cluster[2,1,1024]", "-e", script);
        command.environment().put("OPTSH_JAVA_OPTS", "-Xmx" + DRIVER_MEGABYTES + "m");
        assertThat(output(command)).isEqualTo(1000 * thousands + " converged\n");
    }

    @Test
    void sparkSubmitRunsAnUnchangedScript() throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@src/spark/jvm.options",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getenv("SPARK_HOME") + "/jars/*",
                "org.apache.spark.deploy.SparkSubmit",
                "--master",
                "local[2]",
                System.getenv("SPARK_HOME") + "/optsh-spark.jar",
                "examples/spark.opt");
        assertThat(output(command)).contains("converged", "above the optimum");
    }
}
