package dev.optsh.solve;

import dev.optsh.data.StreamExamples;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Run;
import dev.optsh.plan.StepRule;
import dev.optsh.plan.Update;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.theory.Settled;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@link Run} that the driver gives a method. Its parts are made when first used, as many solvers need none. */
final class Session implements Run {
    private final Settled settled;
    private final DoubleUnaryOperator targetGap;
    private final Monitor monitor;
    private final List<double[]> vectors = new ArrayList<>();
    private Recipe recipe;
    private int vectorsGiven;
    private @Nullable Oracle oracle;
    private @Nullable Trajectory trajectory;
    private @Nullable Steps schedule;
    private @Nullable LineSearch lineSearch;
    private double @Nullable [] scratch;

    Session(Settled settled, Goal goal, Monitor monitor) {
        this.settled = settled;
        this.recipe = settled.recipe();
        this.targetGap = goal::enough;
        this.monitor = monitor;
    }

    Session(Settled settled, StreamDraws stream, Monitor monitor) {
        this.settled = settled;
        this.recipe = settled.recipe();
        this.targetGap = objective -> 0;
        this.monitor = monitor;
        this.oracle = new Oracle(recipe, stream);
    }

    /** Makes room for more columns. The method must start again, and gets its old vectors back, widened. */
    void widen(Recipe wider) {
        Trajectory narrower = trajectory();
        vectors.replaceAll(vector -> instance().resize(vector, wider.instance()));
        vectorsGiven = 0;
        scratch = null;
        recipe = wider;
        trajectory = new Trajectory(wider);
        trajectory.resume(narrower);
    }

    @Override
    public double[] vector() {
        if (!(instance().examples() instanceof StreamExamples)) {
            return new double[instance().size()];
        }
        if (vectorsGiven == vectors.size()) {
            vectors.add(new double[instance().size()]);
        }
        return vectors.get(vectorsGiven++);
    }

    Oracle oracle() {
        if (oracle == null) {
            oracle = new Oracle(recipe, null);
        }
        return oracle;
    }

    Trajectory trajectory() {
        if (trajectory == null) {
            trajectory = new Trajectory(recipe());
        }
        return trajectory;
    }

    Steps schedule() {
        if (schedule == null) {
            if (!(recipe().step() instanceof StepRule.Scheduled rule)) {
                throw new OptshException(
                        recipe().method().name() + " needs steps that are known beforehand",
                        "Write a formula, such as `step 0.1/sqrt(t)`.");
            }
            schedule = new Steps(rule, recipe().steps());
        }
        return schedule;
    }

    OptionalDouble runningLoss() {
        return oracle == null ? OptionalDouble.empty() : oracle.tally().runningLoss();
    }

    @Override
    public Recipe recipe() {
        return recipe;
    }

    @Override
    public void gradient(double[] w, double[] gradient) {
        oracle().gradient(instance(), w, gradient);
    }

    @Override
    public double step(long t) {
        return schedule().at(t);
    }

    @Override
    public void descend(double[] w, double step, double[] direction) {
        recipe().metric().descend(instance(), w, step, direction);
    }

    @Override
    public double descend(double[] w, long t) {
        if (scratch == null) {
            scratch = new double[w.length];
        }
        if (recipe().step() instanceof StepRule.LineSearch) {
            if (lineSearch == null) {
                lineSearch = new LineSearch(recipe());
            }
            return lineSearch.descend(w, scratch);
        }
        double step = step(t);
        gradient(w, scratch);
        descend(w, step, scratch);
        return step;
    }

    @Override
    public Iteration iterate(Update update) {
        return new EagerWalk(this, update);
    }

    @Override
    public double targetGap(double objective) {
        return targetGap.applyAsDouble(objective);
    }

    @Override
    public boolean cancelled() {
        return monitor.cancelled();
    }

    @Override
    public OptionalDouble constant(Constant constant) {
        Optional<Fact> fact = settled.analysis().constant(constant);
        return fact.isPresent() ? OptionalDouble.of(fact.get().value()) : OptionalDouble.empty();
    }
}
