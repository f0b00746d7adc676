package dev.optsh.linalg;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Work on all cores: those of the calling thread's fork-join pool, else of the common one. Callers cut their work by its
 * size alone and combine the parts in order, so that the number of threads never changes a bit.
 */
public final class Parallel {
    private Parallel() {}

    public static void forEach(int tasks, IntConsumer task) {
        if (tasks == 1) {
            task.accept(0);
        } else {
            IntStream.range(0, tasks).parallel().forEach(task);
        }
    }

    /** The tasks' results, in order. */
    public static <T> List<T> map(int tasks, IntFunction<T> task) {
        if (tasks == 1) {
            return List.of(task.apply(0));
        }
        return IntStream.range(0, tasks).parallel().mapToObj(task).toList();
    }
}
