package dev.optsh.solve.smooth;

import dev.optsh.problem.Instance;
import dev.optsh.problem.Separable;
import java.util.Arrays;

/** Which entries of a point are worth moving: those that are free, and those that pull hardest at what holds them. */
final class WorkingSet {
    /** A set serves until the entries outside it hold this share of the squared gradient. */
    private static final double NEGLECT = 0.05;

    /** Each entry's {@link Separable#descent}. */
    private final double[] descents;

    private final boolean[] free;
    private int freeCount;

    WorkingSet(Instance instance, double[] point, double[] gradient) {
        descents = new double[point.length];
        free = new boolean[point.length];
        if (!Separable.covers(instance.domain())) {
            Arrays.fill(free, true);
            freeCount = point.length;
            return;
        }
        Separable term = Separable.at(instance, point, gradient);
        for (int j = 0; j < point.length; j++) {
            descents[j] = term.descent(j, point[j], gradient[j]);
            free[j] = !term.holds(j, point[j]);
            freeCount += free[j] ? 1 : 0;
        }
    }

    int freeCount() {
        return freeCount;
    }

    /** The entries that are free, or would gain by leaving their kink or bound, rising. */
    int[] movable() {
        int[] entries = new int[free.length];
        int count = 0;
        for (int j = 0; j < free.length; j++) {
            entries[count] = j;
            count += free[j] || descents[j] > 0 ? 1 : 0;
        }
        return Arrays.copyOf(entries, count);
    }

    /** The free entries and the most eager of the rest, rising. */
    int[] withRoomFor(int newcomers) {
        double[] held = new double[free.length - freeCount];
        for (int j = 0, k = 0; j < free.length; j++) {
            if (!free[j]) {
                held[k++] = descents[j];
            }
        }
        int room = Math.min(newcomers, held.length);
        double bar = Double.NEGATIVE_INFINITY;
        int ties = room;
        if (room < held.length) {
            Arrays.sort(held);
            bar = held[held.length - room];
        }
        for (double descent : held) {
            ties -= descent > bar ? 1 : 0;
        }
        int[] entries = new int[freeCount + room];
        for (int j = 0, k = 0; j < free.length; j++) {
            if (free[j] || descents[j] > bar || (descents[j] == bar && ties-- > 0)) {
                entries[k++] = j;
            }
        }
        return entries;
    }

    /** Whether entries chosen earlier still hold nearly all that there is to gain. */
    boolean isServedBy(int[] entries) {
        double outside = 0;
        double total = 0;
        for (int j = 0, k = 0; j < descents.length; j++) {
            double gain = descents[j] > 0 ? descents[j] * descents[j] : 0;
            total += gain;
            if (k < entries.length && entries[k] == j) {
                k++;
            } else {
                outside += gain;
            }
        }
        return outside <= NEGLECT * total;
    }
}
