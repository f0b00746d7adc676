package dev.optsh.lang;

import dev.optsh.formula.Node;
import dev.optsh.formula.StepSchedule;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Schedule;
import dev.optsh.plan.Step;
import dev.optsh.problem.Constant;
import dev.optsh.syntax.Expr;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A step expression. It sees {@code t}, the run's {@code T}, the user's variables, and then the problem's constants. */
final class StepBinder implements Step.Binder {
    private final Expr expression;
    private final Scope scope;

    /** The names in it other than t, each at its first mention. */
    private final Map<String, Expr.Name> names = new LinkedHashMap<>();

    StepBinder(Expr expression, Scope scope) {
        this.expression = expression;
        this.scope = scope;
        addNames(expression, names);
        names.remove("t");
    }

    private static void addNames(Expr expression, Map<String, Expr.Name> names) {
        if (expression instanceof Expr.Name name) {
            names.putIfAbsent(name.name(), name);
        }
        boolean bindsNew = expression instanceof Expr.Comprehension comprehension
                && !names.containsKey(comprehension.variable().name());
        for (Expr child : expression.children()) {
            addNames(child, names);
        }
        if (bindsNew) {
            names.remove(((Expr.Comprehension) expression).variable().name());
        }
    }

    /** The user's numbers that it mentions. */
    Map<String, Double> variables() {
        Map<String, Double> variables = new LinkedHashMap<>();
        for (String name : names.keySet()) {
            if (!name.equals("T") && scope.variable(name).orElse(null) instanceof Value.Num number) {
                variables.put(name, number.value());
            }
        }
        return variables;
    }

    @Override
    public Schedule bind(Step.Scope run) {
        Tracer tracer = new Tracer(scope).with("t", Symbolic.number(new Node.Variable(0)));
        for (Expr.Name name : names.values()) {
            Optional<Constant> constant = Constant.named(name.name());
            try {
                if (name.name().equals("T")) {
                    tracer = tracer.with("T", Value.of((double) run.steps()));
                } else if (constant.isPresent() && scope.variable(name.name()).isEmpty()) {
                    tracer = tracer.with(name.name(), Value.of(run.constant(constant.get())));
                }
            } catch (OptshException absent) {
                throw name.span().error(absent.reason(), absent.cure());
            }
        }
        return new StepSchedule(tracer.number(expression));
    }
}
