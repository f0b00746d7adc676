package dev.optsh.shell;

import static dev.optsh.shell.PseudoTerminal.CTRL_C;
import static dev.optsh.shell.PseudoTerminal.CTRL_D;
import static dev.optsh.shell.PseudoTerminal.CTRL_R;
import static dev.optsh.shell.PseudoTerminal.UP;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The shell through a real pseudo-terminal, in an empty folder. */
@EnabledOnOs(OS.LINUX)
class TerminalTest {
    private static final String EXAMPLE = "minimize hinge over ball(B) with sgd step 1/(lambda*t) average T=10000";

    @TempDir
    Path folder;

    private PseudoTerminal shell;
    private String banner;

    @BeforeEach
    void start() throws Exception {
        shell = new PseudoTerminal(folder);
        banner = shell.prompt();
    }

    @AfterEach
    void stop() {
        shell.close();
    }

    private static String indentedLines(String text) {
        return text.lines()
                .filter(line -> line.matches(" +[a-zA-Z]+ .*"))
                .map(String::strip)
                .collect(joining("\n"));
    }

    @Test
    void theBannerOffersSomethingThatRunsAndTheJvmIsSilent() throws Exception {
        assertThat(banner).startsWith("optsh, a shell");
        assertThat(shell.paste(indentedLines(banner)))
                .contains("above the optimum")
                .doesNotContain("error:");
        shell.press(CTRL_D);
        assertThat(shell.exitStatus()).isZero();
    }

    @Test
    void theExampleTypedFirstIsAnsweredWithTheLinesThatItLacks() throws Exception {
        String answer = shell.enter(EXAMPLE);
        assertThat(answer).containsOnlyOnce("error:");
        String lines = indentedLines(answer);
        assertThat(lines.lines()).hasSize(3);
        assertThat(shell.paste(lines) + shell.enter(EXAMPLE))
                .contains("above the optimum")
                .doesNotContain("error:");
    }

    @Test
    void tabCompletesByPlace() throws Exception {
        shell.enter("data = synthetic(n=50, d=2)");
        for (String[] step :
                new String[][] {{"fit = minimize logi", "stic"}, {" + l2(1) with nest", "erov"}, {" epo", "chs"}}) {
            shell.press(step[0] + "\t");
            shell.await(step[1]);
        }
        assertThat(shell.enter(" 7")).contains("logistic + l2(1)", "nesterov", "7 steps");
        shell.press("print fit.stat\t");
        shell.await("us");
        assertThat(shell.enter("")).contains("\nbudget\n");
    }

    @Test
    void anOpenBracketAsksForMoreAndHistoryOutlivesTheRun() throws Exception {
        shell.press("sum([20,\r");
        shell.await("...> ");
        assertThat(shell.enter("22])")).contains("\n42\n");
        shell.enter("6 * 9");
        shell.press("/exit\r");
        assertThat(shell.exitStatus()).isZero();

        start();
        assertThat(shell.enter(UP + UP)).contains("\n54\n");
        assertThat(shell.enter(CTRL_R + "sum(")).contains("\n42\n");
    }

    @Test
    void pastedLinesWithTabsRunInOrderWhetherOrNotTheTerminalMarksThem() throws Exception {
        String lines = "x = 1\nfor k in 1..3 {\n\tx = 10*x +\tk\n}\nprint \"x is\", x";
        assertThat(shell.paste(lines)).contains("x is 1123").doesNotContain("error");
        shell.press(lines.replace("x = 1\n", "x = 2\n").replace('\n', '\r') + "\r");
        assertThat(shell.await("x is 2123")).doesNotContain("error");
    }

    @Test
    void ctrlCInASolverKeepsTheVariablesAndThePartialResult() throws Exception {
        shell.enter("data = synthetic(n=1000, d=200)");
        shell.press("minimize hinge over ball(1) with sgd T=1e11\r");
        assertThat(shell.await("left")).contains("step");
        shell.press(CTRL_C);
        assertThat(shell.prompt()).contains("interrupted", "above the optimum");
        assertThat(shell.enter("print _.status, _.steps > 0, data.n")).contains("\ninterrupted true 1000\n");
    }

    @Test
    void ctrlCEndsAJavaLoopAndLambdasStillWork() throws Exception {
        shell.enter("rule = java { (Schedule) t -> { double s = 1; for (int k = 0; k < 2; k++) s /= 2; return s; } }");
        shell.press("java { System.out.println(\"spin\" + \"ning\"); long n = 0; while (n >= 0) n |= 1; }\r");
        shell.await("spinning");
        shell.press(CTRL_C);
        assertThat(shell.prompt()).contains("interrupted").doesNotContain("\tat ");
        assertThat(shell.enter("print (minimize quadratic([[1]], [1]) with gd step rule T=1).w"))
                .contains("\n[0.25]\n");
    }

    @Test
    void javaModeSharesVariablesAndCompletes() throws Exception {
        shell.enter("radius = 3");
        shell.enter("/java");
        shell.press("double area = radius * radius * Math.floorMo\t");
        shell.await("d(");
        shell.enter("5, 3);");
        shell.press(CTRL_D);
        shell.prompt();
        assertThat(shell.enter("area + 1")).contains("\n19\n");
    }
}
