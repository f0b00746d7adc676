package dev.optsh.junit;

import dev.optsh.linalg.Numbers;
import dev.optsh.model.Optimum;
import dev.optsh.model.Result;
import dev.optsh.plan.Monitor;
import dev.optsh.solve.Status;
import dev.optsh.view.Report;

/**
 * Assertions on a result. Each passes only on proof, and a failure shows the result's report.
 *
 * <pre>{@code
 * assertThat(result).isConverged().isWithin(1e-4);
 * }</pre>
 */
public final class ResultAssert {
    /** How much finer than the tolerance the optimum is sought, where the result's own gap proves too little. */
    private static final double FINER = 1e-3;

    private final Result result;

    private ResultAssert(Result result) {
        this.result = result;
    }

    /** Begins the assertions. It can be imported beside AssertJ's method of the same name. */
    public static ResultAssert assertThat(Result result) {
        return new ResultAssert(result);
    }

    /** The run reached its target. */
    public ResultAssert isConverged() {
        return hasStatus(Status.CONVERGED);
    }

    /** The run ended in this way. */
    public ResultAssert hasStatus(Status expected) {
        if (result.status() != expected) {
            throw failure(
                    "the status " + expected.word(), "it is " + result.status().word());
        }
        return this;
    }

    /** The objective is at most so far above the optimum. Unless the gap shows that, the problem is solved again. */
    public ResultAssert isWithin(double tolerance) {
        return isWithin(tolerance, "an objective within " + Numbers.exact(tolerance) + " of the optimum");
    }

    /** The objective is as near the optimum as a theorem promised. For a random method, that holds on average only. */
    public ResultAssert isWithinItsBound() {
        double bound = result.bound().orElseThrow(() -> failure("a bound", "no theorem applies to this run"));
        return isWithin(
                bound,
                "an error within the bound " + Numbers.brief(bound) + " of "
                        + result.theorem().orElseThrow());
    }

    private ResultAssert isWithin(double tolerance, String expected) {
        if (result.gap().isPresent() && result.gap().getAsDouble() <= tolerance) {
            return this;
        }
        if (!Double.isFinite(result.objective())) {
            throw failure(expected, "the run has no finite objective");
        }
        Optimum optimum =
                Optimum.of(result.problem(), result.startFor(result.problem()), FINER * tolerance, Monitor.silent());
        if (result.objective() - optimum.upper() > tolerance) {
            throw failure(
                    expected, "it is at least " + Numbers.brief(result.objective() - optimum.upper()) + " above it");
        }
        if (!(result.objective() - optimum.lower() <= tolerance)) {
            throw failure(expected, "the optimum cannot be certified that closely");
        }
        return this;
    }

    private AssertionError failure(String expected, String found) {
        return new AssertionError("Expected " + expected + ", but " + found + ":\n\n" + Report.of(result, false));
    }
}
