package dev.optsh.solve.certificate;

import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Instance;
import java.util.Optional;

/** Proves how far points are from the optimum of one instance, trusting no solver. */
public final class Certifier {
    private final Instance instance;

    public Certifier(Instance instance) {
        this.instance = instance;
    }

    /** Whether points near the optimum get a gap. If not, a run stops on its gradient. */
    public boolean canCertify() {
        return false;
    }

    /** The multipliers are {@link dev.optsh.plan.Iteration#multipliers}; NaN stands for a row that was never drawn. */
    public Certificate certify(double[] point, Optional<double[]> multipliers) {
        return Certificate.without(instance.value(point), "no dual is known for it");
    }

    /** Evidence at this point that there is no minimiser. Asked whenever a run with only a target ends. */
    public Optional<OptshException> obstacle(double[] point, Certificate certificate) {
        return Optional.empty();
    }
}
