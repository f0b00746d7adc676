package dev.optsh.model;

import dev.optsh.data.Columns;
import dev.optsh.data.Labels;
import dev.optsh.data.Limits;
import dev.optsh.data.Preparation;
import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/** Reads a model that LIBLINEAR's {@code train} wrote: words of a header, and then the weights feature by feature. */
final class LiblinearReader {
    static final String FIRST_WORD = "solver_type";

    private final String text;
    private final String name;

    /** Where the last word began and ended. */
    private int start;

    private int end;

    LiblinearReader(String text, String name) {
        this.text = text;
        this.name = name;
    }

    Model read() {
        expect(FIRST_WORD);
        String solver = word();
        Link link = link(solver);
        expect("nr_class");
        int count = whole(2, link.classifies() ? Limits.CLASSES : 2, "the number of classes");
        List<String> classes = new ArrayList<>();
        if (link.classifies()) {
            expect("label");
            while (classes.size() < count) {
                classes.add(Integer.toString(whole(Integer.MIN_VALUE, Integer.MAX_VALUE, "a label")));
            }
        }
        expect("nr_feature");
        int features = whole(0, Limits.FEATURES, "the number of features");
        int stored = count > 2 || solver.equals("MCSVM_CS") ? count : 1;
        if (2L * features * stored > text.length()) {
            throw damaged(
                    "it claims " + Texts.counted((long) features * stored, "weight") + ", more than it has room for");
        }
        expect("bias");
        double bias = number();
        expect("w");

        int outputs = link.outputs(count);
        double[][] weights = new double[outputs][features];
        double[] intercepts = new double[outputs];
        for (int j = 0; j < features + (bias >= 0 ? 1 : 0); j++) {
            // Of two weight vectors for two classes, LIBLINEAR predicts by the first alone.
            for (int k = 0; k < stored; k++) {
                double weight = number();
                if (k < outputs && j < features) {
                    weights[k][j] = weight;
                } else if (k < outputs) {
                    intercepts[k] = bias * weight;
                }
            }
        }
        if (!word().isEmpty()) {
            throw damaged("it has more weights than its header says");
        }
        if (classes.size() == 2) {
            putGreaterSecond(classes, weights[0], intercepts);
        }
        Preparation preparation = new Preparation(
                new Columns.Numbered(features, 1), List.of(), new Labels("y", Labels.Kind.NUMBERS, classes));
        Provenance made =
                new Provenance(solver, "", 0, "", OptionalDouble.empty(), OptionalDouble.empty(), "LIBLINEAR");
        return ModelFiles.checked(name, () -> new Model(preparation, new Linear(link, weights, intercepts), made));
    }

    /** LIBLINEAR's positive class is the first that it lists, and optsh's the greater. */
    private static void putGreaterSecond(List<String> classes, double[] weights, double[] intercept) {
        if (Integer.parseInt(classes.get(0)) > Integer.parseInt(classes.get(1))) {
            Collections.reverse(classes);
        } else {
            Vectors.scale(-1, weights);
            // The least nudge keeps a score of exactly 0, as that of an empty row, with the label that LIBLINEAR gives.
            intercept[0] = Math.nextUp(-intercept[0]);
        }
    }

    private Link link(String solver) {
        return switch (solver) {
            case "L2R_LR", "L1R_LR", "L2R_LR_DUAL" -> Link.LOGISTIC;
            case "L2R_L2LOSS_SVC_DUAL", "L2R_L2LOSS_SVC", "L2R_L1LOSS_SVC_DUAL", "L1R_L2LOSS_SVC", "MCSVM_CS" ->
                Link.MARGIN;
            case "L2R_L2LOSS_SVR", "L2R_L2LOSS_SVR_DUAL", "L2R_L1LOSS_SVR_DUAL" -> Link.IDENTITY;
            default ->
                throw new OptshException(
                        name + " is of the solver type " + Texts.quoted(solver) + ", which optsh does not read",
                        "Train a classifier or a regression: -s 0 to 7, or 11 to 13.",
                        place());
        };
    }

    /** The next word; empty at the end. */
    private String word() {
        start = end;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        end = start;
        while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
            end++;
        }
        return text.substring(start, end);
    }

    private void expect(String keyword) {
        if (!word().equals(keyword)) {
            throw unexpected("`" + keyword + "`");
        }
    }

    private double number() {
        double number = Texts.number(word());
        if (Double.isNaN(number)) {
            throw unexpected("a finite number");
        }
        return number;
    }

    private int whole(int least, int most, String what) {
        double number = number();
        if (number != Math.rint(number) || number < least || number > most) {
            throw unexpected(
                    what + ", a whole number from " + Numbers.count(least) + " to " + Numbers.count(most) + ",");
        }
        return (int) number;
    }

    private OptshException unexpected(String wanted) {
        return damaged("it needs " + wanted + " here, and "
                + (start == end ? "is cut short" : "has " + Texts.quoted(text.substring(start, end))));
    }

    private OptshException damaged(String reason) {
        return ModelFiles.damaged(name, reason, place());
    }

    private OptshException.Place place() {
        int lineStart = text.lastIndexOf('\n', start - 1) + 1;
        long line = 1 + text.chars().limit(lineStart).filter(c -> c == '\n').count();
        return ModelFiles.place(
                name,
                line,
                start - lineStart + 1,
                text.substring(lineStart).lines().findFirst().orElse(""));
    }
}
