package dev.optsh.spark;

import dev.optsh.data.Chunk;
import dev.optsh.data.Pass;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import scala.Tuple2;

/** Runs Spark's jobs: sums in a fixed order, and failures as optsh's errors. */
final class Jobs {
    /** The most sums that one machine merges. More partitions are merged in groups first. */
    private static final int FAN_IN = 32;

    private Jobs() {}

    static <A extends Serializable> A fold(JavaRDD<Chunk> chunks, Pass<A> pass) {
        JavaRDD<A> sums = chunks.mapPartitions(own -> {
            A sum = pass.start();
            own.forEachRemaining(chunk -> pass.add(sum, chunk));
            return List.of(sum).iterator();
        });
        while (sums.getNumPartitions() > FAN_IN) {
            sums = mergeGroups(sums, pass);
        }
        return merge(collect(sums).iterator(), pass);
    }

    /** Spark's own trees merge in the order of arrival, which would change the bits from run to run. */
    private static <A extends Serializable> JavaRDD<A> mergeGroups(JavaRDD<A> sums, Pass<A> pass) {
        JavaRDD<Tuple2<Integer, Tuple2<Integer, A>>> byGroup = sums.mapPartitionsWithIndex(
                (part, sum) -> List.of(new Tuple2<>(part / FAN_IN, new Tuple2<>(part, sum.next())))
                        .iterator(),
                false);
        int groups = (sums.getNumPartitions() + FAN_IN - 1) / FAN_IN;
        return JavaPairRDD.fromJavaRDD(byGroup).groupByKey(groups).map(group -> {
            TreeMap<Integer, A> inOrder = new TreeMap<>();
            group._2().forEach(sum -> inOrder.put(sum._1(), sum._2()));
            return merge(inOrder.values().iterator(), pass);
        });
    }

    private static <A extends Serializable> A merge(Iterator<A> sums, Pass<A> pass) {
        A total = sums.next();
        sums.forEachRemaining(later -> pass.merge(total, later));
        return total;
    }

    static <T> List<T> collect(JavaRDD<T> small) {
        return run(small::collect);
    }

    /** Spark throws checked exceptions without declaring them. */
    static <T> T run(Callable<T> job) {
        try {
            return job.call();
        } catch (Exception failure) {
            throw explain(failure);
        }
    }

    private static OptshException explain(Throwable failure) {
        Throwable cause = failure;
        while (!(cause instanceof OptshException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        if (cause instanceof OptshException own) {
            return own;
        }
        String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        OptshException error;
        if (cause instanceof ClassNotFoundException
                || String.valueOf(failure).contains("SerializedLambda")
                || String.valueOf(failure).contains("not serializable")) {
            error = new OptshException(
                    "this Java code cannot be sent to the cluster",
                    "Write the loss as a formula, `loss NAME(p, y) = …`, or put it in a jar that the executors have.");
        } else {
            error = new OptshException(
                    "Spark failed: " + cause.getClass().getSimpleName() + ": " + message,
                    "Check the master, the executors' memory, and that every machine can reach the files.");
        }
        error.initCause(failure);
        return error;
    }
}
