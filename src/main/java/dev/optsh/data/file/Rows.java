package dev.optsh.data.file;

import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What a parser found in one piece. The arrays are used again for a later piece. */
final class Rows {
    int count;
    double[] labels = new double[64];
    double[] weights = new double[64];

    /** Dense rows one after another, or the values of sparse ones. */
    double[] values = {};

    /** Of sparse rows: where each starts, the file's own indices, and the range of these. */
    int[] starts = new int[65];

    int[] indices = {};
    int lowestIndex;
    int highestIndex;

    /** Of a table: for each field of the file, the words that this piece has in it, with the codes that its rows use. */
    final List<Map<String, Integer>> words = new ArrayList<>();

    long lines;
    int comments;
    int headers;
    int dropped;
    int missing;

    /** By column name, the error for using its first missing number unfilled. It can be made while the piece lasts. */
    final Map<String, Supplier<OptshException>> gaps = new LinkedHashMap<>();

    void clear() {
        count = 0;
        lowestIndex = Integer.MAX_VALUE;
        highestIndex = -1;
        words.clear();
        lines = 0;
        comments = 0;
        headers = 0;
        dropped = 0;
        missing = 0;
        gaps.clear();
    }

    void reserveValues(int length) {
        if (length > values.length) {
            values = Arrays.copyOf(values, Math.max(length, 2 * values.length));
        }
    }

    /** Ends a row whose values end at {@code end}. */
    void endRow(double label, double weight, int end) {
        if (count == labels.length) {
            labels = Arrays.copyOf(labels, 2 * count);
            weights = Arrays.copyOf(weights, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count + 1);
        }
        labels[count] = label + 0.0;
        weights[count] = weight;
        starts[++count] = end;
    }
}
