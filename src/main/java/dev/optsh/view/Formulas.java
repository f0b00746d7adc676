package dev.optsh.view;

import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Term;
import java.util.ArrayList;
import java.util.List;

/** An objective as mathematics writes it. */
final class Formulas {
    private Formulas() {}

    static String objective(Instance instance) {
        Term term = instance.term();
        Penalty penalty = instance.penalty();
        boolean predicts = term instanceof Loss || term instanceof Softmax;
        return (instance.intercept() ? "f(w, b) = " : "f(w) = ")
                + (term.needsData() ? "mean[" + term.formula() + "]" : term.formula())
                + (penalty.l2() == 0 ? "" : " + (" + Numbers.exact(penalty.l2()) + "/2)·‖w‖²")
                + (penalty.l1() == 0 ? "" : " + " + Numbers.exact(penalty.l1()) + "·‖w‖₁")
                + (predicts ? ", where p = ⟨w, x⟩" + (instance.intercept() ? " + b" : "") : "")
                + (instance.domain().isEverywhere()
                        ? ""
                        : ", for w in " + instance.domain().name());
    }

    /** The interval of slopes at each point that has no derivative. */
    static List<String> kinks(Instance instance) {
        List<String> lines = new ArrayList<>();
        if (instance.term() instanceof Loss loss) {
            for (double y : loss.classifies() ? new double[] {1, -1} : new double[] {0}) {
                for (Loss.Kink kink : loss.kinks(y)) {
                    lines.add("for y = " + Numbers.exact(y) + ", at p = " + Numbers.brief(kink.at())
                            + ", every slope in " + interval(kink.slopes()));
                }
            }
        }
        double l1 = instance.penalty().l1();
        if (l1 > 0) {
            lines.add("for l1, at a weight of 0, every slope in " + interval(new Interval(-l1, l1)));
        }
        return lines.isEmpty() ? lines : List.of(String.join("\n", lines));
    }

    private static String interval(Interval slopes) {
        return "[" + Numbers.brief(slopes.low()) + ", " + Numbers.brief(slopes.high()) + "]";
    }
}
