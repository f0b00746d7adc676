package dev.optsh.syntax;

import dev.optsh.syntax.generated.OptshLexer;
import dev.optsh.syntax.generated.OptshParser;
import dev.optsh.syntax.generated.OptshParserBaseVisitor;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ParseTree;
import org.antlr.v4.runtime.tree.TerminalNode;

/** Builds expressions from ANTLR's parse tree. */
final class ExprBuilder extends OptshParserBaseVisitor<Expr> {
    private final Source source;

    ExprBuilder(Source source) {
        this.source = source;
    }

    /** An outermost expression, shallow enough for every later pass to recurse over. */
    Expr whole(ParserRuleContext context) {
        Expr expression = visit(context);
        limitDepth(expression, Syntax.MAX_DEPTH);
        return expression;
    }

    private static void limitDepth(Expr expression, int room) {
        if (room == 0) {
            throw new ScriptException(
                    expression.span(),
                    "this expression chains more than " + Syntax.MAX_DEPTH + " operations",
                    "Split it into several statements, or use `sum([…])`.");
        }
        for (Expr child : expression.children()) {
            limitDepth(child, room - 1);
        }
    }

    /** The items of {@code (a, b)} where that is the whole expression, else the expression alone. */
    List<OptshParser.ExpressionContext> unbracket(OptshParser.ExpressionContext context) {
        ParseTree tree = context;
        while (tree.getChildCount() == 1) {
            tree = tree.getChild(0);
        }
        return tree instanceof OptshParser.BracketsContext brackets ? brackets.expression() : List.of(context);
    }

    @Override
    public Expr visitExpression(OptshParser.ExpressionContext context) {
        if (context.MINIMIZE() != null) {
            return new Expr.Minimize(visit(context.sum()), new ClauseBuilder(this).of(context.clause()), span(context));
        }
        return context.EXPLAIN() != null
                ? new Expr.Explain(visit(context.expression()), span(context))
                : visit(context.disjunction());
    }

    @Override
    public Expr visitDisjunction(OptshParser.DisjunctionContext context) {
        return leftToRight(context);
    }

    @Override
    public Expr visitConjunction(OptshParser.ConjunctionContext context) {
        return leftToRight(context);
    }

    @Override
    public Expr visitNegation(OptshParser.NegationContext context) {
        return context.NOT() != null
                ? new Expr.Not(visit(context.negation()), span(context))
                : visit(context.comparison());
    }

    /** {@code a < b < c} means {@code a < b and b < c}. */
    @Override
    public Expr visitComparison(OptshParser.ComparisonContext context) {
        Expr left = visit(context.getChild(0));
        Expr all = left;
        for (int at = 2; at < context.getChildCount(); at += 2) {
            Expr right = visit(context.getChild(at));
            Expr link = new Expr.Binary(operator(context, at - 1), left, right, span(context, at - 2, at));
            all = at == 2 ? link : new Expr.Binary(Operator.AND, all, link, span(context, 0, at));
            left = right;
        }
        return all;
    }

    @Override
    public Expr visitRange(OptshParser.RangeContext context) {
        Expr from = visit(context.problem(0));
        return context.RANGE() == null ? from : new Expr.Range(from, visit(context.problem(1)), span(context));
    }

    @Override
    public Expr visitProblem(OptshParser.ProblemContext context) {
        Expr objective = visit(context.sum());
        return context.getChildCount() == 1
                ? objective
                : new Expr.Problem(objective, new ClauseBuilder(this).of(context.problemPart()), span(context));
    }

    @Override
    public Expr visitSum(OptshParser.SumContext context) {
        return leftToRight(context);
    }

    @Override
    public Expr visitProduct(OptshParser.ProductContext context) {
        return leftToRight(context);
    }

    private Expr leftToRight(ParserRuleContext context) {
        Expr left = visit(context.getChild(0));
        for (int at = 2; at < context.getChildCount(); at += 2) {
            left = new Expr.Binary(operator(context, at - 1), left, visit(context.getChild(at)), span(context, 0, at));
        }
        return left;
    }

    private static Operator operator(ParserRuleContext context, int child) {
        return Operator.of(context.getChild(child).getText());
    }

    @Override
    public Expr visitSigned(OptshParser.SignedContext context) {
        if (context.sign != null) {
            Expr operand = visit(context.signed());
            return context.sign.getType() == OptshLexer.PLUS ? operand : new Expr.Negate(operand, span(context));
        }
        Expr base = visit(context.atom());
        for (OptshParser.TrailerContext trailer : context.trailer()) {
            base = follow(base, trailer, span(context.atom()).to(span(trailer)));
        }
        return context.POWER() == null
                ? base
                : new Expr.Binary(Operator.POWER, base, visit(context.signed()), span(context));
    }

    private Expr follow(Expr target, OptshParser.TrailerContext trailer, Span span) {
        if (trailer instanceof OptshParser.CallContext call) {
            if (!(target instanceof Expr.Name function)) {
                throw new ScriptException(
                        span(trailer),
                        "only a name can be called",
                        target instanceof Expr.Field field
                                ? "Values have fields but no methods: write `"
                                        + field.field().name() + "("
                                        + field.target().span().text() + ", …)`."
                                : "To multiply, put `*` before the bracket.");
            }
            return new Expr.Call(function, arguments(call), span);
        }
        if (trailer instanceof OptshParser.IndexContext index) {
            Expr indexed = target;
            boolean sliced = false;
            for (OptshParser.ExpressionContext each : index.expression()) {
                if (sliced) {
                    throw new ScriptException(
                            span, "a range of rows cannot have a second index", "For a column, index `transpose(…)`.");
                }
                Expr position = visit(each);
                sliced = position instanceof Expr.Range || position instanceof Expr.Items;
                indexed = new Expr.Index(indexed, position, span);
            }
            return indexed;
        }
        Span field = span(trailer.getStop());
        return new Expr.Field(target, new Expr.Name(field.text(), field), span);
    }

    private List<Expr.Argument> arguments(OptshParser.CallContext call) {
        List<Expr.Argument> arguments = new ArrayList<>();
        boolean named = false;
        refuseEmptyItem(call);
        for (OptshParser.ArgumentContext argument : call.argument()) {
            Expr first = visit(argument.expression(0));
            if (argument.ASSIGN() == null && !named) {
                arguments.add(new Expr.Argument(null, first));
            } else if (argument.ASSIGN() == null) {
                throw new ScriptException(
                        first.span(), "an argument without a name follows a named one", "Name it, or move it forward.");
            } else if (first instanceof Expr.Name name) {
                arguments.add(new Expr.Argument(name, visit(argument.expression(1))));
                named = true;
            } else {
                throw new ScriptException(
                        first.span(), "only a parameter's name can stand before `=`", "To compare, write `==`.");
            }
        }
        return arguments;
    }

    /** The grammar allows a comma at the end by making every item optional. */
    private void refuseEmptyItem(ParserRuleContext context) {
        for (int at = 1; at < context.getChildCount() - 1; at += 2) {
            if (context.getChild(at) instanceof TerminalNode comma) {
                throw new ScriptException(span(comma.getSymbol()), "a value is missing here", "Remove the comma.");
            }
        }
    }

    @Override
    public Expr visitLiteral(OptshParser.LiteralContext context) {
        Span span = span(context);
        return switch (context.literal.getType()) {
            case OptshLexer.NUMBER -> number(span);
            case OptshLexer.STRING -> new Expr.Str(unquote(span.text()), span);
            case OptshLexer.NONE -> new Expr.None(span);
            default -> new Expr.Bool(context.literal.getType() == OptshLexer.TRUE, span);
        };
    }

    private static Expr number(Span span) {
        double value = Double.parseDouble(span.text().replace("_", ""));
        if (Double.isInfinite(value)) {
            throw new ScriptException(span, "this number is too large", "The largest is about 1.8e308.");
        }
        return new Expr.Num(value, span);
    }

    /** A backslash before any other character stands for itself, as in a Windows path. */
    private static String unquote(String quoted) {
        StringBuilder text = new StringBuilder();
        int at = 1;
        while (at < quoted.length() - 1) {
            int escape = quoted.charAt(at) == '\\' ? "nt\\\"'".indexOf(quoted.charAt(at + 1)) : -1;
            text.append(escape < 0 ? quoted.charAt(at) : "\n\t\\\"'".charAt(escape));
            at += escape < 0 ? 1 : 2;
        }
        return text.toString();
    }

    @Override
    public Expr visitVariable(OptshParser.VariableContext context) {
        return name(context.name());
    }

    @Override
    public Expr visitBrackets(OptshParser.BracketsContext context) {
        List<OptshParser.ExpressionContext> inside = context.expression();
        if (inside.size() != 1) {
            throw new ScriptException(
                    span(context),
                    "round brackets hold exactly one value",
                    "Write a list in square brackets: `[a, b]`.");
        }
        return visit(inside.get(0));
    }

    @Override
    public Expr visitList(OptshParser.ListContext context) {
        List<Expr> items = new ArrayList<>();
        for (OptshParser.ExpressionContext item : context.expression()) {
            items.add(visit(item));
        }
        OptshParser.GeneratorContext generator = context.generator();
        if (generator == null) {
            refuseEmptyItem(context);
            return new Expr.Items(items, span(context));
        }
        return new Expr.Comprehension(
                items.get(0),
                name(generator.name()),
                visit(generator.expression(0)),
                generator.IF() == null ? null : visit(generator.expression(1)),
                span(context));
    }

    @Override
    public Expr visitJava(OptshParser.JavaContext context) {
        int start = span(context.getStart()).end();
        int end = span(context.getStop()).start();
        Span code = new Span(source, start, end);
        return new Expr.Java(code, span(context));
    }

    Expr.Name name(OptshParser.NameContext context) {
        Span span = span(context);
        return new Expr.Name(span.text(), span);
    }

    Span span(Token token) {
        return Tokens.span(source, token);
    }

    Span span(ParserRuleContext context) {
        return span(context.getStart()).to(span(context.getStop()));
    }

    private Span span(ParserRuleContext context, int firstChild, int lastChild) {
        return span((ParserRuleContext) context.getChild(firstChild))
                .to(span((ParserRuleContext) context.getChild(lastChild)));
    }
}
