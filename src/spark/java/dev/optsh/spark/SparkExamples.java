package dev.optsh.spark;

import dev.optsh.data.Chunk;
import dev.optsh.data.Examples;
import dev.optsh.data.Pass;
import dev.optsh.data.RemoteExamples;
import dev.optsh.linalg.DenseBlock;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;
import org.ejml.data.DMatrixRMaj;
import scala.Tuple2;

/** Chunks in cached partitions. They hold no state of a run, so a lost one is simply made again. */
final class SparkExamples implements RemoteExamples {
    private final JavaRDD<Chunk> chunks;
    private final int columns;
    private final Size size;

    private record Size(long rows, long entries, double weight) implements Serializable {
        static final Size ZERO = new Size(0, 0, 0);

        Size plus(Size more) {
            return new Size(rows + more.rows, entries + more.entries, weight + more.weight);
        }
    }

    private SparkExamples(JavaRDD<Chunk> chunks, int columns, Size size) {
        this.chunks = chunks;
        this.columns = columns;
        this.size = size;
    }

    /** Caches the chunks, and numbers their rows. */
    static SparkExamples of(JavaRDD<Chunk> chunks, int columns) {
        JavaRDD<Chunk> cached = chunks.filter(chunk -> chunk.rows() > 0).persist(StorageLevel.MEMORY_AND_DISK());
        List<Size> sizes = Jobs.collect(cached.mapPartitions(SparkExamples::measure));
        long[] firstRows = new long[sizes.size()];
        Size total = Size.ZERO;
        for (int part = 0; part < firstRows.length; part++) {
            firstRows[part] = total.rows;
            total = total.plus(sizes.get(part));
        }
        return new SparkExamples(
                cached.mapPartitionsWithIndex((part, own) -> new Numbered(own, firstRows[part]), true), columns, total);
    }

    private static Iterator<Size> measure(Iterator<Chunk> chunks) {
        Size size = Size.ZERO;
        while (chunks.hasNext()) {
            Chunk chunk = chunks.next();
            size = size.plus(new Size(chunk.rows(), chunk.x().entries(), chunk.totalWeight()));
        }
        return List.of(size).iterator();
    }

    JavaRDD<Chunk> chunks() {
        return chunks;
    }

    @Override
    public long rows() {
        return size.rows;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public long entries() {
        return size.entries;
    }

    @Override
    public double totalWeight() {
        return size.weight;
    }

    @Override
    public <A extends Serializable> A fold(Pass<A> pass) {
        return Jobs.fold(chunks, pass);
    }

    @Override
    public SparkExamples map(int width, ChunkMap map) {
        return of(chunks.map(map::apply), width);
    }

    /** Mapping labels again in each pass costs less than a round to cache them. */
    @Override
    public Examples relabel(LabelMap map) {
        return new SparkExamples(chunks.map(chunk -> chunk.relabel(map)), columns, size);
    }

    @Override
    public Examples rankedByLabel() {
        int width = columns;
        JavaPairRDD<Double, double[]> rows = chunks.flatMapToPair(chunk -> IntStream.range(0, chunk.rows())
                .mapToObj(i -> new Tuple2<>(chunk.y()[i] + 0.0, chunk.x().row(i)))
                .iterator());
        JavaRDD<Chunk> ranges = rows.sortByKey().glom().map(range -> {
            DMatrixRMaj x = new DMatrixRMaj(range.size(), width);
            for (int i = 0; i < range.size(); i++) {
                System.arraycopy(range.get(i)._2(), 0, x.data, i * width, width);
            }
            return new Chunk(
                    new DenseBlock(x), range.stream().mapToDouble(Tuple2::_1).toArray(), null, 0);
        });
        return of(ranges, width);
    }

    private static final class Numbered implements Iterator<Chunk> {
        private final Iterator<Chunk> chunks;
        private long row;

        Numbered(Iterator<Chunk> chunks, long firstRow) {
            this.chunks = chunks;
            this.row = firstRow;
        }

        @Override
        public boolean hasNext() {
            return chunks.hasNext();
        }

        @Override
        public Chunk next() {
            Chunk chunk = chunks.next();
            row += chunk.rows();
            return new Chunk(chunk.x(), chunk.y(), chunk.weights(), row - chunk.rows());
        }
    }
}
