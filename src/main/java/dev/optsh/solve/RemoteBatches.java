package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.data.Examples;
import dev.optsh.data.Pass;
import dev.optsh.problem.Instance;
import dev.optsh.problem.RowLoss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Gradients of independent draws from rows that are on other machines. The draws are made here and sent with the pass, so
 * a part that must be worked out again meets the same ones.
 */
final class RemoteBatches {
    private final SplittableRandom random;

    /** Each chunk's first row, by the weight of the rows before it. */
    private final TreeMap<Double, Long> chunks = new TreeMap<>();

    private double totalWeight;

    RemoteBatches(Examples rows, SplittableRandom random) {
        this.random = random;
        rows.fold(new Weights()).forEach((firstRow, weight) -> {
            if (weight > 0) {
                chunks.put(totalWeight, firstRow);
                totalWeight += weight;
            }
        });
    }

    /** The mean gradient of the loss on a new batch. */
    double[] gradient(Instance instance, double[] w, int batch) {
        Map<Long, double[]> draws = draw(batch);
        RowLoss loss = instance.rowLoss();
        return instance.rows().sum(w.length, (sum, chunk) -> {
            int row = -1;
            double passed = 0;
            for (double level : draws.getOrDefault(chunk.firstRow(), new double[0])) {
                while (passed <= level && row + 1 < chunk.rows()) {
                    passed += chunk.weight(++row);
                }
                loss.addGradient(chunk, row, w, 1.0 / batch, sum, false);
            }
        });
    }

    /** By a chunk's first row, the rising levels of weight within it at which rows are drawn. */
    private Map<Long, double[]> draw(int batch) {
        double[] levels = random.doubles(batch, 0, totalWeight).sorted().toArray();
        Map<Long, List<Double>> byChunk = new HashMap<>();
        for (double level : levels) {
            Map.Entry<Double, Long> chunk = Objects.requireNonNull(chunks.floorEntry(level));
            byChunk.computeIfAbsent(chunk.getValue(), first -> new ArrayList<>())
                    .add(level - chunk.getKey());
        }
        Map<Long, double[]> draws = new HashMap<>();
        byChunk.forEach((first, within) ->
                draws.put(first, within.stream().mapToDouble(x -> x).toArray()));
        return draws;
    }

    @SuppressWarnings("NonApiType") // An accumulator's own type must be serializable.
    private record Weights() implements Pass<TreeMap<Long, Double>> {
        @Override
        public TreeMap<Long, Double> start() {
            return new TreeMap<>();
        }

        @Override
        public void add(TreeMap<Long, Double> sum, Chunk chunk) {
            sum.put(chunk.firstRow(), chunk.totalWeight());
        }

        @Override
        public void merge(TreeMap<Long, Double> sum, TreeMap<Long, Double> later) {
            sum.putAll(later);
        }
    }
}
