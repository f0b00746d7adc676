package dev.optsh.solve.dual;

import dev.optsh.data.Examples;
import dev.optsh.linalg.Gram;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Run;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Instance;
import dev.optsh.problem.L1Ball;
import dev.optsh.problem.Simplex;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The interior-point method on the rows near their kinks and the columns that may have a weight. Whatever was wrongly
 * left out joins them, and the method starts again. A step is one of its iterations.
 */
final class WorkingSets extends Stepwise {
    /** The most columns whose Newton system is factorised. */
    static final int WIDEST = 3000;

    /** So few columns are all kept. */
    private static final int NARROW = 200;

    private static final int FIRST_COLUMNS = 1500;

    private static final int ITERATIONS = 25;

    private final Kinks kinks;

    /** For each column, a bound on the loss's partial derivative. */
    private final double[] pulls;

    private final double lossAtZero;
    private final boolean[] keptRows;
    private final boolean[] keptColumns;
    private boolean whole;
    private Relaxation relaxation;
    private double[] guessed = {};
    private double[] best;
    private double[] bestResiduals;
    private double bestObjective;
    private double[] multipliers;
    private double gap = Double.POSITIVE_INFINITY;

    /** Starts from a guess inside the domain, and the given number of rows that are nearest their kinks there. */
    WorkingSets(Run run, double[] guess, int rows) {
        super(run);
        this.kinks = Kinks.of(instance, instance.rows().totalWeight());
        this.pulls = pulls(instance, kinks);
        this.lossAtZero = kinks.value(kinks.residuals(run.vector()));
        this.keptRows = new boolean[kinks.size()];
        this.keptColumns = new boolean[instance.columns()];
        this.best = guess;
        this.bestResiduals = kinks.residuals(guess);
        this.bestObjective = objective(guess, bestResiduals);
        this.multipliers = new double[kinks.size()];
        double[] sizes = new double[keptColumns.length];
        for (int j = 0; j < sizes.length; j++) {
            sizes[j] = isNeeded(instance, j) ? Double.POSITIVE_INFINITY : Math.abs(guess[j]) * pulls[j];
        }
        keepLargest(sizes, Math.max(1, width(instance, guess)), keptColumns);
        keepNearest(bestResiduals, rows);
        relaxation = relax(bestResiduals);
    }

    /** How many columns it would begin with. */
    static int width(Instance instance, double[] guess) {
        int needed = 0;
        int used = 0;
        for (int j = 0; j < instance.columns(); j++) {
            needed += isNeeded(instance, j) ? 1 : 0;
            used += isNeeded(instance, j) || guess[j] != 0 ? 1 : 0;
        }
        // Without l2, a guess has many small weights that the answer lacks.
        return instance.penalty().l2() > 0 ? used : Math.max(needed, Math.min(used, FIRST_COLUMNS));
    }

    /** Whether the column must be kept whatever the guess says. */
    private static boolean isNeeded(Instance instance, int column) {
        Domain domain = instance.domain();
        boolean sparse = domain instanceof L1Ball
                || domain instanceof Simplex
                || domain.equals(Box.NONNEGATIVE)
                || instance.penalty().l1() > 0;
        return instance.columns() <= NARROW
                || !sparse
                || (domain instanceof Box box && !box.side(column).contains(0));
    }

    /** About how many products one solve of that size takes. */
    static double cost(Instance instance, double rows, double width) {
        Examples all = instance.rows();
        double entries = (double) all.entries() / (double) all.rows() * Math.sqrt(width / instance.columns());
        return ITERATIONS
                * (rows * (Gram.cost(Math.min(entries, width), width) + 60) + width * width * (10 + width / 40));
    }

    /** Σ |slope|·|x| ≤ √(Σ |slope|)·√(Σ |slope|·x²) */
    private static double[] pulls(Instance instance, Kinks kinks) {
        double[] steepest = new double[kinks.size()];
        Arrays.setAll(steepest, i -> Math.max(-kinks.low()[i], kinks.high()[i]));
        double total = Vectors.sum(steepest);
        double[] pulls = instance.rows()
                .sum(
                        instance.columns(),
                        (sum, chunk) -> chunk.x().addSquares(LinearMap.Data.of(chunk, steepest), sum, 0));
        Arrays.setAll(pulls, j -> Math.sqrt(total * Math.max(0, pulls[j])));
        return pulls;
    }

    private double objective(double[] point, double[] residuals) {
        return kinks.value(residuals) + instance.penalty().value(point, instance.weights());
    }

    /** Adds so many of the rows that are left out, nearest to their kinks first. */
    private void keepNearest(double[] residuals, int count) {
        double[] nearness = new double[residuals.length];
        Arrays.setAll(nearness, i -> 1 / Math.abs(residuals[i]));
        keepLargest(nearness, 2L * count > residuals.length ? residuals.length : count, keptRows);
    }

    private static void keepLargest(double[] scores, int count, boolean[] kept) {
        double[] sorted = IntStream.range(0, scores.length)
                .filter(i -> !kept[i] && scores[i] > 0)
                .mapToDouble(i -> scores[i])
                .sorted()
                .toArray();
        double least = count >= sorted.length ? 0 : sorted[sorted.length - count];
        for (int i = 0; i < scores.length; i++) {
            kept[i] |= scores[i] > 0 && scores[i] >= least;
        }
    }

    /** The problem on the kept rows and columns, with the other rows on the sides where these residuals put them. */
    private Relaxation relax(double[] residuals) {
        guessed = new double[residuals.length];
        Arrays.setAll(guessed, i -> keptRows[i] ? 0 : kinks.slope(i, residuals[i]));
        int[] rows = IntStream.range(0, keptRows.length)
                .filter(i -> keptRows[i] && kinks.low()[i] < kinks.high()[i])
                .toArray();
        int[] columns = IntStream.range(0, keptColumns.length)
                .filter(j -> keptColumns[j])
                .toArray();
        whole = count(keptRows) == keptRows.length && columns.length == keptColumns.length;
        double[] keptPulls = Arrays.stream(columns).mapToDouble(j -> pulls[j]).toArray();
        return new Relaxation(instance, kinks, rows, guessed, new Restraints(instance, columns, keptPulls, lossAtZero));
    }

    private static int count(boolean[] kept) {
        int count = 0;
        for (boolean one : kept) {
            count += one ? 1 : 0;
        }
        return count;
    }

    @Override
    boolean step() {
        boolean moved = relaxation.iterate();
        double tolerance = Math.max(run.targetGap(bestObjective), 1e-13 * lossAtZero);
        if (moved && !whole && relaxation.gap() > tolerance / 4) {
            return true;
        }
        multipliers = relaxation.multipliers();
        double[] point = relaxation.point();
        double[] pushed = instance.hasProx() ? settle(point) : point;
        double[] residuals = kinks.residuals(point);
        double objective = objective(point, residuals);
        if (objective <= bestObjective) {
            best = point;
            bestResiduals = residuals;
            bestObjective = objective;
        }
        gap = Math.min(relaxation.gap(), bestObjective);
        boolean moreRows = !whole && widenRows(residuals, tolerance);
        boolean moreColumns = widenColumns(pushed);
        if (!moreRows && !moreColumns) {
            return moved;
        }
        gap = bestObjective;
        if (count(keptColumns) > WIDEST) {
            return false;
        }
        relaxation = relax(bestResiduals);
        return true;
    }

    /**
     * An interior point is never exactly at 0 or on a wall. This puts each weight there that a proximal step would,
     * and returns that step's end.
     */
    private double[] settle(double[] point) {
        int d = instance.columns();
        double[] force = run.vector();
        kinks.rows().addRows(multipliers, force);
        instance.addRidge(point, force);
        double[] metric = new double[d];
        double[] pushed = new double[d];
        double typical = Vectors.largest(pulls, d) + Double.MIN_NORMAL;
        for (int j = 0; j < d; j++) {
            double pull = pulls[j] > 0 ? pulls[j] : Math.max(typical, 1);
            metric[j] = pull * pull / (lossAtZero > 0 ? lossAtZero : 1)
                    + instance.penalty().l2();
            pushed[j] = point[j] - force[j] / metric[j];
        }
        Domain domain = instance.domain();
        domain.prox(pushed, d, instance.penalty().l1(), metric);
        for (int j = 0; j < d; j++) {
            boolean onWall = domain instanceof Box box
                    && (pushed[j] == box.side(j).low()
                            || pushed[j] == box.side(j).high());
            point[j] = pushed[j] == 0 ? 0 : onWall ? pushed[j] : point[j];
            pushed[j] = Math.abs(pushed[j]) * Math.sqrt(metric[j]);
        }
        if (domain instanceof Simplex) {
            // A projection would lift the zeros along with the rest.
            Box.NONNEGATIVE.project(point, d);
            double sum = Vectors.norm1(point, d);
            if (sum > 0) {
                Vectors.scale(1 / sum, point, d);
                return pushed;
            }
        }
        domain.project(point, d);
        return pushed;
    }

    /** Keeps more rows if those on the wrong side of their kinks cost too much. */
    private boolean widenRows(double[] residuals, double tolerance) {
        double[] costs = new double[residuals.length];
        Arrays.setAll(costs, i -> keptRows[i] ? 0 : (kinks.slope(i, residuals[i]) - guessed[i]) * residuals[i]);
        if (Vectors.sum(costs) <= tolerance / 4) {
            return false;
        }
        int kept = count(keptRows);
        boolean few = Arrays.stream(costs).filter(cost -> cost > 0).count() <= kept;
        if (few) {
            keepLargest(costs, kept, keptRows);
        }
        keepNearest(bestResiduals, few ? kept / 4 + 1 : 2 * kept + 1);
        if (2 * count(keptRows) > keptRows.length) {
            Arrays.fill(keptRows, true);
        }
        return true;
    }

    private boolean widenColumns(double[] pushed) {
        int kept = count(keptColumns);
        if (kept < keptColumns.length) {
            keepLargest(pushed, Math.max(NARROW / 2, kept / 2), keptColumns);
        }
        return count(keptColumns) > kept;
    }

    @Override
    public double[] point() {
        return best.clone();
    }

    @Override
    public Optional<double[]> multipliers() {
        return Optional.of(Kinks.unweighted(instance, multipliers));
    }

    @Override
    public Optional<Estimate> estimate() {
        return Optional.of(new Estimate(bestObjective, gap));
    }
}
