package dev.optsh.spark;

import dev.optsh.data.Chunk;
import dev.optsh.data.Columns;
import dev.optsh.data.Dataset;
import dev.optsh.data.Labels;
import dev.optsh.data.RowsBuilder;
import dev.optsh.data.Source;
import dev.optsh.data.Texts;
import dev.optsh.data.file.DataFile;
import dev.optsh.data.file.LoadOptions;
import dev.optsh.data.file.LoadOptions.ColumnRef;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.SparseVector;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/** A table as MLlib has it: a column of vectors, and perhaps one of labels and one of weights, whose places are else −1. */
record VectorTable(int features, int label, int weight, int width, boolean sparse) implements Serializable {
    static boolean fits(StructType schema) {
        return Stream.of(schema.fields()).anyMatch(VectorTable::holdsVectors);
    }

    private static boolean holdsVectors(StructField field) {
        return field.dataType().equals(SQLDataTypes.VectorType());
    }

    static Dataset load(String name, org.apache.spark.sql.Dataset<Row> table, LoadOptions options) {
        List<String> names = List.of(table.columns());
        int label = place(options.label(), names);
        int weight = place(options.weight(), names);
        List<Integer> dropped = options.dropped().stream()
                .map(column -> place(Optional.of(column), names))
                .toList();
        int[] rest = IntStream.range(0, names.size())
                .filter(c -> c != label && c != weight && !dropped.contains(c))
                .toArray();
        if (rest.length != 1 || !holdsVectors(table.schema().fields()[rest[0]])) {
            throw new OptshException(
                    name + " has a column of vectors, which must then be its only feature",
                    "Name the others in label=, weight= or drop=. Its columns are " + Texts.listed(names) + ".");
        }
        int features = rest[0];
        List<VectorTable> first = Jobs.collect(table.limit(1).javaRDD().map(row -> {
            Vector x = vector(row, features);
            return new VectorTable(features, label, weight, x.size(), x instanceof SparseVector);
        }));
        if (first.isEmpty()) {
            throw new OptshException(name + " has no rows", "Give a table with at least one.");
        }
        int width = first.get(0).width;
        SparkExamples rows = SparkExamples.of(table.javaRDD().mapPartitions(first.get(0)::chunks), width);
        Labels labels = label < 0 ? Labels.NONE : Labels.numbers(names.get(label), rows);
        return DataFile.prepared(new Source(name, new Columns.Plain(width), labels, rows), options);
    }

    private static int place(Optional<ColumnRef> column, List<String> names) {
        if (column.isEmpty()) {
            return -1;
        }
        int place = column.get() instanceof ColumnRef.Index at
                ? at.index() + (at.index() < 0 ? names.size() : 0)
                : names.indexOf(((ColumnRef.Name) column.get()).name());
        if (place < 0 || place >= names.size()) {
            throw new OptshException("the table has no such column", "Its columns are " + Texts.listed(names) + ".");
        }
        return place;
    }

    private Iterator<Chunk> chunks(Iterator<Row> rows) {
        RowsBuilder builder = new RowsBuilder(width, sparse);
        rows.forEachRemaining(row -> {
            Vector x = vector(row, features);
            require(x.size() == width, "the vectors differ in length");
            SparseVector entries = x.toSparse();
            for (int k = 0; k < entries.indices().length; k++) {
                require(Double.isFinite(entries.values()[k]), "a feature is not a finite number");
                builder.add(entries.indices()[k], entries.values()[k]);
            }
            require(number(row, weight, 1) >= 0, "a weight is negative");
            builder.endRow(number(row, label, 0), number(row, weight, 1));
        });
        builder.endChunk();
        return builder.take().iterator();
    }

    private static Vector vector(Row row, int place) {
        require(!row.isNullAt(place), "a vector is missing");
        return (Vector) row.get(place);
    }

    private static double number(Row row, int place, double otherwise) {
        double value = place < 0 ? otherwise : row.get(place) instanceof Number n ? n.doubleValue() : Double.NaN;
        require(Double.isFinite(value), "a label or weight is not a finite number");
        return value;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new OptshException("in this table " + otherwise, "Mend or filter such rows in Spark first.");
        }
    }
}
