package dev.optsh.theory;

import java.util.List;

/** The catalogue of theorems. */
final class Theorems {
    /** Of two equal bounds, the earlier theorem's is reported. */
    static final List<Theorem> ALL = List.of(
            new LipschitzAverage(),
            new AnyStepAverage(),
            new LipschitzLast(),
            new StrongAverage(),
            new StrongLast(),
            new StrongDistance(),
            new StrongSmoothLast(),
            new StrongWeighted(),
            new SmoothBounded(),
            new SmoothDescent(),
            new StrongLinear(),
            new PlLinear(),
            new Stationary(),
            new NesterovConvex(),
            new NesterovStrong(),
            new HeavyBallQuadratic(),
            new AdaGradBox());

    private Theorems() {}
}
