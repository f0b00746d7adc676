package dev.optsh.lang.library;

import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.plan.Method;
import dev.optsh.plan.Recurrence.Momentum;
import dev.optsh.solve.AdaGrad;
import dev.optsh.solve.Adam;
import dev.optsh.solve.Auto;
import dev.optsh.solve.Cd;
import dev.optsh.solve.GradientDescent;
import dev.optsh.solve.HeavyBall;
import dev.optsh.solve.Nesterov;
import dev.optsh.solve.VarianceReduced;
import dev.optsh.solve.smooth.Lbfgs;
import dev.optsh.solve.smooth.Newton;
import java.util.List;

/** The methods that may follow {@code with}. */
public final class MethodLibrary implements Library {
    private static final String DESCENT = "w ← prox(w − η·g(w))";

    @Override
    public List<Entry> entries() {
        return List.of(
                plain(new Auto(), "", "Picks the fastest method for the problem, and runs it to a certified gap."),
                plain(GradientDescent.GD, DESCENT, "Gradient descent on all rows, projected and proximal."),
                plain(GradientDescent.SGD, DESCENT, "Stochastic gradient descent: one row per step."),
                method(
                                "nesterov",
                                "v = w + m·(w − w′), w ← prox(v − η·g(v))",
                                "Accelerated descent. `momentum` is a number or \"fista\"; by default, the theorem's.")
                        .optional("momentum", Type.NUMBER, Type.STRING)
                        .body(call -> Value.of(new Nesterov(momentum(call)))),
                method(
                                "heavyball",
                                "w ← prox(w − η·g(w) + m·(w − w′))",
                                "Polyak's momentum; by default, tuned for a quadratic and else 0.9.")
                        .optional("momentum", Type.NUMBER)
                        .body(call -> Value.of(new HeavyBall(momentum(call)))),
                plain(
                        new Newton(),
                        "w ← prox(w − η·H⁻¹g(w))",
                        "Newton's method, in the Hessian's norm; it searches for η unless a step is written."),
                method(
                                "lbfgs",
                                "w ← prox(w − η·B⁻¹g(w))",
                                "Limited-memory BFGS: B is learned from the last `memory` steps.")
                        .optional("memory", Type.NUMBER)
                        .body(call -> Value.of(
                                call.has("memory")
                                        ? new Lbfgs((int) call.get("memory").whole(1, Lbfgs.MOST_MEMORY))
                                        : new Lbfgs())),
                plain(
                        VarianceReduced.SVRG,
                        "w ← prox(w − η·(gᵢ(w) − gᵢ(v) + g(v)))",
                        "Stochastic descent, corrected by the gradient at v, the point where the epoch began."),
                plain(
                        VarianceReduced.SAGA,
                        "w ← prox(w − η·(gᵢ(w) − oldᵢ + mean old))",
                        "Stochastic descent, corrected by each row's gradient when it was last drawn."),
                plain(
                        new Cd(),
                        "",
                        "Coordinate descent: on the rows' multipliers for hinge, absolute and quantile, else on the weights."),
                plain(new AdaGrad(), "w ← prox(w − η·g/√Σg²)", "A step for each coordinate, from its past gradients."),
                method(
                                "adam",
                                "w ← prox(w − η·m̂/(√v̂ + ε))",
                                "Running means of the gradient and its square. No theorem covers it.")
                        .optional("beta1", Value.of(Adam.USUAL.beta1()))
                        .optional("beta2", Value.of(Adam.USUAL.beta2()))
                        .optional("epsilon", Value.of(Adam.USUAL.epsilon()))
                        .body(call -> Value.of(
                                new Adam(call.number("beta1"), call.number("beta2"), call.number("epsilon")))));
    }

    /** A method without parameters. */
    private static Entry plain(Method method, String formula, String summary) {
        return method(method.name(), formula, summary).body(ProblemLibrary.always(Value.of(method)));
    }

    private static Entry.Builder method(String name, String formula, String summary) {
        return Entry.of(Entry.Kind.METHOD, name)
                .formula(formula)
                .summary(summary)
                .example("minimize logistic + l2(0.01) with " + name);
    }

    private static Momentum momentum(Call call) {
        if (call.value("momentum") instanceof Value.Str rule) {
            if (!rule.value().equals("fista")) {
                throw call.get("momentum").error("there is no such momentum", "Give a number below 1, or \"fista\".");
            }
            return new Momentum.Fista();
        }
        return call.has("momentum") ? new Momentum.Fixed(call.number("momentum")) : new Momentum.Auto();
    }
}
