package dev.optsh.solve.certificate;

import dev.optsh.plan.Iteration;
import dev.optsh.problem.Loss;
import java.util.Optional;

/**
 * What a solver suggests about the dual point. A hint can make a gap tighter, and never false.
 *
 * @param multipliers see {@link Iteration#multipliers}; NaN stands for a row that was never drawn
 * @param surrogate see {@link Iteration#surrogate}
 */
public record Hints(Optional<double[]> multipliers, Optional<Loss> surrogate) {
    public static final Hints NONE = new Hints(Optional.empty(), Optional.empty());

    public static Hints of(Iteration iteration) {
        return new Hints(iteration.multipliers(), iteration.surrogate());
    }
}
