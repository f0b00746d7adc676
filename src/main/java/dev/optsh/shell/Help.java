package dev.optsh.shell;

import dev.optsh.lang.Display;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Fields;
import dev.optsh.lang.Interop;
import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import dev.optsh.lang.Signature;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Term;
import dev.optsh.syntax.Source;
import dev.optsh.syntax.Spelling;
import dev.optsh.view.Explanation;
import dev.optsh.view.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pages of {@code /help} and {@code /vars}. */
record Help(Session session, int width) {
    private static final int LABEL = 12;

    /** Everything that has a page. */
    static List<String> names(Session session) {
        List<String> names = new ArrayList<>(session.variables().keySet());
        session.catalogue().entries().forEach(entry -> names.add(entry.name()));
        topics().forEach(topic -> names.add(topic.word()));
        return names;
    }

    private static Stream<Topic> topics() {
        return Stream.concat(Topic.STATEMENTS.stream(), Topic.CLAUSES.stream());
    }

    String on(String name) {
        if (name.isEmpty()) {
            return overview();
        } else if (name.startsWith("/")) {
            return line(Command.named(name));
        }
        List<String> pages = new ArrayList<>();
        Optional.ofNullable(session.variables().get(name)).ifPresent(value -> pages.add(variable(name, value)));
        session.catalogue().find(name).ifPresent(entry -> pages.add(page(entry)));
        topics().filter(topic -> topic.word().equals(name)).forEach(topic -> pages.add(page(topic)));
        if (pages.isEmpty()) {
            throw new OptshException(
                    "there is no help on `" + name + "`",
                    Spelling.nearest(name, names(session))
                            .map(meant -> "Did you mean `" + meant + "`?")
                            .orElse("/help lists every name."));
        }
        return String.join("\n\n", pages);
    }

    private String overview() {
        StringJoiner page = new StringJoiner("\n");
        page.add("minimize OBJECTIVE [on DATA] [over DOMAIN] [intercept] [with METHOD] CLAUSE…\n");
        page.add(list("Statements", Topic.STATEMENTS.stream().map(Topic::word)));
        page.add(list("Clauses", Topic.CLAUSES.stream().map(Topic::word)));
        List<Entry> entries = session.catalogue().entries();
        for (Entry.Kind kind : Entry.Kind.values()) {
            String heading = kind.heading().split(" ", 2)[0];
            page.add(list(
                    heading,
                    entries.stream().filter(entry -> entry.kind() == kind).map(Entry::name)));
        }
        page.add("");
        Stream.of(Command.values()).map(Help::line).forEach(page::add);
        return page.add("\n  Tab completes, Ctrl-R searches the history, Alt-Enter adds a line, Ctrl-C stops.")
                .toString();
    }

    private static String line(Command command) {
        return "  " + Text.padRight(command.word() + " " + command.argument, LABEL + 2) + command.summary;
    }

    private String list(String heading, Stream<String> names) {
        return field(heading, names.collect(Collectors.joining(" ")));
    }

    private String field(String label, String text) {
        return Text.hanging("  " + Text.padRight(label, LABEL), text, width - 1);
    }

    private String page(Topic topic) {
        StringJoiner page = heading(topic.usage(), topic.summary());
        if (topic.word().equals("minimize")) {
            Topic.CLAUSES.forEach(clause ->
                    page.add(Text.hanging("  " + Text.padRight(clause.usage(), 39), clause.summary(), width - 1)));
            page.add("");
        }
        return page.add(example(topic.example())).toString();
    }

    private String page(Entry entry) {
        StringJoiner page = heading(Signature.of(entry).text(), entry.summary());
        if (!entry.formula().isEmpty()) {
            page.add(field("formula", entry.formula()));
        }
        constants(entry).ifPresent(constants -> page.add(field("constants", constants)));
        entry.parameters().forEach(parameter -> page.add(field(parameter.name(), parameter.phrase())));
        return page.add(example(entry.example())).toString();
    }

    private StringJoiner heading(String usage, String summary) {
        return new StringJoiner("\n")
                .add(usage)
                .add(Text.hanging("  ", summary, width - 1))
                .add("");
    }

    /** Unwrapped, so that it can be pasted. */
    private static String example(String code) {
        return "  " + Text.padRight("example", LABEL) + code.replace("\n", "\n" + " ".repeat(LABEL + 2));
    }

    /** What theory knows of a loss, asked of the loss itself as its example writes it. */
    private static Optional<String> constants(Entry entry) {
        Matcher written =
                Pattern.compile("\\b" + entry.name() + "\\b(\\([\\d., ]*\\))?").matcher(entry.example());
        if (entry.kind() != Entry.Kind.LOSS || !entry.example().startsWith("minimize") || !written.find()) {
            return Optional.empty();
        }
        try (Session scratch = new Session(new Output() {})) {
            Object made = Interop.toJava(scratch.run(new Source("", written.group()), Path.of("")));
            if (!(made instanceof Objective objective)) {
                return Optional.empty();
            }
            Term loss = objective.term();
            StringJoiner facts = new StringJoiner(", ", "of " + written.group() + " in p: ", "");
            facts.add(Explanation.word(loss.convexity())).add(loss.isSmooth() ? "smooth" : "not smooth");
            if (loss instanceof Loss scalar) {
                double rho = scalar.slopes(1).magnitude();
                double beta = scalar.largestCurvature(Double.POSITIVE_INFINITY);
                facts.add(Double.isFinite(rho) ? "rho = " + Numbers.brief(rho) : "no rho")
                        .add(Double.isFinite(beta) ? "beta = " + Numbers.brief(beta) : "no beta")
                        .add("lambda = " + Numbers.brief(scalar.leastCurvature()));
            }
            return Optional.of(facts + ". `explain " + written.group() + "` gives those on your data.");
        }
    }

    private String variable(String name, Value value) {
        List<String> fields = Fields.names(value);
        return name + " is " + value.phrase() + ": " + gist(value)
                + (fields.isEmpty() ? "" : "\n" + list("fields", fields.stream()));
    }

    String variables() {
        Map<String, Value> variables = session.variables();
        int names = variables.keySet().stream().mapToInt(Text::width).max().orElse(0);
        int kinds = variables.values().stream()
                .mapToInt(value -> Text.width(kind(value)))
                .max()
                .orElse(0);
        StringJoiner table = new StringJoiner("\n").setEmptyValue("There are no variables yet.");
        variables.forEach((name, value) -> table.add(Text.shortened(
                "  " + Text.padRight(name, names + 2) + Text.padRight(kind(value), kinds + 2) + gist(value),
                Math.max(2, width - 1))));
        return table.toString();
    }

    private static String kind(Value value) {
        String kind = value.phrase().replaceFirst("^an? ", "");
        if (value instanceof Value.Mat matrix) {
            return kind + " " + matrix.matrix().numRows + " × " + matrix.matrix().numCols;
        }
        return value instanceof Value.Sequence list ? kind + " of " + Numbers.count(list.size()) : kind;
    }

    private static String gist(Value value) {
        if (value instanceof Value.ResultValue held) {
            return Text.safe("objective " + Numbers.brief(held.result().objective()) + ", "
                    + held.result().status().word() + ": "
                    + held.result().problem().name());
        }
        return Display.show(value, false).lines().findFirst().orElse("");
    }
}
