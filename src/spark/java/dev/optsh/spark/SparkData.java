package dev.optsh.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.optsh.data.Dataset;
import dev.optsh.data.file.CsvFile;
import dev.optsh.data.file.LoadOptions;
import dev.optsh.data.file.PartReader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Row;

/**
 * Spark's tables as optsh's data sets.
 *
 * <pre>{@code
 * Dataset data = SparkData.of(table, new LoadOptions().label("income"));
 * Result result = Optsh.create().set("data", data).minimize("logistic + l2(1e-4) intercept");
 * }</pre>
 */
public final class SparkData {
    private static final int SURVEYED_ROWS = 1000;
    private static final int ROWS_AT_A_TIME = 256;

    private SparkData() {}

    /**
     * Caches the table's rows on its cluster. They are understood as those of a CSV file would be, with null for a missing
     * cell. Or the features are one column of MLlib's vectors, beside a numeric label and weight.
     */
    public static Dataset of(org.apache.spark.sql.Dataset<Row> table, LoadOptions options) {
        return of("table", table, options);
    }

    static Dataset of(String name, org.apache.spark.sql.Dataset<Row> table, LoadOptions options) {
        if (VectorTable.fits(table.schema())) {
            return VectorTable.load(name, table, options);
        }
        LoadOptions csv = SerializationUtils.clone(options)
                .format(LoadOptions.FileFormat.CSV)
                .separator(',')
                .decimal('.')
                .header(true)
                .footer(0);
        String header = CsvFile.text("", List.of(List.of(table.columns())));
        PartReader reader = Jobs.collect(table.limit(SURVEYED_ROWS)
                        .javaRDD()
                        .coalesce(1)
                        .mapPartitions(rows -> List.of(new PartReader(name, text(header, rows), csv))
                                .iterator()))
                .get(0);
        JavaRDD<PartReader.Part> parts = table.javaRDD()
                .mapPartitions(rows -> List.of(reader.read(name, text(header, rows), true, true, () -> 0))
                        .iterator());
        return Parts.join(name, reader, parts);
    }

    /** Going by way of text gives a table every rule and option of {@code load}. Numbers come back exactly. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
    private static InputStream text(String header, Iterator<Row> rows) {
        Enumeration<InputStream> batches = new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return rows.hasNext();
            }

            @Override
            public InputStream nextElement() {
                List<List<String>> batch = new ArrayList<>();
                while (batch.size() < ROWS_AT_A_TIME && rows.hasNext()) {
                    Row row = rows.next();
                    batch.add(IntStream.range(0, row.size())
                            .mapToObj(c -> Objects.toString(row.get(c), "NA"))
                            .toList());
                }
                return bytes(CsvFile.text("", batch));
            }
        };
        return new SequenceInputStream(bytes(header), new SequenceInputStream(batches));
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
