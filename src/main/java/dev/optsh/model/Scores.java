package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.data.Labels;
import dev.optsh.data.RemoteExamples;
import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Problem;
import dev.optsh.problem.RowLoss;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Term;
import dev.optsh.problem.ZeroOne;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How well a model does on labelled rows. Each score prepares the data's own columns as the training data was prepared,
 * and weighs the rows as their file does.
 */
public final class Scores {
    private Scores() {}

    /** The share of rows whose class is predicted. A regression on two labels predicts the nearer. */
    public static double accuracy(Model model, Dataset data) {
        Linear linear = classifier(model, "accuracy");
        return mean(
                Passes.sum(model.preparation().apply(data).indexed(), 2, (sums, chunk) -> {
                    double[] predicted = linear.predictions(chunk.x());
                    double[] y = chunk.y();
                    for (int i = 0; i < y.length; i++) {
                        sums[0] += predicted[i] == y[i] ? chunk.weight(i) : 0;
                        sums[1] += chunk.weight(i);
                    }
                }),
                data);
    }

    /** The root of the mean squared difference between prediction and label. */
    public static double rmse(Model model, Dataset data) {
        if (model.link().classifies()) {
            throw new OptshException(
                    "rmse scores predicted numbers, and this model predicts classes", "Use accuracy, auc or risk.");
        }
        Linear linear = model.linear();
        return Math.sqrt(mean(
                Passes.sum(model.preparation().apply(data).numeric(), 2, (sums, chunk) -> {
                    double[] predicted = linear.predictions(chunk.x());
                    double[] y = chunk.y();
                    for (int i = 0; i < y.length; i++) {
                        double error = chunk.weight(i) == 0 ? 0 : predicted[i] - y[i];
                        sums[0] += chunk.weight(i) * error * error;
                        sums[1] += chunk.weight(i);
                    }
                }),
                data));
    }

    /**
     * The chance that a positive row scores above a negative one, a tie counting half. With more classes, the mean of
     * that for each class in the data against the rest.
     */
    public static double auc(Model model, Dataset data) {
        Linear linear = classifier(model, "auc");
        Examples rows = model.preparation().apply(data).indexed();
        int outputs = linear.outputs();
        Passes.Columns ranked = chunk -> {
            double[][] all = Arrays.copyOf(
                    linear.link() == Link.SOFTMAX ? linear.probabilities(chunk.x()) : linear.scores(chunk.x()),
                    outputs + 2);
            all[outputs] = chunk.y();
            all[outputs + 1] =
                    IntStream.range(0, chunk.rows()).mapToDouble(chunk::weight).toArray();
            return all;
        };
        double[][] columns =
                rows instanceof RemoteExamples ? new double[0][] : Passes.collect(rows, outputs + 2, ranked);
        return IntStream.range(0, outputs)
                .mapToObj(k -> rows instanceof RemoteExamples remote
                        ? Area.of(remote, chunk -> againstRest(ranked.of(chunk), k))
                        : new Area().add(againstRest(columns, k)))
                .mapToDouble(Area::share)
                .filter(area -> !Double.isNaN(area))
                .average()
                .orElseThrow(() -> new OptshException(
                        "auc compares rows of two classes, and " + data.name() + " has only one",
                        "Score rows of both classes, or use accuracy."));
    }

    /** From columns of scores, classes and weights: score k, and the weights with a minus sign for the other classes. */
    private static double[][] againstRest(double[][] columns, int k) {
        int outputs = columns.length - 2;
        int positive = outputs == 1 ? 1 : k;
        double[] signed = new double[columns[k].length];
        Arrays.setAll(signed, i -> (columns[outputs][i] == positive ? 1 : -1) * columns[outputs + 1][i]);
        return new double[][] {columns[k], signed};
    }

    /** The mean loss, without penalties. For one class against the rest it is summed over the classes. */
    public static double risk(Model model, Dataset data, Term loss) {
        Linear linear = model.linear();
        if (!loss.needsData()) {
            throw new OptshException(loss.name() + " is no loss on rows", "Name a loss, as in risk(r, data, hinge).");
        }
        if (loss instanceof ZeroOne && (linear.outputs() > 1 || !linear.link().classifies())) {
            return 1 - accuracy(model, data);
        }
        if (loss instanceof Softmax
                ? linear.outputs() == 1
                : linear.outputs() > 1 && !(loss.classifies() && linear.link() != Link.SOFTMAX)) {
            throw new OptshException(
                    loss.name() + " does not fit a model with "
                            + (linear.outputs() == 1 ? "one score" : "a score for each class"),
                    "Use the loss that it was trained with, or zero_one.");
        }
        Dataset prepared = model.preparation().apply(data);
        if (loss instanceof Loss scalar) {
            Linear scoring = loss.classifies() && linear.outputs() == 1 ? classifier(model, loss.name()) : linear;
            return scalarRisk(scoring, prepared, scalar);
        }
        Examples rows = Problem.of(loss).on(prepared).instances(null).get(0).rows();
        RowLoss rowLoss = RowLoss.of(loss, prepared.d(), linear.outputs(), loss instanceof Softmax);
        double[] point = loss instanceof Softmax ? linear.point() : linear.weights()[0];
        return mean(
                Passes.sum(rows, 2, (sums, chunk) -> {
                    sums[0] += rowLoss.total(chunk, point);
                    sums[1] += IntStream.range(0, chunk.rows())
                            .mapToDouble(chunk::weight)
                            .sum();
                }),
                data);
    }

    private static double scalarRisk(Linear linear, Dataset prepared, Loss loss) {
        return mean(
                Passes.sum(loss.classifies() ? prepared.indexed() : prepared.numeric(), 2, (sums, chunk) -> {
                    double[][] scores = linear.scores(chunk.x());
                    for (int k = 0; k < scores.length; k++) {
                        int positive = scores.length == 1 ? 1 : k;
                        sums[0] += loss.total(
                                scores[k], loss.classifies() ? chunk.relabel(y -> y == positive ? 1 : -1) : chunk);
                    }
                    sums[1] += IntStream.range(0, chunk.rows())
                            .mapToDouble(chunk::weight)
                            .sum();
                }),
                prepared);
    }

    /** The model's arithmetic as a choice of class, where a regression on two labels turns halfway between them. */
    private static Linear classifier(Model model, String score) {
        Linear linear = model.linear();
        if (linear.link().classifies()) {
            return linear;
        }
        Labels labels = model.preparation().labels();
        List<String> classes = labels.classes();
        if (linear.link() != Link.IDENTITY || classes.size() != 2) {
            throw new OptshException(
                    score + " scores predicted classes, and this model predicts numbers",
                    "Use rmse, or risk with a regression loss.");
        }
        double sign = Math.signum(labels.stored(1) - labels.stored(0));
        double halfway = (labels.stored(0) + labels.stored(1)) / 2;
        return new Linear(
                Link.MARGIN,
                new double[][] {
                    Arrays.stream(linear.weights()[0]).map(w -> sign * w).toArray()
                },
                new double[] {sign * (linear.intercepts()[0] - halfway)});
    }

    private static double mean(double[] totalAndWeight, Dataset data) {
        if (totalAndWeight[1] == 0) {
            throw new OptshException(
                    "every row of " + data.name() + " has weight 0", "Score rows that weigh something.");
        }
        return totalAndWeight[0] / totalAndWeight[1];
    }
}
