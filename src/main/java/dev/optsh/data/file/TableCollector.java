package dev.optsh.data.file;

import dev.optsh.data.Chunk;
import dev.optsh.data.Column;
import dev.optsh.data.Columns;
import dev.optsh.data.Labels;
import dev.optsh.data.Limits;
import dev.optsh.data.RowsBuilder;
import dev.optsh.data.Storage;
import dev.optsh.data.Texts;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects a table's rows. Each piece codes its own words; here they get the file's codes, and at the end sorted ones. */
final class TableCollector extends Collector {
    private static final int LABEL = -1;

    private final TableLayout layout;
    private final int width;
    private final Totals totals;
    private final Map<Integer, Vocabulary> vocabularies = new HashMap<>();

    /** The words of one text column, in the order of their codes. */
    private static final class Vocabulary {
        final Field field;

        /** The column's place in a stored row, or {@link #LABEL}. */
        final int place;

        final Map<String, Integer> codes = new HashMap<>();
        final List<String> words = new ArrayList<>();

        Vocabulary(Field field, int place) {
            this.field = field;
            this.place = place;
        }

        int code(String word) {
            Integer code = codes.putIfAbsent(word, words.size());
            if (code != null) {
                return code;
            }
            int limit = place == LABEL ? Limits.CLASSES : Limits.CATEGORIES;
            if (words.size() == limit) {
                String name = Texts.quoted(field.name());
                throw new OptshException(
                        "column " + name + " has more than " + Numbers.count(limit) + " different texts",
                        place == LABEL ? "Check that it is the label." : "Leave it out: load(…, drop=" + name + ").");
            }
            words.add(word);
            return words.size() - 1;
        }
    }

    TableCollector(TableLayout layout) {
        super(new RowsBuilder(layout.count(Role.FEATURE), false));
        this.layout = layout;
        this.totals = new Totals(layout);
        this.width = layout.count(Role.FEATURE);
        for (int c = 0, place = 0; c < layout.fields().size(); c++) {
            Field field = layout.fields().get(c);
            if (field.isCoded() && field.codes() == null) {
                Vocabulary vocabulary = new Vocabulary(field, field.role() == Role.LABEL ? LABEL : place);
                vocabularies.put(c, vocabulary);
                for (String word : vocabulary.place == LABEL ? layout.options().classes : List.<String>of()) {
                    vocabulary.code(word);
                }
            }
            place += field.role() == Role.FEATURE ? 1 : 0;
        }
    }

    @Override
    void add(Rows rows, List<Chunk> kept) {
        totals.add(rows);
        for (Map.Entry<Integer, Vocabulary> column : vocabularies.entrySet()) {
            recode(rows, rows.words.get(column.getKey()), column.getValue());
        }
        for (int i = 0; i < rows.count; i++) {
            builder.addDense(rows.values, i * width);
            builder.endRow(rows.labels[i], rows.weights[i]);
        }
    }

    /** Only words that some row uses get a code: the piece also saw those of rows that it dropped. */
    private void recode(Rows rows, Map<String, Integer> own, Vocabulary vocabulary) {
        String[] words = new String[own.size()];
        for (Map.Entry<String, Integer> word : own.entrySet()) {
            words[word.getValue()] = word.getKey();
        }
        int[] codes = new int[words.length];
        Arrays.fill(codes, -1);
        double[] cells = vocabulary.place == LABEL ? rows.labels : rows.values;
        for (int i = 0; i < rows.count; i++) {
            int at = at(vocabulary, i);
            int code = (int) cells[at];
            if (codes[code] < 0) {
                codes[code] = vocabulary.code(words[code]);
            }
            cells[at] = codes[code];
        }
    }

    private static double[] cells(Vocabulary vocabulary, Chunk chunk) {
        return vocabulary.place == LABEL ? chunk.y() : Storage.dense(chunk.x()).matrix().data;
    }

    private int at(Vocabulary vocabulary, int row) {
        return vocabulary.place == LABEL ? row : row * width + vocabulary.place;
    }

    @Override
    void endRows() {
        super.endRows();
        totals.refuse(layout.options());
    }

    @Override
    void finish(List<Chunk> kept) {
        for (Vocabulary vocabulary : vocabularies.values()) {
            if (vocabulary.field.checked()) {
                Chunk last = kept.getLast();
                int lastCode = (int) cells(vocabulary, last)[at(vocabulary, last.rows() - 1)];
                Slips.refuse(vocabulary.field, vocabulary.words, lastCode, layout.options());
            }
            vocabulary.words.sort(null);
            int[] sorted = new int[vocabulary.words.size()];
            for (int k = 0; k < sorted.length; k++) {
                sorted[vocabulary.code(vocabulary.words.get(k))] = k;
                vocabulary.codes.put(vocabulary.words.get(k), k);
            }
            // No one has seen these chunks yet, so they may still be written.
            for (Chunk chunk : kept) {
                double[] cells = cells(vocabulary, chunk);
                for (int i = 0; i < chunk.rows(); i++) {
                    cells[at(vocabulary, i)] = sorted[(int) cells[at(vocabulary, i)]];
                }
            }
        }
    }

    /** The fields, with the words collected so far as the only ones allowed. */
    List<Field> settledFields() {
        List<Field> fields = new ArrayList<>(layout.fields());
        vocabularies.forEach((c, words) -> fields.set(c, words.field.settled(words.codes)));
        return fields;
    }

    @Override
    Columns columns() {
        List<Column> columns = new ArrayList<>();
        for (int c = 0; c < layout.fields().size(); c++) {
            if (layout.fields().get(c).role() == Role.FEATURE) {
                columns.add(new Column(layout.fields().get(c).name(), words(c)));
            }
        }
        return new Columns.Table(columns, layout.header());
    }

    private List<String> words(int field) {
        Vocabulary vocabulary = vocabularies.get(field);
        return vocabulary == null ? List.of() : vocabulary.words;
    }

    @Override
    int width() {
        return width;
    }

    @Override
    boolean allowsSparse() {
        for (Vocabulary vocabulary : vocabularies.values()) {
            if (vocabulary.place != LABEL) {
                return false;
            }
        }
        return true;
    }

    @Override
    Labels labels() {
        int c = layout.labelField();
        if (c < 0) {
            return Labels.NONE;
        }
        Field field = layout.fields().get(c);
        return new Labels(field.name(), field.text() ? Labels.Kind.TEXT : Labels.Kind.NUMBERS, words(c));
    }
}
