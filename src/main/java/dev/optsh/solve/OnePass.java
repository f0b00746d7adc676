package dev.optsh.solve;

import dev.optsh.data.MemoryExamples;
import dev.optsh.data.StreamExamples;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Sampling;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Instance;
import dev.optsh.problem.L1Ball;
import dev.optsh.problem.Metric;
import dev.optsh.solve.certificate.Certificate;
import dev.optsh.theory.Settled;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** The driver for a stream: one pass in bounded memory, with a running loss in place of an objective and a gap. */
public final class OnePass {
    /** Sparse rows may name ever higher columns. Room grows by this factor, so that it seldom has to. */
    private static final double GROWTH = 1.25;

    private static final double PROGRESS_SECONDS = 0.2;

    private final Settled settled;
    private final Monitor monitor;
    private final long startNanos;
    private final StreamExamples.Reader reader;
    private final StreamDraws draws;
    private final Session session;
    private Iteration iteration;
    private long steps;

    private OnePass(
            Settled settled, Monitor monitor, long startNanos, StreamExamples.Reader reader, MemoryExamples head) {
        this.settled = settled;
        this.monitor = monitor;
        this.startNanos = startNanos;
        this.reader = reader;
        this.draws = new StreamDraws(reader, head);
        this.session = new Session(settled, draws, monitor);
        this.iteration = settled.recipe().method().start(session);
    }

    public static Fit run(Settled settled, Monitor monitor, long startNanos) {
        Recipe recipe = settled.recipe();
        if (!(recipe.batch() instanceof Batch.Of batch)
                || recipe.recurrence() instanceof Recurrence.SelfTuned
                || recipe.sampling() != Sampling.ONCE
                || recipe.plan().stopping().hasTarget()) {
            throw new OptshException(
                    "a stream gives each row once, and has no objective or gap to stop on",
                    "Train in one pass, `with sgd sample once`, or load the file without stream=true.");
        }
        StreamExamples stream = (StreamExamples) recipe.instance().rows();
        try (StreamExamples.Reader reader = stream.open()) {
            OnePass pass = new OnePass(settled, monitor, startNanos, reader, stream.head());
            return pass.finish(pass.iterate(batch.rows()));
        }
    }

    private Status iterate(int batch) {
        Recipe recipe = settled.recipe();
        double timeLimit = Objects.requireNonNullElse(recipe.plan().stopping().seconds(), Double.POSITIVE_INFINITY);
        double nextProgress = PROGRESS_SECONDS;
        while (!monitor.cancelled()) {
            long left = recipe.steps().orElse(Long.MAX_VALUE) - steps;
            long wanted = left == 0 || seconds() > timeLimit ? 0 : Math.min(left, draws.batches(batch));
            if (wanted == 0) {
                return Status.BUDGET;
            }
            if (draws.width() > session.instance().columns()) {
                widen();
            }
            steps += iteration.advance(Math.min(
                    wanted, 1 + (1 << 26) / ((long) batch * (session.instance().size() + 1))));
            if (iteration.diverged()) {
                return Status.DIVERGED;
            }
            if (monitor.watches() && seconds() > nextProgress) {
                nextProgress = seconds() + PROGRESS_SECONDS;
                OptionalDouble share =
                        Double.isNaN(reader.progress()) ? OptionalDouble.empty() : OptionalDouble.of(reader.progress());
                monitor.progress(
                        new Monitor.Progress(steps, seconds(), share, session.runningLoss(), OptionalDouble.empty()));
            }
        }
        return Status.INTERRUPTED;
    }

    /** Only where a weight stays at 0 until a row names it is widening late the same as starting wide. */
    private void widen() {
        Recipe recipe = session.recipe();
        Domain domain = recipe.instance().domain();
        boolean restsAtZero = domain instanceof Ball
                || domain instanceof L1Ball
                || (domain instanceof Box box && box.isUniform() && box.side(0).contains(0));
        if (!restsAtZero || recipe.plan().noise() > 0 || !(recipe.metric() instanceof Metric.Euclidean)) {
            throw new OptshException(
                    "the stream has more than the "
                            + Numbers.count(recipe.instance().columns())
                            + " columns of its first rows, and this run must know them all from the start",
                    "Say how many there are, as in load(…, stream=true, features=" + draws.width() + ").");
        }
        session.widen(resized(
                recipe, (int) Math.max(draws.width(), GROWTH * recipe.instance().columns())));
        iteration = recipe.method().start(session);
    }

    private static Recipe resized(Recipe recipe, int columns) {
        Instance instance = recipe.instance().withColumns(columns);
        return recipe.on(instance, recipe.instance().resize(recipe.start(), instance));
    }

    private Fit finish(Status ending) {
        Recipe recipe = resized(settled.recipe(), draws.width());
        double[] point = session.instance().resize(iteration.point(), recipe.instance());
        Status status = Vectors.isFinite(point) ? ending : Status.DIVERGED;
        return new Fit(
                new Settled(recipe, settled.analysis(), settled.notes()),
                status,
                List.of(new Snapshot(steps, seconds(), point)),
                Certificate.without(Double.NaN, "a stream's rows are gone once they are used"),
                status == Status.DIVERGED ? OptionalLong.of(steps + 1) : OptionalLong.empty(),
                session.runningLoss(),
                List.of(),
                Optional.empty());
    }

    private double seconds() {
        return (double) (System.nanoTime() - startNanos) / 1e9;
    }
}
