package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/**
 * Rows with a name and the meaning of their labels. A data set never changes: it keeps its source columns beside its
 * transforms, so that a part of it, or another model, can prepare them afresh.
 */
public final class Dataset {
    /** Where the rows came from, and what was asked of their weights. */
    private record History(
            RowSet rows,
            boolean heldOut,
            boolean balanced,
            @Nullable Synthetic distribution) {}

    private final Source source;
    private final Preparation preparation;
    private final History history;

    /** The features with the source's own weights. A table that is only there to be predicted never needs its own. */
    private @Nullable Examples features;

    private @Nullable Examples balancedFeatures;

    private Dataset(Source source, Preparation preparation, History history, @Nullable Examples features) {
        this.source = source;
        this.preparation = preparation;
        this.history = history;
        this.features = features;
    }

    public static Dataset of(Source source) {
        Preparation plain = new Preparation(source.columns(), List.of(), source.labels());
        return new Dataset(source, plain, new History(RowSet.all(source.rows()), false, false, null), null);
    }

    /** Shares the rows, whose labels are numbers. */
    public static Dataset of(String name, Examples examples) {
        return of(Source.of(name, examples));
    }

    /** Copies the rows of x, with y as their labels. */
    public static Dataset of(double[][] x, double[] y) {
        return of(ArraySource.of(x, y, null));
    }

    /** Copies the rows of x, with y as their labels and a weight for each. */
    public static Dataset of(double[][] x, double[] y, double[] weights) {
        return of(ArraySource.of(x, y, weights));
    }

    /** Copies the rows of x, with the names of their classes. */
    public static Dataset of(double[][] x, List<String> y) {
        return of(ArraySource.of(x, y, null));
    }

    public String name() {
        return source.name();
    }

    /** The number of rows; {@link StreamExamples#UNKNOWN} for a stream. */
    public long n() {
        return source.rows().rows();
    }

    public int d() {
        return preparation.features();
    }

    /** The features' names. */
    public List<String> columns() {
        return preparation.columns().featureNames();
    }

    public Source source() {
        return source;
    }

    public Preparation preparation() {
        return preparation;
    }

    /** The classes that {@link #indexed} counts: the training data's, if these rows were prepared for a model. */
    public Labels labels() {
        return preparation.labels();
    }

    public boolean isLabelled() {
        return source.labels().kind() != Labels.Kind.NONE;
    }

    public boolean isStream() {
        return source.rows() instanceof StreamExamples;
    }

    public RowSet rowSet() {
        return history.rows;
    }

    /** Whether these rows are the test part of a split. */
    public boolean isHeldOut() {
        return history.heldOut;
    }

    public boolean isBalanced() {
        return history.balanced;
    }

    /** The distribution of synthetic rows. Its weights are those of the features before any transform. */
    public Optional<Synthetic> distribution() {
        return Optional.ofNullable(history.distribution);
    }

    /** The rows, with labels as the source stores them. For work that does not look at labels. */
    public synchronized Examples examples() {
        if (!history.balanced) {
            return features();
        }
        if (balancedFeatures == null) {
            balancedFeatures = Balance.apply(features(), classCount(), indexer());
        }
        return balancedFeatures;
    }

    private synchronized Examples features() {
        if (features == null) {
            if (!preparation.imputes()) {
                Encoding.requireComplete(preparation.columns(), source);
            }
            Examples rows = Encoding.apply(preparation.columns(), source);
            for (Transform transform : preparation.transforms()) {
                rows = transform.apply(rows);
            }
            features = rows;
        }
        return features;
    }

    /** The rows with the file's numbers as labels, for regression. */
    public Examples numeric() {
        Labels own = requireLabels();
        if (!own.isNumeric()) {
            throw new OptshException(
                    "the labels of " + name() + " are classes, not numbers: " + Texts.listed(own.classes()),
                    "Use a classification loss such as hinge or logistic, or give each class a number: load(…, labels=[0, 1"
                            + (own.classes().size() > 2 ? ", …" : "") + "]).");
        }
        return examples();
    }

    /** How many classes the labels name. Labels that are measurements are an error: see {@link Labels#hasClasses}. */
    public int classCount() {
        requireLabels();
        if (!labels().hasClasses()) {
            throw new OptshException(
                    "the labels of " + name() + " are measurements, not classes",
                    "Use a regression loss such as squared. Classes are text, any two numbers, or up to "
                            + Numbers.count(Limits.CLASSES) + " whole numbers.");
        }
        return labels().classes().size();
    }

    /** The rows labelled 0, 1, … by class. Of two classes, 1 is the positive one. */
    public Examples indexed() {
        Examples.LabelMap indexer = indexer();
        return examples().relabel(indexer);
    }

    /** The rows labelled +1 in the given class and −1 in every other. */
    public Examples oneAgainstRest(int positiveClass) {
        Examples.LabelMap indexer = indexer();
        double[] signs = new double[classCount()];
        for (int k = 0; k < signs.length; k++) {
            signs[k] = k == positiveClass ? 1 : -1;
        }
        return examples().relabel(y -> signs[(int) indexer.apply(y)]);
    }

    private Examples.LabelMap indexer() {
        classCount();
        return labels().indexer(source.labels(), name());
    }

    private Labels requireLabels() {
        if (!isLabelled()) {
            List<String> names = source.columns() instanceof Columns.Table table ? table.names() : List.of("y");
            throw new OptshException(
                    name() + " was loaded without a label",
                    "Name the column to predict, as in load(…, label=" + Texts.quoted(names.getLast())
                            + "). The columns are " + Texts.listed(names) + ".");
        }
        return source.labels();
    }

    /** A dense copy of the features. */
    public DMatrixRMaj matrix() {
        MemoryExamples rows = inMemory(features());
        Limits.requireMemory((double) n() * d(), "a dense matrix of " + name());
        if (n() * d() > Limits.ROWS_IN_MEMORY) {
            throw new OptshException(
                    name() + " is too large for one matrix", "Take fewer rows, as in draw(data, 1000).");
        }
        DMatrixRMaj matrix = new DMatrixRMaj(rows.size(), d());
        for (Chunk chunk : rows.chunks()) {
            for (int i = 0; i < chunk.rows(); i++) {
                chunk.x().addTo(i, 1, matrix.data, (int) (chunk.firstRow() + i) * matrix.numCols);
            }
        }
        return matrix;
    }

    /** A copy of the labels as the source stores them, which {@code source().labels().name(…)} spells. */
    public double[] storedLabels() {
        requireLabels();
        MemoryExamples rows = inMemory(source.rows());
        double[] y = new double[rows.size()];
        for (Chunk chunk : rows.chunks()) {
            System.arraycopy(chunk.y(), 0, y, (int) chunk.firstRow(), chunk.rows());
        }
        return y;
    }

    private MemoryExamples inMemory(Examples rows) {
        if (rows instanceof MemoryExamples memory) {
            return memory;
        }
        throw isStream()
                ? StreamExamples.needsAllRows()
                : new OptshException(
                        "this needs the rows of " + name() + " in this process, and they are spread over a cluster",
                        "There, use split, the transforms, minimize, crossval, path, the scores and save. Or run without --spark.");
    }

    /** Each feature with mean 0 and variance 1, dividing by the total weight. A constant feature becomes 0. */
    public Dataset standardize() {
        List<Transform> transforms = preparation.transforms();
        boolean done = !transforms.isEmpty() && transforms.getLast() instanceof Standardize;
        return done ? this : then(Standardize.fit(features()), features());
    }

    /** Each row with length 1. */
    public Dataset normalize() {
        return then(new Normalize(), features());
    }

    /** Each missing number as its column's mean. It comes before any other transform. */
    public Dataset fillMissing() {
        if (!preparation.transforms().isEmpty()) {
            return this;
        }
        Examples rows = Encoding.apply(preparation.columns(), source);
        return then(Impute.fit(rows), rows);
    }

    private Dataset then(Transform transform, Examples rows) {
        List<Transform> transforms = new ArrayList<>(preparation.transforms());
        transforms.add(transform);
        Preparation longer = new Preparation(preparation.columns(), transforms, labels());
        return new Dataset(source, longer, history, transform.apply(rows));
    }

    /** The rows weighted so that every class weighs the same, and all together as much as before. */
    public Dataset balance() {
        History weighted = new History(history.rows, history.heldOut, true, history.distribution);
        Dataset balanced = new Dataset(source, preparation, weighted, features());
        balanced.examples();
        return balanced;
    }

    /** See {@link Split#of}. */
    public Split split(double share, long seed) {
        return Split.of(this, share, seed);
    }

    /** Draws rows with replacement. They keep their weights, and the transforms as they were fitted here. */
    public Dataset draw(long n, long seed) {
        MemoryExamples rows = inMemory(source.rows());
        if (n < 1 || n > Limits.ROWS_IN_MEMORY) {
            throw new OptshException(
                    "cannot draw " + Texts.counted(n, "row"),
                    "Draw from 1 to " + Numbers.count(Limits.ROWS_IN_MEMORY) + ".");
        }
        Limits.requireMemory((double) n * (2 + (double) rows.entries() / rows.size()), "a draw of so many rows");
        SplittableRandom random = new SplittableRandom(seed);
        int[] picked = new int[(int) n];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = random.nextInt(rows.size());
        }
        Dataset drawn = select(name() + ", drawn", picked);
        drawn.examples();
        return drawn;
    }

    /** Fresh rows from the distribution of these synthetic ones, with the transforms as they were fitted here. */
    public Dataset population(long n, long seed) {
        Synthetic distribution = distribution()
                .orElseThrow(() -> new OptshException(
                        name() + " is not synthetic, so its distribution is unknown",
                        "Hold rows out instead: train, test = split(data, 0.8)."));
        // An odd number is never that of the training rows, sample 0.
        Dataset fresh = distribution.sample(n, 2 * seed + 1);
        return new Dataset(fresh.source.with("population", fresh.source.rows()), preparation, fresh.history, null);
    }

    Dataset drawnFrom(Synthetic distribution) {
        return new Dataset(source, preparation, new History(history.rows, false, false, distribution), features);
    }

    Dataset select(String name, int[] rows) {
        Examples picked = inMemory(source.rows()).gather(rows);
        return with(name, picked, history.rows.select(rows));
    }

    Dataset with(String name, Examples rows) {
        return with(name, rows, RowSet.all(rows));
    }

    private Dataset with(String name, Examples rows, RowSet which) {
        History part = new History(which, false, history.balanced, history.distribution);
        return new Dataset(source.with(name, rows), preparation, part, null);
    }

    /** The same kinds of transform, fitted to these rows alone. */
    Dataset refit() {
        if (preparation.transforms().isEmpty()) {
            return this;
        }
        Dataset fitted =
                new Dataset(source, new Preparation(preparation.columns(), List.of(), labels()), history, null);
        Examples rows = Encoding.apply(preparation.columns(), source);
        for (Transform transform : preparation.transforms()) {
            fitted = fitted.then(transform.refit(rows), rows);
            rows = fitted.features();
        }
        return fitted;
    }

    Dataset heldOutFrom(Dataset train) {
        return new Dataset(
                source, train.preparation, new History(history.rows, true, false, history.distribution), null);
    }

    Dataset preparedBy(Preparation training) {
        History unweighted = new History(history.rows, history.heldOut, false, history.distribution);
        Source labelled = source.labelledBy(training.labels().column());
        if (training.equals(preparation)) {
            return new Dataset(source, training, unweighted, features());
        }
        if (source.missing().isEmpty() || training.imputes() || !preparation.imputes()) {
            return new Dataset(labelled, training, unweighted, null);
        }
        // Training had nothing to fill in, and these rows were loaded with means of their own.
        Impute own = Impute.fit(Encoding.apply(training.columns(), source));
        List<Transform> transforms = new ArrayList<>(List.of(own));
        transforms.addAll(training.transforms());
        return new Dataset(
                source, new Preparation(training.columns(), transforms, training.labels()), unweighted, null);
    }

    @Override
    public String toString() {
        return name() + " (" + (isStream() ? "a stream" : Numbers.count(n())) + " × " + Numbers.count(d()) + ")";
    }
}
