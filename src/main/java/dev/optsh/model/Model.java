package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.data.Labels;
import dev.optsh.data.Preparation;
import dev.optsh.data.RowEncoder;
import dev.optsh.data.Texts;
import dev.optsh.data.file.AtomicFile;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Plan;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Weights, with the way from a file's own columns to their features and from their scores to the file's labels. A model
 * never changes, so threads can share it.
 *
 * <pre>{@code
 * Model model = Model.load(Path.of("model.json"));
 * String species = model.predict(Map.of("island", "Dream", "mass", 3700)).label();
 * }</pre>
 */
public final class Model {
    private final Preparation preparation;
    private final Linear linear;
    private final Provenance provenance;
    private final RowEncoder encoder;

    Model(Preparation preparation, Linear linear, Provenance provenance) {
        requireFit(preparation, linear);
        this.preparation = preparation;
        this.linear = linear;
        this.provenance = provenance;
        this.encoder = preparation.rowEncoder();
    }

    /** The model of a point that was found for the plan on the data. */
    static Model of(Plan plan, Dataset data, double[] point, Outcome outcome) {
        Link link = Link.of(plan.problem().objective().term());
        int outputs = link.outputs(data.labels().classes().size());
        // A stream may have grown wider than its first rows.
        int columns = point.length / outputs - (plan.problem().intercept() ? 1 : 0);
        return new Model(
                data.preparation().withFeatures(columns),
                Linear.of(link, point, columns, outputs),
                Provenance.of(plan, data, outcome));
    }

    private static void requireFit(Preparation preparation, Linear linear) {
        Labels labels = preparation.labels();
        List<String> classes = labels.classes();
        if (linear.link().classifies() && classes.size() < 2) {
            throw unfit("it classifies, and has fewer than two classes");
        }
        if (new HashSet<>(classes).size() < classes.size()) {
            throw unfit("it names a class twice");
        }
        if (labels.isNumeric() && classes.stream().anyMatch(name -> Double.isNaN(Texts.number(name)))) {
            throw unfit("its classes should be numbers, and are " + Texts.listed(classes));
        }
        int outputs = linear.link().outputs(classes.size());
        if (linear.outputs() != outputs || linear.intercepts().length != outputs) {
            throw unfit("it needs " + Texts.counted(outputs, "weight vector") + " and as many intercepts, and has "
                    + linear.outputs() + " and " + linear.intercepts().length);
        }
        for (double[] w : linear.weights()) {
            if (w.length != preparation.features()) {
                throw unfit("it has " + Texts.counted(w.length, "weight") + " for "
                        + Texts.counted(preparation.features(), "feature"));
            }
            if (!Vectors.isFinite(w) || !Vectors.isFinite(linear.intercepts())) {
                throw unfit("a weight or an intercept is not a finite number");
            }
        }
    }

    static OptshException unfit(String reason) {
        return new OptshException(reason, "Train and save the model again.");
    }

    /** Reads a model file: optsh's own JSON, or LIBLINEAR's text. It runs no code from the file. */
    public static Model load(Path file) {
        return ModelFiles.read(file);
    }

    /** Writes the model as JSON. Whatever happens, the file is either the old one or the whole new one. */
    public void save(Path file) {
        AtomicFile.write(file, out -> JsonModelFile.write(this, out));
    }

    /** The same in LIBLINEAR's format, with {@code standardize} folded into the weights. */
    public void saveForLiblinear(Path file) {
        LiblinearWriter writer = new LiblinearWriter(this);
        AtomicFile.write(file, writer::write);
    }

    /** For the numbers of the training file's columns, in order and untransformed, with NaN for a missing one. */
    public Prediction predict(double... row) {
        return new Prediction(this, encoder.encode(row));
    }

    /** For a sparse row, indexed as in the training file. */
    public Prediction predict(int[] indices, double[] values) {
        return new Prediction(this, encoder.encode(indices, values));
    }

    /** For a table's cells by column name: each a number, text, or null where it is missing. */
    public Prediction predict(Map<String, ? extends @Nullable Object> row) {
        return new Prediction(this, encoder.encode(row));
    }

    /** For each row in order, the predicted number, or the index of the predicted class among {@link #classes}. */
    public double[] predict(Dataset data) {
        Linear carried = linear;
        return Passes.collect(
                preparation.apply(data).examples(), 1, chunk -> new double[][] {carried.predictions(chunk.x())})[0];
    }

    /** For each of the {@link #classes}, its probability in each row. */
    public double[][] probabilities(Dataset data) {
        Linear carried = probabilistic();
        return Passes.collect(
                preparation.apply(data).examples(), classes().size(), chunk -> carried.probabilities(chunk.x()));
    }

    Linear probabilistic() {
        if (!link().givesProbabilities()) {
            throw new OptshException(
                    "this model gives no probabilities: only logistic and softmax fit them",
                    "Train with logistic or softmax, or use predict.");
        }
        return linear;
    }

    public Link link() {
        return linear.link();
    }

    /** The labels that it can predict, of which the second of two is the positive one; none for a regression. */
    public List<String> classes() {
        return link().classifies() ? preparation.labels().classes() : List.of();
    }

    /** A copy of the weights: a vector for each class, or a single one for two classes or a regression. */
    public double[][] weights() {
        return Arrays.stream(linear.weights()).map(double[]::clone).toArray(double[][]::new);
    }

    /** A new array of the weights, one class after another. */
    public double[] w() {
        return Arrays.copyOf(linear.point(), linear.outputs() * preparation.features());
    }

    public double[] intercepts() {
        return linear.intercepts().clone();
    }

    public Preparation preparation() {
        return preparation;
    }

    public Provenance provenance() {
        return provenance;
    }

    Linear linear() {
        return linear;
    }
}
