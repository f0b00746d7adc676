package dev.optsh.view;

import dev.optsh.data.Dataset;
import dev.optsh.data.Texts;
import dev.optsh.data.Transform;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.Model;
import dev.optsh.model.Provenance;
import dev.optsh.problem.Problem;
import java.util.ArrayList;
import java.util.List;

/** What showing a data set, a problem or a model gives, with no final newline. */
public final class Summary {
    private Summary() {}

    public static String of(Dataset data) {
        dev.optsh.data.Summary summary = dev.optsh.data.Summary.of(data);
        List<String> lines = new ArrayList<>(List.of(Text.safe(summary.title()) + "\n"));
        summary.facts().forEach(fact -> add(lines, fact.topic(), fact.text()));
        return String.join("\n", lines);
    }

    public static String of(Problem problem) {
        return Wording.problem(problem);
    }

    public static String of(Model model) {
        Provenance made = model.provenance();
        List<String> classes = model.classes();
        String label = Texts.quoted(model.preparation().labels().column());
        List<String> lines = new ArrayList<>();
        lines.add("a model of " + label + " from "
                + Texts.counted(model.preparation().features(), "feature") + "\n");
        add(lines, "classes", Texts.listed(classes) + (classes.size() == 2 ? " (positive)" : ""));
        add(
                lines,
                "transforms",
                String.join(
                        ", ",
                        model.preparation().transforms().stream()
                                .map(Transform::name)
                                .toList()));
        add(lines, "statement", made.statement());
        add(lines, "data", made.data());
        add(lines, "status", made.status());
        made.objective().ifPresent(objective -> add(lines, "objective", Numbers.rounded(objective, 6)));
        made.gap().ifPresent(gap -> add(lines, "gap", Numbers.atMost(gap)));
        add(lines, "made by", made.software());
        return String.join("\n", lines);
    }

    private static void add(List<String> lines, String name, String text) {
        if (!text.isEmpty()) {
            lines.add(Text.hanging("  " + Text.padRight(name, 12), Text.safe(text)));
        }
    }
}
