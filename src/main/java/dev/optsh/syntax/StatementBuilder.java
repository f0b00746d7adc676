package dev.optsh.syntax;

import dev.optsh.syntax.generated.OptshLexer;
import dev.optsh.syntax.generated.OptshParser;
import dev.optsh.syntax.generated.OptshParserBaseVisitor;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Builds statements from ANTLR's parse tree. */
final class StatementBuilder extends OptshParserBaseVisitor<Statement> {
    private final ExprBuilder expressions;

    StatementBuilder(Source source) {
        this.expressions = new ExprBuilder(source);
    }

    List<Statement> statements(OptshParser.StatementsContext context) {
        List<Statement> statements = new ArrayList<>();
        for (OptshParser.StatementContext statement : context.statement()) {
            statements.add(visit(statement));
        }
        return statements;
    }

    @Override
    public Statement visitPrint(OptshParser.PrintContext context) {
        List<OptshParser.ExpressionContext> written = context.expression();
        List<Expr> values = new ArrayList<>();
        for (OptshParser.ExpressionContext value :
                written.size() == 1 ? expressions.unbracket(written.get(0)) : written) {
            values.add(expressions.whole(value));
        }
        return new Statement.Print(values, expressions.span(context));
    }

    @Override
    public Statement visitAssertion(OptshParser.AssertionContext context) {
        Expr message = context.message == null ? null : expressions.whole(context.message);
        return new Statement.Assert(expressions.whole(context.condition), message, expressions.span(context));
    }

    @Override
    public Statement visitLoop(OptshParser.LoopContext context) {
        return new Statement.For(
                names(context.name()),
                expressions.whole(context.expression()),
                statements(context.block().statements()),
                expressions.span(context));
    }

    @Override
    public Statement visitConditional(OptshParser.ConditionalContext context) {
        List<Statement> otherwise = context.conditional() != null
                ? List.of(visit(context.conditional()))
                : context.block(1) != null ? statements(context.block(1).statements()) : List.of();
        return new Statement.If(
                expressions.whole(context.expression()),
                statements(context.block(0).statements()),
                otherwise,
                expressions.span(context));
    }

    @Override
    public Statement visitDefinition(OptshParser.DefinitionContext context) {
        List<Statement.Given> givens = new ArrayList<>();
        if (context.givens() != null) {
            for (OptshParser.GivenContext given : context.givens().given()) {
                givens.add(new Statement.Given(
                        expressions.name(given.name()), given.sum() == null ? null : expressions.whole(given.sum())));
            }
        }
        return new Statement.Define(
                context.kind.getType() == OptshLexer.LOSS,
                expressions.name(context.name()),
                context.parameters() == null
                        ? List.of()
                        : names(context.parameters().name()),
                expressions.whole(context.expression()),
                givens,
                expressions.span(context));
    }

    @Override
    public Statement visitAssignOrShow(OptshParser.AssignOrShowContext context) {
        Span span = expressions.span(context);
        if (context.value == null && context.targets.size() == 1) {
            return new Statement.Show(expressions.whole(context.targets.get(0)), span);
        }
        if (context.value == null) {
            throw new ScriptException(
                    expressions.span(context.COMMA(0).getSymbol()),
                    "a comma is not expected here",
                    "Write numbers as 10000 or 0.5, clauses without commas, and several values as `print a, b`.");
        }
        List<Expr.Name> targets = new ArrayList<>();
        for (OptshParser.ExpressionContext written : context.targets) {
            Expr target = expressions.whole(written);
            if (!(target instanceof Expr.Name name)) {
                throw new ScriptException(
                        target.span(),
                        "only a name can be assigned to",
                        target instanceof Expr.Call
                                ? "To define a function, put `function` first."
                                : target instanceof Expr.Minimize
                                        ? "Write the clauses of `minimize` without commas."
                                        : "Values never change: make a new one, as in `v = [… for i in 0..9]`.");
            }
            targets.add(name);
        }
        return new Statement.Assign(targets, expressions.whole(context.value), span);
    }

    private List<Expr.Name> names(List<OptshParser.NameContext> contexts) {
        List<Expr.Name> names = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (OptshParser.NameContext context : contexts) {
            Expr.Name name = expressions.name(context);
            if (!seen.add(name.name())) {
                throw new ScriptException(name.span(), "`" + name.name() + "` is named twice", "Rename one.");
            }
            names.add(name);
        }
        return names;
    }
}
