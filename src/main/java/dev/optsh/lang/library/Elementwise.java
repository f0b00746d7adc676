package dev.optsh.lang.library;

import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Entry.Kind;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Functions that take a number, or each entry of a vector or matrix. */
final class Elementwise {
    private Elementwise() {}

    static List<Entry> entries() {
        return List.of(
                function("sqrt", Math::sqrt, "The square root", "sqrt([4, 9])"),
                function("exp", Math::exp, "The exponential", "exp(1)"),
                function("log", Math::log, "The natural logarithm", "log(1000)/log(10)"),
                function("abs", Math::abs, "The absolute value", "abs([-2, 3])"),
                function("sin", Math::sin, "The sine, in radians,", "sin(1)"),
                function("cos", Math::cos, "The cosine, in radians,", "cos(0)"),
                function("floor", Math::floor, "The whole part, rounded down,", "floor(2.5)"),
                function("ceil", Math::ceil, "The whole part, rounded up,", "ceil(2.5)"),
                function("round", Math::rint, "The nearest whole number, even at a tie,", "round(2.6)"),
                Entry.of(Kind.MATH, "where")
                        .required("condition", Type.BOOLEAN, Type.LIST)
                        .required("yes", Type.ANY)
                        .required("no", Type.ANY)
                        .summary("`yes` where the condition holds and `no` elsewhere, entry by entry.")
                        .example("v = [-1, 2, -3]; print where(v > 0, v, 0)")
                        .body(Elementwise::where));
    }

    private static Entry function(String name, DoubleUnaryOperator function, String meaning, String example) {
        return Entry.of(Kind.MATH, name)
                .required("x", Type.NUMBER, Type.LIST)
                .summary(meaning + " of a number, or of each entry.")
                .example("print " + example)
                .body(call -> apply(name, function, call.get("x")));
    }

    private static Value apply(String name, DoubleUnaryOperator function, Operand operand) {
        Numeric x = Numeric.of(operand);
        return x.filledWith(i -> {
            double result = function.applyAsDouble(x.get(i));
            if (Double.isNaN(result) && Double.isFinite(x.get(i))) {
                throw operand.error(
                        name + " has no value at " + Numbers.exact(x.get(i)),
                        "Keep negative numbers from it, as in " + name + "(max(x, 0)).");
            }
            return result;
        });
    }

    private static Value where(Call call) {
        // A single truth chooses between any two values, but a number beside a vector is spread, as in a formula.
        boolean spreads = call.value("yes") instanceof Value.Num
                ? call.value("no") instanceof Value.Vec
                : call.value("no") instanceof Value.Num && call.value("yes") instanceof Value.Vec;
        if (call.value("condition") instanceof Value.Bool truth && !spreads) {
            return call.value(truth.value() ? "yes" : "no");
        }
        Numeric condition = Numeric.of(call.get("condition"));
        Numeric yes = Numeric.of(call.get("yes"));
        Numeric no = Numeric.of(call.get("no"));
        return condition
                .wider(yes, call.get("yes"))
                .wider(no, call.get("no"))
                .filledWith(i -> condition.get(i) != 0 ? yes.get(i) : no.get(i));
    }
}
