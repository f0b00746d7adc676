package dev.optsh.solve.certificate;

import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.VectorFunction;
import java.util.Optional;

/** Proves how far points are from the optimum of one instance, trusting no solver. */
public final class Certifier {
    /** An objective this far below its value at the start is 0: a smooth one falls with the square of the distance. */
    private static final double SMOOTH_ZERO = 1e-16;

    private static final double KINKED_ZERO = 1e-12;

    private final Instance instance;
    private final double[] start;
    private final Prover prover;
    private double startingSize = Double.NaN;

    /** For points that are wanted as they are, with a gap that costs about a pass. */
    public Certifier(Instance instance) {
        this(instance, new double[instance.size()], Effort.MODEST);
    }

    /** For a run from the given start. */
    public Certifier(Instance instance, double[] start, Effort effort) {
        this.instance = instance;
        this.start = start;
        this.prover = instance.term() instanceof Loss || instance.term() instanceof Softmax
                ? new DualityGap(instance, effort)
                : new TangentGap(instance);
    }

    /** Whether points near the optimum get a small gap. If not, a run stops on its gradient. */
    public boolean canCertify() {
        return hindrance().isEmpty();
    }

    /** Why they do not, if they do not. */
    public Optional<String> hindrance() {
        boolean knowsOptimum = instance.term() instanceof VectorFunction
                && instance.term().fact(Constant.OPTIMUM).isPresent()
                && instance.penalty().isNone()
                && instance.domain().isEverywhere();
        return knowsOptimum ? Optional.empty() : prover.hindrance();
    }

    public Certificate certify(double[] point, Optional<double[]> multipliers) {
        return certify(point, new Hints(multipliers, Optional.empty()));
    }

    /** The objective at a point of the domain, and its gap. */
    public Certificate certify(double[] point, Hints hints) {
        Certificate certificate = withKnownOptimum(prover.prove(point, hints));
        double objective = certificate.objective();
        if (!Double.isFinite(objective)) {
            return Certificate.without(objective, "the objective is not a finite number there");
        }
        return certificate.allowsZero()
                ? new Certificate(
                        objective, certificate.gap(), certificate.basis(), Math.max(certificate.rounding(), zero()))
                : certificate;
    }

    /** No share of an optimum of 0 can be reached, so its gap is measured against the objective at the start. */
    private double zero() {
        if (Double.isNaN(startingSize)) {
            startingSize = Math.abs(instance.value(instance.term().needsData() ? new double[start.length] : start));
        }
        double share = instance.term().isSmooth() ? SMOOTH_ZERO : KINKED_ZERO;
        return Double.isFinite(startingSize) ? share * startingSize : 0;
    }

    private Certificate withKnownOptimum(Certificate proven) {
        Optional<Fact> optimum = instance.term().fact(Constant.OPTIMUM);
        if (optimum.isEmpty()) {
            return proven;
        }
        double objective = proven.objective();
        double lower = optimum.get().value() + Regularizer.of(instance).least(new double[instance.weights()]);
        Certificate known = Certificate.above(
                objective,
                lower,
                Rounding.of(Math.abs(objective) + 64 * Math.abs(lower)),
                optimum.get().declared() ? "from the declared optimum" : "from the known optimum");
        return known.gap().isEmpty() && proven.gap().isEmpty() ? known : proven.or(known);
    }

    /** Evidence at this point that there is no minimiser. Asked whenever a run with only a target ends. */
    public Optional<OptshException> obstacle(double[] point) {
        return NoMinimiser.evidence(instance, point);
    }
}
