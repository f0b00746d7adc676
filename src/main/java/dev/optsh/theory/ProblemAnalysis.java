package dev.optsh.theory;

import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Problem;
import dev.optsh.problem.VectorFunction;
import java.util.List;
import java.util.Optional;

/** The constants of a problem before any run: from 0, and the largest over the classes where each is fitted apart. */
public final class ProblemAnalysis {
    private static final int MOST_GUESSED = 100;

    private final List<Analysis> parts;

    public ProblemAnalysis(Problem problem) {
        this(instances(problem).stream().map(Analysis::new).toList());
    }

    private ProblemAnalysis(List<Analysis> parts) {
        this.parts = parts;
    }

    /** A function that leaves its length open is taken at the least that it accepts. */
    private static List<Instance> instances(Problem problem) {
        if (!(problem.objective().term() instanceof VectorFunction function)
                || function.dimension().isPresent()) {
            return problem.instances(null);
        }
        for (int length = 1; ; length++) {
            try {
                return problem.instances(new double[length]);
            } catch (OptshException tooShort) {
                if (length == MOST_GUESSED) {
                    throw tooShort;
                }
            }
        }
    }

    /** As the given runs see it. */
    public static ProblemAnalysis of(List<Settled> runs) {
        return new ProblemAnalysis(runs.stream().map(Settled::analysis).toList());
    }

    public Optional<Fact> constant(Constant constant) {
        boolean readsLabels = constant == Constant.R || constant == Constant.RHO || constant == Constant.G;
        Optional<Fact> largest = parts.get(0).constant(constant);
        for (int k = 1; k < parts.size() && readsLabels && largest.isPresent(); k++) {
            Optional<Fact> other = parts.get(k).constant(constant);
            largest = other.isEmpty() || other.get().value() > largest.get().value() ? other : largest;
        }
        return largest;
    }

    /** Why there is no such constant. */
    public String whyNo(Constant constant) {
        return parts.get(0).whyNo(constant);
    }

    public Convexity convexity() {
        return parts.get(0).convexity();
    }

    public boolean isConvex() {
        return parts.get(0).isConvex();
    }

    public boolean isGuess() {
        return parts.get(0).isGuess();
    }

    /** The analysis of the first class, or of the only one. */
    public Analysis first() {
        return parts.get(0);
    }
}
