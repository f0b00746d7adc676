package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * A data set in a few lines of printable text.
 *
 * @param title its name and shape
 */
public record Summary(String title, List<Fact> facts) {
    private static final int MOST_SHOWN = 10;

    /** One line: a topic such as "label", and what there is to say of it. */
    public record Fact(String topic, String text) {}

    public static Summary of(Dataset data) {
        List<Fact> facts = new ArrayList<>();
        Source source = data.source();
        describeColumns(source.columns(), facts);
        facts.add(new Fact("label", label(data)));
        if (data.isBalanced() || (!data.isStream() && source.rows().isWeighted())) {
            String total = Numbers.rounded(source.rows().totalWeight(), 6) + " in all";
            facts.add(new Fact("weights", data.isBalanced() ? "balanced among the classes, " + total : total));
        }
        List<String> transforms =
                data.preparation().transforms().stream().map(Transform::name).toList();
        if (!transforms.isEmpty()) {
            facts.add(new Fact("transforms", String.join(", then ", transforms)));
        }
        for (String note : source.notes()) {
            facts.add(new Fact("note", note));
        }
        facts.replaceAll(fact -> new Fact(fact.topic, Texts.printable(fact.text)));
        String rows = data.isStream() ? "a stream of rows" : Texts.counted(data.n(), "row");
        return new Summary(
                Texts.printable(data.name()) + ": " + rows + " × " + Texts.counted(data.d(), "feature"), facts);
    }

    /** The title, then the facts in two columns. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(title));
        for (Fact fact : facts) {
            lines.add("  " + fact.topic + " ".repeat(12 - fact.topic.length()) + fact.text);
        }
        return lines;
    }

    private static void describeColumns(Columns columns, List<Fact> facts) {
        if (columns instanceof Columns.Numbered numbered) {
            int first = numbered.firstIndex();
            facts.add(new Fact("numbers", "indices " + first + " to " + Numbers.count(first + numbered.count() - 1L)));
        } else if (columns instanceof Columns.Table table) {
            List<String> numbers = new ArrayList<>();
            List<String> texts = new ArrayList<>();
            for (Column column : table.columns()) {
                if (column.isText()) {
                    texts.add(column.name() + " (" + Numbers.count(column.features()) + ")");
                } else {
                    numbers.add(column.name());
                }
            }
            if (!numbers.isEmpty()) {
                facts.add(new Fact("numbers", Texts.counted(numbers.size(), "column") + ": " + some(numbers, 4)));
            }
            if (!texts.isEmpty()) {
                facts.add(new Fact(
                        "text", Texts.counted(texts.size(), "column") + ", one-hot: " + some(texts, MOST_SHOWN)));
            }
        }
    }

    private static String label(Dataset data) {
        Labels labels = data.source().labels();
        if (!data.isLabelled()) {
            return "none: training needs load(…, label=…)";
        }
        int count = labels.classes().size();
        if (count == 0 || (labels.isNumeric() && count > 2 * MOST_SHOWN)) {
            return labels.column() + ", numbers"
                    + (data.isStream() ? "" : range(data.source().rows()));
        }
        List<String> classes = new ArrayList<>(labels.classes());
        if (!data.isStream()) {
            Examples.LabelMap classOf = labels.indexer(labels, data.name());
            double[] counts = data.source().rows().sum(count, (totals, chunk) -> {
                for (double y : chunk.y()) {
                    totals[(int) classOf.apply(y)]++;
                }
            });
            for (int k = 0; k < count; k++) {
                classes.set(k, classes.get(k) + " (" + Numbers.count((long) counts[k]) + ")");
            }
        }
        return labels.column() + ", " + (count == 1 ? "1 class" : count + " classes") + ": " + some(classes, MOST_SHOWN)
                + (count == 2 ? "; " + labels.classes().get(1) + " is +1" : "");
    }

    private static String range(Examples rows) {
        double[] range = rows.fold(new Range());
        return " from " + Numbers.rounded(range[0], 6) + " to " + Numbers.rounded(range[1], 6);
    }

    private static String some(List<String> items, int most) {
        return items.size() <= most + 1
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, most)) + ", …, " + items.getLast();
    }

    /** The least and the greatest label. */
    private record Range() implements Pass<double[]> {
        @Override
        public double[] start() {
            return new double[] {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        }

        @Override
        public void add(double[] range, Chunk chunk) {
            for (double y : chunk.y()) {
                range[0] = Math.min(range[0], y);
                range[1] = Math.max(range[1], y);
            }
        }

        @Override
        public void merge(double[] range, double[] later) {
            range[0] = Math.min(range[0], later[0]);
            range[1] = Math.max(range[1], later[1]);
        }
    }
}
