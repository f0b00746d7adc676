package dev.optsh.solve;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Step;
import dev.optsh.solve.certificate.Certificate;
import dev.optsh.solve.certificate.Certifier;
import dev.optsh.solve.certificate.Hints;
import dev.optsh.theory.Settled;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The one loop around every method: it stops, traces, reports progress and certifies. */
public final class Driver {
    /** The clock and the monitor are consulted about this often. */
    private static final double SLICE_SECONDS = 0.02;

    private static final double PROGRESS_SECONDS = 0.2;

    private enum Ending {
        MET,
        SPENT,
        STALLED,
        OVERFLOWED,
        CANCELLED
    }

    private final Settled settled;
    private final Recipe recipe;
    private final Monitor monitor;
    private final long startNanos;
    private final Goal goal;
    private final Pace pace;
    private final Snapshots snapshots;
    private final Session session;
    private final Iteration iteration;
    private long steps;
    private long slice = 1;
    private long nextCheck;
    private int falseAlarms;
    private double nextProgress = PROGRESS_SECONDS;
    private Goal.@Nullable Check check;
    private double[] checkedPoint = {};
    private long checkedAt = -1;

    private Driver(Settled settled, Monitor monitor, long startNanos) {
        this.settled = settled;
        this.recipe = settled.recipe();
        this.monitor = monitor;
        this.startNanos = startNanos;
        this.goal = new Goal(recipe);
        this.pace = new Pace(recipe);
        this.snapshots = new Snapshots(recipe.instance().size(), recipe.steps());
        this.session = new Session(settled, goal, monitor);
        this.iteration = recipe.method().start(session);
    }

    /** Runs the recipe. Its seconds count from {@code startNanos}, on the clock of {@link System#nanoTime}. */
    public static Fit run(Settled settled, Monitor monitor, long startNanos) {
        Driver driver = new Driver(settled, monitor, startNanos);
        return driver.finish(driver.iterate());
    }

    private Ending iterate() {
        long lastStep = recipe.steps().orElse(Long.MAX_VALUE);
        double timeLimit = Objects.requireNonNullElse(recipe.plan().stopping().seconds(), Double.POSITIVE_INFINITY);
        while (true) {
            if (steps >= snapshots.due()) {
                snapshots.add(new Snapshot(steps, seconds(), iteration.point()));
            }
            Optional<Ending> verdict = goal.isWatched() && steps >= nextCheck ? judge() : Optional.empty();
            if (verdict.isPresent()) {
                return verdict.get();
            }
            if (monitor.cancelled()) {
                return Ending.CANCELLED;
            }
            double before = seconds();
            if (steps >= lastStep || before > timeLimit) {
                return Ending.SPENT;
            }
            long until = Math.min(Math.min(lastStep, snapshots.due()), goal.isWatched() ? nextCheck : Long.MAX_VALUE);
            long wanted = Math.min(slice, until - steps);
            long taken = iteration.advance(wanted);
            steps += taken;
            if (taken < wanted) {
                // A solver may improve its point in a step that it does not count.
                checkedAt = -1;
                return iteration.diverged()
                        ? Ending.OVERFLOWED
                        : monitor.cancelled() ? Ending.CANCELLED : Ending.STALLED;
            }
            double after = seconds();
            slice = (long) Math.max(
                    1, Math.min(4.0 * (double) slice, (double) taken * SLICE_SECONDS / (after - before + 1e-9)));
            if (after > nextProgress && monitor.watches()) {
                showProgress(timeLimit);
            }
        }
    }

    /** Looks at the point, or first at the solver's cheaper opinion of it. */
    private Optional<Ending> judge() {
        Optional<Iteration.Estimate> estimate = goal.isGap() ? iteration.estimate() : Optional.empty();
        boolean tunesItself = recipe.recurrence() instanceof Recurrence.SelfTuned;
        double excess;
        if (estimate.isPresent()
                && estimate.get().gap() > goal.enough(estimate.get().objective())) {
            excess = estimate.get().gap() / goal.enough(estimate.get().objective());
            nextCheck = steps + 1;
        } else if (steps == 0 && tunesItself && goal.isGap() && recipe.plan().start() == null) {
            excess = Double.POSITIVE_INFINITY;
            nextCheck = 1;
        } else {
            double[] earlier = checkedPoint;
            excess = check().excess();
            if (excess <= 1) {
                return Optional.of(Ending.MET);
            }
            if (!goal.hasBudget()
                    && check().certificate().allowsZero()
                    && goal.obstacle(checkedPoint).isPresent()) {
                return Optional.of(Ending.STALLED);
            }
            if (!goal.hasBudget()
                    && !tunesItself
                    && recipe.isExact()
                    && steps > 2
                    && Arrays.equals(earlier, checkedPoint)) {
                return Optional.of(Ending.STALLED);
            }
            nextCheck = tunesItself ? steps + 1 + falseAlarms++ / 8 : pace.nextCheck(steps);
        }
        return goal.hasBudget() || pace.hopes(steps, excess) ? Optional.empty() : Optional.of(Ending.STALLED);
    }

    private Goal.Check check() {
        if (check == null || checkedAt != steps) {
            checkedPoint = iteration.point();
            checkedAt = steps;
            check = goal.check(checkedPoint, Hints.of(iteration));
        }
        return check;
    }

    private void showProgress(double timeLimit) {
        double before = seconds();
        Optional<Iteration.Estimate> estimate = iteration.estimate();
        OptionalDouble objective;
        OptionalDouble gap;
        if (estimate.isPresent()) {
            objective = OptionalDouble.of(estimate.get().objective());
            gap = OptionalDouble.of(estimate.get().gap());
        } else {
            Certificate certificate = new Certifier(recipe.instance()).certify(iteration.point(), Hints.of(iteration));
            objective = OptionalDouble.of(certificate.objective());
            gap = certificate.gap();
        }
        double share = Math.max(
                before / timeLimit, (double) steps / (double) recipe.steps().orElse(Long.MAX_VALUE));
        monitor.progress(new Monitor.Progress(
                steps, before, goal.hasBudget() ? OptionalDouble.of(share) : OptionalDouble.empty(), objective, gap));
        // Looking costs a twentieth of the run at most.
        nextProgress = seconds() + Math.max(PROGRESS_SECONDS, 20 * (seconds() - before));
    }

    private Fit finish(Ending ending) {
        if (ending == Ending.OVERFLOWED || !Vectors.isFinite(checkedAt == steps ? checkedPoint : iteration.point())) {
            long at = ending == Ending.OVERFLOWED ? steps + 1 : steps;
            return diverged(
                    snapshots.endingWith(new Snapshot(at, seconds(), iteration.point())), at, Double.POSITIVE_INFINITY);
        }
        Goal.Check last = check();
        List<Snapshot> trace = snapshots.endingWith(new Snapshot(steps, seconds(), checkedPoint));
        OptionalLong blowUp = Divergence.in(recipe, trace, last.certificate().objective());
        // A run under a theorem may overshoot, as heavy ball does, but it comes back.
        if (blowUp.isPresent() && !(Double.isFinite(last.certificate().objective()) && settled.isProven(steps))) {
            return diverged(trace, blowUp.getAsLong(), last.certificate().objective());
        }
        boolean met = last.met() && (goal.isWatched() || ending == Ending.STALLED);
        Optional<OptshException> miss = Optional.empty();
        if (!goal.hasBudget() && ending != Ending.CANCELLED) {
            miss = goal.obstacle(checkedPoint).or(() -> met ? Optional.empty() : Optional.of(stalled(last)));
        }
        Status status = ending == Ending.CANCELLED
                ? Status.INTERRUPTED
                : met && miss.isEmpty() ? Status.CONVERGED : Status.BUDGET;
        List<String> notes =
                status == Status.CONVERGED && goal.fallsBackOnGradient() && !goal.isClosedBy(last.certificate())
                        ? List.of("there is no certificate, so the run stopped at " + last.measure() + ".")
                        : List.of();
        return new Fit(
                settled, status, trace, last.certificate(), OptionalLong.empty(), session.runningLoss(), notes, miss);
    }

    private OptshException stalled(Goal.Check last) {
        return new OptshException(
                recipe.method().name() + " stalled at " + last.measure() + " after " + Numbers.count(steps)
                        + " steps, short of its target",
                recipe.choice().isPresent()
                        ? "Ask for less, as in `until gap < 1e-3`, add l2, or give T to take the point as it is."
                        : "Leave out `with` to let auto choose, ask for less, or give T to take the point as it is.");
    }

    private Fit diverged(List<Snapshot> trace, long step, double objective) {
        OptshException miss = new OptshException(
                recipe.method().name() + " diverged at step " + Numbers.count(step),
                recipe.plan().step() instanceof Step.Formula
                        ? "Take a shorter step, or write `step auto`."
                        : "The objective may have no minimum: add l2, or a domain such as ball(10).");
        return new Fit(
                settled,
                Status.DIVERGED,
                trace,
                Certificate.without(Double.isNaN(objective) ? Double.POSITIVE_INFINITY : objective, "the run diverged"),
                OptionalLong.of(step),
                OptionalDouble.empty(),
                List.of(),
                goal.hasBudget() ? Optional.empty() : Optional.of(miss));
    }

    private double seconds() {
        return (double) (System.nanoTime() - startNanos) / 1e9;
    }
}
