package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.problem.Squared;
import dev.optsh.problem.Term;
import java.util.Locale;

/** One of the {@link Scores}, by name. */
public enum Score {
    ACCURACY,
    AUC,
    RMSE,
    RISK;

    /** What a model of this loss is usually judged by. */
    public static Score usual(Term loss) {
        return loss.classifies() ? ACCURACY : loss instanceof Squared ? RMSE : RISK;
    }

    /** The loss is the one that {@link #RISK} averages. */
    public double of(Model model, Dataset data, Term loss) {
        return switch (this) {
            case ACCURACY -> Scores.accuracy(model, data);
            case AUC -> Scores.auc(model, data);
            case RMSE -> Scores.rmse(model, data);
            case RISK -> Scores.risk(model, data, loss);
        };
    }

    /** Nothing beats or loses to NaN. */
    boolean beats(double score, double other) {
        return (this == ACCURACY || this == AUC) ? score > other + 1e-12 : score < other;
    }

    /** As the language writes it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
