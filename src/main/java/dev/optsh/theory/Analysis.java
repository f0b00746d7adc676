package dev.optsh.theory;

import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import java.util.Optional;

/** The constants of a problem, each computed when first asked for. */
public final class Analysis {
    private final Instance instance;

    public Analysis(Instance instance) {
        this.instance = instance;
    }

    public Optional<Fact> constant(Constant constant) {
        return constant == Constant.COLUMNS
                ? Optional.of(Fact.derived(instance.columns(), "the number of columns"))
                : Optional.empty();
    }
}
