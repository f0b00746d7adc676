package dev.optsh.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement, with its place in the script. */
public sealed interface Statement {
    Span span();

    /** With several targets, the value is unpacked. */
    record Assign(List<Expr.Name> targets, Expr value, Span span) implements Statement {}

    record Show(Expr value, Span span) implements Statement {}

    record Print(List<Expr> values, Span span) implements Statement {}

    record Assert(Expr condition, @Nullable Expr message, Span span) implements Statement {}

    record For(List<Expr.Name> variables, Expr list, List<Statement> body, Span span) implements Statement {}

    record If(Expr condition, List<Statement> then, List<Statement> otherwise, Span span) implements Statement {}

    /** A {@code loss} or a {@code function}. */
    record Define(boolean isLoss, Expr.Name name, List<Expr.Name> parameters, Expr body, List<Given> givens, Span span)
            implements Statement {}

    /** A declared fact: {@code beta=8}, or a bare word such as {@code classification}. */
    record Given(Expr.Name name, @Nullable Expr value) {}
}
