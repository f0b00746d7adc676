package dev.optsh.solve;

import dev.optsh.data.Examples;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.StreamExamples;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Metric;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** SGD at the cost of the drawn rows' entries alone. */
final class LazySgd extends Walk {
    /** Data with fewer entries stays near the core, and needs no fetching. */
    private static final int CACHED_ENTRIES = 1 << 17;

    /** Data with fewer entries fits the shared cache, and is not worth a second core. */
    private static final int SHARED_ENTRIES = 1 << 21;

    /** The rows of a leg this long stay in the second-level cache. */
    private static final int SHORT_LEG_ENTRIES = 1 << 15;

    private static final int LONG_LEG_ENTRIES = 1 << 20;
    private static final int MAX_LEG_ROWS = 1 << 13;
    private static final int LONE_LEG_ROWS = 256;

    /** The point moves to the other core after every leg, so a leg must be this many times as long. */
    private static final int LEG_PER_POINT = 4;

    private final Draws draws;
    private final Steps schedule;
    private final LazyWeights w;
    private final Loss loss;
    private final int batch;

    /** Where the intercept is in a point, or −1. */
    private final int interceptAt;

    /** How many rows to fetch at a time; 0 where they are near or in order. */
    private final int group;

    private final boolean legsOutgrowCache;
    private final int legSteps;
    private final Leg runner;
    private final @Nullable Leg partner;

    private LazySgd(Session session, LazyWeights w, int batch, MemoryExamples rows) {
        super(session);
        Instance instance = session.instance();
        this.draws = oracle.draws();
        this.schedule = session.schedule();
        this.w = w;
        this.loss = (Loss) instance.term();
        this.batch = batch;
        this.interceptAt = instance.intercept() ? instance.columns() : -1;
        double perRow = 1 + (double) rows.entries() / (double) rows.rows();
        boolean inMemory = draws instanceof MemoryDraws;
        this.group =
                inMemory && rows.entries() > CACHED_ENTRIES && session.recipe().sampling() != Sampling.CYCLIC
                        ? Window.group(perRow)
                        : 0;
        double legEntries = Math.max(SHORT_LEG_ENTRIES, (double) LEG_PER_POINT * (path.w.length + path.sum.length));
        boolean shares = inMemory && rows.entries() > SHARED_ENTRIES && legEntries <= LONG_LEG_ENTRIES;
        this.legsOutgrowCache = legEntries > 2 * SHORT_LEG_ENTRIES;
        this.legSteps =
                (int) Math.max(1, (shares ? Math.min(MAX_LEG_ROWS, legEntries / perRow) : LONE_LEG_ROWS) / batch);
        this.runner = new Leg();
        this.partner = shares ? new Leg() : null;
        path.defer(w);
    }

    /** The session's SGD, if it can be lazy and gains by it. */
    static Optional<Iteration> of(Session session) {
        Recipe recipe = session.recipe();
        Instance instance = recipe.instance();
        if (!(instance.term() instanceof Loss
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
                || (batch.rows() > 1
                        && batch.rows() * (1 + (double) rows.entries() / (double) rows.rows()) > instance.columns())) {
            return Optional.empty();
        }
        if (ScaledWeights.fit(instance)) {
            return Optional.of(
                    new LazySgd(session, new ScaledWeights(session.trajectory(), instance), batch.rows(), rows));
        }
        return ShrunkWeights.fit(instance, rows)
                ? Optional.of(
                        new LazySgd(session, new ShrunkWeights(session.trajectory(), instance), batch.rows(), rows))
                : Optional.empty();
    }

    @Override
    long walk(long steps) {
        return Relay.run(steps, legSteps, runner, partner);
    }

    /** Takes a step on the window's rows from k on, and returns whether the numbers are still finite. */
    private boolean step(Window window, int k) {
        double eta = schedule.at(path.steps + 1);
        double b = interceptAt < 0 ? 0 : path.w[interceptAt];
        double weight = path.weigh();
        double move = batch == 1 ? stepOnRow(window, k, eta, b, weight) : stepOnBatch(window, k, eta, b, weight);
        w.prox(window, k, k + batch);
        if (interceptAt >= 0) {
            if (weight > 0) {
                path.sum[interceptAt] += weight * b;
            }
            path.w[interceptAt] = b + move;
        }
        return window.predictions[k] * window.predictions[k] + move * move <= Double.MAX_VALUE;
    }

    /** Returns the intercept's move. */
    private double stepOnRow(Window window, int k, double eta, double b, double weight) {
        double dot = w.dot(window.blocks[k], window.rows[k]);
        double move = -eta * window.slope(k, loss, dot + b);
        w.decay(weight, eta);
        if (move != 0) {
            w.add(window.blocks[k], window.rows[k], move, dot);
        }
        return move;
    }

    private double stepOnBatch(Window window, int from, double eta, double b, double weight) {
        double meanSlope = 0;
        for (int k = from; k < from + batch; k++) {
            meanSlope += window.slope(k, loss, w.dot(window.blocks[k], window.rows[k]) + b) / batch;
        }
        w.decay(weight, eta);
        for (int k = from; k < from + batch; k++) {
            if (window.slopes[k] != 0) {
                w.add(
                        window.blocks[k],
                        window.rows[k],
                        -eta * window.factors[k] * window.slopes[k] / batch,
                        Double.NaN);
            }
        }
        return -eta * meanSlope;
    }

    private final class Leg implements Relay.Runner {
        private final Window window = new Window(legSteps * batch);
        private boolean fetched;

        @Override
        public void draw(int steps) {
            draws.draw(window, steps * batch);
        }

        @Override
        public void prepare(boolean waiting) {
            window.load(draws.unitWeight());
            fetched = waiting;
            if (waiting) {
                window.fetch(0, window.size);
            }
        }

        @Override
        public int run() {
            if (fetched) {
                path.moveHere();
            }
            boolean fetches = group > 0 && (!fetched || legsOutgrowCache);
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
            for (; k < to && step(window, k); k += batch) {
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
