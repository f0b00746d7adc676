package dev.optsh.lang;

import dev.optsh.formula.Elementary;
import dev.optsh.formula.Graph;
import dev.optsh.formula.Node;
import dev.optsh.formula.Nodes;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Operator;
import dev.optsh.syntax.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Writes an expression out as formula nodes, with its vectors, comprehensions and calls unrolled. Whatever does not
 * depend on the variables is left to the interpreter, so any expression at all may stand there.
 */
final class Tracer {
    private static final int MAX_CALL_DEPTH = 100;
    private static final String ALLOWED = "arithmetic, @, indexing, comprehensions, your own functions, and sqrt, exp,"
            + " log, abs, sin, cos, max, min, where, sum, mean, norm and len";

    /** What one formula has used up. */
    private static final class Budget {
        long operations;
        int depth;
    }

    private final Scope scope;
    private final Map<String, Symbolic> varying;
    private final Budget budget;

    Tracer(Scope scope) {
        this(scope, Map.of(), new Budget());
    }

    private Tracer(Scope scope, Map<String, Symbolic> varying, Budget budget) {
        this.scope = scope;
        this.varying = varying;
        this.budget = budget;
    }

    Tracer with(String name, Symbolic value) {
        Map<String, Symbolic> more = new HashMap<>(varying);
        more.put(name, value);
        return new Tracer(scope.with(name, value.placeholder()), more, budget);
    }

    Tracer with(String name, Value constant) {
        Map<String, Symbolic> fewer = new HashMap<>(varying);
        fewer.remove(name);
        return new Tracer(scope.with(name, constant), fewer, budget);
    }

    Node number(Expr expression) {
        return trace(expression).single(expression.span());
    }

    Symbolic trace(Expr expression) {
        Symbolic result = varies(expression) ? unroll(expression) : Symbolic.of(constant(expression));
        spend(expression instanceof Expr.Name && varies(expression) ? 1 : result.size());
        return result;
    }

    private void spend(long operations) {
        budget.operations += operations;
        if (budget.operations > Graph.MAX_NODES) {
            throw Graph.tooLarge();
        }
    }

    private boolean varies(Expr expression) {
        if (expression instanceof Expr.Name name) {
            return varying.containsKey(name.name());
        }
        List<Expr> children = expression.children();
        if (expression instanceof Expr.Call call
                && call.function().name().equals("len")
                && scope.variable("len").isEmpty()
                && children.getLast() instanceof Expr.Name) {
            return false;
        }
        for (Expr child : children) {
            if (varies(child)) {
                return true;
            }
        }
        return false;
    }

    private Operand constant(Expr expression) {
        if (varies(expression)) {
            throw expression
                    .span()
                    .error(
                            "this must be fixed beforehand, but it changes with the formula's variable",
                            "Choose between values with where(…).");
        }
        return new Operand(scope.evaluate(expression), expression.span(), "a formula");
    }

    private Symbolic unroll(Expr expression) {
        return switch (expression) {
            case Expr.Name name when varying.containsKey(name.name()) -> varying.get(name.name());
            case Expr.Negate negate -> trace(negate.operand()).map(Nodes::negate);
            case Expr.Not not -> trace(not.operand()).map(truth -> Nodes.where(truth, Nodes.ZERO, Nodes.ONE));
            case Expr.Binary binary -> binary(binary);
            case Expr.Index index -> index(index);
            case Expr.Call call -> call(call);
            case Expr.Comprehension comprehension -> comprehension(comprehension);
            case Expr.Items items -> {
                List<Node> entries = new ArrayList<>();
                for (Expr item : items.children()) {
                    entries.add(number(item));
                }
                yield Symbolic.vector(entries);
            }
            default ->
                throw expression
                        .span()
                        .error("a formula cannot do this with its variable", "It can use " + ALLOWED + ".");
        };
    }

    private Symbolic binary(Expr.Binary binary) {
        Operator operator = binary.operator();
        if (operator == Operator.MATMUL && (isMatrix(binary.left()) || isMatrix(binary.right()))) {
            return matrixProduct(binary);
        }
        Symbolic left = trace(binary.left());
        // Seeing that both sides are one thing makes (p - y)*(p - y) a square.
        boolean twice = binary.left().span().text().equals(binary.right().span().text());
        Symbolic right = twice ? left : trace(binary.right());
        if (operator == Operator.MATMUL && !(left.isVector() && right.isVector())) {
            throw binary.span().error("@ needs vectors or matrices, but one side is a number", "Multiply with *.");
        }
        // A loop, because a step of the main example passes here, and linking a lambda costs start-up time.
        List<Node> results = new ArrayList<>();
        for (int i = 0, size = left.sizeWith(right, binary.span()); i < size; i++) {
            results.add(operate(operator, left.get(i), right.get(i)));
        }
        return operator == Operator.MATMUL
                ? Symbolic.number(Nodes.sum(results))
                : new Symbolic(results, left.isVector() || right.isVector());
    }

    private static Node operate(Operator operator, Node a, Node b) {
        return switch (operator) {
            case PLUS -> Nodes.plus(a, b);
            case MINUS -> Nodes.minus(a, b);
            case TIMES, MATMUL -> Nodes.times(a, b);
            case DIVIDE -> Nodes.divide(a, b);
            case POWER -> Nodes.power(a, b);
            case LESS -> compare(a, b, 1, 0, 0);
            case LESS_OR_EQUAL -> compare(a, b, 1, 1, 0);
            case GREATER -> compare(a, b, 0, 0, 1);
            case GREATER_OR_EQUAL -> compare(a, b, 0, 1, 1);
            case EQUAL -> compare(a, b, 0, 1, 0);
            case NOT_EQUAL -> compare(a, b, 1, 0, 1);
            case AND -> Nodes.where(a, b, Nodes.ZERO);
            case OR -> Nodes.where(a, Nodes.ONE, b);
        };
    }

    private static Node compare(Node a, Node b, int less, int equal, int greater) {
        return Nodes.branch(Nodes.minus(a, b), Nodes.of(less), Nodes.of(equal), Nodes.of(greater));
    }

    private boolean isMatrix(Expr expression) {
        return !varies(expression) && scope.evaluate(expression) instanceof Value.Mat;
    }

    private Symbolic matrixProduct(Expr.Binary product) {
        boolean matrixFirst = !varies(product.left());
        DMatrixRMaj written =
                constant(matrixFirst ? product.left() : product.right()).matrix();
        Symbolic vector = trace(matrixFirst ? product.right() : product.left());
        DMatrixRMaj matrix = matrixFirst ? written : CommonOps_DDRM.transpose(written, null);
        int width = matrix.numCols;
        if (!vector.isVector() || vector.size() != width) {
            throw product.span()
                    .error(
                            "this " + written.numRows + " × " + written.numCols + " matrix needs a vector of " + width
                                    + ", but meets " + (vector.isVector() ? "one of " + vector.size() : "a number"),
                            "Check the sizes; the length of the weights comes from `from`.");
        }
        // An entry of a matrix costs far less than a node.
        spend(matrix.getNumElements() / 4);
        List<Node> entries = new ArrayList<>();
        for (int i = 0; i < matrix.numRows; i++) {
            entries.add(Nodes.dot(Arrays.copyOfRange(matrix.data, i * width, (i + 1) * width), vector.entries()));
        }
        return Symbolic.vector(entries);
    }

    private Symbolic index(Expr.Index index) {
        Symbolic target = trace(index.target());
        if (!target.isVector()) {
            throw index.span().error("a number has no entries", "Leave out the index.");
        }
        Operand position = constant(index.index());
        if (!(position.value() instanceof Value.Sequence)) {
            return Symbolic.number(entry(target, position));
        }
        List<Node> entries = new ArrayList<>();
        for (Operand each : position.items()) {
            entries.add(entry(target, each));
        }
        return Symbolic.vector(entries);
    }

    private static Node entry(Symbolic vector, Operand position) {
        long at = new Operand(position.value(), position.span(), "an index").whole(0, Integer.MAX_VALUE);
        if (at >= vector.size()) {
            throw position.error(
                    "there is no entry " + at + " in a vector of " + vector.size(),
                    "Indices start at 0, and the length of the weights comes from `from`.");
        }
        return vector.get((int) at);
    }

    private Symbolic comprehension(Expr.Comprehension comprehension) {
        String name = comprehension.variable().name();
        List<Node> entries = new ArrayList<>();
        if (varies(comprehension.list())) {
            for (Node entry : trace(comprehension.list()).entries()) {
                with(name, Symbolic.number(entry)).addItem(comprehension, entries);
            }
        } else {
            for (Value item : constant(comprehension.list()).sequence().items()) {
                with(name, item).addItem(comprehension, entries);
            }
        }
        return Symbolic.vector(entries);
    }

    private void addItem(Expr.Comprehension comprehension, List<Node> entries) {
        Expr filter = comprehension.filter();
        if (filter == null || constant(filter).bool()) {
            entries.add(number(comprehension.item()));
        }
    }

    private Symbolic call(Expr.Call call) {
        String name = call.function().name();
        Value callee = scope.variable(name).orElse(Value.none());
        if (callee instanceof Value.Defined defined) {
            return inline(defined.definition(), call);
        }
        return switch (callee instanceof Value.Builtin builtin ? builtin.entry().name() : name) {
            case "sqrt" -> apply(Elementary.SQRT, call);
            case "exp" -> apply(Elementary.EXP, call);
            case "log" -> apply(Elementary.LOG, call);
            case "sin" -> apply(Elementary.SIN, call);
            case "cos" -> apply(Elementary.COS, call);
            case "abs" -> only(call).map(Nodes::abs);
            case "max" -> extreme(call, Nodes::max);
            case "min" -> extreme(call, Nodes::min);
            case "sum" -> Symbolic.number(Nodes.sum(only(call).entries()));
            case "mean" -> mean(nonEmpty(only(call), call.span()));
            case "norm" -> Symbolic.number(norm(call));
            case "len" -> Symbolic.number(Nodes.of(only(call).size()));
            case "where" -> where(call);
            default ->
                throw call.function()
                        .span()
                        .error(
                                "a formula cannot pass its variable to " + name,
                                "It can use " + ALLOWED + ". Anything else can be written in Java.");
        };
    }

    private Symbolic apply(Elementary function, Expr.Call call) {
        return only(call).map(x -> Nodes.apply(function, x));
    }

    private Symbolic only(Expr.Call call) {
        return trace(arguments(call, List.of("x")).get(0));
    }

    private static Symbolic mean(Symbolic x) {
        return Symbolic.number(Nodes.divide(Nodes.sum(x.entries()), Nodes.of(x.size())));
    }

    private Node norm(Expr.Call call) {
        if (call.arguments().size() == 1) {
            return Nodes.norm(only(call).entries());
        }
        List<Expr> arguments = arguments(call, List.of("x", "p"));
        Symbolic x = nonEmpty(trace(arguments.get(0)), call.span());
        double p = constant(arguments.get(1)).number();
        if (p == 1 || p == 2) {
            return p == 1 ? Nodes.sum(x.map(Nodes::abs).entries()) : Nodes.norm(x.entries());
        }
        throw arguments.get(1).span().error("p must be 1 or 2", "For the largest entry, write max(abs(x)).");
    }

    private Symbolic extreme(Expr.Call call, BinaryOperator<Node> pick) {
        List<Expr.Argument> arguments = call.arguments();
        Symbolic result = trace(arguments.get(0).value());
        if (arguments.size() == 1) {
            return Symbolic.number(nonEmpty(result, call.span()).reduce(pick));
        }
        for (Expr.Argument next : arguments.subList(1, arguments.size())) {
            result = result.zip(trace(next.value()), call.span(), pick);
        }
        return result;
    }

    private static Symbolic nonEmpty(Symbolic x, Span where) {
        if (x.size() == 0) {
            throw where.error("this vector is empty", "Give it at least one entry.");
        }
        return x;
    }

    private Symbolic where(Expr.Call call) {
        List<Expr> arguments = arguments(call, List.of("condition", "yes", "no"));
        return trace(arguments.get(0)).choose(trace(arguments.get(1)), trace(arguments.get(2)), call.span());
    }

    private Symbolic inline(Definition definition, Expr.Call call) {
        List<String> names = new ArrayList<>();
        for (Expr.Name parameter : definition.parameters()) {
            names.add(parameter.name());
        }
        List<Expr> arguments = arguments(call, names);
        Tracer inside = new Tracer(definition.scope(), Map.of(), budget);
        for (int i = 0; i < names.size(); i++) {
            Expr argument = arguments.get(i);
            inside = varies(argument)
                    ? inside.with(names.get(i), trace(argument))
                    : inside.with(names.get(i), scope.evaluate(argument));
        }
        if (++budget.depth > MAX_CALL_DEPTH) {
            throw call.span()
                    .error("calls in a formula nest more than " + MAX_CALL_DEPTH + " deep", "Use a comprehension.");
        }
        Symbolic result = inside.trace(definition.body());
        budget.depth--;
        return result;
    }

    /** The call's arguments in the order of the parameters. */
    private static List<Expr> arguments(Expr.Call call, List<String> parameters) {
        Expr[] ordered = new Expr[parameters.size()];
        List<Expr.Argument> given = call.arguments();
        for (int i = 0; i < given.size(); i++) {
            Expr.Name name = given.get(i).name();
            int at = name == null ? i : parameters.indexOf(name.name());
            if (given.size() != ordered.length || at < 0 || ordered[at] != null) {
                String signature = call.function().name() + "(" + String.join(", ", parameters) + ")";
                throw call.span().error("these arguments do not fit " + signature, "Give each of them once.");
            }
            ordered[at] = given.get(i).value();
        }
        return List.of(ordered);
    }
}
