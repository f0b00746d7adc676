package dev.optsh.data;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongPredicate;

/**
 * Gives each row a ticket from 0 to n − 1: at random within its class, and class after class. Any evenly spread choice of
 * tickets is then a random choice of rows that keeps the class shares. It takes one pass, and any chunk can then tell its
 * own tickets.
 */
final class Deal implements Serializable {
    private static final long serialVersionUID = 1;

    /** A choice of tickets. */
    interface Choice extends LongPredicate, Serializable {}

    private final Examples.LabelMap classOf;

    /** By a chunk's first row: how many rows of each class come before it. */
    private final TreeMap<Long, long[]> before;

    private final long[] firstTickets;
    private final Permutation[] shuffles;

    Deal(Examples rows, int classes, Examples.LabelMap classOf, long seed) {
        this.classOf = classOf;
        this.before = rows.fold(new Count(classes, classOf));
        long[] totals = new long[classes];
        for (long[] counts : before.values()) {
            for (int k = 0; k < classes; k++) {
                long count = counts[k];
                counts[k] = totals[k];
                totals[k] += count;
            }
        }
        firstTickets = new long[classes];
        shuffles = new Permutation[classes];
        for (int k = 0; k < classes; k++) {
            firstTickets[k] = k == 0 ? 0 : firstTickets[k - 1] + totals[k - 1];
            shuffles[k] = new Permutation(totals[k], Permutation.mix(Permutation.mix(seed) + k));
        }
    }

    /** The chunk's rows whose tickets are chosen. */
    int[] rows(Chunk chunk, Choice choice) {
        long[] seen = Objects.requireNonNull(before.get(chunk.firstRow())).clone();
        int[] chosen = new int[chunk.rows()];
        int count = 0;
        for (int i = 0; i < chunk.rows(); i++) {
            int k = (int) classOf.apply(chunk.y()[i]);
            if (choice.test(firstTickets[k] + shuffles[k].apply(seen[k]++))) {
                chosen[count++] = i;
            }
        }
        return Arrays.copyOf(chosen, count);
    }

    @SuppressWarnings("NonApiType") // An accumulator's own type must be serializable.
    private record Count(int classes, Examples.LabelMap classOf) implements Pass<TreeMap<Long, long[]>> {
        @Override
        public TreeMap<Long, long[]> start() {
            return new TreeMap<>();
        }

        @Override
        public void add(TreeMap<Long, long[]> sum, Chunk chunk) {
            long[] counts = sum.computeIfAbsent(chunk.firstRow(), first -> new long[classes]);
            for (double y : chunk.y()) {
                counts[(int) classOf.apply(y)]++;
            }
        }

        @Override
        public void merge(TreeMap<Long, long[]> sum, TreeMap<Long, long[]> later) {
            sum.putAll(later);
        }
    }
}
