package dev.optsh.data;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;

/** The columns of a source, without its label and weight: what another source must be matched to. */
public sealed interface Columns extends Serializable {
    /** How many numbers a source row holds. */
    int count();

    /** How many features the columns become. */
    default int features() {
        return count();
    }

    List<String> featureNames();

    /** The columns of a matrix, known by position. */
    record Plain(int count) implements Columns {
        @Override
        public List<String> featureNames() {
            return numbered(count, 0);
        }
    }

    /** The columns of a LIBSVM file: feature j has the index {@code firstIndex + j}, and any other index is ignored. */
    record Numbered(int count, int firstIndex) implements Columns {
        @Override
        public List<String> featureNames() {
            return numbered(count, firstIndex);
        }
    }

    /** The columns of a table, known by name. Without a header, each is named by its place in the file: x0, x1, … */
    record Table(List<Column> columns, boolean header) implements Columns {
        public Table {
            columns = List.copyOf(columns);
        }

        @Override
        public int count() {
            return columns.size();
        }

        @Override
        public int features() {
            int features = 0;
            for (Column column : columns) {
                features = Math.addExact(features, column.features());
            }
            return features;
        }

        public List<String> names() {
            List<String> names = new ArrayList<>();
            for (Column column : columns) {
                names.add(column.name());
            }
            return names;
        }

        public boolean hasText() {
            for (Column column : columns) {
                if (column.isText()) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public List<String> featureNames() {
            List<String> names = new ArrayList<>();
            for (Column column : columns) {
                if (!column.isText()) {
                    names.add(column.name());
                }
                for (String category : column.categories()) {
                    names.add(column.name() + "=" + (category.equals(Column.MISSING) ? "?" : category));
                }
            }
            return names;
        }
    }

    /** The name of a column that has only a number. */
    static String nameOf(int number) {
        return "x" + number;
    }

    private static List<String> numbered(int count, int first) {
        return new AbstractList<>() {
            @Override
            public String get(int j) {
                return nameOf(first + j);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }
}
