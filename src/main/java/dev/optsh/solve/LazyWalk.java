package dev.optsh.solve;

import dev.optsh.data.Examples;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.StreamExamples;
import dev.optsh.linalg.SparseBlock;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Run;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Metric;
import dev.optsh.problem.Softmax;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stochastic steps at the cost of the drawn rows' entries alone, with those rows fetched ahead. */
final class LazyWalk extends Walk {
    /** Data with fewer entries stays near the core, and needs no fetching. */
    private static final int CACHED_ENTRIES = 1 << 17;

    /** Data with fewer entries fits the shared cache, and is not worth a second core. */
    private static final int SHARED_ENTRIES = 1 << 21;

    /** The rows of a leg this long stay in the second-level cache. */
    private static final int SHORT_LEG_ENTRIES = 1 << 14;

    private static final int LONG_LEG_ENTRIES = 1 << 20;
    private static final int MAX_LEG_ROWS = 1 << 13;
    private static final int LONE_LEG_ROWS = 256;

    /** The point moves to the other core after every leg, so a leg must be this many times as long. */
    private static final int LEG_PER_POINT = 4;

    /** Weights that catch up one by one gain nothing on rows fuller than this. */
    private static final double MAX_DENSITY = 0.05;

    private final Draws draws;
    private final LazyStep step;
    private final int batch;

    /** How many rows to fetch at a time; 0 where they are near or in order. */
    private final int group;

    private final boolean legsOutgrowCache;
    private final int legSteps;
    private final Leg runner;
    private final @Nullable Leg partner;

    private LazyWalk(Session session, LazyWeights w, int batch, MemoryExamples rows) {
        super(session);
        this.draws = oracle.draws();
        this.step = new LazyStep(session, w, batch);
        this.batch = batch;
        boolean isFar = draws instanceof MemoryDraws && rows.entries() > CACHED_ENTRIES;
        this.group = isFar && session.recipe().sampling() != Sampling.CYCLIC ? Window.group(perRow(rows)) : 0;
        double legEntries = Math.max(SHORT_LEG_ENTRIES, (double) LEG_PER_POINT * (path.w.length + path.sum.length));
        boolean shares = isFar
                && w instanceof ScaledWeights
                && rows.entries() > SHARED_ENTRIES
                && legEntries <= LONG_LEG_ENTRIES;
        this.legsOutgrowCache = legEntries > 4 * SHORT_LEG_ENTRIES;
        this.legSteps =
                (int) Math.max(1, (shares ? Math.min(MAX_LEG_ROWS, legEntries / perRow(rows)) : LONE_LEG_ROWS) / batch);
        this.runner = new Leg();
        this.partner = shares ? new Leg() : null;
        path.defer(w);
    }

    /** The run's SGD, if it can be lazy and gains by it. */
    static Optional<Iteration> sgd(Run run) {
        Instance instance = run.instance();
        return of(
                run,
                (path, batch, sparse) -> ScaledWeights.fit(instance)
                        ? new ScaledWeights(path, instance)
                        : sparse && ShrunkWeights.fit(instance) ? new ShrunkWeights(path, instance) : null);
    }

    /** The same for AdaGrad, whose sums of squares are given. */
    static Optional<Iteration> adagrad(Run run, double[] squares) {
        Instance instance = run.instance();
        return of(
                run,
                (path, batch, sparse) -> sparse && AdaptiveWeights.fit(instance, batch)
                        ? new AdaptiveWeights(path, instance, squares)
                        : null);
    }

    @FunctionalInterface
    private interface Chooser {
        @Nullable
        LazyWeights weights(Trajectory path, int batch, boolean sparse);
    }

    private static Optional<Iteration> of(Run run, Chooser chooser) {
        Recipe recipe = run.recipe();
        Instance instance = run.instance();
        if (!(run instanceof Session session
                && (instance.term() instanceof Loss || instance.term() instanceof Softmax)
                && recipe.batch() instanceof Batch.Of batch
                && recipe.step() instanceof StepRule.Scheduled
                && recipe.metric() instanceof Metric.Euclidean
                && recipe.plan().noise() == 0
                && recipe.plan().observer() == null)) {
            return Optional.empty();
        }
        Examples known = instance.rows() instanceof StreamExamples stream ? stream.head() : instance.rows();
        // A batch with more entries than there are columns is cheaper to sum first.
        if (!(known instanceof MemoryExamples rows)
                || (batch.rows() > 1 && batch.rows() * perRow(rows) > instance.columns())) {
            return Optional.empty();
        }
        boolean sparse = perRow(rows) - 1 < MAX_DENSITY * instance.columns()
                && rows.chunkOf(0).x() instanceof SparseBlock;
        LazyWeights w = chooser.weights(session.trajectory(), batch.rows(), sparse);
        return w == null ? Optional.empty() : Optional.of(new LazyWalk(session, w, batch.rows(), rows));
    }

    private static double perRow(Examples rows) {
        return 1 + (double) rows.entries() / (double) rows.rows();
    }

    @Override
    long walk(long steps) {
        return Relay.run(steps, legSteps, runner, partner);
    }

    private final class Leg implements Relay.Runner {
        private final Window window = new Window(legSteps * batch);
        private boolean fetched;
        private boolean packed;

        @Override
        public void draw(int steps) {
            draws.draw(window, steps * batch);
        }

        @Override
        public void prepare(boolean waiting) {
            window.load(draws.unitWeight());
            fetched = waiting;
            packed = waiting && legsOutgrowCache && window.blocks[0] instanceof SparseBlock;
            if (packed) {
                window.pack();
            } else if (waiting) {
                window.fetch(0, window.size);
            }
        }

        @Override
        public int run() {
            if (fetched) {
                path.moveHere();
            }
            boolean fetches = group > 0 && !packed && (!fetched || legsOutgrowCache);
            int stride = fetches ? Math.max(1, group / batch) * batch : window.size;
            for (int from = 0; from < window.size; from += stride) {
                if (fetches) {
                    window.fetch(from, from + stride);
                }
                int to = Math.min(window.size, from + stride);
                int reached = run(from, to);
                if (reached < to) {
                    return reached / batch;
                }
            }
            return window.size / batch;
        }

        private int run(int from, int to) {
            int k = from;
            for (; k < to && step.take(window, k); k += batch) {
                path.steps++;
            }
            return k;
        }

        @Override
        public void record() {
            oracle.tally().add(window, 0, window.size);
        }
    }
}
