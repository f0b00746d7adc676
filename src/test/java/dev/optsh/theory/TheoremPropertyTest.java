package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.Optsh;
import dev.optsh.model.verify.Verification;
import dev.optsh.plan.Monitor;
import dev.optsh.problem.Hinge;
import dev.optsh.problem.Poisson;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Squared;
import dev.optsh.problem.Term;
import dev.optsh.testing.RandomRows;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On random problems, with weights, noise, batches, starts and preconditioners, no run breaks its promise. */
class TheoremPropertyTest {
    private static final int TRIALS = Integer.getInteger("optsh.seeds", 6);

    /** Of the alternatives in braces, each trial takes one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        lipschitz-average  | {hinge;absolute;logistic;squared;softmax;quantile(0.8)} {;+ l1(0.1);+ l2(0.1)} over BOUNDED with sgd RANDOM {;precondition diagonal} {;from w} step R/(G*sqrt(T)) average
        lipschitz-average  | {hinge;absolute;logistic;quantile(0.8)} {over BOUNDED;+ l1(0.1);+ l2(0.1)} intercept with sgd RANDOM step 0.05 average
        smooth-descent     | {logistic;squared_hinge;huber(1)} {over BOUNDED;+ l1(0.05);+ l2(0.1)} intercept with gd {;precondition diagonal} step 1/beta
        nesterov           | {logistic;squared_hinge;huber(1)} {over BOUNDED;+ l1(0.05);+ l2(0.1)} intercept with nesterov {;precondition diagonal}
        any-step-average   | {hinge;huber(1);squared_hinge;softmax} {;+ l1(0.1)} over BOUNDED with sgd RANDOM {;precondition diagonal} {;from w} {step 1/t;step 0.3/t^0.3;step 0.1} average
        lipschitz-last     | {hinge;absolute;logistic} {;+ l2(0.1)} over BOUNDED with sgd RANDOM {;from w} step {D/G;0.5}/sqrt(t) last
        strong-average     | {hinge;logistic;absolute;softmax} + l2(0.3) {;+ l1(0.1)} {;over nonnegative;over BOUNDED} with sgd RANDOM step 1/(lambda*t) average
        strong-last        | {hinge;squared;absolute} + l2(0.3) over BOUNDED with sgd RANDOM {;from w} step {1;3}/(lambda*t)
        strong-distance    | {hinge;logistic;huber(1)} + l2(0.3) over BOUNDED with sgd RANDOM {;precondition diagonal} {;from w} step {1;3}/(lambda*t)
        strong-smooth-last | {logistic;huber(1);softmax} + l2(1) {;over ball(9)} with sgd RANDOM step 1/(lambda*t)
        strong-weighted    | {hinge;logistic;absolute} + l2(0.3) {;over BOUNDED} with sgd RANDOM step 2/(lambda*(t+1)) average weighted
        smooth-bounded     | {logistic;squared;squared_hinge;softmax;huber(1)} {over BOUNDED;+ l2(0.1)} with sgd {;batch 3} {;precondition diagonal} {;from w} step {0.1;0.9}/beta_row average
        smooth-descent     | {logistic;squared;huber(1);softmax;poisson} {;+ l1(0.05)} over BOUNDED with gd {;precondition diagonal} {;from w} step {1;0.3}/beta
        strong-linear      | {logistic + l2(0.1);squared;squared intercept;squared + l1(0.1) + l2(0.1)} {;over BOUNDED} with gd PRECONDITION {;from w} step 1/beta
        pl-linear          | {wavy from [3];wavy from [-9];squared intercept;logistic + l2(0.1) precondition hessian} with gd step {1;0.3}/beta
        stationary         | {wavy from [5];logistic intercept;softmax intercept;squared precondition diagonal;huber(1) + l2(1) intercept} with gd step {1;0.3}/beta
        nesterov           | {logistic;squared_hinge;softmax} {over BOUNDED;+ l1(0.05)} with nesterov(momentum="fista") {;precondition diagonal} {;from w} step {1;0.5}/beta
        nesterov-strong    | {logistic;squared;huber(1)} + l2(0.3) {;+ l1(0.05)} {;over BOUNDED} with nesterov{;(momentum=0.97)} PRECONDITION {;from w}
        heavy-ball         | squared {;+ l2(0.1)} {;intercept} with heavyball{;(momentum=0.95)} {;precondition diagonal} {;from w}
        adagrad            | {hinge;absolute;squared;softmax} {;+ l1(0.1);+ l2(0.1)} over {box(-1, 1);box(0.5, 2)} with adagrad RANDOM {;from w} {;step 0.2} average
        """)
    void theMeasuredErrorStaysUnderTheBound(String theorem, String pattern) {
        Random random = new Random(theorem.hashCode());
        Optsh optsh = Lecture.open();
        for (int trial = 0; trial < TRIALS; trial++) {
            String run =
                    draw(pattern, random) + " T=" + (theorem.startsWith("nesterov") ? 300 : 100) + " seed " + trial;
            Term term = run.startsWith("softmax")
                    ? new Softmax()
                    : run.matches("(hinge|logistic|squared_hinge).*")
                            ? new Hinge()
                            : run.startsWith("poisson") ? new Poisson() : new Squared();
            int d = 2 + random.nextInt(3);
            RandomRows.Storage storage = List.of(RandomRows.Storage.values()).get(trial % 3);
            optsh.set("data", RandomRows.of(term, 60, d, storage, random.nextBoolean(), 0.5, random));
            optsh.set(
                    "w",
                    random.doubles(term instanceof Softmax ? 3L * d : d, -2, 2).toArray());

            Verification.Options options = new Verification.Options(8, Optional.of(theorem), Optional.empty());
            Verification verification = Verification.of(optsh.minimize(run), options, Monitor.silent());
            assertThat(verification.failures()).as(run).isEmpty();
            assertThat(verification.optimum().isCertified()).as(run).isTrue();
        }
    }

    private static String draw(String pattern, Random random) {
        String text = pattern.replace("BOUNDED", "{ball(1);box(-1, 0.5);l1ball(2);simplex}")
                .replace("RANDOM", "{;batch 4;noise 0.5;batch all noise 1}")
                .replace("PRECONDITION", "{;precondition diagonal;precondition hessian}");
        for (int open = text.lastIndexOf('{'); open >= 0; open = text.lastIndexOf('{')) {
            int close = text.indexOf('}', open);
            String[] choices = text.substring(open + 1, close).split(";", -1);
            text = text.substring(0, open) + choices[random.nextInt(choices.length)] + text.substring(close + 1);
        }
        return text;
    }
}
