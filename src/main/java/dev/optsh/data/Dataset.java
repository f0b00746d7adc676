package dev.optsh.data;

import java.util.List;
import java.util.TreeSet;

/** Rows with a name, and the meaning of their labels. */
public final class Dataset {
    private final String name;
    private final Examples examples;

    private Dataset(String name, Examples examples) {
        this.name = name;
        this.examples = examples;
    }

    public static Dataset of(String name, Examples examples) {
        return new Dataset(name, examples);
    }

    /** Copies the rows of x, with y as their labels. */
    public static Dataset of(double[][] x, double[] y) {
        RowsBuilder builder = new RowsBuilder(x[0].length, false);
        for (int i = 0; i < x.length; i++) {
            for (int j = 0; j < x[i].length; j++) {
                builder.add(j, x[i][j]);
            }
            builder.endRow(y[i], 1);
        }
        return of("dataset", builder.build());
    }

    public String name() {
        return name;
    }

    public long n() {
        return examples.rows();
    }

    public int d() {
        return examples.columns();
    }

    /** The rows, with labels as stored. For work that does not look at labels. */
    public Examples examples() {
        return examples;
    }

    /** The rows with the file's numbers as labels, for regression. */
    public Examples numeric() {
        return examples;
    }

    /** How many classes the labels name. */
    public int classCount() {
        return classes().size();
    }

    /** The rows labelled 0, 1, … by class. Of two classes, 1 is the positive one. */
    public Examples indexed() {
        List<Double> classes = classes();
        return examples.relabel(classes::indexOf);
    }

    /** The rows labelled +1 in the given class and −1 in every other. */
    public Examples oneAgainstRest(int positiveClass) {
        double positive = classes().get(positiveClass);
        return examples.relabel(y -> y == positive ? 1 : -1);
    }

    private List<Double> classes() {
        TreeSet<Double> seen = new TreeSet<>();
        for (Chunk chunk : ((MemoryExamples) examples).chunks()) {
            for (double y : chunk.y()) {
                seen.add(y);
            }
        }
        return List.copyOf(seen);
    }
}
