package dev.optsh.lang;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Result;
import dev.optsh.plan.Method;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Problem;
import dev.optsh.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * A value together with the text that gave it. Each accessor returns the value as one type, or throws an error that
 * points at that text.
 *
 * @param role what wants the value, for messages: "`step`", "`seed` of split"
 */
public record Operand(Value value, Span span, String role) {
    /** The largest whole number below which a double holds every other. */
    public static final long MAX_WHOLE = 1L << 53;

    /** The text as written: a label for a table or a legend. */
    public String text() {
        return span.text();
    }

    public OptshException error(String reason, String cure) {
        return span.error(reason, cure);
    }

    /** The error for a value of the wrong type. */
    public OptshException mismatch(String wanted) {
        if (value instanceof Value.None none && !none.why().isEmpty()) {
            return error(
                    role + " needs " + wanted + ", but this is none: " + none.why(),
                    "Test for it first, as in `if " + text() + " != none { … }`.");
        }
        return mismatch(span, role, wanted, value.type(), value.phrase());
    }

    static OptshException mismatch(Span span, String role, String wanted, Type found) {
        return mismatch(span, role, wanted, found, found.phrase());
    }

    private static OptshException mismatch(Span span, String role, String wanted, Type found, String phrase) {
        String cure = "Give it " + wanted + ".";
        if (found == Type.PENALTY) {
            cure = "A penalty is added to a loss, as in `hinge + " + span.text() + "`.";
        } else if (found == Type.STRING && wanted.equals(Type.DATASET.phrase())) {
            cure = "Read the file first: `load(" + span.text() + ")`.";
        } else if (found == Type.STRING
                && !wanted.contains(Type.LIST.phrase())
                && span.text().startsWith("\"")) {
            cure = "Write it without quotes.";
        } else if (found == Type.RESULT) {
            cure = "Take a field of the result, such as `.objective` or `.w`.";
        }
        return span.error(role + " needs " + wanted + ", but this is " + phrase, cure);
    }

    public double number() {
        return as(Value.Num.class, Type.NUMBER).value();
    }

    public long whole(long least, long most) {
        double number = number();
        if (number != Math.rint(number) || number < (double) least || number > (double) most) {
            String range = least <= -MAX_WHOLE ? "" : " from " + Numbers.count(least);
            range += number > (double) most ? " up to " + Numbers.count(most) : range.isEmpty() ? "" : " up";
            throw error(role + " cannot be " + Numbers.exact(number), "Give a whole number" + range + ".");
        }
        return (long) number;
    }

    public long seed() {
        return whole(-MAX_WHOLE, MAX_WHOLE);
    }

    public boolean bool() {
        return as(Value.Bool.class, Type.BOOLEAN).value();
    }

    public String string() {
        return as(Value.Str.class, Type.STRING).value();
    }

    /** The vector's own array, which must not be written. */
    public double[] vector() {
        return as(Value.Vec.class, Type.VECTOR).values();
    }

    /** The matrix itself, which must not be written. */
    public DMatrixRMaj matrix() {
        return as(Value.Mat.class, Type.MATRIX).matrix();
    }

    public Dataset dataset() {
        return as(Value.Data.class, Type.DATASET).dataset();
    }

    /** A loss or function with its penalties; a user's definition is compiled here. */
    public Objective objective() {
        if (value instanceof Value.Defined defined) {
            return Objective.of(defined.definition().term());
        }
        return as(Value.ObjectiveValue.class, Type.OBJECTIVE).objective();
    }

    /** A problem, or an objective as one. A loss with no data of its own gets the variable {@code data}, if any. */
    public Problem problem(Context context) {
        Problem problem = value instanceof Value.ProblemValue stored ? stored.problem() : Problem.of(objective());
        boolean lacksData = problem.data() == null && problem.objective().term().needsData();
        return lacksData && context.variable(Session.DATA).orElse(null) instanceof Value.Data data
                ? problem.on(data.dataset())
                : problem;
    }

    public Domain domain() {
        return as(Value.DomainValue.class, Type.DOMAIN).domain();
    }

    public Method method() {
        return as(Value.MethodValue.class, Type.METHOD).method();
    }

    public Result result() {
        return as(Value.ResultValue.class, Type.RESULT).result();
    }

    /** An object of the given Java type. */
    public <T> T java(Class<T> wanted) {
        if (!(value instanceof Value.JavaObject held) || !wanted.isInstance(held.object())) {
            throw mismatch("a Java " + wanted.getSimpleName());
        }
        return wanted.cast(held.object());
    }

    public Value.Sequence sequence() {
        return as(Value.Sequence.class, Type.LIST);
    }

    /** The items of a list, vector or matrix, each pointing at the whole. */
    public List<Operand> items() {
        List<Operand> items = new ArrayList<>();
        for (Value item : sequence().items()) {
            items.add(new Operand(item, span, "each item of " + role));
        }
        return items;
    }

    private <V extends Value> V as(Class<V> wanted, Type type) {
        if (!wanted.isInstance(value)) {
            throw mismatch(type.phrase());
        }
        return wanted.cast(value);
    }
}
