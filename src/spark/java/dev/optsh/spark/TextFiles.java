package dev.optsh.spark;

import dev.optsh.data.Dataset;
import dev.optsh.data.file.FileNames;
import dev.optsh.data.file.LoadOptions;
import dev.optsh.data.file.PartReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;

/** LIBSVM and delimited files, cut into ranges of bytes that optsh's own readers take on the executors. */
final class TextFiles {
    /** No range is shorter, so that a title, a header or a footer lies within one. */
    private static final long LEAST_BYTES = 1 << 16;

    private TextFiles() {}

    static Dataset load(JavaSparkContext spark, String name, List<FileStatus> files, LoadOptions options) {
        Broadcast<SerializableConfiguration> hadoop =
                spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
        Range first = new Range(
                files.get(0).getPath().toUri(),
                0,
                files.get(0).getLen(),
                files.get(0).getLen());
        PartReader reader = Jobs.collect(spark.parallelize(List.of(first), 1)
                        .map(whole -> new PartReader(
                                whole.name(), whole.open(hadoop.value().value()), options)))
                .get(0);
        long total = files.stream().mapToLong(FileStatus::getLen).sum();
        long partBytes = partBytes(total, spark.getConf().getSizeAsBytes("spark.sql.files.maxPartitionBytes", "128m"));
        List<List<Range>> partitions = pack(cut(files, reader.cutsAtLines() ? partBytes : Long.MAX_VALUE), partBytes);
        return Parts.join(
                name,
                reader,
                spark.parallelize(partitions, partitions.size())
                        .flatMap(List::iterator)
                        .map(range -> range.read(reader, hadoop.value().value())));
    }

    /** The data alone decides, so that the bits do not depend on the cluster. A power of two shares evenly. */
    private static long partBytes(long total, long most) {
        long parts = 2;
        while (parts * most < total) {
            parts *= 2;
        }
        return total / parts;
    }

    private static List<Range> cut(List<FileStatus> files, long partBytes) {
        List<Range> ranges = new ArrayList<>();
        for (FileStatus file : files) {
            long size = file.getLen();
            boolean plain = FileNames.compressionOf(file.getPath().getName()) == null;
            long count =
                    plain ? Math.max(1, Math.round((double) size / (double) Math.max(partBytes, 2 * LEAST_BYTES))) : 1;
            for (long k = 0; k < count; k++) {
                ranges.add(new Range(file.getPath().toUri(), k * size / count, (k + 1) * size / count, size));
            }
        }
        return ranges;
    }

    private static List<List<Range>> pack(List<Range> ranges, long partBytes) {
        List<List<Range>> partitions = new ArrayList<>();
        long filled = partBytes;
        for (Range range : ranges) {
            if (filled + (range.end - range.start) / 2 >= partBytes) {
                partitions.add(new ArrayList<>());
                filled = 0;
            }
            partitions.getLast().add(range);
            filled += range.end - range.start;
        }
        return partitions;
    }

    /** The lines of a file that start from {@code start} up to {@code end}. */
    private record Range(URI file, long start, long end, long size) implements Serializable {
        String name() {
            return new Path(file).getName();
        }

        FSDataInputStream open(Configuration hadoop) throws IOException {
            return new Path(file).getFileSystem(hadoop).open(new Path(file));
        }

        PartReader.Part read(PartReader reader, Configuration hadoop) throws IOException {
            try (FSDataInputStream in = open(hadoop)) {
                long from = lineStart(in, start);
                long to = lineStart(in, end);
                in.seek(from);
                InputStream lines = BoundedInputStream.builder()
                        .setInputStream(in)
                        .setMaxCount(to - from)
                        .get();
                return reader.read(name(), lines, start == 0, to == size, () -> countLines(hadoop, from));
            }
        }

        /** The first start of a line at or after the position. */
        private long lineStart(FSDataInputStream in, long position) throws IOException {
            if (position == 0 || position == size) {
                return position;
            }
            in.seek(position - 1);
            InputStream bytes = new BufferedInputStream(in);
            long at = position;
            while (at < size && bytes.read() != '\n') {
                at++;
            }
            return at;
        }

        private long countLines(Configuration hadoop, long until) {
            try (InputStream in = new BufferedInputStream(open(hadoop))) {
                long lines = 0;
                for (long at = 0; at < until; at++) {
                    lines += in.read() == '\n' ? 1 : 0;
                }
                return lines;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
