package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Evaluates arguments, and hands them to a catalogue entry or a user's function. */
final class Calls {
    private Calls() {}

    static Value entry(Entry entry, List<Expr.Argument> arguments, Span span, Evaluator caller) {
        Signature signature = Signature.of(entry);
        List<Parameter> matched = signature.match(arguments, span);
        Map<String, List<Operand>> operands = new HashMap<>();
        for (int i = 0; i < matched.size(); i++) {
            Parameter parameter = matched.get(i);
            Operand operand = caller.operand(arguments.get(i).value(), signature.role(parameter));
            if (!parameter.accepts(operand.value().type())) {
                throw operand.mismatch(parameter.phrase());
            }
            List<Operand> given = operands.getOrDefault(parameter.name(), new ArrayList<>(1));
            given.add(operand);
            operands.put(parameter.name(), given);
        }
        for (Parameter parameter : entry.parameters()) {
            if (parameter.fallback() != null && !operands.containsKey(parameter.name())) {
                operands.put(
                        parameter.name(), List.of(new Operand(parameter.fallback(), span, signature.role(parameter))));
            }
        }
        caller.poll(span);
        return entry.body().apply(new Call(operands, span, caller.context()));
    }

    static Value definition(Definition definition, Expr.Call call, Evaluator caller) {
        List<Parameter> matched = Signature.of(definition.syntax()).match(call.arguments(), call.span());
        Scope scope = definition.scope();
        for (int i = 0; i < matched.size(); i++) {
            scope = scope.with(
                    matched.get(i).name(),
                    caller.evaluate(call.arguments().get(i).value()));
        }
        caller.poll(call.span());
        return scope.evaluate(definition.body());
    }

    static OptshException notCallable(Expr.Call call, String found) {
        return call.function()
                .span()
                .error(
                        "`" + call.function().name() + "` is " + found + ", not a function",
                        "To multiply, put `*` before the bracket. To index, use square brackets.");
    }
}
