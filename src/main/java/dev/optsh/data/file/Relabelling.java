package dev.optsh.data.file;

import dev.optsh.data.Examples;
import dev.optsh.data.Labels;
import dev.optsh.data.Labels.Kind;
import dev.optsh.data.Source;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The options about classes, in the order in which they apply: {@code classes}, {@code labels}, {@code positive}. */
final class Relabelling {
    private Relabelling() {}

    static Source apply(Source read, LoadOptions options) {
        Source source = declared(read, options);
        if (!options.newLabels.isEmpty() || !options.renamings.isEmpty()) {
            source = renamed(source, newNames(classesFor("labels", source), options));
        }
        return options.positive == null ? source : withPositive(source, options.positive);
    }

    /** Adds the classes that were named beforehand, and the other half of a usual pair of which a stream showed one. */
    private static Source declared(Source source, LoadOptions options) {
        Labels labels = source.labels();
        List<String> more = new ArrayList<>(options.classes);
        if (options.stream && more.isEmpty() && labels.classes().size() == 1) {
            more.addAll(
                    switch (labels.classes().get(0)) {
                        case "-1", "0" -> List.of("1");
                        case "1" -> List.of("-1");
                        default -> List.of();
                    });
        }
        if (more.isEmpty() || !labels.isNumeric()) {
            return source;
        }
        more.addAll(classesFor("classes", source).classes());
        TreeSet<Double> numbers = new TreeSet<>();
        for (String name : more) {
            if (Double.isNaN(Texts.number(name))) {
                throw new OptshException(
                        "the labels of " + source.name() + " are numbers, and the class " + Texts.quoted(name)
                                + " is not",
                        "List the classes as the file spells them; labels= renames them.");
            }
            numbers.add(Texts.number(name));
        }
        return with(source, Kind.NUMBERS, numbers.stream().map(Numbers::exact).toList(), source.rows());
    }

    private static Labels classesFor(String option, Source source) {
        if (source.labels().kind() == Kind.NONE) {
            throw new OptshException(option + "= needs a label", "Name its column too: load(…, label=…).");
        }
        if (!source.labels().hasClasses()) {
            throw new OptshException(
                    option + "= needs classes, and the labels of " + source.name() + " are measurements",
                    "Leave it out.");
        }
        return source.labels();
    }

    private static List<String> newNames(Labels labels, LoadOptions options) {
        List<String> old = labels.classes();
        List<String> names = new ArrayList<>(options.newLabels.isEmpty() ? old : options.newLabels);
        if (names.size() != old.size()) {
            throw new OptshException(
                    "labels= gives " + Texts.counted(names.size(), "name") + " to the classes " + Texts.listed(old),
                    "Give one for each, in that order, or give pairs: labels=[[" + Texts.quoted(old.get(0))
                            + ", \"new name\"]].");
        }
        if (!names.equals(old) && new HashSet<>(names).equals(new HashSet<>(old))) {
            throw new OptshException(
                    "labels= would swap the classes' names: it renames " + Texts.listed(old) + ", in that order",
                    "To choose the class that is +1, write positive=. To swap them after all, give pairs of old and new.");
        }
        options.renamings.forEach((from, to) -> names.set(classOf(labels, from, "labels"), to));
        return names;
    }

    private static int classOf(Labels labels, String name, String option) {
        int index = labels.indexOf(name);
        if (index < 0) {
            throw new OptshException(
                    option + "= names " + Texts.quoted(name) + ", which is no class of this file",
                    "Its classes are " + Texts.listed(labels.classes()) + ".");
        }
        return index;
    }

    /** Classes renamed as numbers are sorted anew; under other names they keep their order, so +1 stays +1. */
    private static Source renamed(Source source, List<String> names) {
        double[] numbers = names.stream().mapToDouble(Texts::number).toArray();
        boolean numeric = Arrays.stream(numbers).noneMatch(Double::isNaN);
        List<String> classes = numeric
                ? Arrays.stream(numbers)
                        .sorted()
                        .distinct()
                        .mapToObj(Numbers::exact)
                        .toList()
                : inOldOrder(source.labels().classes(), names);
        double[] stored =
                numeric ? numbers : names.stream().mapToDouble(classes::indexOf).toArray();
        return with(source, numeric ? Kind.NUMBERS : Kind.TEXT, classes, restored(source, stored));
    }

    /** The new names, where a class that others join stays in its own place. */
    private static List<String> inOldOrder(List<String> old, List<String> names) {
        Set<String> ordered = new LinkedHashSet<>();
        for (int k = 0; k < names.size(); k++) {
            int host = old.indexOf(names.get(k));
            if (host < 0 || host == k || !names.get(host).equals(names.get(k))) {
                ordered.add(names.get(k));
            }
        }
        return List.copyOf(ordered);
    }

    private static Source withPositive(Source source, String name) {
        Labels labels = classesFor("positive", source);
        int positive = classOf(labels, name, "positive");
        List<String> classes = labels.classes();
        if (classes.size() == 2 && labels.isNumeric()) {
            return with(source, Kind.NUMBERS, List.of(classes.get(1 - positive), classes.get(positive)), source.rows());
        }
        double[] stored = new double[classes.size()];
        stored[positive] = 1;
        boolean pair = classes.size() == 2;
        String negative = pair ? classes.get(1 - positive) : "not " + classes.get(positive);
        return with(
                source,
                pair ? Kind.TEXT : Kind.ONE_OR_REST,
                List.of(negative, classes.get(positive)),
                restored(source, stored));
    }

    /** The rows with class k stored as {@code stored[k]}. */
    private static Examples restored(Source source, double[] stored) {
        Examples.LabelMap classOf = source.labels().indexer(source.labels(), source.name());
        return source.rows().relabel(y -> stored[(int) classOf.apply(y)]);
    }

    private static Source with(Source source, Kind kind, List<String> classes, Examples rows) {
        Labels labels = new Labels(source.labels().column(), kind, classes);
        return new Source(source.name(), source.columns(), labels, rows, source.notes(), source.missing());
    }
}
