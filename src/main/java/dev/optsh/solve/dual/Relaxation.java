package dev.optsh.solve.dual;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.CenteredBlock;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.SparseBlock;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Box;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Penalty;
import java.util.Arrays;
import java.util.List;
import org.ejml.dense.row.CommonOps_DDRM;
import org.jspecify.annotations.Nullable;

/**
 * An instance cut down to some rows and columns, under an interior-point method. The other weights stay 0. The other
 * rows keep the slopes that they are guessed to have, and merge into one kink, which costs what they do if the guess is
 * right and less if not.
 */
final class Relaxation {
    private final Instance instance;
    private final int[] rows;
    private final int[] columns;
    private final double[] guessed;
    private final KinkBarrier kept;
    private final @Nullable KinkBarrier merged;
    private final InteriorPoint method;

    /** {@code guessed} has a slope for every row, which is 0 for those that are kept. */
    Relaxation(Instance instance, Kinks all, int[] rows, double[] guessed, Restraints restraints) {
        this.instance = instance;
        this.rows = rows;
        this.columns = restraints.columns();
        this.guessed = guessed;
        boolean whole = rows.length == all.size() && columns.length == instance.columns();
        Kinks kinks = whole ? all : Kinks.of(part(), instance.rows().totalWeight());
        double[] start = new double[columns.length + (instance.intercept() ? 1 : 0)];
        double atStart = kinks.value(kinks.residuals(start));
        double mu = (atStart > 0 ? atStart : 1) / Math.max(1, rows.length);
        List<Barrier> barriers = restraints.barriers(start, mu);
        kept = new KinkBarrier(kinks, start, mu);
        barriers.add(kept);
        merged = Vectors.isZero(guessed, guessed.length) ? null : new KinkBarrier(merge(all), start, mu);
        if (merged != null) {
            barriers.add(merged);
        }
        method = new InteriorPoint(barriers, instance.penalty().l2(), columns.length, start);
    }

    private Instance part() {
        MemoryExamples part = ((MemoryExamples) instance.rows()).gather(rows);
        if (columns.length < instance.columns()) {
            int[] places = new int[instance.columns()];
            Arrays.fill(places, -1);
            for (int j = 0; j < columns.length; j++) {
                places[columns[j]] = j;
            }
            part = part.map(columns.length, c -> new Chunk(select(c.x(), places), c.y(), c.weights(), c.firstRow()));
        }
        return new Instance(
                instance.term(), Penalty.NONE, Box.EVERYWHERE, part, columns.length, 1, instance.intercept());
    }

    private Block select(Block block, int[] places) {
        if (block instanceof DenseBlock dense) {
            return new DenseBlock(CommonOps_DDRM.extract(
                    dense.matrix(), Vectors.indices(block.rows()), block.rows(), columns, columns.length, null));
        }
        if (block instanceof CenteredBlock centered) {
            double[] shares = new double[block.rows()];
            Arrays.setAll(shares, centered::share);
            double[] shift = new double[columns.length];
            Arrays.setAll(shift, j -> centered.shift()[columns[j]]);
            return new CenteredBlock((SparseBlock) select(centered.stored(), places), shift, shares);
        }
        int[] starts = new int[block.rows() + 1];
        int[] indices = new int[block.entries()];
        double[] values = new double[block.entries()];
        for (int i = 0; i < block.rows(); i++) {
            int end = i + 1;
            starts[end] = starts[i];
            block.forEach(i, (column, x) -> {
                if (places[column] >= 0) {
                    indices[starts[end]] = places[column];
                    values[starts[end]++] = x;
                }
            });
        }
        int count = starts[block.rows()];
        return new SparseBlock(
                block.rows(), columns.length, starts, Arrays.copyOf(indices, count), Arrays.copyOf(values, count));
    }

    /** max(0, Σ guessed·residual) */
    private Kinks merge(Kinks all) {
        double[] sum = new double[instance.size()];
        all.rows().addRows(guessed, sum);
        double[] row = new double[columns.length + (instance.intercept() ? 1 : 0)];
        Arrays.setAll(row, j -> sum[entry(j)]);
        return Kinks.single(row, Vectors.dot(guessed, all.at()), 0, 1);
    }

    private int entry(int j) {
        return j < columns.length ? columns[j] : instance.columns();
    }

    boolean iterate() {
        return method.iterate();
    }

    double gap() {
        return method.gap();
    }

    /** A new point of the whole instance. */
    double[] point() {
        double[] point = new double[instance.size()];
        for (int j = 0; j < method.point().length; j++) {
            point[entry(j)] = method.point()[j];
        }
        return point;
    }

    /** New multipliers for all rows. */
    double[] multipliers() {
        double[] multipliers = guessed.clone();
        Vectors.scale(merged == null ? 0 : merged.multiplier(0), multipliers);
        for (int k = 0; k < rows.length; k++) {
            multipliers[rows[k]] = kept.multiplier(k);
        }
        return multipliers;
    }
}
