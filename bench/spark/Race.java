package dev.optsh.spark;

import dev.optsh.Optsh;
import dev.optsh.data.Chunk;
import dev.optsh.data.Dataset;
import dev.optsh.linalg.SparseBlock;
import dev.optsh.model.Result;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.ml.classification.LinearSVC;
import org.apache.spark.ml.classification.LogisticRegression;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** optsh against MLlib on one cluster. Its arguments are a call of load and the strength of l2; it prints a line of JSON for each loss. */
public final class Race {
    private static final double ACCURACY = 1e-4;
    private static final int MOST_ITERATIONS = 400;

    private Race() {}

    public static void main(String[] arguments) throws InterruptedException {
        double strength = Double.parseDouble(arguments[1]);
        try (SparkCluster cluster = new SparkCluster("local-cluster[2,1,4096]")) {
            while (cluster.session().sparkContext().getExecutorIds().size() < 2) {
                Thread.sleep(50);
            }
            Optsh local = Optsh.create();
            Optsh spread = Optsh.create().add(cluster);
            local.eval(arguments[0]);
            spread.eval(arguments[0]);
            StructType schema =
                    new StructType().add("label", DataTypes.DoubleType).add("features", SQLDataTypes.VectorType());
            SparkExamples rows =
                    (SparkExamples) spread.get("data", Dataset.class).indexed();
            org.apache.spark.sql.Dataset<Row> table = cluster.session()
                    .createDataFrame(
                            rows.chunks()
                                    .flatMap(chunk -> IntStream.range(0, chunk.rows())
                                            .mapToObj(i -> RowFactory.create(chunk.y()[i], vector(chunk, i)))
                                            .iterator()),
                            schema)
                    .cache();
            for (String loss : List.of("logistic", "hinge")) {
                String problem = loss + " + l2(" + strength + ")";
                double optimum = local.minimize(problem).objective();
                // Each side's first run warms it. MLlib's also shows how many iterations it needs.
                double[] history = history(loss, strength, optimum * (1 + ACCURACY), table);
                int needed = IntStream.range(0, history.length)
                        .filter(k -> history[k] <= optimum * (1 + ACCURACY))
                        .findFirst()
                        .orElse(history.length - 1);
                long start = System.nanoTime();
                mllib(loss, strength, needed, table);
                double theirs = (System.nanoTime() - start) / 1e9;

                String statement = problem + " until gap < " + ACCURACY * optimum;
                spread.minimize(statement);
                spread.eval(arguments[0]);
                int before = cluster.session().sparkContext().dagScheduler().numTotalJobs();
                Result result = spread.minimize(statement);
                int rounds = cluster.session().sparkContext().dagScheduler().numTotalJobs() - before;
                if (result.objective() > optimum * (1 + ACCURACY)) {
                    throw new AssertionError("false gap at " + result.objective());
                }
                System.out.println(List.of(result.seconds(), rounds, theirs, needed, history[needed] / optimum - 1));
            }
        }
    }

    /** Runs ever longer, until the objective is reached or MLlib gives up. */
    private static double[] history(
            String loss, double strength, double goal, org.apache.spark.sql.Dataset<Row> table) {
        for (int iterations = 25; ; iterations *= 4) {
            double[] history = mllib(loss, strength, iterations, table);
            if (history[history.length - 1] <= goal || history.length <= iterations || iterations >= MOST_ITERATIONS) {
                return history;
            }
        }
    }

    private static Vector vector(Chunk chunk, int row) {
        if (!(chunk.x() instanceof SparseBlock sparse)) {
            return Vectors.dense(chunk.x().row(row));
        }
        int[] indices = new int[sparse.entries(row)];
        double[] values = new double[indices.length];
        sparse.copy(row, indices, values, 0);
        return Vectors.sparse(sparse.columns(), indices, values);
    }

    /** The objective after each iteration. With these settings it is optsh's own. */
    private static double[] mllib(
            String loss, double strength, int iterations, org.apache.spark.sql.Dataset<Row> table) {
        return loss.equals("hinge")
                ? new LinearSVC()
                        .setRegParam(strength)
                        .setFitIntercept(false)
                        .setStandardization(false)
                        .setMaxIter(iterations)
                        .setTol(0)
                        .fit(table)
                        .summary()
                        .objectiveHistory()
                : new LogisticRegression()
                        .setRegParam(strength)
                        .setFitIntercept(false)
                        .setStandardization(false)
                        .setMaxIter(iterations)
                        .setTol(0)
                        .fit(table)
                        .summary()
                        .objectiveHistory();
    }
}
