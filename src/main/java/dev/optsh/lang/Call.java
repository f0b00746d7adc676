package dev.optsh.lang;

import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Problem;
import dev.optsh.syntax.Span;
import java.util.List;
import java.util.Map;
import org.ejml.data.DMatrixRMaj;

/** One call of a catalogue entry: its arguments by parameter name, with defaults filled in. */
public final class Call {
    private final Map<String, List<Operand>> arguments;
    private final Span span;
    private final Context context;

    Call(Map<String, List<Operand>> arguments, Span span, Context context) {
        this.arguments = arguments;
        this.span = span;
        this.context = context;
    }

    public Context context() {
        return context;
    }

    /** The whole call. */
    public Span span() {
        return span;
    }

    /** All the arguments of a repeated parameter. */
    public List<Operand> all(String parameter) {
        List<Operand> operands = arguments.get(parameter);
        if (operands == null) {
            throw new IllegalArgumentException("no parameter " + parameter + " in " + span.text());
        }
        return operands;
    }

    public Operand get(String parameter) {
        return all(parameter).get(0);
    }

    /** Whether the parameter has a value other than {@code none}. */
    public boolean has(String parameter) {
        return !(value(parameter) instanceof Value.None);
    }

    public Value value(String parameter) {
        return get(parameter).value();
    }

    public double number(String parameter) {
        return get(parameter).number();
    }

    /** A whole number from {@code least} up that fits an int. */
    public int integer(String parameter, int least) {
        return (int) get(parameter).whole(least, Integer.MAX_VALUE);
    }

    public boolean bool(String parameter) {
        return get(parameter).bool();
    }

    public String string(String parameter) {
        return get(parameter).string();
    }

    public double[] vector(String parameter) {
        return get(parameter).vector();
    }

    public DMatrixRMaj matrix(String parameter) {
        return get(parameter).matrix();
    }

    public Dataset dataset(String parameter) {
        return get(parameter).dataset();
    }

    public Result result(String parameter) {
        return get(parameter).result();
    }

    public Objective objective(String parameter) {
        return get(parameter).objective();
    }

    public Problem problem(String parameter) {
        return get(parameter).problem(context);
    }
}
