package dev.optsh.solve;

import dev.optsh.linalg.Block;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Metric;
import java.util.Optional;

/** SGD at the cost of the drawn rows' entries alone, with l2, a ball and any average. */
final class LazySgd implements Iteration {
    private final Oracle oracle;
    private final Draws draws;
    private final Steps schedule;
    private final Trajectory path;
    private final ScaledPoint w;
    private final Loss loss;
    private final double l2;
    private final double radius;
    private final int columns;
    private final boolean intercept;

    // The rows of the current batch, with the multiple of each that the step adds to w.
    private final Block[] blocks;
    private final int[] rows;
    private final double[] moves;

    /** ‖w‖², kept up to date only in a ball. */
    private double squaredNorm;

    private boolean diverged;

    LazySgd(Session session) {
        Instance instance = session.instance();
        int batch = ((Batch.Of) session.recipe().batch()).rows();
        this.oracle = session.oracle();
        this.draws = oracle.draws();
        this.schedule = session.schedule();
        this.path = session.trajectory();
        this.columns = instance.columns();
        this.w = new ScaledPoint(path, columns);
        this.loss = (Loss) instance.term();
        this.l2 = instance.penalty().l2();
        this.radius = instance.domain() instanceof Ball ball ? ball.radius() : Double.POSITIVE_INFINITY;
        this.intercept = instance.intercept();
        this.blocks = new Block[batch];
        this.rows = new int[batch];
        this.moves = new double[batch];
        this.squaredNorm = Vectors.squaredNorm(path.w, columns);
    }

    static boolean fits(Recipe recipe) {
        Instance instance = recipe.instance();
        return instance.term() instanceof Loss
                && instance.penalty().l1() == 0
                && (instance.domain().isEverywhere() || instance.domain() instanceof Ball)
                && recipe.batch() instanceof Batch.Of batch
                // A batch with more entries than there are columns gains nothing from laziness.
                && (batch.rows() == 1
                        || (double) batch.rows() * (double) instance.rows().entries()
                                < (double) instance.columns()
                                        * (double) instance.rows().rows())
                && recipe.step() instanceof StepRule.Scheduled
                && recipe.metric() instanceof Metric.Euclidean
                && recipe.plan().noise() == 0
                && recipe.plan().observer() == null;
    }

    @Override
    public long advance(long steps) {
        for (long taken = 0; taken < steps; taken++) {
            if (!step(schedule.at(path.steps + 1))) {
                diverged = true;
                return taken;
            }
            path.steps++;
        }
        return steps;
    }

    /** Returns whether the numbers are still finite. */
    private boolean step(double eta) {
        double b = intercept ? path.w[columns] : 0;
        double weight = path.weigh();
        w.accumulate(weight);
        double dot = 0;
        double interceptMove = 0;
        for (int k = 0; k < rows.length; k++) {
            draws.next();
            blocks[k] = draws.chunk().x();
            rows[k] = draws.row();
            dot = w.dot(blocks[k], rows[k]);
            moves[k] = -eta * draws.factor() * oracle.slope(loss, dot + b) / rows.length;
            interceptMove += moves[k];
        }
        if (!(dot * dot + interceptMove * interceptMove <= Double.MAX_VALUE)) {
            return false;
        }
        double decay = 1 - eta * l2;
        w.scale(decay);
        squaredNorm *= decay * decay;
        for (int k = 0; k < rows.length; k++) {
            if (moves[k] != 0) {
                if (radius < Double.POSITIVE_INFINITY) {
                    double overlap = rows.length == 1 ? decay * dot : w.dot(blocks[k], rows[k]);
                    squaredNorm += moves[k] * (2 * overlap + moves[k] * blocks[k].squaredNorm(rows[k]));
                }
                w.add(blocks[k], rows[k], moves[k]);
            }
        }
        if (squaredNorm > radius * radius) {
            w.scale(radius / Math.sqrt(squaredNorm));
            squaredNorm = radius * radius;
        }
        if (intercept) {
            if (weight > 0) {
                path.sum[columns] += weight * b;
            }
            path.w[columns] = b + interceptMove;
        }
        return true;
    }

    @Override
    public double[] point() {
        double[] iterate = path.w.clone();
        double[] sum = path.sum.clone();
        w.writeOut(iterate, sum);
        return path.result(iterate, sum);
    }

    @Override
    public boolean diverged() {
        return diverged;
    }

    @Override
    public Optional<double[]> multipliers() {
        return oracle.multipliers();
    }
}
