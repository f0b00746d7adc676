package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Column;
import dev.optsh.data.Columns;
import dev.optsh.data.Examples;
import dev.optsh.data.Labels;
import dev.optsh.data.Source;
import dev.optsh.data.Storage;
import dev.optsh.data.Texts;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;

/** All that reading has found but the rows themselves. The outlines of a file's parts join into that of the whole. */
public final class Outline implements Serializable {
    private static final long serialVersionUID = 1;

    private final Columns columns;

    /** Numeric labels have no classes yet: only all the rows can tell those. */
    private final Labels labels;

    private final Skipped skipped;
    private final Map<String, OptshException> gaps;

    Outline(Columns columns, Labels labels, Skipped skipped, Map<String, OptshException> gaps) {
        this.columns = columns;
        this.labels = labels;
        this.skipped = skipped;
        this.gaps = gaps;
    }

    /** How many numbers a row holds. */
    public int width() {
        return columns.count();
    }

    public Outline join(Outline later) {
        Map<String, OptshException> allGaps = new LinkedHashMap<>(later.gaps);
        allGaps.putAll(gaps);
        return new Outline(
                join(columns, later.columns),
                new Labels(labels.column(), labels.kind(), union(labels.classes(), later.labels.classes())),
                skipped.plus(later.skipped),
                allGaps);
    }

    private static Columns join(Columns one, Columns other) {
        if (one instanceof Columns.Numbered a && other instanceof Columns.Numbered b) {
            int first = Math.min(a.firstIndex(), b.firstIndex());
            return new Columns.Numbered(
                    Math.max(a.firstIndex() + a.count(), b.firstIndex() + b.count()) - first, first);
        }
        List<Column> joined = new ArrayList<>();
        for (int c = 0; c < one.count(); c++) {
            joined.add(new Column(
                    column(one, c).name(),
                    union(column(one, c).categories(), column(other, c).categories())));
        }
        return new Columns.Table(joined, ((Columns.Table) one).header());
    }

    private static Column column(Columns table, int c) {
        return ((Columns.Table) table).columns().get(c);
    }

    private static List<String> union(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().sorted().toList();
    }

    /** Renumbers the indices and the words of this part's chunks as the whole has them. */
    public Examples.ChunkMap into(Outline whole) {
        int[] classes = places(labels.classes(), whole.labels.classes());
        Examples.LabelMap label = y -> classes.length == 0 ? y : classes[(int) y];
        if (columns instanceof Columns.Numbered own && whole.columns instanceof Columns.Numbered all) {
            return chunk -> chunk.with(Storage.renumbered(chunk.x(), own.firstIndex() - all.firstIndex(), all.count()));
        }
        int[][] codes = IntStream.range(0, width())
                .mapToObj(c -> places(
                        column(columns, c).categories(),
                        column(whole.columns, c).categories()))
                .toArray(int[][]::new);
        return chunk -> (columns.equals(whole.columns) ? chunk : recoded(chunk, codes)).relabel(label);
    }

    private static int[] places(List<String> words, List<String> sorted) {
        return words.stream()
                .mapToInt(word -> Collections.binarySearch(sorted, word))
                .toArray();
    }

    private static Chunk recoded(Chunk chunk, int[][] codes) {
        DMatrixRMaj cells = Storage.dense(chunk.x()).matrix().copy();
        for (int k = 0; k < cells.getNumElements(); k++) {
            int[] code = codes[k % codes.length];
            cells.data[k] = code.length == 0 ? cells.data[k] : code[(int) cells.data[k]];
        }
        return chunk.with(new DenseBlock(cells));
    }

    /** Refuses two spellings of one word that met only when the parts were joined. */
    void refuseSlips(TableLayout layout) {
        int c = 0;
        for (TableLayout.Field field : layout.fields()) {
            boolean feature = field.role() == TableLayout.Role.FEATURE;
            if (field.isCoded() && field.checked()) {
                Slips.refuseTwins(
                        field, feature ? column(columns, c).categories() : labels.classes(), layout.options());
            }
            c += feature ? 1 : 0;
        }
    }

    Source source(String name, Examples rows, Layout layout, LoadOptions options) {
        if (rows.rows() == 0) {
            throw skipped.droppedRows() == 0
                    ? DataFile.noRows(name)
                    : new OptshException(
                            "every row of " + name + " has a missing cell, so none is left",
                            "Leave out the emptiest columns with drop=, or write missing=\"mean\".");
        }
        List<String> notes = new ArrayList<>(layout.notes());
        if (!options.stream) {
            requireWeight(name, rows);
            notes.addAll(skipped.notes(options.missing));
        }
        for (Column column : columns instanceof Columns.Table table ? table.columns() : List.<Column>of()) {
            String quoted = Texts.quoted(column.name());
            if (column.features() > Math.max(20, rows.rows() / 2)
                    && notes.stream().noneMatch(note -> note.contains("drop=" + quoted))) {
                notes.add("column " + quoted + " has " + Numbers.count(column.features())
                        + " different texts, each now a feature; if it only names or dates the rows, write drop="
                        + quoted);
            }
        }
        Labels found = labels.isNumeric() ? Labels.numbers(labels.column(), rows) : labels;
        return new Source(name, columns, found, rows, notes, gaps);
    }

    private static void requireWeight(String name, Examples rows) {
        if (!(rows.totalWeight() > 0 && Double.isFinite(rows.totalWeight()))) {
            throw new OptshException(
                    "the weights of " + name + " add up to " + Numbers.exact(rows.totalWeight()),
                    "Their sum must be finite, and above 0.");
        }
    }
}
