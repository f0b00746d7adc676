package dev.optsh.lang.library;

import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Entry.Kind;
import dev.optsh.lang.Library;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.problem.Absolute;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Hinge;
import dev.optsh.problem.Huber;
import dev.optsh.problem.L1Ball;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Poisson;
import dev.optsh.problem.Quantile;
import dev.optsh.problem.Simplex;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Squared;
import dev.optsh.problem.SquaredHinge;
import dev.optsh.problem.Term;
import dev.optsh.problem.ZeroOne;
import java.util.List;

/** Losses, penalties and domains. */
public final class ProblemLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of(
                loss(new Hinge(), "The support vector machine's loss: Lipschitz, with a kink."),
                loss(new SquaredHinge(), "A smooth hinge."),
                loss(new Logistic(), "Logistic regression: smooth and Lipschitz, and it gives probabilities."),
                loss(new Softmax(), "Logistic regression for any number of classes."),
                Entry.of(Kind.LOSS, "zero_one")
                        .formula(new ZeroOne().formula())
                        .summary("The share of wrong signs. It is for measuring, and cannot be minimised.")
                        .example("risk(r, data, zero_one)")
                        .body(always(Value.of(new ZeroOne()))),
                loss(new Squared(), "Least squares."),
                loss(new Absolute(), "Least absolute deviations: fits the median."),
                Entry.of(Kind.LOSS, "huber")
                        .required("k", Type.NUMBER)
                        .formula("½r² up to |r| = k, then k|r| − ½k², where r = p − y")
                        .summary("Least squares that outliers pull on less.")
                        .example(regression("huber(1)"))
                        .body(call -> Value.of(new Huber(call.number("k")))),
                Entry.of(Kind.LOSS, "quantile")
                        .required("q", Type.NUMBER)
                        .formula("max(q(y − p), (q − 1)(y − p))")
                        .summary("Fits the label's q-quantile.")
                        .example(regression("quantile(0.9)"))
                        .body(call -> Value.of(new Quantile(call.number("q")))),
                loss(new Poisson(), "Regression for counts, whose mean is exp(p)."),
                Entry.of(Kind.PENALTY, "l2")
                        .required("a", Type.NUMBER)
                        .formula("(a/2)‖w‖²")
                        .summary("Ridge: makes the objective a-strongly convex.")
                        .example("minimize logistic + l2(0.01)")
                        .body(call -> Value.of(Penalty.l2(call.number("a")))),
                Entry.of(Kind.PENALTY, "l1")
                        .required("a", Type.NUMBER)
                        .formula("a‖w‖₁")
                        .summary("Lasso: sets weights to exactly 0.")
                        .example("minimize logistic + l1(0.01)")
                        .body(call -> Value.of(Penalty.l1(call.number("a")))),
                domain("ball", "(1)", "‖w‖ ≤ B", "The Euclidean ball around 0.")
                        .required("B", Type.NUMBER)
                        .body(call -> Value.of(new Ball(call.number("B")))),
                domain("box", "(-1, 1)", "lo ≤ w ≤ hi", "Bounds for all weights, or a vector of them for each.")
                        .required("lo", Type.NUMBER, Type.VECTOR)
                        .required("hi", Type.NUMBER, Type.VECTOR)
                        .body(call -> Value.of(Box.of(bounds(call, "lo"), bounds(call, "hi")))),
                domain("l1ball", "(1)", "‖w‖₁ ≤ r", "The ball of the 1-norm, whose corners are sparse.")
                        .required("r", Type.NUMBER)
                        .body(call -> Value.of(new L1Ball(call.number("r")))),
                domain(new Simplex(), "w ≥ 0, Σw = 1", "Weights that form a distribution."),
                domain(Box.NONNEGATIVE, "w ≥ 0", "Weights that are not negative."));
    }

    static Entry.Body always(Value value) {
        return call -> value;
    }

    private static Entry loss(Term loss, String summary) {
        return Entry.of(Kind.LOSS, loss.name())
                .formula(loss.formula())
                .summary(summary)
                .example(loss.classifies() ? "minimize " + loss.name() + " + l2(0.01)" : regression(loss.name()))
                .body(always(Value.of(loss)));
    }

    private static String regression(String loss) {
        return "minimize " + loss + " + l2(0.01) on dataset([[1], [2], [3]], [1, 2, 4]) intercept";
    }

    private static Entry domain(Domain domain, String formula, String summary) {
        return domain(domain.name(), "", formula, summary).body(always(Value.of(domain)));
    }

    private static Entry.Builder domain(String name, String arguments, String formula, String summary) {
        return Entry.of(Kind.DOMAIN, name)
                .formula(formula)
                .summary(summary)
                .example("minimize logistic + l2(0.01) over " + name + arguments);
    }

    private static double[] bounds(Call call, String side) {
        return call.value(side) instanceof Value.Num all ? new double[] {all.value()} : call.vector(side);
    }
}
