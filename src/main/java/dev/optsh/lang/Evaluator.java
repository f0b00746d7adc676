package dev.optsh.lang;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Plan;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Operator;
import dev.optsh.syntax.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out expressions, among some variables and those of an outer evaluator. */
final class Evaluator implements Scope {
    private final Host host;
    private final Map<String, Value> variables;
    private final @Nullable Evaluator outer;

    Evaluator(Host host, Map<String, Value> variables, @Nullable Evaluator outer) {
        this.host = host;
        this.variables = variables;
        this.outer = outer;
    }

    @Override
    public Optional<Value> variable(String name) {
        Value value = variables.get(name);
        return value != null || outer == null ? Optional.ofNullable(value) : outer.variable(name);
    }

    @Override
    public Evaluator with(String name, Value value) {
        return new Evaluator(host, Map.of(name, value), this);
    }

    /** A scope with the present values of the variables that the expression may use. */
    Evaluator capture(Expr expression) {
        Map<String, Value> captured = new HashMap<>();
        for (Map.Entry<String, Value> variable : visible().entrySet()) {
            if (variable.getKey().equals(Session.DATA) || expression.mentions(variable.getKey())) {
                captured.put(variable.getKey(), variable.getValue());
            }
        }
        return new Evaluator(host, captured, null);
    }

    private Map<String, Value> visible() {
        Map<String, Value> visible = outer == null ? new HashMap<>() : outer.visible();
        visible.putAll(variables);
        return visible;
    }

    Context context() {
        return host.context(this);
    }

    /** Throws if the session was asked to stop. */
    void poll(Span next) {
        if (host.cancelled()) {
            throw new Interruption(next);
        }
    }

    Operand operand(Expr expression, String role) {
        return new Operand(evaluate(expression), expression.span(), role);
    }

    @Override
    public Value evaluate(Expr expression) {
        try {
            return valueOf(expression);
        } catch (OptshException mistake) {
            throw locate(mistake, expression.span());
        }
    }

    /** The layers below know no syntax, so their errors get the place of the smallest expression around them. */
    static OptshException locate(OptshException mistake, Span span) {
        if (mistake.place().isPresent()) {
            return mistake;
        }
        OptshException located = span.error(mistake.reason(), mistake.cure());
        located.initCause(mistake);
        return located;
    }

    private Value valueOf(Expr expression) {
        return switch (expression) {
            case Expr.Name name -> name(name);
            case Expr.Num number -> Value.of(number.value());
            case Expr.Binary binary -> {
                Value left = evaluate(binary.left());
                yield decides(binary, left) ? left : Operators.apply(binary, left, evaluate(binary.right()));
            }
            case Expr.Call call -> call(call);
            case Expr.Index index ->
                index(operand(index.target(), "indexing").sequence(), operand(index.index(), "an index"));
            case Expr.Field field -> Fields.get(field, evaluate(field.target()), context());
            case Expr.Negate negate -> Arithmetic.negate(operand(negate.operand(), "`-`"));
            case Expr.Not not -> Comparisons.not(operand(not.operand(), "`not`"));
            case Expr.Str text -> Value.of(text.value());
            case Expr.Bool truth -> Value.of(truth.value());
            case Expr.Items items -> items(items);
            case Expr.Range range -> range(range);
            case Expr.Comprehension comprehension -> comprehension(comprehension);
            case Expr.Problem problem -> Value.of(new Compiler(this).problem(problem.objective(), problem.clauses()));
            case Expr.Minimize minimize -> {
                Plan plan = new Compiler(this).plan(minimize);
                poll(minimize.span());
                yield Value.of(host.minimize(plan));
            }
            case Expr.Explain explain -> new Compiler(this).explain(explain.subject());
            case Expr.Java java -> run(java).value();
            default -> Value.none();
        };
    }

    JavaHost.Outcome run(Expr.Java java) {
        return host.runJava(java.code(), visible());
    }

    /** Whether the left side of {@code and} or {@code or} leaves no need for the right. */
    static boolean decides(Expr.Binary binary, Value left) {
        return binary.operator().isLogical()
                && left instanceof Value.Bool truth
                && truth.value() == (binary.operator() == Operator.OR);
    }

    private Value name(Expr.Name name) {
        Value value = variable(name.name()).orElse(null);
        if (value != null) {
            return value;
        }
        Entry entry = entry(name, false);
        return entry.kind().isFunction() ? new Value.Builtin(entry) : Calls.entry(entry, List.of(), name.span(), this);
    }

    private Entry entry(Expr.Name name, boolean called) {
        Entry entry = host.catalogue().find(name.name()).orElse(null);
        if (entry == null) {
            Undefined undefined = new Undefined();
            undefined.add(name.name(), name.span(), Type.ANY, called);
            throw undefined.error(visible().keySet(), host.catalogue());
        }
        return entry;
    }

    /** A variable that is no function does not hide one, so {@code accuracy = accuracy(r, test)} can run twice. */
    private Value call(Expr.Call call) {
        Value variable = variable(call.function().name()).orElse(null);
        if (variable instanceof Value.Defined defined) {
            return Calls.definition(defined.definition(), call, this);
        }
        if (variable instanceof Value.Builtin builtin) {
            return Calls.entry(builtin.entry(), call.arguments(), call.span(), this);
        }
        if (variable != null && host.catalogue().find(call.function().name()).isEmpty()) {
            throw Calls.notCallable(call, variable.phrase());
        }
        return Calls.entry(entry(call.function(), true), call.arguments(), call.span(), this);
    }

    private static Value index(Value.Sequence list, Operand index) {
        if (index.value() instanceof Value.Vec) {
            List<Value> items = new ArrayList<>();
            for (Operand each : index.items()) {
                items.add(index(list, each));
            }
            return Value.list(items);
        }
        double position = index.number();
        if (position != Math.rint(position) || position < 0 || position >= list.size()) {
            throw index.error(
                    "there is no item " + Numbers.exact(position) + " in " + list.phrase() + " of length "
                            + list.size(),
                    list.size() == 0 ? "It is empty." : "Its indices run from 0 to " + (list.size() - 1) + ".");
        }
        return list.get((int) position);
    }

    private Value items(Expr.Items written) {
        List<Value> items = new ArrayList<>();
        for (Expr item : written.children()) {
            items.add(evaluate(item));
        }
        return Value.list(items);
    }

    private Value range(Expr.Range range) {
        long from = operand(range.from(), "the start of a range").whole(-Operand.MAX_WHOLE, Operand.MAX_WHOLE);
        long to = operand(range.to(), "the end of a range").whole(-Operand.MAX_WHOLE, Operand.MAX_WHOLE);
        long size = Math.max(0, to - from + 1);
        Arithmetic.requireRoom((double) size, range.span());
        double[] numbers = new double[(int) size];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = (double) (from + i);
        }
        return Value.of(numbers);
    }

    private Value comprehension(Expr.Comprehension comprehension) {
        Value.Sequence list = operand(comprehension.list(), "`for`").sequence();
        Expr filter = comprehension.filter();
        List<Value> items = new ArrayList<>();
        for (int i = 0; i < list.size(); i++) {
            poll(comprehension.span());
            Evaluator inner = with(comprehension.variable().name(), list.get(i));
            if (filter == null || inner.operand(filter, "`if`").bool()) {
                items.add(inner.evaluate(comprehension.item()));
            }
        }
        return Value.list(items);
    }
}
