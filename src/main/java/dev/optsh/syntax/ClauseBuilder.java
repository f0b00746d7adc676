package dev.optsh.syntax;

import dev.optsh.syntax.Clause.Form;
import dev.optsh.syntax.generated.OptshParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/** Builds the clauses of one problem or {@code minimize}, finding each one's form by the words that spell it. */
final class ClauseBuilder {
    private final ExprBuilder expressions;
    private final List<Clause> clauses = new ArrayList<>();

    ClauseBuilder(ExprBuilder expressions) {
        this.expressions = expressions;
    }

    List<Clause> of(List<? extends ParserRuleContext> contexts) {
        for (ParserRuleContext context : contexts) {
            read(context.getChild(0) instanceof OptshParser.ProblemPartContext part ? part : context);
        }
        return clauses;
    }

    private void read(ParserRuleContext context) {
        Span span = expressions.span(context);
        OptshParser.SumContext sum = context.getRuleContext(OptshParser.SumContext.class, 0);
        Expr operand = sum == null ? null : expressions.visit(sum);
        String word = context.getStart().getText();
        switch (word) {
            case "until" ->
                context.getRuleContexts(OptshParser.StopContext.class).forEach(this::readStop);
            case "sample" -> {
                Span rule = expressions.span(context.getStop());
                add(choose("sample", rule, "a way to sample"), null, span);
            }
            case "T" -> add(Form.STEPS, operand, span);
            case "average" -> {
                Form plain = context.getChildCount() == 1 ? Form.AVERAGE : Form.AVERAGE_WEIGHTED;
                add(operand == null ? plain : Form.AVERAGE_SUFFIX, operand, span);
            }
            default -> {
                Form special = operand instanceof Expr.Name name ? spelled(word + " " + name.name()) : null;
                add(
                        special != null ? special : Objects.requireNonNull(spelled(word)),
                        special != null ? null : operand,
                        span);
            }
        }
    }

    private void readStop(OptshParser.StopContext stop) {
        Form form = choose("until", expressions.span(stop.name()), "something to stop on");
        if (!form.words().endsWith(stop.relation.getText().substring(0, 1))) {
            throw new ScriptException(
                    expressions.span(stop.relation),
                    "this comparison is the wrong way round",
                    "Write `" + form.words() + " "
                            + expressions.span(stop.sum()).text() + "`.");
        }
        add(form, expressions.visit(stop.sum()), expressions.span(stop));
    }

    /** The form that starts with these two words. */
    private static Form choose(String first, Span second, String what) {
        List<String> choices = new ArrayList<>();
        for (Form form : Form.values()) {
            String[] words = form.words().split(" ", -1);
            if (words[0].equals(first)) {
                if (words[1].equals(second.text())) {
                    return form;
                }
                choices.add(words[1]);
            }
        }
        throw new ScriptException(
                second,
                "`" + second.text() + "` is not " + what,
                Spelling.choose(second.text(), choices, "`" + first + "` takes one of"));
    }

    private static @Nullable Form spelled(String words) {
        for (Form form : Form.values()) {
            if (form.words().equals(words)) {
                return form;
            }
        }
        return null;
    }

    private void add(Form form, @Nullable Expr operand, Span span) {
        for (Clause earlier : clauses) {
            if (earlier.form().sets().equals(form.sets())) {
                throw new ScriptException(
                        span, "`" + earlier.span().text() + "` has already set " + form.sets(), "Keep one of the two.");
            }
        }
        clauses.add(new Clause(form, operand, span));
    }
}
