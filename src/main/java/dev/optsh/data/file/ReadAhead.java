package dev.optsh.data.file;

import dev.optsh.linalg.OptshException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Gives the rows of a file's pieces in order, while later pieces are parsed on the other cores of the caller's fork-join
 * pool. The caller does the reading, and parses too whenever it would wait, so no thread of a pool ever blocks.
 */
final class ReadAhead {
    /** A generous share of the heap for each piece under way, which takes a few megabytes at most. */
    private static final long HEAP_PER_PIECE = 16 << 20;

    private final Pieces pieces;
    private final Layout layout;
    private final boolean alone;
    private final int depth;
    private final Deque<Job> jobs = new ArrayDeque<>();
    private @Nullable Job given;
    private long linesBefore;
    private long linesGiven;

    ReadAhead(Pieces pieces, Layout layout) {
        this.pieces = pieces;
        this.layout = layout;
        ForkJoinPool pool = ForkJoinTask.getPool();
        int threads = pool == null ? ForkJoinPool.getCommonPoolParallelism() + 1 : pool.getParallelism();
        this.alone = threads == 1;
        this.depth = alone
                ? 1
                : (int) Math.max(2, Math.min(4L * threads, Runtime.getRuntime().maxMemory() / HEAP_PER_PIECE));
        this.linesGiven = pieces.linesSkipped();
    }

    /** The next piece's rows, good until the next call; null at the end. */
    @Nullable
    Rows next() {
        fill();
        Job job = jobs.poll();
        given = job;
        if (job == null) {
            return null;
        }
        job.run();
        for (Job later : jobs) {
            if (!job.done.isDone()) {
                later.run();
            }
        }
        linesBefore = linesGiven;
        Throwable failure = job.done.join();
        if (failure instanceof OptshException mistake) {
            throw Piece.moved(mistake, linesBefore);
        } else if (failure instanceof RuntimeException fault) {
            throw fault;
        } else if (failure instanceof Error fault) {
            throw fault;
        }
        linesGiven += job.rows.lines;
        return job.rows;
    }

    /** How many lines lie above the rows last given. */
    long linesBefore() {
        return linesBefore;
    }

    private void fill() {
        while (jobs.size() < depth && !pieces.isAtEnd()) {
            Job job = given == null
                    ? new Job(layout, new Piece(pieces.input.name), new Rows())
                    : new Job(layout, given.piece, given.rows);
            given = null;
            if (pieces.next(job.piece, layout::cut)) {
                jobs.add(job);
                if (!alone && !pieces.isAtEnd()) {
                    var _ = ForkJoinTask.adapt(job).fork();
                }
            }
        }
    }

    /** The parsing of one piece, by whichever thread comes to it first. */
    private static final class Job implements Runnable {
        final Piece piece;
        final Rows rows;
        final CompletableFuture<@Nullable Throwable> done = new CompletableFuture<>();
        private final Layout layout;
        private final AtomicBoolean taken = new AtomicBoolean();

        Job(Layout layout, Piece piece, Rows rows) {
            this.layout = layout;
            this.piece = piece;
            this.rows = rows;
        }

        @Override
        public void run() {
            if (taken.getAndSet(true)) {
                return;
            }
            try {
                rows.clear();
                layout.parse(piece, rows);
                done.complete(null);
            } catch (RuntimeException | Error failure) {
                done.complete(failure);
            }
        }
    }
}
