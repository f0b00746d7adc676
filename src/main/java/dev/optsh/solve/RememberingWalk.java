package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Kernels;
import dev.optsh.linalg.SparseBlock;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Observer;
import dev.optsh.problem.Box;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Metric;
import dev.optsh.problem.Softmax;
import java.util.Arrays;
import java.util.Optional;
import org.ejml.data.DMatrixSparseCSC;

/**
 * The steps of {@link VarianceReduced}. On sparse rows a step moves only the row's own columns, each as many times
 * further as it is rare, which is right on average (Pedregosa, Leblond and Lacoste-Julien's sparse proximal SAGA).
 */
final class RememberingWalk extends Walk {
    private static final int WINDOW = 16;

    private final Session session;
    private final Instance instance;
    private final MemoryExamples rows;
    private final boolean remembersDraws;
    private final int batch;

    /** The slopes of each row in turn, one for each output. */
    private final double[] remembered;

    /** The loss's gradient, by the remembered slopes. */
    private final double[] mean;

    /** For sparse steps, 1 over the share of the rows' weight that holds each column; else empty. */
    private final double[] rarities;

    private final double[] changes;
    private final double[] direction;
    private final Window window = new Window(WINDOW);
    private int used;

    RememberingWalk(Session session, boolean remembersDraws) {
        super(session);
        this.session = session;
        this.instance = session.instance();
        this.rows = (MemoryExamples) instance.rows();
        this.remembersDraws = remembersDraws;
        this.batch = ((Batch.Of) session.recipe().batch()).rows();
        this.remembered = new double[Math.multiplyExact(rows.size(), instance.outputs())];
        this.mean = session.vector();
        this.changes = new double[instance.outputs()];
        this.direction = session.vector();
        boolean sparse = batch == 1
                && path.sum.length == 0
                && instance.domain() instanceof Box
                && session.recipe().metric() instanceof Metric.Euclidean
                && rows.chunks().stream().allMatch(chunk -> chunk.x() instanceof SparseBlock);
        this.rarities = sparse ? rarities(rows) : new double[0];
    }

    private static double[] rarities(MemoryExamples rows) {
        double[] weights = rows.sum(rows.columns(), (sum, chunk) -> {
            for (int i = 0; i < chunk.rows(); i++) {
                double weight = chunk.weight(i);
                chunk.x().forEach(i, (column, value) -> sum[column] += weight);
            }
        });
        return Arrays.stream(weights)
                .map(weight -> weight > 0 ? rows.totalWeight() / weight : 0)
                .toArray();
    }

    @Override
    long walk(long steps) {
        Observer observer = session.recipe().plan().observer();
        long epoch = Math.max(1, rows.size() / batch);
        for (long taken = 0; taken < steps; taken++) {
            if (path.steps == 0) {
                settleEmptyColumns();
            }
            if (!remembersDraws && path.steps % epoch == 0) {
                rememberAll();
            }
            double step = session.step(path.steps + 1);
            if (!(rarities.length > 0 ? stepSparsely(step) : stepWholly(step))) {
                return taken;
            }
            path.steps++;
            if (observer != null) {
                observer.observe(path.steps, path.w.clone());
            }
        }
        return steps;
    }

    /** No sparse step ever reaches them, and only the penalty has a say. */
    private void settleEmptyColumns() {
        for (int j = 0; rarities.length > 0 && !instance.penalty().isNone() && j < instance.weights(); j++) {
            if (rarities[j % rarities.length] == 0) {
                path.w[j] = ((Box) instance.domain()).side(j).clamp(0);
            }
        }
    }

    private void rememberAll() {
        double[] sum = rows.sum(mean.length, (total, chunk) -> {
            double[] slopes = new double[changes.length];
            for (int i = 0; i < chunk.rows(); i++) {
                slopesOf(chunk, i, slopes);
                System.arraycopy(slopes, 0, remembered, place(chunk, i), slopes.length);
                add(chunk, i, chunk.weight(i) / rows.totalWeight(), slopes, total);
            }
        });
        Vectors.copy(sum, mean);
    }

    /** Returns whether the numbers are still finite. */
    private boolean stepWholly(double step) {
        double weight = path.weigh();
        if (weight > 0) {
            Vectors.axpy(weight, path.w, path.sum);
        }
        Arrays.fill(direction, 0);
        for (int left = batch; left > 0; left--) {
            int k = draw();
            add(window.chunks[k], window.rows[k], window.factors[k] / batch, changes, direction);
            Vectors.axpy(1.0 / batch, mean, direction);
            remember(k);
        }
        instance.addRidge(path.w, direction);
        session.descend(path.w, step, direction);
        return Vectors.dot(path.w, path.w) <= Double.MAX_VALUE;
    }

    private boolean stepSparsely(double nominal) {
        int drawn = draw();
        double step = nominal * window.factors[drawn];
        int row = window.rows[drawn];
        DMatrixSparseCSC stored = ((SparseBlock) window.blocks[drawn]).transposed();
        Box box = (Box) instance.domain();
        double l1 = instance.penalty().l1();
        double l2 = instance.penalty().l2();
        double[] w = path.w;
        double size = 0;
        for (int k = 0; k < changes.length; k++) {
            for (int e = stored.col_idx[row]; e < stored.col_idx[row + 1]; e++) {
                int j = k * rarities.length + stored.nz_rows[e];
                double stride = step * rarities[stored.nz_rows[e]];
                double moved = w[j] - step * changes[k] * stored.nz_values[e] - stride * mean[j];
                moved = (l1 > 0 ? Vectors.shrink(moved, stride * l1) : moved) / (1 + stride * l2);
                w[j] = box.isEverywhere() ? moved : box.side(j).clamp(moved);
                size += moved * moved;
            }
            if (instance.intercept()) {
                w[instance.weights() + k] -= step * (changes[k] + mean[instance.weights() + k]);
            }
        }
        remember(drawn);
        return size <= Double.MAX_VALUE;
    }

    /** Returns the next row's place in the window, and leaves in {@link #changes} how its slopes have changed. */
    private int draw() {
        if (used == window.size) {
            oracle.draws().draw(window, WINDOW);
            window.load(oracle.draws().unitWeight());
            window.fetch(0, WINDOW);
            used = 0;
        }
        slopesOf(window.chunks[used], window.rows[used], changes);
        int place = place(window.chunks[used], window.rows[used]);
        for (int k = 0; k < changes.length; k++) {
            changes[k] -= remembered[place + k];
        }
        return used++;
    }

    private void remember(int drawn) {
        if (remembersDraws) {
            Chunk chunk = window.chunks[drawn];
            int row = window.rows[drawn];
            add(chunk, row, chunk.weight(row) / rows.totalWeight(), changes, mean);
            Kernels.axpy(1, changes, 0, remembered, place(chunk, row), changes.length);
        }
    }

    private int place(Chunk chunk, int row) {
        return ((int) chunk.firstRow() + row) * changes.length;
    }

    private void slopesOf(Chunk chunk, int row, double[] slopes) {
        for (int k = 0; k < slopes.length; k++) {
            slopes[k] = chunk.x().dot(row, path.w, k * instance.columns())
                    + (instance.intercept() ? path.w[instance.weights() + k] : 0);
        }
        if (chunk.weight(row) == 0) {
            Arrays.fill(slopes, 0);
        } else if (instance.term() instanceof Loss loss) {
            slopes[0] = loss.slope(slopes[0], chunk.y()[row]);
        } else {
            Softmax.toSlopes(slopes, (int) chunk.y()[row]);
        }
    }

    /** sum += factor·(the gradient of a row with these slopes) */
    private void add(Chunk chunk, int row, double factor, double[] slopes, double[] sum) {
        for (int k = 0; k < slopes.length; k++) {
            chunk.x().addTo(row, factor * slopes[k], sum, k * instance.columns());
            if (instance.intercept()) {
                sum[instance.weights() + k] += factor * slopes[k];
            }
        }
    }

    /** The point's own slopes prove more than any remembered ones. */
    @Override
    public Optional<double[]> multipliers() {
        return Optional.empty();
    }
}
