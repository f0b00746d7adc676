package dev.optsh.data;

import java.io.Serializable;
import java.util.Arrays;

/** The distinct labels of some rows, collected until they prove to be measurements rather than classes. */
final class DistinctLabels implements Serializable {
    private static final long serialVersionUID = 1;

    private double[] sorted = {};
    private boolean fractional;
    private boolean measurements;

    /** The classes in rising order, or none. */
    static double[] of(Examples rows) {
        DistinctLabels all = rows.fold(new Collect());
        return all.measurements ? new double[0] : all.sorted;
    }

    private void add(double[] labels) {
        for (int i = 0; i < labels.length && !measurements; i++) {
            double label = labels[i] + 0.0;
            int at = -1 - Arrays.binarySearch(sorted, label);
            if (at >= 0) {
                sorted = Arrays.copyOf(sorted, sorted.length + 1);
                System.arraycopy(sorted, at, sorted, at + 1, sorted.length - 1 - at);
                sorted[at] = label;
                fractional |= label != Math.rint(label);
                measurements = sorted.length > (fractional ? 2 : Limits.CLASSES);
            }
        }
    }

    private record Collect() implements Pass<DistinctLabels> {
        @Override
        public DistinctLabels start() {
            return new DistinctLabels();
        }

        @Override
        public void add(DistinctLabels sum, Chunk chunk) {
            sum.add(chunk.y());
        }

        @Override
        public void merge(DistinctLabels sum, DistinctLabels later) {
            sum.measurements |= later.measurements;
            sum.add(later.sorted);
        }
    }
}
