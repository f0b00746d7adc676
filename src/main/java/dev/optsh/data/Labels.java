package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the stored labels mean. {@code classes} names class 0, 1, …, of which the second of two is the positive one; it is
 * empty where the labels are measurements, or absent.
 */
public record Labels(String column, Kind kind, List<String> classes) implements Serializable {
    /** How a label is stored. */
    public enum Kind {
        /** There is none. */
        NONE,
        /** As the file's number. */
        NUMBERS,
        /** As the index of its class. */
        TEXT,
        /** As 1 for the second class and 0 for any other label. */
        ONE_OR_REST
    }

    public static final Labels NONE = new Labels("", Kind.NONE, List.of());

    public Labels {
        classes = List.copyOf(classes);
    }

    /** Describes labels that are stored as numbers. They name classes if there are two at most, or all are whole. */
    public static Labels numbers(String column, Examples rows) {
        List<String> classes = new ArrayList<>();
        for (double value : DistinctLabels.of(rows)) {
            classes.add(Numbers.exact(value));
        }
        return new Labels(column, Kind.NUMBERS, classes);
    }

    public boolean hasClasses() {
        return !classes.isEmpty();
    }

    /** Whether a label is shown as a number. */
    public boolean isNumeric() {
        return kind == Kind.NUMBERS;
    }

    /** The number that a class is stored as: the file's own where {@link #isNumeric}. */
    public double stored(int classIndex) {
        return isNumeric() ? Texts.number(classes.get(classIndex)) : classIndex;
    }

    /** A stored label as the file has it. */
    public String name(double stored) {
        return isNumeric() ? Numbers.exact(stored) : classes.get((int) stored);
    }

    /** The class that a label names, where {@code 1.0} and {@code +1} name the same; −1 if none. */
    public int indexOf(String label) {
        int index = classes.contains(label) ? classes.indexOf(label) : classes.indexOf(Texts.tidy(label));
        double number = Texts.number(label);
        return index >= 0 || Double.isNaN(number) ? index : classes.indexOf(Numbers.exact(number));
    }

    /** Maps a label, stored as {@code theirs} says, to the index of its class here. Any other label is an error. */
    public Examples.LabelMap indexer(Labels theirs, String dataName) {
        if (theirs.isNumeric()) {
            return numberIndexer(theirs, dataName);
        }
        int[] indices = new int[theirs.classes.size()];
        for (int k = 0; k < indices.length; k++) {
            indices[k] = theirs.equals(this) ? k : indexOf(theirs.classes.get(k));
        }
        return y -> indices[(int) y] >= 0 ? indices[(int) y] : unseen(theirs, y, dataName);
    }

    private Examples.LabelMap numberIndexer(Labels theirs, String dataName) {
        Map<Double, Integer> byNumber = new HashMap<>();
        double[] sorted = new double[classes.size()];
        for (int k = 0; k < sorted.length; k++) {
            sorted[k] = Texts.number(classes.get(k));
            byNumber.put(sorted[k], k);
        }
        if (sorted.length == 2) {
            double negative = sorted[0];
            double positive = sorted[1];
            // Both comparisons are always made, so that the one branch is always foreseen.
            return y -> {
                int hits = (y == negative ? 1 : 0) + (y == positive ? 2 : 0);
                return hits != 0 ? hits >> 1 : unseen(theirs, y, dataName);
            };
        }
        Arrays.sort(sorted);
        int[] indices = new int[sorted.length];
        for (int k = 0; k < sorted.length; k++) {
            indices[k] = byNumber.getOrDefault(sorted[k], k);
        }
        return y -> {
            int at = Arrays.binarySearch(sorted, y + 0.0);
            return at >= 0 ? indices[at] : unseen(theirs, y, dataName);
        };
    }

    private int unseen(Labels theirs, double stored, String dataName) {
        if (kind == Kind.ONE_OR_REST) {
            return 0;
        }
        String label = Texts.quoted(theirs.name(stored));
        if (theirs.equals(this)) {
            throw new OptshException(
                    dataName + " has the label " + label + ", and its first rows have only " + Texts.listed(classes),
                    "Name every class of a stream beforehand: load(…, classes=[" + Texts.listed(classes) + ", " + label
                            + "]).");
        }
        String cure = theirs.classes.size() == classes.size()
                ? "If " + Texts.listed(theirs.classes)
                        + " are the same classes in that order, rename them: load(…, labels=[" + Texts.listed(classes)
                        + "])."
                : "Train on data that has this class, or rename it: load(…, labels=[[" + label + ", "
                        + Texts.quoted(classes.get(0)) + "]]).";
        throw new OptshException(
                dataName + " has the label " + label + ", which training never saw: it had " + Texts.listed(classes),
                cure);
    }
}
