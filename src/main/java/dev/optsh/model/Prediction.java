package dev.optsh.model;

import dev.optsh.data.Labels;
import dev.optsh.linalg.Block;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a model says of one row. */
public final class Prediction {
    private final Model model;
    private final Block row;
    private final double predicted;

    Prediction(Model model, Block row) {
        this.model = model;
        this.row = row;
        this.predicted = model.linear().predictions(row)[0];
    }

    /** The predicted class as the training file spelled it, or the predicted number as text. */
    public String label() {
        return model.link().classifies() ? model.classes().get((int) predicted) : Numbers.exact(predicted);
    }

    /** The predicted number, or the predicted class where the training file's classes are numbers. */
    public double value() {
        Labels labels = model.preparation().labels();
        if (model.link().classifies() && !labels.isNumeric()) {
            throw new OptshException("this model's classes are text, not numbers", "Call label().");
        }
        return model.link().classifies() ? labels.stored((int) predicted) : predicted;
    }

    /** ⟨w, x⟩ + b for each of the model's weight vectors. */
    public double[] scores() {
        return Arrays.stream(model.linear().scores(row))
                .mapToDouble(one -> one[0])
                .toArray();
    }

    /** The probability of each class, in the model's order. */
    public Map<String, Double> probabilities() {
        double[][] shares = model.probabilistic().probabilities(row);
        Map<String, Double> byClass = new LinkedHashMap<>();
        for (int k = 0; k < shares.length; k++) {
            byClass.put(model.classes().get(k), shares[k][0]);
        }
        return byClass;
    }

    @Override
    public String toString() {
        return label();
    }
}
