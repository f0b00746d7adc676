package dev.optsh.lang;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One name of the catalogue: all that the checker, the interpreter, help, completion and the reference know of it. An
 * entry other than a function may be named without brackets where it needs no argument, as {@code hinge} and {@code sgd}
 * are.
 *
 * @param result its type for the checker: {@link Type#ANY} where that depends on the arguments
 * @param formula its meaning in symbols, or empty
 * @param example statements that run where {@code data} is a two-class data set and {@code r} a result fitted to it
 */
public record Entry(
        String name,
        Kind kind,
        List<Parameter> parameters,
        Type result,
        String formula,
        String summary,
        String example,
        Body body) {
    /** The heading under which an entry is listed. */
    public enum Kind {
        LOSS("Losses"),
        PENALTY("Penalties"),
        OBJECTIVE("Objectives without data"),
        DOMAIN("Domains"),
        METHOD("Methods"),
        DATA("Data"),
        MODEL("Models"),
        THEORY("Theory"),
        VIEW("Looking"),
        MATH("Maths");

        private final String heading;

        Kind(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }

        /** Whether a bare name means the function itself, not a call with no arguments. */
        public boolean isFunction() {
            return compareTo(DATA) >= 0;
        }
    }

    /** Does the work, on arguments that already have their declared types. */
    @FunctionalInterface
    public interface Body {
        Value apply(Call call);
    }

    public static Builder of(Kind kind, String name) {
        return new Builder(kind, name);
    }

    /** The same entry doing something else: how a data source such as Spark takes over {@code load}. */
    public Entry withBody(Body other) {
        return new Entry(name, kind, parameters, result, formula, summary, example, other);
    }

    /** Collects an entry's parts; {@link #body} finishes it. */
    public static final class Builder {
        private final Kind kind;
        private final String name;
        private final List<Parameter> parameters = new ArrayList<>();
        private Type result;
        private String formula = "";
        private String summary = "";
        private String example = "";

        private Builder(Kind kind, String name) {
            this.kind = kind;
            this.name = name;
            this.result = switch (kind) {
                case LOSS, OBJECTIVE -> Type.OBJECTIVE;
                case PENALTY -> Type.PENALTY;
                case DOMAIN -> Type.DOMAIN;
                case METHOD -> Type.METHOD;
                default -> Type.ANY;
            };
        }

        public Builder required(String parameter, Type... types) {
            return add(parameter, types, null, false);
        }

        /** A parameter that may be left out; {@link Call#has} tells. */
        public Builder optional(String parameter, Type... types) {
            return add(parameter, types, Value.none(), false);
        }

        /** A parameter with a default, whose type it takes. */
        public Builder optional(String parameter, Value fallback) {
            return add(parameter, new Type[] {fallback.type()}, fallback, false);
        }

        /** One positional argument or more; the parameters after it can only be given by name. */
        public Builder repeated(String parameter, Type... types) {
            return add(parameter, types, null, true);
        }

        /** Any number of positional arguments; where there are none, {@link Call#has} is false. */
        public Builder repeatedOptional(String parameter, Type... types) {
            return add(parameter, types, Value.none(), true);
        }

        public Builder returns(Type type) {
            result = type;
            return this;
        }

        public Builder formula(String text) {
            formula = text;
            return this;
        }

        public Builder summary(String text) {
            summary = text;
            return this;
        }

        public Builder example(String text) {
            example = text;
            return this;
        }

        public Entry body(Body body) {
            return new Entry(name, kind, List.copyOf(parameters), result, formula, summary, example, body);
        }

        private Builder add(String parameter, Type[] types, @Nullable Value fallback, boolean repeats) {
            parameters.add(new Parameter(parameter, List.of(types), fallback, repeats));
            return this;
        }
    }
}
