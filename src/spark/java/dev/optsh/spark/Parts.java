package dev.optsh.spark;

import dev.optsh.data.Dataset;
import dev.optsh.data.file.Outline;
import dev.optsh.data.file.PartReader;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.storage.StorageLevel;

/** Joins parts that were read apart, and so number their columns and categories each in its own way. */
final class Parts {
    private Parts() {}

    static Dataset join(String name, PartReader reader, JavaRDD<PartReader.Part> parts) {
        parts.persist(StorageLevel.MEMORY_AND_DISK());
        try {
            Outline whole = Jobs.collect(parts.map(PartReader.Part::outline)).stream()
                    .reduce(Outline::join)
                    .orElseThrow();
            SparkExamples rows = SparkExamples.of(
                    parts.flatMap(part -> part.chunks().stream()
                            .map(part.outline().into(whole)::apply)
                            .iterator()),
                    whole.width());
            return reader.join(name, whole, rows);
        } finally {
            parts.unpersist(false);
        }
    }
}
