package dev.optsh.data;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.SparseBlock;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleToIntFunction;
import java.util.function.ToIntFunction;
import org.ejml.data.DMatrixRMaj;

/** Turns a source's own columns into the features of a training source: matches them, and makes text one-hot. */
final class Encoding {
    private Encoding() {}

    static Examples apply(Columns wanted, Source source) {
        Columns given = source.columns();
        boolean text = wanted instanceof Columns.Table table && table.hasText();
        if (wanted.equals(given) && !text) {
            return source.rows();
        }
        Transform.BlockMap map = blockMap(wanted, source);
        return source.rows().map(wanted.features(), chunk -> chunk.with(map.apply(chunk.x())));
    }

    /** Refuses a missing number in any column that is to become a feature. */
    static void requireComplete(Columns wanted, Source source) {
        if (source.missing().isEmpty() || !(source.columns() instanceof Columns.Table given)) {
            return;
        }
        Columns.Table table = wanted instanceof Columns.Table named ? named : given;
        int[] places = places(table, given, source);
        for (int c = 0; c < places.length; c++) {
            OptshException missing =
                    source.missing().get(given.columns().get(places[c]).name());
            if (missing != null && !table.columns().get(c).isText()) {
                throw missing;
            }
        }
    }

    /** What the source has that training never saw, and that therefore counts for nothing. */
    static List<String> ignored(Columns wanted, Source source) {
        List<String> notes = new ArrayList<>();
        if (wanted instanceof Columns.Numbered to
                && source.columns() instanceof Columns.Numbered from
                && from.firstIndex() < to.firstIndex()) {
            notes.add(source.name() + " has index 0, which is ignored: the training file's indices start at 1");
        }
        if (wanted instanceof Columns.Table to && source.columns() instanceof Columns.Table from) {
            int[] places = places(to, from, source);
            for (int c = 0; c < places.length; c++) {
                List<String> unseen =
                        new ArrayList<>(from.columns().get(places[c]).categories());
                ToIntFunction<String> known = Texts.indexer(to.columns().get(c).categories());
                unseen.removeIf(category -> known.applyAsInt(category) >= 0);
                if (!unseen.isEmpty()) {
                    notes.add("column " + Texts.quoted(to.columns().get(c).name()) + " of " + source.name() + " has "
                            + Texts.listed(unseen) + ", which training never saw: no feature is set for such a cell");
                }
            }
        }
        return notes;
    }

    private static Transform.BlockMap blockMap(Columns wanted, Source source) {
        Columns given = source.columns();
        if (wanted instanceof Columns.Table to && given instanceof Columns.Table from) {
            return new OneHot(to, from, source);
        }
        int d = wanted.count();
        if (wanted instanceof Columns.Numbered to && given instanceof Columns.Numbered from) {
            int offset = from.firstIndex() - to.firstIndex();
            return block -> Storage.renumbered(block, offset, d);
        }
        if (wanted.features() != d || given.features() != given.count()) {
            throw new OptshException(
                    source.name() + " cannot be matched to the training data: only one of the two is a table with text",
                    "Load a table with the training data's columns.");
        }
        if (given instanceof Columns.Numbered ? given.count() > d : given.count() != d) {
            throw new OptshException(
                    source.name() + " has " + Texts.counted(given.count(), "feature") + ", and the training data had "
                            + d,
                    "Give the same features in the same order; load(…, label=…, drop=…) takes columns out.");
        }
        return block -> Storage.renumbered(block, 0, d);
    }

    /** Whether rows of the table's features are stored sparse. */
    static boolean isSparse(Columns.Table table) {
        return Storage.prefersSparse(table.count(), 1, table.features());
    }

    /** Maps a cell to its category among the training data's, or to −1. */
    private interface Categories extends DoubleToIntFunction, Serializable {}

    /** One table's rows as the features of another. A category that training never saw sets no feature. */
    private static final class OneHot implements Transform.BlockMap {
        private static final long serialVersionUID = 1;

        private final int[] places;
        private final int[] firstFeatures;
        private final boolean[] text;
        private final Categories[] categories;
        private final int width;
        private final boolean sparse;

        OneHot(Columns.Table wanted, Columns.Table given, Source source) {
            places = places(wanted, given, source);
            firstFeatures = new int[places.length];
            text = new boolean[places.length];
            categories = new Categories[places.length];
            int feature = 0;
            for (int c = 0; c < places.length; c++) {
                Column to = wanted.columns().get(c);
                firstFeatures[c] = feature;
                text[c] = to.isText();
                categories[c] = categories(to, given.columns().get(places[c]), source.name());
                feature += to.features();
            }
            width = feature;
            sparse = isSparse(wanted);
        }

        @Override
        public Block apply(Block block) {
            DenseBlock source = Storage.dense(block);
            double[] cells = source.matrix().data;
            int[] starts = new int[block.rows() + 1];
            int[] indices = new int[block.rows() * places.length];
            double[] values = new double[indices.length];
            int out = 0;
            for (int i = 0; i < block.rows(); i++) {
                for (int c = 0; c < places.length; c++) {
                    double cell = cells[i * block.columns() + places[c]];
                    int offset = text[c] ? categories[c].applyAsInt(cell) : cell == 0 ? -1 : 0;
                    if (offset >= 0) {
                        indices[out] = firstFeatures[c] + offset;
                        values[out++] = text[c] ? 1 : cell;
                    }
                }
                starts[i + 1] = out;
            }
            SparseBlock rows = new SparseBlock(
                    block.rows(), width, starts, Arrays.copyOf(indices, out), Arrays.copyOf(values, out));
            return sparse || block instanceof SparseBlock ? rows : Storage.dense(rows);
        }
    }

    /** Where each wanted column is among the given: by name, or in order where one table has no names to go by. */
    private static int[] places(Columns.Table wanted, Columns.Table given, Source source) {
        boolean inOrder = !(wanted.header() && given.header()) && wanted.count() == given.count();
        ToIntFunction<String> byName = Texts.indexer(given.names());
        int[] places = new int[wanted.count()];
        List<String> absent = new ArrayList<>();
        for (int c = 0; c < places.length; c++) {
            String name = wanted.columns().get(c).name();
            places[c] = inOrder ? c : byName.applyAsInt(name);
            if (places[c] < 0) {
                absent.add(name);
            }
        }
        if (!absent.isEmpty()) {
            throw new OptshException(
                    source.name() + " lacks the training data's " + (absent.size() == 1 ? "column " : "columns ")
                            + Texts.listed(absent),
                    "Add what is lacking, or train without it: load(…, drop=…). Its columns are "
                            + Texts.listed(given.names()) + ".");
        }
        return places;
    }

    private static Categories categories(Column wanted, Column given, String dataName) {
        if (given.isText() && !wanted.isText()) {
            throw new OptshException(
                    "column " + Texts.quoted(wanted.name()) + " held numbers in training, and in " + dataName
                            + " it holds text: " + Texts.listed(given.categories()),
                    "Mend those cells, or name what stands for a missing number: load(…, na=…).");
        }
        if (given.isText()) {
            ToIntFunction<String> byText = Texts.indexer(wanted.categories());
            int[] indices = new int[given.categories().size()];
            Arrays.setAll(indices, k -> byText.applyAsInt(given.categories().get(k)));
            return cell -> indices[(int) cell];
        }
        // The file's cells all happened to be numbers or missing.
        Map<Double, Integer> byNumber = new HashMap<>();
        for (int k = 0; k < wanted.categories().size(); k++) {
            String category = wanted.categories().get(k);
            double number = Texts.number(category);
            if (!Double.isNaN(number) || category.equals(Column.MISSING)) {
                byNumber.putIfAbsent(number, k);
            }
        }
        return cell -> byNumber.getOrDefault(cell + 0.0, -1);
    }

    /** A block of one dense row, which shares the array. */
    static Block row(double[] features) {
        return new DenseBlock(DMatrixRMaj.wrap(1, features.length, features));
    }
}
