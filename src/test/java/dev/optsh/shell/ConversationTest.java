package dev.optsh.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.Optsh;
import dev.optsh.lang.Session;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands and completion, with no terminal. */
class ConversationTest {
    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();
    private final PrintStream stream = new PrintStream(shown, true, UTF_8);
    private final Screen screen = new Screen(stream, stream, new ProgressLine(stream, false), false);
    private final Conversation conversation = new Conversation(new Session(screen), screen);

    @TempDir
    Path folder;

    private String say(String input) {
        shown.reset();
        conversation.accept(input);
        return shown.toString(UTF_8);
    }

    private List<String> offered(String typed) {
        return new Completions(conversation)
                .after(typed).stream().map(Suggestion::label).toList();
    }

    @Test
    void aSavedScriptReplaysWhatWorkedFromItsOwnFolder() throws IOException {
        say("data = load(\"examples/data/wdbc.csv\", label=\"diagnosis\")");
        say("oops = 1 + nothing");
        say("minimize hinge + l2(1) with sgd T=50");
        say("r = _");
        Path script = folder.resolve("saved.opt");
        say("/save " + script);
        assertThat(Files.readString(script)).doesNotContain("oops");
        assertThat(Optsh.create().run(script).eval("str(r.w)") + "\n").isEqualTo(say("print r.w"));
    }

    @Test
    void savingKeepsSomeoneElsesFileUnlessTold() throws IOException {
        Path script = Files.writeString(folder.resolve("mine.opt"), "precious = 1\n");
        say("x = 1");
        assertThat(say("/save " + script)).contains("error", "/save!");
        assertThat(script).hasContent("precious = 1");
        say("/save! " + script);
        assertThat(script).content().contains("x = 1");
    }

    @Test
    void openKeepsTheVariablesAndResetForgetsThem() {
        assertThat(say("/open examples/svm.opt")).contains("above the optimum");
        assertThat(say("/vars")).contains("data", "lambda", "0.01");
        say("/reset");
        assertThat(say("B")).contains("error");
    }

    @Test
    void noFailureLosesTheVariables() {
        say("kept = 3");
        for (String failing :
                List.of("1 +* 2", "[1][5]", "zeros(1e12)", "(".repeat(5000) + ")".repeat(5000), "/nonsense")) {
            assertThat(say(failing)).contains("error").doesNotContain("\tat ");
        }
        assertThat(say("kept")).isEqualTo("3\n");
    }

    @Test
    void everyNameHasHelp() {
        for (String name : Help.names(conversation.session())) {
            assertThat(say("/help " + name)).as(name).contains(name).doesNotContain("error:");
        }
        assertThat(say("/help logistic")).contains("exp(", "beta = 0.25", "minimize logistic");
        assertThat(say("/help hinje")).contains("Did you mean `hinge`?");
    }

    @Test
    void completionKnowsItsPlace() {
        say("data = synthetic(n=20, d=2); fit = minimize hinge + l2(1)");
        assertThat(offered("minimize ")).contains("hinge", "logistic").doesNotContain("sgd", "load");
        assertThat(offered("minimize hinge with ")).contains("sgd", "newton").doesNotContain("hinge");
        assertThat(offered("minimize hinge over ")).contains("ball", "simplex").doesNotContain("sgd");
        assertThat(offered("minimize hinge with sgd step 1 "))
                .contains("epochs", "average")
                .doesNotContain("with", "step");
        assertThat(offered("fit.")).contains("gap", "w").doesNotContain("columns");
        assertThat(offered("print fi")).contains("fit");
        assertThat(offered("load(\"a.csv\", ")).contains("label=", "missing=");
        assertThat(offered("load(\"examples/data/wd")).containsExactly("wdbc.csv");
    }
}
