package dev.optsh.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.jshell.JShellHost;
import dev.optsh.shell.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

class MainTest {
    private static final String EXAMPLE = "minimize hinge over ball(B) with sgd step 1/(lambda*t) average T=10000";

    @TempDir
    Path folder;

    @Test
    void runsStatementsFilesAndStandardInput() throws IOException {
        Path script = Files.writeString(folder.resolve("a b.opt"), "\uFEFFx = 1 +\r\n 1\r\nprint x # é\r\n");
        Outcome two = new Outcome(0, "2\n", "");
        assertThat(Outcome.of("-e", "x = 2", "-e", "print x")).isEqualTo(two);
        assertThat(Outcome.of(script.toString())).isEqualTo(two);
        assertThat(Outcome.piping("print 2")).isEqualTo(two);
        assertThat(Outcome.piping("print 2", "-")).isEqualTo(two);
    }

    @Test
    void pathsAreRelativeToTheScript() throws IOException {
        Files.writeString(folder.resolve("rows.libsvm"), "1 1:1\n-1 2:1\n");
        Path script = Files.writeString(folder.resolve("s.opt"), "print load(\"rows.libsvm\").n");
        assertThat(Outcome.of(script.toString()).out()).isEqualTo("2\n");
    }

    @Test
    void theLinesOfferedForUndefinedNamesMakeTheExampleRun() {
        Outcome refused = Outcome.of("-e", EXAMPLE);
        List<String> offered = refused.err()
                .lines()
                .filter(line -> line.matches(" {4}\\w+ = .*"))
                .toList();
        assertThat(refused.status()).isEqualTo(2);
        assertThat(offered).hasSize(3);
        Outcome pasted = Outcome.of("-e", offered.stream().collect(Collectors.joining("\n", "", "\n" + EXAMPLE)));
        assertThat(pasted.status()).isZero();
        assertThat(pasted.out()).contains("objective");
    }

    @Test
    void everyKindOfLineEndEndsAStatement() {
        assertThat(Outcome.piping("a = 1 # one\rb = 2\r\nc = 3\nprint a + b + c\r"))
                .isEqualTo(new Outcome(0, "6\n", ""));
    }

    @Test
    void aFixedVariableOutlastsAssignments() {
        String script = "a = [1][9]; a, b = [5, 6]; file = \"x.csv\"; m = gd; print a, b, file, m, free";
        assertThat(Outcome.of("-D", "a=1/4", "-Dfile=2024-01", "-D", "m=sgd", "-D", "free=my/data.csv", "-e", script))
                .isEqualTo(new Outcome(0, "0.25 6 2024-01 sgd my/data.csv\n", ""));
    }

    @Test
    void aFixedVariableThatWouldDoNothingIsRefused() {
        assertRefused("Did you mean `lambda`?", "-D", "lamda=1", "-e", "lambda = 2; print lambda");
        assertRefused("never uses", "-D", "a=1", "-e", "a = 2; print 3");
        assertRefused("cannot fix", "-D", "a=1", "-e", "for a in 1..2 { print a }");
        assertThat(Outcome.of("-D", "a=out/1.svg", "-e", "a = none; print a").out())
                .isEqualTo("out/1.svg\n");
        assertRefused("comma", "-D", "a=0,5", "-e", "a = 1; print a");
    }

    @Test
    void checkRunsNothing() {
        assertThat(Outcome.of("--check", "-e", "print load(\"absent.csv\"); assert false"))
                .isEqualTo(new Outcome(0, "", ""));
        assertRefused("not defined", "--check", "-e", "print x");
    }

    @Test
    void everyLineOfJsonParses() throws IOException {
        Outcome outcome = Outcome.of(
                "--json",
                "-e",
                "data = synthetic(n=20, d=2); minimize logistic + l2(1); [1, \"a\\n\", none, 1/0]; print 1, 2; data; sgd");
        List<String> lines = outcome.out().lines().toList();
        ObjectMapper mapper = new ObjectMapper();
        JsonNode result = mapper.readTree(lines.get(0));
        assertThat(result.get("status").asString()).isEqualTo("converged");
        assertThat(lines.subList(1, 3)).containsExactly("[1,\"a\\n\",null,null]", "\"1 2\"");
        assertThat(mapper.readTree(lines.get(3)).get("n").asInt()).isEqualTo(20);
        assertThat(lines.get(4)).isEqualTo("\"sgd\"");
    }

    @Test
    void badUsageEndsWithStatusTwo() {
        assertRefused("--frobnicate", "--frobnicate");
        assertRefused("there is no script absent.opt", "absent.opt");
        assertRefused("cannot be read", folder.toString());
        assertRefused("--threads", "--threads", "0", "-e", "1");
        assertRefused("both", "-e", "1", "a.opt");
        assertRefused("NAME=VALUE", "-D", "a", "-e", "a");
        assertThat(Outcome.of("--help").out()).contains("--check", "--json", "--threads", "--classpath", "-D");
    }

    @Test
    void aScriptsEscapeCodesNeverReachTheTerminal() {
        Outcome outcome = Outcome.of("-e", "x = \"\033[2J\"; print x; [x]; assert x == \"\033\", x");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out() + outcome.err()).contains("[2J").doesNotContain("\033");
    }

    @Test
    void theRehearsalRunsToItsEnd() throws IOException {
        assertThat(Rehearsal.rehearse()).isZero();
        AtomicBoolean reachedJava = new AtomicBoolean();
        Shell.rehearse(
                () -> {
                    reachedJava.set(true);
                    return new JShellHost();
                },
                Rehearsal.KEYS);
        assertThat(reachedJava).isTrue();
    }

    private static void assertRefused(String message, String... arguments) {
        Outcome outcome = Outcome.of(arguments);
        assertThat(outcome.err()).contains(message);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.status()).isEqualTo(2);
    }
}
