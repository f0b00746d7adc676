package dev.optsh.solve;

import dev.optsh.data.Examples;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Recipe;
import dev.optsh.problem.Instance;
import dev.optsh.problem.VectorFunction;
import java.util.Map;
import java.util.TreeMap;

/** When a run with a target looks at its point, and when it gives up. Both depend on steps, never on the clock. */
final class Pace {
    /** A few seconds of arithmetic, in entries read. */
    private static final double PATIENT_WORK = 4e9;

    private static final double PATIENT_PASSES = 1000;

    /** A pass this cheap can be spent on a check almost every step. */
    private static final double CHEAP_PASS = 1e5;

    /** Past its patience, a run goes on only if its present rate meets the target in this many times its steps. */
    private static final double HOPE = 30;

    private final double stepsPerPass;
    private final boolean isCheap;
    private final double patience;
    private final TreeMap<Long, Double> bestExcess = new TreeMap<>();
    private double best = Double.POSITIVE_INFINITY;

    Pace(Recipe recipe) {
        Instance instance = recipe.instance();
        Examples rows = instance.examples();
        double size = instance.size();
        double pass = 200
                + (instance.term() instanceof VectorFunction function
                        ? function.cost(instance.size())
                        : size
                                + instance.outputs()
                                        * ((double) instance.rows().entries()
                                                + 10.0
                                                        * (double)
                                                                instance.rows().rows()));
        this.stepsPerPass = rows != null && recipe.batch() instanceof Batch.Of batch
                ? Math.max(1, (double) rows.rows() / batch.rows())
                : 1;
        this.isCheap = pass < CHEAP_PASS;
        this.patience = stepsPerPass * Math.max(PATIENT_PASSES, PATIENT_WORK / (pass + 50 * stepsPerPass));
    }

    long nextCheck(long steps) {
        return steps + (long) (isCheap ? stepsPerPass + (double) steps / 64 : 4 * stepsPerPass + (double) steps / 8);
    }

    /** Notes that the run is so many times its target away, and says whether to go on. */
    boolean hopes(long steps, double excess) {
        best = Math.min(best, Double.isNaN(excess) ? best : excess);
        bestExcess.put(steps, best);
        if ((double) steps < patience) {
            return true;
        }
        Map.Entry<Long, Double> earlier = bestExcess.floorEntry(steps / 2);
        double gainPerDoubling = earlier == null ? 0 : Math.log(earlier.getValue() / best);
        double doublingsLeft = Math.log(HOPE * patience / (double) steps) / Math.log(2);
        return gainPerDoubling * doublingsLeft > Math.log(best) && doublingsLeft > 0;
    }
}
