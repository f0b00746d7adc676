package dev.optsh.jshell;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Decides when to brake. A block's thread is interrupted first, so that a solve that it has started can return its
 * result. A solver that is calling lambdas ends by itself unless one of them hangs, so it is given longer.
 */
final class Stopper {
    private static final long BLOCK_GRACE_MILLIS = 300;
    private static final long SOLVER_GRACE_MILLIS = 700;

    private final Brake brake;
    private @Nullable Thread inBlock;
    private boolean asked;
    private long round;

    Stopper(Brake brake) {
        this.brake = brake;
    }

    /** Calls a snippet. The thread is interrupted only in here: that would close the compiler's files. */
    @Nullable
    Object call(Method snippet) throws InvocationTargetException {
        try {
            enter();
            return snippet.invoke(null);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        } finally {
            leave();
        }
    }

    private synchronized void enter() throws InvocationTargetException {
        if (asked) {
            throw new InvocationTargetException(new Brake.Stopped());
        }
        inBlock = Thread.currentThread();
    }

    private synchronized void leave() {
        inBlock = null;
        if (asked) {
            Thread.interrupted();
        }
    }

    synchronized void interrupt() {
        if (asked) {
            brake.engage();
        }
        asked = true;
        if (inBlock != null) {
            inBlock.interrupt();
        }
        long meant = round;
        long grace = inBlock != null ? BLOCK_GRACE_MILLIS : SOLVER_GRACE_MILLIS;
        CompletableFuture.delayedExecutor(grace, TimeUnit.MILLISECONDS, Runnable::run)
                .execute(() -> brakeIfStillIn(meant));
    }

    private synchronized void brakeIfStillIn(long meant) {
        if (round == meant) {
            brake.engage();
        }
    }

    synchronized void resume() {
        asked = false;
        round++;
        brake.release();
    }
}
