package dev.optsh.solve.certificate;

import dev.optsh.data.Chunk;
import dev.optsh.data.Examples;
import dev.optsh.data.MemoryExamples;
import java.io.Serializable;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A candidate dual point: feasible slopes for every row, laid out as {@link DualLoss} says. It is a recipe rather than
 * an array, so that rows on other machines can work out their own. Callers never write to what it returns.
 */
interface Slopes extends Serializable {
    double[][] of(Chunk chunk);

    /** The same, where the predictions at the point being certified are at hand. */
    default double[][] of(Chunk chunk, double[][] p) {
        return of(chunk);
    }

    /** Slopes that are worked out once, if the rows are here. */
    default Slopes keptFor(Examples rows) {
        return rows instanceof MemoryExamples ? new Kept(this, new ConcurrentHashMap<>()) : this;
    }

    /** The slopes of a loss at the point being certified. */
    @SuppressWarnings("ArrayRecordComponent")
    record AtPoint(DualLoss loss, double[] point) implements Slopes {
        @Override
        public double[][] of(Chunk chunk) {
            return of(chunk, loss.predict(chunk, point));
        }

        @Override
        public double[][] of(Chunk chunk, double[][] p) {
            return loss.slopes(p, chunk);
        }
    }

    /** A solver's multipliers, which may be anything. Where one is NaN, the row has its own slope. */
    @SuppressWarnings("ArrayRecordComponent")
    record Given(DualLoss loss, double[] multipliers, double[] point) implements Slopes {
        @Override
        public double[][] of(Chunk chunk) {
            return of(chunk, loss.predict(chunk, point));
        }

        @Override
        public double[][] of(Chunk chunk, double[][] p) {
            double[][] s = loss.slopes(p, chunk);
            for (int i = 0; i < chunk.rows(); i++) {
                double multiplier = multipliers[(int) chunk.firstRow() + i];
                s[0][i] = Double.isNaN(multiplier) ? s[0][i] : chunk.weight(i) * multiplier;
            }
            loss.clamp(s, chunk);
            return s;
        }
    }

    /** The slopes of another loss at the point. */
    record Borrowed(DualLoss loss, AtPoint lender) implements Slopes {
        @Override
        public double[][] of(Chunk chunk) {
            return of(chunk, loss.predict(chunk, lender.point));
        }

        @Override
        public double[][] of(Chunk chunk, double[][] p) {
            double[][] s = lender.of(chunk, p);
            loss.clamp(s, chunk);
            return s;
        }
    }

    /** Each group's slopes, times its share. */
    @SuppressWarnings("ArrayRecordComponent")
    record Shrunk(DualLoss loss, Slopes whole, double[] shares) implements Slopes {
        @Override
        public double[][] of(Chunk chunk) {
            double[][] s = whole.of(chunk);
            double[][] shrunk = new double[s.length][chunk.rows()];
            for (int k = 0; k < s.length; k++) {
                for (int i = 0; i < chunk.rows(); i++) {
                    shrunk[k][i] = shares[loss.group(s, chunk, i)] * s[k][i];
                }
            }
            return shrunk;
        }
    }

    /** Slopes by the chunk's first row. */
    record Kept(Slopes source, ConcurrentHashMap<Long, double[][]> known) implements Slopes {
        @Override
        public double[][] of(Chunk chunk) {
            double[][] s = known.get(chunk.firstRow());
            return s != null ? s : keep(chunk, source.of(chunk));
        }

        @Override
        public double[][] of(Chunk chunk, double[][] p) {
            double[][] s = known.get(chunk.firstRow());
            return s != null ? s : keep(chunk, source.of(chunk, p));
        }

        private double[][] keep(Chunk chunk, double[][] s) {
            known.put(chunk.firstRow(), s);
            return s;
        }
    }
}
