package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Constant;
import dev.optsh.syntax.Clause;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Operator;
import dev.optsh.syntax.Span;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The checker's work on expressions: it infers their types and collects their undefined names. */
final class Typer {
    private final Names names;
    private final Catalogue catalogue;
    private final Undefined undefined = new Undefined();

    Typer(Names names, Catalogue catalogue) {
        this.names = names;
        this.catalogue = catalogue;
    }

    Optional<OptshException> undefinedNames() {
        return undefined.isEmpty() ? Optional.empty() : Optional.of(undefined.error(names.all(), catalogue));
    }

    /** Ends a statement, by throwing if it has undefined names. */
    void finish() {
        if (!undefined.isEmpty()) {
            throw undefined.error(names.all(), catalogue);
        }
    }

    static Type itemOf(Type list) {
        return list == Type.VECTOR ? Type.NUMBER : list == Type.MATRIX ? Type.VECTOR : Type.ANY;
    }

    Known expect(Expr expression, String role, Type... types) {
        return expect(expression, role, new Parameter("", List.of(types), null, false));
    }

    private Known expect(Expr expression, String role, Parameter parameter) {
        Known known = infer(expression, parameter.types().get(0));
        if (!parameter.accepts(known.type())) {
            throw Operand.mismatch(expression.span(), role, parameter.phrase(), known.type());
        }
        return known;
    }

    /** The hint says what an undefined name here should be defined as. */
    Known infer(Expr expression, Type hint) {
        return switch (expression) {
            case Expr.Name name -> name(name, hint);
            case Expr.Binary binary -> binary(binary, hint);
            case Expr.Call call -> call(call);
            case Expr.Problem problem -> {
                Known objective = clauses(problem.objective(), problem.clauses(), false);
                yield new Known(Type.PROBLEM, objective.lacksData(), objective.lacksLambda(), null);
            }
            case Expr.Minimize minimize -> {
                clauses(minimize.objective(), minimize.clauses(), true);
                yield Known.of(Type.RESULT);
            }
            default -> Known.of(typeOf(expression));
        };
    }

    private Type typeOf(Expr expression) {
        return switch (expression) {
            case Expr.Num _ -> Type.NUMBER;
            case Expr.Str _ -> Type.STRING;
            case Expr.Bool _ -> Type.BOOLEAN;
            case Expr.None _ -> Type.NONE;
            case Expr.Items items -> {
                boolean numbers = !items.children().isEmpty();
                for (Expr item : items.children()) {
                    numbers &= infer(item, Type.ANY).type() == Type.NUMBER;
                }
                yield numbers ? Type.VECTOR : Type.ANY;
            }
            case Expr.Range range -> {
                expect(range.from(), "`..`", Type.NUMBER);
                expect(range.to(), "`..`", Type.NUMBER);
                yield Type.VECTOR;
            }
            case Expr.Comprehension comprehension -> {
                comprehension(comprehension);
                yield Type.ANY;
            }
            case Expr.Negate negate ->
                expect(negate.operand(), "`-`", Type.NUMBER, Type.VECTOR, Type.MATRIX)
                        .type();
            case Expr.Not not -> {
                Type operand = infer(not.operand(), Type.BOOLEAN).type();
                Operators.requireTruth(not.operand(), operand, "`not`");
                yield operand;
            }
            case Expr.Index index -> {
                Type list = expect(index.target(), "indexing", Type.LIST).type();
                yield expect(index.index(), "an index", Type.NUMBER, Type.VECTOR)
                                        .type()
                                == Type.NUMBER
                        ? itemOf(list)
                        : Type.ANY;
            }
            case Expr.Field field -> {
                Fields.check(
                        field,
                        infer(field.target(), Fields.ownerOf(field.field().name()))
                                .type());
                yield Type.ANY;
            }
            case Expr.Explain explain -> {
                Known subject = expect(explain.subject(), "`explain`", Type.PROBLEM, Type.RESULT);
                requireData(subject, explain.subject().span());
                yield Type.OTHER;
            }
            case Expr.Java java -> {
                admitJavaNames(java.code().text());
                yield Type.ANY;
            }
            default -> Type.ANY;
        };
    }

    private void comprehension(Expr.Comprehension comprehension) {
        Type list = expect(comprehension.list(), "`for`", Type.LIST).type();
        Map<String, Known> outside = names.snapshot();
        names.put(comprehension.variable().name(), Known.of(itemOf(list)));
        if (comprehension.filter() != null) {
            expect(comprehension.filter(), "`if`", Type.BOOLEAN);
        }
        infer(comprehension.item(), Type.ANY);
        names.restore(outside);
    }

    /** Java may read, make or change a variable under any word that it mentions. */
    private void admitJavaNames(String code) {
        for (String word : code.split("\\P{javaJavaIdentifierPart}+", -1)) {
            names.read(word);
            names.put(word, Known.ANY);
        }
    }

    private Known name(Expr.Name name, Type hint) {
        Known variable = names.read(name.name());
        if (variable != null) {
            return variable;
        }
        Entry entry = catalogue.find(name.name()).orElse(null);
        // Where a number or a string is wanted, `value` or `path` is a forgotten variable sooner than a function.
        if (entry == null || (entry.kind().isFunction() && (hint == Type.NUMBER || hint == Type.STRING))) {
            undefined.add(name.name(), name.span(), hint, false);
            return Known.ANY;
        }
        if (entry.kind().isFunction()) {
            return Known.of(Type.FUNCTION);
        }
        Signature.of(entry).match(List.of(), name.span());
        return Known.resultOf(entry);
    }

    private Known binary(Expr.Binary binary, Type hint) {
        boolean objective = hint == Type.PROBLEM || hint == Type.OBJECTIVE;
        Type operand = binary.operator().isLogical()
                ? Type.BOOLEAN
                : binary.operator() == Operator.MATMUL ? Type.VECTOR : Type.ANY;
        Known left = infer(binary.left(), objective ? hint : operand);
        Known right = infer(binary.right(), objective ? Type.PENALTY : operand);
        Type type = Operators.type(binary, left.type(), right.type());
        return new Known(
                type, binary.operator() == Operator.PLUS && (left.lacksData() || right.lacksData()), false, null);
    }

    private Known call(Expr.Call call) {
        String name = call.function().name();
        Known variable = names.read(name);
        boolean mayBeFunction = variable != null && Type.FUNCTION.accepts(variable.type());
        Entry entry = mayBeFunction ? null : catalogue.find(name).orElse(null);
        if (variable == null && entry == null) {
            undefined.add(name, call.function().span(), Type.FUNCTION, true);
        } else if (variable != null && !mayBeFunction && entry == null) {
            throw Calls.notCallable(call, variable.type().phrase());
        }
        Signature signature = entry != null ? Signature.of(entry) : variable != null ? variable.signature() : null;
        if (signature == null) {
            call.arguments().forEach(argument -> infer(argument.value(), Type.ANY));
            return Known.ANY;
        }
        List<Parameter> parameters = signature.match(call.arguments(), call.span());
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            expect(call.arguments().get(i).value(), signature.role(parameter), parameter);
        }
        return entry == null ? Known.ANY : Known.resultOf(entry);
    }

    private Known clauses(Expr subject, List<Clause> clauses, boolean solves) {
        Known objective = expect(subject, solves ? "`minimize`" : "a problem", Type.PROBLEM);
        boolean hasData = !objective.lacksData();
        for (Clause clause : clauses) {
            hasData |= clause.form() == Clause.Form.ON;
        }
        if (solves && !hasData) {
            requireData(objective, subject.span());
        }
        for (Clause clause : clauses) {
            Expr operand = clause.operand();
            if (operand != null && clause.form() == Clause.Form.STEP) {
                step(operand, objective);
            } else if (operand != null) {
                expect(operand, Compiler.role(clause), Compiler.operandTypes(clause.form()));
            }
        }
        return new Known(objective.type(), !hasData && names.read(Session.DATA) == null, objective.lacksLambda(), null);
    }

    private void requireData(Known problem, Span span) {
        if (problem.lacksData() && names.read(Session.DATA) == null) {
            undefined.add(Session.DATA, span, Type.DATASET, false);
        }
    }

    private void step(Expr formula, Known objective) {
        Map<String, Known> outside = names.snapshot();
        for (Constant constant : Constant.values()) {
            boolean absent = objective.lacksLambda() && constant == Constant.LAMBDA;
            if (!absent && !names.has(constant.symbol())) {
                names.put(constant.symbol(), Known.of(Type.NUMBER));
            }
        }
        names.put("t", Known.of(Type.NUMBER));
        names.put("T", Known.of(Type.NUMBER));
        expect(formula, "`step`", Type.NUMBER, Type.JAVA);
        names.restore(outside);
    }
}
