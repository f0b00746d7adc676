package dev.optsh.theory;

import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;

/**
 * Where the best intercept lies, for a convex loss and weights of norm at most W. Row i predicts at least b − W‖xᵢ‖, and
 * slopes only grow. So if the mean slope is positive even there, b is too high for all such weights; likewise too low.
 */
final class InterceptRange {
    /** Each costs a pass. Labels further than this from the predictions leave a bound too large to use. */
    private static final int MOST_DOUBLINGS = 40;

    private static final double ROUNDING = 1e-9;

    private InterceptRange() {}

    /** A bound on |b* − from|, for every minimiser. */
    static double reach(Instance instance, Loss loss, double radius, double from) throws Unmet {
        double meanSquare = RowNorms.of(instance, new Geometry.Euclidean(), (chunk, row) -> 1)
                .meanSquare();
        double reach = Math.max(1, radius * Math.sqrt(meanSquare));
        for (int k = 0; k < MOST_DOUBLINGS; k++, reach *= 2) {
            if (encloses(instance, loss, radius, from - reach, from + reach)) {
                return reach;
            }
        }
        throw new Unmet("the loss keeps falling as the intercept grows");
    }

    private static boolean encloses(Instance instance, Loss loss, double radius, double low, double high) {
        double[] uphill = instance.rows().sum(2, (sum, chunk) -> {
            for (int i = 0; i < chunk.rows(); i++) {
                if (chunk.weight(i) > 0) {
                    double swing = radius * Math.sqrt(chunk.x().squaredNorm(i));
                    sum[0] += chunk.weight(i) * roundedDown(-loss.slope(low + swing, chunk.y()[i]));
                    sum[1] += chunk.weight(i) * roundedDown(loss.slope(high - swing, chunk.y()[i]));
                }
            }
        });
        return uphill[0] > 0 && uphill[1] > 0;
    }

    private static double roundedDown(double x) {
        return x * (x > 0 ? 1 - ROUNDING : 1 + ROUNDING);
    }
}
