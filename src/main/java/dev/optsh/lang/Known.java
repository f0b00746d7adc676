package dev.optsh.lang;

import dev.optsh.problem.Problem;
import dev.optsh.syntax.Statement;
import org.jspecify.annotations.Nullable;

/**
 * What the checker knows of a value before it exists.
 *
 * @param lacksData whether it is surely a loss, or a problem on one, that has no data yet
 * @param lacksLambda whether it surely has no strong convexity for a step to refer to
 * @param signature how to call it, where it is a known function
 */
record Known(
        Type type,
        boolean lacksData,
        boolean lacksLambda,
        @Nullable Signature signature) {
    static final Known ANY = of(Type.ANY);

    static Known of(Type type) {
        return new Known(type, false, false, null);
    }

    static Known of(Value value) {
        if (value instanceof Value.Defined defined) {
            return of(defined.definition().syntax());
        }
        if (value instanceof Value.ObjectiveValue objective) {
            return new Known(Type.OBJECTIVE, objective.objective().term().needsData(), false, null);
        }
        if (value instanceof Value.ProblemValue stored) {
            Problem problem = stored.problem();
            return new Known(
                    Type.PROBLEM,
                    problem.data() == null && problem.objective().term().needsData(),
                    false,
                    null);
        }
        return of(value.type());
    }

    static Known of(Statement.Define definition) {
        return new Known(Type.FUNCTION, definition.isLoss(), false, Signature.of(definition));
    }

    /** What calling the entry gives. Of the built-in losses, only {@code squared} can be strongly convex by itself. */
    static Known resultOf(Entry entry) {
        boolean isLoss = entry.kind() == Entry.Kind.LOSS;
        return new Known(entry.result(), isLoss, isLoss && !entry.name().equals("squared"), null);
    }

    /** What is still known where either of two may hold. */
    Known or(Known other) {
        return type == other.type
                ? new Known(type, lacksData && other.lacksData, lacksLambda && other.lacksLambda, null)
                : ANY;
    }
}
