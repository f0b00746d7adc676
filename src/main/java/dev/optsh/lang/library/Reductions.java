package dev.optsh.lang.library;

import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Entry.Kind;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;

/** Functions that boil a list down to one number. */
final class Reductions {
    private Reductions() {}

    static List<Entry> entries() {
        return List.of(
                extreme("max", "largest", Math::max),
                extreme("min", "least", Math::min),
                ofList("sum")
                        .summary("The sum of the entries; of truths, how many hold.")
                        .example("print sum([k^2 for k in 1..10])")
                        .body(call ->
                                Value.of(Vectors.sum(Numeric.of(call.get("x")).entries()))),
                ofList("mean")
                        .summary("The mean of the entries; of truths, the share that hold.")
                        .example("print mean(r.w > 0)")
                        .body(call -> {
                            double[] x = Numeric.nonEmpty(call.get("x")).entries();
                            return Value.of(Vectors.sum(x) / x.length);
                        }),
                ofList("norm")
                        .optional("p", Value.of(2))
                        .formula("√Σx², or Σ|x| for p = 1")
                        .summary("The length of a vector; of a matrix, that of all its entries.")
                        .example("print norm([3, 4]), norm([3, 4], 1)")
                        .body(Reductions::norm),
                position("argmin", "least", -1),
                position("argmax", "largest", 1),
                Entry.of(Kind.MATH, "len")
                        .required("x", Type.LIST, Type.STRING, Type.DATASET)
                        .returns(Type.NUMBER)
                        .summary("How many items a list has, rows a matrix or data set, or characters a string.")
                        .example("print len(r.w)")
                        .body(call -> Value.of(length(call.get("x")))));
    }

    private static Entry.Builder ofList(String name) {
        return Entry.of(Kind.MATH, name).required("x", Type.LIST, Type.NUMBER).returns(Type.NUMBER);
    }

    private static Entry extreme(String name, String which, DoubleBinaryOperator pick) {
        return Entry.of(Kind.MATH, name)
                .repeated("x", Type.NUMBER, Type.LIST)
                .summary("The " + which + " entry of one list, or the " + which + " of several values, entry by entry.")
                .example("print " + name + "([1, 5, 2]), " + name + "([1, 5, 2], 3)")
                .body(call -> extreme(call.all("x"), pick));
    }

    private static Value extreme(List<Operand> operands, DoubleBinaryOperator pick) {
        if (operands.size() == 1) {
            return Value.of(Arrays.stream(Numeric.nonEmpty(operands.get(0)).entries())
                    .reduce(pick)
                    .orElseThrow());
        }
        List<Numeric> all = operands.stream().map(Numeric::of).toList();
        Numeric widest = all.get(0);
        for (int k = 1; k < all.size(); k++) {
            widest = widest.wider(all.get(k), operands.get(k));
        }
        return widest.filledWith(i -> {
            double best = all.get(0).get(i);
            for (Numeric next : all) {
                best = pick.applyAsDouble(best, next.get(i));
            }
            return best;
        });
    }

    private static Entry position(String name, String which, int sign) {
        return Entry.of(Kind.MATH, name)
                .required("x", Type.VECTOR)
                .returns(Type.NUMBER)
                .summary("The index of the first " + which + " entry. NaN is passed over.")
                .example("print " + name + "([3, 1, 2])")
                .body(call -> {
                    double[] x = Numeric.nonEmpty(call.get("x")).entries();
                    int best = 0;
                    for (int i = 1; i < x.length; i++) {
                        best = sign * x[i] > sign * x[best] || Double.isNaN(x[best]) ? i : best;
                    }
                    return Value.of(best);
                });
    }

    private static Value norm(Call call) {
        double[] x = Numeric.of(call.get("x")).entries();
        double p = call.number("p");
        if (p != 1 && p != 2) {
            throw call.get("p").error("p must be 1 or 2", "For the largest entry, write max(abs(x)).");
        }
        return Value.of(p == 1 ? Vectors.norm1(x, x.length) : Vectors.norm(x));
    }

    private static double length(Operand x) {
        if (x.value() instanceof Value.Str text) {
            return text.value().codePointCount(0, text.value().length());
        }
        return x.value() instanceof Value.Data
                ? (double) x.dataset().n()
                : x.sequence().size();
    }
}
