package dev.optsh.lang.library;

import dev.optsh.data.Limits;
import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Minimizer;
import dev.optsh.model.verify.Decomposition;
import dev.optsh.model.verify.Verification;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** Functions that examine a problem or test a guarantee. */
public final class TheoryLibrary implements Library {
    private static final int MOST_REPEATS = 100_000;

    @Override
    public List<Entry> entries() {
        return List.of(
                Entry.of(Entry.Kind.THEORY, "verify")
                        .required("result", Type.RESULT)
                        .optional("repeat", Value.of(Verification.Options.USUAL.repeat()))
                        .optional("theorem", Type.STRING)
                        .optional("population", Type.DATASET)
                        .optional("strict", Value.of(true))
                        .returns(Type.OTHER)
                        .summary(
                                "Runs a result's method again over seeds, and shows its mean error against a certified optimum beside the bound, with the fitted rate. A bound broken beyond sampling error is an error, unless strict=false. Fields: holds, theorem, steps, error, stderr, bound, rate, factor, optimum.")
                        .example("verify(minimize hinge over ball(1) with sgd T=1000, repeat=10)")
                        .body(TheoryLibrary::verify),
                Entry.of(Entry.Kind.THEORY, "decompose")
                        .required("result", Type.RESULT)
                        .required("population", Type.DATASET)
                        .returns(Type.OTHER)
                        .formula("zero_one − bayes ≤ approximation + surrogate + estimation")
                        .summary(
                                "Bounds a two-class result's excess zero-one risk by three terms: what the class of predictors, the surrogate loss and the training each lose. What cannot be computed is given as [low, high].")
                        .example(
                                "rows = synthetic(n=200, d=5, noise=0.1)\ndecompose(minimize hinge on rows over ball(2), population(rows, 5000))")
                        .body(call -> new DecompositionValue(Decomposition.of(
                                call.result("result"),
                                call.dataset("population"),
                                call.context().monitor().quiet()))),
                atPoint("value")
                        .returns(Type.NUMBER)
                        .summary(
                                "The objective at w, penalties included. A result gives its own point; b follows w where there is an intercept.")
                        .example("value(hinge + l2(0.01), zeros(data.d))")
                        .body(TheoryLibrary::value),
                atPoint("gradient")
                        .returns(Type.VECTOR)
                        .summary(
                                "The objective's gradient at w, with the intercept's entry last. At a kink it is a subgradient, and l1 adds the slope that brings each entry nearest 0.")
                        .example("norm(gradient(logistic + l2(0.01), r))")
                        .body(TheoryLibrary::gradient),
                atPoint("hessian")
                        .returns(Type.MATRIX)
                        .summary(
                                "The objective's matrix of second derivatives at w, with the intercept's row and column last.")
                        .example("eigenvalues(hessian(rosenbrock, [1, 1]))")
                        .body(TheoryLibrary::hessian));
    }

    private static Entry.Builder atPoint(String name) {
        return Entry.of(Entry.Kind.THEORY, name)
                .required("problem", Type.PROBLEM)
                .required("w", Type.VECTOR, Type.RESULT, Type.MATRIX, Type.NUMBER)
                .optional("b", Type.NUMBER, Type.VECTOR);
    }

    private static Value verify(Call call) {
        Verification.Options options = new Verification.Options(
                (int) call.get("repeat").whole(2, MOST_REPEATS),
                call.has("theorem") ? Optional.of(call.string("theorem")) : Optional.empty(),
                call.has("population") ? Optional.of(call.dataset("population")) : Optional.empty());
        Verification verification = Verification.of(
                call.result("result"), options, call.context().monitor().quiet());
        if (!verification.holds() && call.bool("strict")) {
            throw new OptshException(
                    "verify fails: " + String.join("; ", verification.failures()),
                    "Correct the constants in `given`. To look at the measurements, add strict=false.");
        }
        return new VerificationValue(verification);
    }

    /** One instance of the problem, and its part of the point. */
    @SuppressWarnings("ArrayRecordComponent")
    private record At(Instance instance, double[] point) {}

    private static List<At> parts(Call call) {
        Problem problem = call.problem("problem");
        Operand w = call.get("w");
        double[] point =
                w.value() instanceof Value.ResultValue result ? result.result().startFor(problem) : numbers(w);
        if (call.has("b")) {
            if (!problem.intercept()) {
                throw call.get("b").error("this problem has no intercept", "Add `intercept` to it, or leave out b.");
            }
            point = DoubleStream.concat(Arrays.stream(point), Arrays.stream(numbers(call.get("b"))))
                    .toArray();
        }
        List<Instance> instances = problem.instances(point);
        Plan plan = Plan.of(problem).from(point);
        List<At> parts = new ArrayList<>();
        for (int k = 0; k < instances.size(); k++) {
            parts.add(new At(instances.get(k), Minimizer.startOf(plan, instances, k)));
        }
        return parts;
    }

    private static double[] numbers(Operand operand) {
        if (operand.value() instanceof Value.Num number) {
            return new double[] {number.value()};
        }
        return operand.value() instanceof Value.Mat rows ? rows.matrix().data : operand.vector();
    }

    private static At only(Call call) {
        List<At> parts = parts(call);
        if (parts.size() > 1) {
            throw call.get("problem")
                    .error(
                            "this is " + parts.size() + " problems, one for each class against the rest",
                            "Use softmax, or data with two classes.");
        }
        return parts.get(0);
    }

    private static Value value(Call call) {
        return Value.of(
                parts(call).stream().map(at -> at.instance.value(at.point)).reduce(0.0, Double::sum));
    }

    private static Value gradient(Call call) {
        At at = only(call);
        return Value.of(at.instance.subgradient(at.point));
    }

    private static Value hessian(Call call) {
        At at = only(call);
        Limits.requireMemory((double) at.point.length * at.point.length, "this Hessian");
        return Value.of(Hessians.at(at.instance, at.point));
    }
}
