package dev.optsh.theory;

import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Schedule;
import dev.optsh.plan.Step;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.Constant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;

/** Answers a step formula's questions about its run, and keeps what each name stood for. */
final class StepNames implements Step.Scope {
    private final Analysis analysis;
    private final OptionalLong steps;
    private final Map<String, Double> names;

    private StepNames(Analysis analysis, OptionalLong steps, Map<String, Double> variables) {
        this.analysis = analysis;
        this.steps = steps;
        this.names = new LinkedHashMap<>(variables);
    }

    static StepRule.Scheduled bind(Step.Formula formula, Analysis analysis, OptionalLong steps) {
        StepNames scope = new StepNames(analysis, steps, formula.variables());
        Schedule schedule = formula.binder().bind(scope);
        return new StepRule.Scheduled(schedule, formula.text(), scope.names, StepRule.Origin.WRITTEN);
    }

    @Override
    public long steps() {
        long count = steps.orElseThrow(() -> new OptshException(
                "the step uses T, but this run has no number of steps", "Add one, as in T=1000 or `epochs 10`."));
        names.put("T", (double) count);
        return count;
    }

    @Override
    public double constant(Constant constant) {
        String name = constant.symbol();
        double value = analysis.constant(constant)
                .orElseThrow(() -> new OptshException(
                        "the step uses " + name + ", but this problem has none: " + analysis.whyNo(constant),
                        "Set it first, as in `" + name + " = " + (constant == Constant.LAMBDA ? "0.01" : "10")
                                + "`, or write `step auto`."))
                .value();
        names.put(name, value);
        return value;
    }
}
