package dev.optsh.testing;

import dev.optsh.data.Chunk;
import dev.optsh.data.Examples;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.Pass;
import dev.optsh.data.RemoteExamples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Rows as a cluster holds them: no random access, and every pass must survive being serialized. It counts the passes. */
public record RemoteRows(Examples held, AtomicInteger passes) implements RemoteExamples {
    public static RemoteRows of(Examples rows) {
        return new RemoteRows(rows, new AtomicInteger());
    }

    @Override
    public Examples rankedByLabel() {
        MemoryExamples rows = (MemoryExamples) held;
        Map<Double, List<Integer>> byLabel = new TreeMap<>();
        for (int i = 0; i < rows.size(); i++) {
            double label = rows.chunkOf(i).y()[(int) (i - rows.chunkOf(i).firstRow())];
            byLabel.computeIfAbsent(label + 0.0, first -> new ArrayList<>()).add(i);
        }
        List<Chunk> ranked = byLabel.values().stream()
                .flatMap(same -> rows.gather(same.stream().mapToInt(i -> i).toArray()).chunks().stream())
                .toList();
        return new MemoryExamples(ranked, columns());
    }

    @Override
    public long rows() {
        return held.rows();
    }

    @Override
    public int columns() {
        return held.columns();
    }

    @Override
    public long entries() {
        return held.entries();
    }

    @Override
    public double totalWeight() {
        return held.totalWeight();
    }

    @Override
    public <A extends Serializable> A fold(Pass<A> pass) {
        passes.incrementAndGet();
        return held.fold(shipped(pass));
    }

    @Override
    public RemoteRows map(int columns, ChunkMap map) {
        return new RemoteRows(held.map(columns, map), passes);
    }

    @SuppressWarnings({"unchecked", "BanSerializableRead"})
    private static <T extends Serializable> T shipped(T value) {
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
                out.writeObject(value);
            }
            return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError("a pass cannot be sent to another machine", e);
        }
    }
}
