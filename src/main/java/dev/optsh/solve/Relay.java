package dev.optsh.solve;

import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Runs sequential steps on two cores, which take turns at legs of them: while one computes, the other fetches the rows
 * of its own next leg. The steps and their order stay the same, and so do the bits.
 */
final class Relay {
    /** One core's part. Each stage but {@link #prepare} runs for one leg at a time, in the legs' order. */
    interface Runner {
        /** Draws the rows of so many steps. */
        void draw(int steps);

        /** Gets the rows ready; {@code waiting} if there is time to spare before they are used. */
        void prepare(boolean waiting);

        /** Takes the steps, and returns how many it could. */
        int run();

        /** Does what the next leg need not wait for. */
        void record();
    }

    private static final int SPINS_BEFORE_YIELD = 1 << 10;
    private static final long FINISHED = Long.MAX_VALUE;

    private final long steps;
    private final int leg;
    private long claimed;

    // The leg whose turn it is to run, and to record. Writing one hands the state over to the other core.
    private final AtomicLong running = new AtomicLong();
    private final AtomicLong recording = new AtomicLong();

    private long taken;
    private volatile @Nullable Throwable failure;

    private Relay(long steps, int leg) {
        this.steps = steps;
        this.leg = leg;
    }

    /** Takes so many steps, with the partner if there is one and a core is free for it. Returns how many it took. */
    static long run(long steps, int leg, Runner runner, @Nullable Runner partner) {
        Relay relay = new Relay(steps, leg);
        boolean shares = partner != null && steps > 2L * leg && !ForkJoinTask.inForkJoinPool();
        ForkJoinTask<?> task = shares && partner != null
                ? ForkJoinTask.adapt(() -> relay.runLegs(partner)).fork()
                : null;
        relay.runLegs(runner);
        if (task != null && !task.tryUnfork()) {
            task.quietlyJoin();
        }
        if (relay.failure instanceof Error error) {
            throw error;
        }
        if (relay.failure instanceof RuntimeException exception) {
            throw exception;
        }
        return relay.taken;
    }

    private void runLegs(Runner runner) {
        try {
            for (long mine = claim(runner); mine != FINISHED; mine = claim(runner)) {
                runner.prepare(recording.get() < mine);
                if (await(running, mine) == FINISHED) {
                    return;
                }
                taken += runner.run();
                running.set(taken == (mine + 1) * leg ? mine + 1 : FINISHED);
                await(recording, mine);
                runner.record();
                recording.compareAndSet(mine, mine + 1);
            }
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
            running.set(FINISHED);
            recording.set(FINISHED);
        }
    }

    private synchronized long claim(Runner runner) {
        if (claimed * leg >= steps || running.get() == FINISHED) {
            return FINISHED;
        }
        runner.draw((int) Math.min(leg, steps - claimed * leg));
        return claimed++;
    }

    @SuppressWarnings("ThreadPriorityCheck") // A turn comes within microseconds: too soon to park for.
    private long await(AtomicLong turn, long mine) {
        for (int spins = 0; failure == null; spins++) {
            long now = turn.get();
            if (now >= mine) {
                return now;
            }
            if (spins < SPINS_BEFORE_YIELD) {
                Thread.onSpinWait();
            } else {
                Thread.yield();
            }
        }
        return FINISHED;
    }
}
