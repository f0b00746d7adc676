package dev.optsh.lang;

import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Span;
import dev.optsh.syntax.Spelling;
import dev.optsh.syntax.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The parameters of something that can be called, and the rule that matches arguments to them. */
public record Signature(String name, List<Parameter> parameters) {
    public static Signature of(Entry entry) {
        return new Signature(entry.name(), entry.parameters());
    }

    static Signature of(Statement.Define definition) {
        List<Parameter> parameters = new ArrayList<>();
        for (Expr.Name parameter : definition.parameters()) {
            parameters.add(new Parameter(parameter.name(), List.of(Type.ANY), null, false));
        }
        return new Signature(definition.name().name(), parameters);
    }

    /** As help shows it: {@code split(data, share=0.8, seed=0)}, or a bare name where there are no parameters. */
    public String text() {
        List<String> parts = new ArrayList<>();
        for (Parameter parameter : parameters) {
            Value fallback = parameter.fallback();
            String preset =
                    fallback == null ? "" : "=" + (fallback instanceof Value.None ? "" : Display.literal(fallback));
            parts.add(parameter.name() + (parameter.repeats() ? "…" : preset));
        }
        return parts.isEmpty() ? name : name + "(" + String.join(", ", parts) + ")";
    }

    /** For messages about one of its arguments. */
    String role(Parameter parameter) {
        return parameters.size() == 1 ? "`" + name + "`" : "`" + parameter.name() + "` of `" + name + "`";
    }

    /** The parameter of each argument, in order. */
    List<Parameter> match(List<Expr.Argument> arguments, Span call) {
        List<Parameter> matched = new ArrayList<>();
        Set<String> given = new HashSet<>();
        int position = 0;
        for (Expr.Argument argument : arguments) {
            Expr.Name label = argument.name();
            if (label == null && position == parameters.size()) {
                throw argument.value().span().error("this argument is one too many for `" + name + "`", usage());
            }
            Parameter parameter = label == null ? parameters.get(position) : named(label);
            position += parameter.repeats() ? 0 : 1;
            if (!given.add(parameter.name()) && label != null) {
                throw label.span().error(role(parameter) + " is given twice", "Keep one of the two.");
            }
            matched.add(parameter);
        }
        for (Parameter parameter : parameters) {
            if (parameter.isRequired() && !given.contains(parameter.name())) {
                throw call.error("`" + name + "` needs its argument `" + parameter.name() + "`", usage());
            }
        }
        return matched;
    }

    private Parameter named(Expr.Name label) {
        List<String> names = new ArrayList<>();
        for (Parameter parameter : parameters) {
            if (parameter.name().equals(label.name())) {
                return parameter;
            }
            names.add(parameter.name());
        }
        String cure = names.isEmpty() ? usage() : Spelling.choose(label.name(), names, "It has");
        if (List.of("step", "lr", "learning_rate", "T", "epochs", "batch").contains(label.name())) {
            cure += "\nSteps and their number are clauses, as in `with sgd step 0.1 epochs 5`.";
        }
        throw label.span().error("`" + name + "` has no parameter `" + label.name() + "`", cure);
    }

    private String usage() {
        return "It is written `" + text() + "`.";
    }
}
