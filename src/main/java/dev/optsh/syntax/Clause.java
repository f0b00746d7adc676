package dev.optsh.syntax;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One part of a problem or of a {@code minimize}. Each condition of an {@code until} is a clause of its own. */
public record Clause(Form form, @Nullable Expr operand, Span span) {
    /** The words that can start a clause. */
    public static List<String> firstWords() {
        return Arrays.stream(Form.values())
                .map(form -> form.words.split("[ =]", 2)[0])
                .distinct()
                .toList();
    }

    /** Every way to write a clause. Forms that set the same thing exclude one another. */
    public enum Form {
        ON("on", "the data"),
        OVER("over", "the domain"),
        INTERCEPT("intercept", "the intercept"),
        WITH("with", "the method"),
        STEP("step", "the step"),
        STEP_AUTO("step auto", "the step"),
        STEP_LINESEARCH("step linesearch", "the step"),
        AVERAGE("average", "the returned point"),
        AVERAGE_WEIGHTED("average weighted", "the returned point"),
        AVERAGE_SUFFIX("average suffix", "the returned point"),
        LAST("last", "the returned point"),
        STEPS("T=", "the number of steps"),
        EPOCHS("epochs", "the number of steps"),
        UNTIL_BOUND("until bound <", "the number of steps"),
        UNTIL_GAP("until gap <", "the gap to reach"),
        UNTIL_GRAD("until grad <", "the gradient norm to reach"),
        UNTIL_SECONDS("until seconds >", "the time limit"),
        BATCH("batch", "the batch size"),
        BATCH_ALL("batch all", "the batch size"),
        SAMPLE_IID("sample iid", "the sampling"),
        SAMPLE_SHUFFLE("sample shuffle", "the sampling"),
        SAMPLE_CYCLIC("sample cyclic", "the sampling"),
        SAMPLE_ONCE("sample once", "the sampling"),
        NOISE("noise", "the noise"),
        PRECONDITION("precondition", "the preconditioner"),
        PRECONDITION_DIAGONAL("precondition diagonal", "the preconditioner"),
        PRECONDITION_HESSIAN("precondition hessian", "the preconditioner"),
        FROM("from", "the start"),
        SEED("seed", "the seed"),
        OBSERVE("observe", "the observer");

        private final String words;
        private final String sets;

        Form(String words, String sets) {
            this.words = words;
            this.sets = sets;
        }

        /** What is written before the operand, if there is one. */
        public String words() {
            return words;
        }

        public String sets() {
            return sets;
        }
    }
}
