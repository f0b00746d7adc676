package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.SparseBlock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Turns one source row into a block of one row of features. Safe to share among threads. */
public final class RowEncoder {
    private final Preparation preparation;
    private final int width;
    private final List<Transform.BlockMap> maps = new ArrayList<>();
    private final List<ToIntFunction<String>> categories = new ArrayList<>();

    RowEncoder(Preparation preparation) {
        this.preparation = preparation;
        this.width = preparation.features();
        for (Transform transform : preparation.transforms()) {
            maps.add(transform.blockMap());
        }
        if (preparation.columns() instanceof Columns.Table table) {
            for (Column column : table.columns()) {
                categories.add(Texts.indexer(column.categories()));
            }
        }
    }

    /** The numbers of the source's columns in order, with NaN for a missing one. */
    public Block encode(double[] row) {
        if (preparation.columns() instanceof Columns.Table table && table.hasText()) {
            throw new OptshException(
                    "this model has text columns", "Give the row as a map from column name to number or text.");
        }
        if (row.length != width) {
            throw new OptshException(
                    "the row has " + Texts.counted(row.length, "number") + ", and the model takes " + width,
                    "Give one for each of " + Texts.listed(preparation.columns().featureNames()) + ".");
        }
        for (int j = 0; j < width; j++) {
            check(row[j], j);
        }
        return transformed(Encoding.row(row));
    }

    /** Entries by their index in a LIBSVM file, or else by position from 0. One that training never saw is ignored. */
    public Block encode(int[] indices, double[] values) {
        if (indices.length != values.length) {
            throw new OptshException(
                    "the row has " + indices.length + " indices and " + values.length + " values",
                    "Give as many of each.");
        }
        int first = preparation.columns() instanceof Columns.Numbered numbered ? numbered.firstIndex() : 0;
        SortedMap<Integer, Double> entries = new TreeMap<>();
        for (int k = 0; k < indices.length; k++) {
            int j = indices[k] - first;
            if (j >= 0 && j < width && entries.put(j, check(values[k], j)) != null) {
                throw new OptshException("the row has index " + indices[k] + " twice", "Give each index once.");
            }
        }
        return transformed(sparse(entries));
    }

    /** Cells by column name: each a number, text, or null where it is missing. Other names are ignored. */
    public Block encode(Map<String, ? extends @Nullable Object> row) {
        if (!(preparation.columns() instanceof Columns.Table table)) {
            throw new OptshException("this model's columns have no names", "Give the row as an array of numbers.");
        }
        SortedMap<Integer, Double> entries = new TreeMap<>();
        int feature = 0;
        for (int c = 0; c < table.count(); c++) {
            Column column = table.columns().get(c);
            if (!row.containsKey(column.name())) {
                throw new OptshException(
                        "the row lacks the column " + Texts.quoted(column.name()),
                        "Give each of " + Texts.listed(table.names()) + ", with null for a missing cell.");
            }
            String cell = text(row.get(column.name()));
            if (!column.isText()) {
                entries.put(feature, check(number(cell, column), feature));
            } else {
                int category = categories.get(c).applyAsInt(Column.isMissing(cell) ? Column.MISSING : cell);
                if (category >= 0) {
                    entries.put(feature + category, 1.0);
                }
            }
            feature += column.features();
        }
        SparseBlock block = sparse(entries);
        return transformed(Encoding.isSparse(table) ? block : Storage.dense(block));
    }

    private static String text(@Nullable Object cell) {
        if (cell instanceof Number number) {
            return Numbers.exact(number.doubleValue());
        }
        return cell == null ? Column.MISSING : Texts.tidy(cell.toString());
    }

    private static double number(String cell, Column column) {
        double number = Texts.number(cell);
        if (Double.isNaN(number) && !Column.isMissing(cell)) {
            throw new OptshException(
                    "column " + Texts.quoted(column.name()) + " takes a finite number, not " + Texts.quoted(cell),
                    "Give a number, or null for a missing one.");
        }
        return number;
    }

    private double check(double value, int feature) {
        if (Double.isInfinite(value) || (Double.isNaN(value) && !preparation.imputes())) {
            throw new OptshException(
                    Texts.quoted(preparation.columns().featureNames().get(feature)) + " is "
                            + (Double.isNaN(value) ? "missing" : "infinite"),
                    "Give a finite number. A model trained on load(…, missing=\"mean\") fills in missing ones.");
        }
        return value;
    }

    private SparseBlock sparse(SortedMap<Integer, Double> entries) {
        int[] indices = new int[entries.size()];
        double[] values = new double[entries.size()];
        int k = 0;
        for (Map.Entry<Integer, Double> entry : entries.entrySet()) {
            if (entry.getValue() != 0) {
                indices[k] = entry.getKey();
                values[k++] = entry.getValue();
            }
        }
        return new SparseBlock(1, width, new int[] {0, k}, Arrays.copyOf(indices, k), Arrays.copyOf(values, k));
    }

    private Block transformed(Block row) {
        Block features = row;
        for (Transform.BlockMap map : maps) {
            features = map.apply(features);
        }
        return features;
    }
}
