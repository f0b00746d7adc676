package dev.optsh.view.plot;

import dev.optsh.problem.Loss;
import java.util.Arrays;

/** The graph of a loss. */
public final class LossPlot {
    private LossPlot() {}

    /** For the label 1 a classifier's prediction is its margin, and for the label 0 a regression's is its residual. */
    public static Axis axis(Loss loss) {
        return loss.classifies()
                ? Axis.linear("margin y·p").between(-2, 3)
                : Axis.linear("prediction p, for y = 0").between(-3, 3);
    }

    public static double[] grid(Loss loss) {
        return axis(loss).grid(601);
    }

    public static Series of(Loss loss, String name, double[] x, int colour) {
        return Series.line(
                name,
                x,
                Arrays.stream(x)
                        .map(p -> loss.value(p, loss.classifies() ? 1 : 0))
                        .toArray(),
                colour);
    }
}
