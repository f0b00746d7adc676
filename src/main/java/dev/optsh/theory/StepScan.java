package dev.optsh.theory;

import dev.optsh.plan.Schedule;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Recognises a schedule by its values, so that {@code 100/t} and {@code 1/lambda/t} are one schedule. */
final class StepScan {
    /** The steps η₁…η_count. The sum is left at 0 while they have a shape, which gives it. */
    record Summary(
            long count,
            double first,
            double last,
            double largest,
            double least,
            double total,
            boolean nonIncreasing,
            @Nullable Shape shape) {

        static Summary shaped(Shape shape, double first, long count) {
            double last = first * shape.divisor(1) / shape.divisor((double) count);
            return new Summary(count, first, last, first, last, 0, true, shape);
        }

        boolean has(Shape wanted) {
            return count == 1 || shape == wanted;
        }

        double sum() {
            return shape == null ? total : first * shape.divisor(1) * shape.sum(count);
        }
    }

    /** Spellings of one schedule differ by a few roundings. */
    private static final double SAME = 1e-13;

    private static final int BLOCK = 1024;

    /** A forecast reads this many steps one by one, and later ones at intervals. */
    private static final long READ_AHEAD = 1 << 16;

    private static final double INTERVAL = 1.002;

    private final Schedule schedule;
    private final double first;
    private final @Nullable Shape shape;
    private final double[] block = new double[BLOCK];

    /** The steps are known to have the shape this far, and if {@link #broken} no further. */
    private long shapedUntil = 1;

    private boolean broken;
    private final NavigableMap<Long, Summary> shapeless = new TreeMap<>();

    StepScan(Schedule schedule) {
        this.schedule = schedule;
        this.first = schedule.at(1);
        if (schedule instanceof Shape.Scaled known) {
            shape = known.shape();
            shapedUntil = Long.MAX_VALUE;
        } else {
            double second = schedule.at(2);
            Shape found = null;
            for (Shape candidate : Shape.values()) {
                found = fits(candidate, 2, second) ? candidate : found;
            }
            shape = found;
        }
        shapeless.put(1L, new Summary(1, first, first, first, first, first, true, null));
    }

    private boolean fits(Shape candidate, double t, double step) {
        double factor = first * candidate.divisor(1);
        return Math.abs(step * candidate.divisor(t) - factor) <= SAME * factor;
    }

    /** How many steps {@link #upTo} would have to read. */
    synchronized long unread(long count) {
        return Math.max(0, count - shapedUntil);
    }

    /** Reads every step up to the count, which is at least 1. */
    synchronized Summary upTo(long count) {
        while (shape != null && !broken && shapedUntil < count) {
            int length = (int) Math.min(BLOCK, count - shapedUntil);
            schedule.fill(shapedUntil + 1, block, length);
            int k = 0;
            while (k < length && fits(shape, (double) (shapedUntil + 1 + k), block[k])) {
                k++;
            }
            shapedUntil += k;
            broken = k < length;
        }
        if (shape != null && count <= shapedUntil) {
            return Summary.shaped(shape, first, count);
        }
        Tally tally =
                new Tally(Objects.requireNonNull(shapeless.floorEntry(count)).getValue());
        while (tally.count < count) {
            int length = (int) Math.min(BLOCK, count - tally.count);
            schedule.fill(tally.count + 1, block, length);
            for (int k = 0; k < length; k++) {
                tally.add(block[k], 1);
            }
        }
        Summary summary = tally.summary();
        shapeless.put(count, summary);
        return summary;
    }

    /** Answers at once for any count, from a sample of the later steps. For planning only: a result reads them all. */
    synchronized Summary forecast(long count) {
        Summary early = upTo(unread(count) == 0 ? count : Math.min(count, READ_AHEAD));
        Tally tally = new Tally(early);
        Shape kept = early.shape();
        while (tally.count < count) {
            long t = Math.min(count, (long) ((double) tally.count * INTERVAL));
            double step = schedule.at((double) t);
            kept = kept != null && fits(kept, (double) t, step) ? kept : null;
            tally.add(step, t - tally.count);
        }
        return kept == null ? tally.summary() : Summary.shaped(kept, first, count);
    }

    private static final class Tally {
        private final double first;
        private long count;
        private double last;
        private double largest;
        private double least;
        private double total;
        private boolean nonIncreasing;

        Tally(Summary from) {
            first = from.first;
            count = from.count;
            last = from.last;
            largest = from.largest;
            least = from.least;
            total = from.sum();
            nonIncreasing = from.nonIncreasing;
        }

        /** Adds the step that comes so many after the last. Those between count as the longer of the two. */
        void add(double step, long after) {
            count += after;
            total += step + (double) (after - 1) * Math.max(step, last);
            nonIncreasing &= step <= least * (1 + SAME);
            largest = Math.max(largest, step);
            least = Math.min(least, step);
            last = step;
        }

        Summary summary() {
            return new Summary(count, first, last, largest, least, total, nonIncreasing, null);
        }
    }
}
