package dev.optsh.formula;

import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import dev.optsh.lang.Value;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Term;
import dev.optsh.problem.VectorFunction;
import dev.optsh.syntax.Source;
import java.nio.file.Path;

/** Losses, functions and values from their text. */
final class Scripts {
    private Scripts() {}

    static Value run(String script) {
        try (Session session = new Session(new Output() {})) {
            return session.run(new Source("test", script), Path.of("."));
        }
    }

    static double number(String script) {
        return ((Value.Num) run(script)).value();
    }

    /** What the script defines as f. */
    static Term term(String script) {
        return ((Value.Defined) run(script + "\nf")).definition().term();
    }

    static Loss loss(String body) {
        return (Loss) term("loss f(p, y) = " + body);
    }

    static VectorFunction function(String body, int d) {
        return ((VectorFunction) term("function f(w) = " + body)).sized(new double[d]);
    }
}
