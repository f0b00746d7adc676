package dev.optsh.model;

import dev.optsh.data.Columns;
import dev.optsh.data.Impute;
import dev.optsh.data.Standardize;
import dev.optsh.data.Texts;
import dev.optsh.data.Transform;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A model as LIBLINEAR's {@code predict} reads it: weights of the source's own columns, numbered from 1. */
final class LiblinearWriter {
    private static final String KEEP_JSON = ", or leave out format= to save the model as JSON.";

    private final String solver;
    private final List<String> labels = new ArrayList<>();
    private final double[][] weights;
    private final double[] intercepts;

    /** Throws if the format cannot say what the model does. */
    LiblinearWriter(Model model) {
        requireNumberedFromOne(model.preparation().columns());
        for (String name : model.classes()) {
            double label = Texts.number(name);
            if (label != (int) label) {
                throw new OptshException(
                        "LIBLINEAR's classes are whole numbers, and this model has " + Texts.listed(model.classes()),
                        "Train on numbered classes, as in load(…, labels=[0, 1])" + KEEP_JSON);
            }
            labels.add(Integer.toString((int) label));
        }
        double[][] w = model.weights();
        double[] b = model.intercepts();
        List<Transform> transforms = model.preparation().transforms();
        for (int t = transforms.size() - 1; t >= 0; t--) {
            fold(transforms.get(t), w, b);
        }
        boolean twoClasses = labels.size() == 2;
        if (twoClasses) {
            // It gives its first label to a positive score.
            Collections.reverse(labels);
        }
        if (twoClasses && w.length == 2) {
            Vectors.axpy(-1, w[0], w[1]);
            w = new double[][] {w[1]};
            b = new double[] {b[1] - b[0]};
        }
        this.weights = w;
        this.intercepts = b;
        // The solver's name tells `predict` only whether to classify, and whether scores are log-odds.
        this.solver = switch (model.link()) {
            case IDENTITY -> "L2R_L2LOSS_SVR";
            case MARGIN -> "L2R_L1LOSS_SVC_DUAL";
            case LOGISTIC -> "L2R_LR";
            case SOFTMAX -> twoClasses ? "L2R_LR" : "MCSVM_CS";
            case EXP ->
                throw new OptshException(
                        "LIBLINEAR cannot predict the exponential of a score, as poisson does",
                        "Train with another loss" + KEEP_JSON);
        };
    }

    private static void requireNumberedFromOne(Columns columns) {
        if (columns instanceof Columns.Table table && table.hasText()) {
            throw new OptshException(
                    "LIBLINEAR cannot read the text columns of this model",
                    "Save the data as LIBSVM and train on that file" + KEEP_JSON);
        }
        if (columns instanceof Columns.Numbered numbered && numbered.firstIndex() == 0) {
            throw new OptshException(
                    "LIBLINEAR refuses index 0, which this model's training file has",
                    "Save the data as LIBSVM and train on that file" + KEEP_JSON);
        }
    }

    /** Makes weights of a transform's output into weights of its input. A LIBSVM file has no missing numbers. */
    private static void fold(Transform transform, double[][] w, double[] b) {
        if (transform instanceof Standardize scale) {
            for (int k = 0; k < w.length; k++) {
                for (int j = 0; j < w[k].length; j++) {
                    w[k][j] = scale.deviations()[j] == 0 ? 0 : w[k][j] / scale.deviations()[j];
                    b[k] -= w[k][j] * scale.means()[j];
                }
            }
        } else if (!(transform instanceof Impute)) {
            throw new OptshException(
                    "a LIBLINEAR model cannot " + transform.name() + " its rows",
                    "Save the transformed data as LIBSVM and train on that file" + KEEP_JSON);
        }
    }

    void write(OutputStream stream) throws IOException {
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.US_ASCII));
        boolean biased = !Vectors.isZero(intercepts, intercepts.length);
        int features = weights[0].length;
        out.write("solver_type " + solver + "\nnr_class " + Math.max(2, labels.size()) + "\n");
        out.write(labels.isEmpty() ? "" : "label " + String.join(" ", labels) + "\n");
        out.write("nr_feature " + features + "\nbias " + (biased ? 1 : -1) + "\nw\n");
        for (int j = 0; j < features + (biased ? 1 : 0); j++) {
            for (int k = 0; k < weights.length; k++) {
                out.write(Numbers.exact(j < features ? weights[k][j] : intercepts[k]));
                out.write(k + 1 < weights.length ? ' ' : '\n');
            }
        }
        out.flush();
    }
}
