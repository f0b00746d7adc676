package dev.optsh.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** A run's points at log-spaced steps. When they fill their memory, every other one goes and the spacing doubles. */
final class Snapshots {
    private static final int MAX_NUMBERS = 1 << 20;
    private static final int MIN_COUNT = 4;
    private static final int MAX_COUNT = 600;

    /** Points this short are drawn as paths, which need every early step. */
    private static final int TINY_POINT = 8;

    private final List<Snapshot> kept = new ArrayList<>();
    private double ratio;
    private long due;

    Snapshots(int size, OptionalLong steps) {
        double fitting = Math.pow((double) steps.orElse(1000), 1.0 / (capacity(size) - 2));
        ratio = Math.max(size <= TINY_POINT ? 1.01 : 1.1, fitting);
    }

    private static int capacity(int size) {
        return Math.clamp(MAX_NUMBERS / (size + 1), MIN_COUNT, MAX_COUNT);
    }

    /** The step at which the next one is wanted. */
    long due() {
        return due;
    }

    void add(Snapshot snapshot) {
        if (kept.size() >= capacity(snapshot.point().length)) {
            for (int k = kept.size() - 1; k > 0; k -= 2) {
                kept.remove(k);
            }
            ratio *= ratio;
        }
        kept.add(snapshot);
        due = Math.max(snapshot.steps() + 1, (long) ((double) snapshot.steps() * ratio));
    }

    /** All of them, ending with the run's own result. */
    List<Snapshot> endingWith(Snapshot last) {
        List<Snapshot> all = new ArrayList<>(kept);
        all.removeIf(snapshot -> snapshot.steps() >= last.steps());
        all.add(last);
        return List.copyOf(all);
    }
}
