package dev.optsh.model;

import dev.optsh.problem.Logistic;
import dev.optsh.problem.Poisson;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Term;

/** What a model makes of its scores ⟨w, x⟩ + b. */
public enum Link {
    /** The score is the prediction. */
    IDENTITY,
    /** The score is the logarithm of the prediction. */
    EXP,
    /** The scores pick a class, and say nothing of its probability. */
    MARGIN,
    /** Each score is the log-odds of its class against the rest. */
    LOGISTIC,
    /** The scores are the classes' log-probabilities, but for a shift. */
    SOFTMAX;

    static Link of(Term term) {
        if (term instanceof Softmax) {
            return SOFTMAX;
        }
        if (term.classifies()) {
            return term instanceof Logistic ? LOGISTIC : MARGIN;
        }
        return term instanceof Poisson ? EXP : IDENTITY;
    }

    public boolean classifies() {
        return this != IDENTITY && this != EXP;
    }

    public boolean givesProbabilities() {
        return this == LOGISTIC || this == SOFTMAX;
    }

    /** How many scores a row has: one tells two classes apart. */
    int outputs(int classes) {
        return this == SOFTMAX || (classifies() && classes > 2) ? classes : 1;
    }
}
