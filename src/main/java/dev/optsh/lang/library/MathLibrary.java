package dev.optsh.lang.library;

import dev.optsh.lang.Display;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Entry.Kind;
import dev.optsh.lang.Library;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Quadratic;
import dev.optsh.problem.Rosenbrock;
import dev.optsh.problem.WorstCase;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Maths on numbers, vectors and matrices, and the objectives that need no data. */
public final class MathLibrary implements Library {
    @Override
    public List<Entry> entries() {
        List<Entry> entries = new ArrayList<>(objectives());
        entries.addAll(Elementwise.entries());
        entries.addAll(Reductions.entries());
        entries.addAll(LinearAlgebra.entries());
        entries.add(Entry.of(Kind.MATH, "str")
                .required("x", Type.ANY)
                .optional("digits", Type.NUMBER)
                .returns(Type.STRING)
                .summary("A value as `print` writes it; `digits` rounds a number to that many significant ones.")
                .example("print \"objective \" + str(r.objective, digits=3)")
                .body(call -> Value.of(
                        call.has("digits")
                                ? Numbers.rounded(call.number("x"), (int)
                                        call.get("digits").whole(1, 17))
                                : Display.plain(call.value("x")))));
        return entries;
    }

    private static List<Entry> objectives() {
        return List.of(
                Entry.of(Kind.OBJECTIVE, "quadratic")
                        .required("A", Type.MATRIX)
                        .optional("b", Type.VECTOR)
                        .formula("½·wᵀAw − bᵀw")
                        .summary(
                                "A quadratic. Its beta and lambda are the extreme eigenvalues of (A + Aᵀ)/2, and b is 0"
                                        + " if left out.")
                        .example("minimize quadratic(diag([1, 10]), [1, 1]) with gd T=100")
                        .body(call -> {
                            DMatrixRMaj a = call.matrix("A");
                            return Value.of(new Quadratic(a, call.has("b") ? call.vector("b") : new double[a.numRows]));
                        }),
                Entry.of(Kind.OBJECTIVE, "worst_case")
                        .required("d", Type.NUMBER)
                        .optional("beta", Value.of(1))
                        .formula(new WorstCase(1, 1).formula())
                        .summary(
                                "The smooth convex function behind the lower bound: with d = 2T + 1, no gradient method"
                                        + " from 0 gets closer than 3β‖w*‖²/(32(T + 1)²) in T steps.")
                        .example("minimize worst_case(201, 1) with nesterov T=100")
                        .body(call ->
                                Value.of(new WorstCase(LinearAlgebra.length(call.get("d"), 1), call.number("beta")))),
                Entry.of(Kind.OBJECTIVE, "rosenbrock")
                        .formula(new Rosenbrock().formula())
                        .summary("A curved valley that is not convex, with its optimum 0 where every weight is 1.")
                        .example("minimize rosenbrock with newton from [-1.2, 1]")
                        .body(call -> Value.of(new Rosenbrock())));
    }
}
