package dev.optsh.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.syntax.Source;
import dev.optsh.syntax.Syntax;
import dev.optsh.testing.ExampleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class CatalogueTest {
    private static final Path MANUAL = Path.of("docs/language.md");
    private static final String MARK =
            "<!-- The rest is generated: mvn test -Dtest=CatalogueTest -Doptsh.manual=update -->\n";

    private final List<Entry> entries = new Catalogue().entries();

    @TestFactory
    Stream<DynamicTest> everyExampleRuns(@TempDir Path folder) throws IOException {
        ExampleFiles.copyInto(folder);
        Session session = new Session(new Output() {}).allowWrites();
        session.run(new Source("set-up", """
                data = standardize(load("examples/data/wdbc.csv", label="diagnosis"))
                r = minimize logistic + l2(0.01)
                """), folder);
        Map<String, Value> variables = Map.copyOf(session.variables());
        return entries.stream()
                .map(entry -> DynamicTest.dynamicTest(entry.name(), () -> {
                    assertThat(entry.summary()).isNotBlank();
                    assertThat(entry.example()).contains(entry.name());
                    session.reset();
                    variables.forEach(session::set);
                    session.run(new Source(entry.name(), entry.example()), folder);
                }));
    }

    @Test
    void everyNameCanBeWritten() {
        for (Entry entry : entries) {
            assertThat(entry.name()).matches(Syntax::isName);
            assertThat(entry.parameters())
                    .extracting(Parameter::name)
                    .doesNotHaveDuplicates()
                    .allMatch(Syntax::isName);
        }
    }

    @Test
    void theManualListsTheCatalogue() throws IOException {
        String manual = Files.readString(MANUAL);
        String current = manual.substring(0, manual.indexOf(MARK)) + MARK + reference();
        if ("update".equals(System.getProperty("optsh.manual"))) {
            Files.writeString(MANUAL, current);
        } else {
            assertThat(manual).as(MARK).isEqualTo(current);
        }
    }

    private String reference() {
        StringBuilder text = new StringBuilder();
        for (Entry.Kind kind : Entry.Kind.values()) {
            text.append("\n### ").append(kind.heading()).append("\n\n| name | meaning |\n| --- | --- |\n");
            for (Entry entry : entries) {
                if (entry.kind() == kind) {
                    String formula = entry.formula().isEmpty()
                            ? ""
                            : "<br>" + entry.formula().replace("*", "\\*");
                    String meaning =
                            (entry.summary() + formula).replace("|", "\\|").replace("\n", " ");
                    text.append("| `" + Signature.of(entry).text() + "` | " + meaning + " |\n");
                }
            }
        }
        return text.toString();
    }
}
