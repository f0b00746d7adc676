package dev.optsh.theory;

import dev.optsh.Optsh;
import dev.optsh.model.Result;
import java.util.List;

/**
 * A session small enough to work out by hand. The rows are (2, 0) and (0, 1), so mean ‖x‖² = 2.5, max ‖x‖² = 4 and
 * XᵀX/n = diag(2, ½). The quadratic {@code q} has λ = 1, β = 4, and its minimum of −2.5 at (1, 1).
 */
public final class Lecture {
    private Lecture() {}

    public static Optsh open() {
        Optsh optsh = Optsh.create();
        optsh.eval("""
                data = dataset([[2, 0], [0, 1]], [1, -1])
                q = quadratic(diag([1, 4]), [1, 4])
                function wavy(w) = w[0]^2 + 3*sin(w[0])^2 given beta=8, pl=1/32, optimum=0
                function ripple(w) = sin(w[0]) given beta=1
                loss bumpy(p, y) = sin(p - y) given rho=1, beta=1
                """);
        return optsh;
    }

    static Optsh withWdbc() {
        Optsh optsh = Optsh.create();
        optsh.eval("data = standardize(load(\"examples/data/wdbc.csv\", label=\"diagnosis\"))");
        return optsh;
    }

    static List<Promise> promises(Result result, String theorem) {
        return result.verdict(0).promises().stream()
                .filter(promise -> promise.theorem().equals(theorem))
                .toList();
    }
}
