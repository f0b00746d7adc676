package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs checked statements. */
final class Interpreter {
    private final Host host;
    private final Map<String, Value> variables;
    private final Set<String> fixed;
    private final Output output;
    private final Evaluator evaluator;
    private int depth;

    Interpreter(Host host, Map<String, Value> variables, Set<String> fixed, Output output) {
        this.host = host;
        this.variables = variables;
        this.fixed = fixed;
        this.output = output;
        this.evaluator = new Evaluator(host, variables, null);
    }

    /** Returns what the statement showed or assigned, else {@code none}. */
    Value run(Statement statement) {
        evaluator.poll(statement.span());
        try {
            return execute(statement);
        } catch (OptshException mistake) {
            throw Evaluator.locate(mistake, statement.span());
        } catch (RuntimeException unforeseen) {
            throw host.blameJava(unforeseen).orElseGet(() -> new Unforeseen(statement.span(), unforeseen));
        } catch (StackOverflowError e) {
            throw host.blameJava(e)
                    .orElseGet(() -> statement
                            .span()
                            .error("calls or lists are nested too deeply here", "Build the value in fewer layers."));
        } catch (OutOfMemoryError e) {
            throw statement
                    .span()
                    .error(
                            "there is not enough memory for this: Java may use "
                                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB",
                            "Allow more, as with OPTSH_JAVA_OPTS=-Xmx16g, or free a large variable with `name = none`.");
        } catch (Error e) {
            throw host.blameJava(e).orElseThrow(() -> e);
        } finally {
            host.notes().flush();
        }
    }

    private Value execute(Statement statement) {
        switch (statement) {
            case Statement.Assign assign -> {
                return assign(assign);
            }
            case Statement.Show show
            when show.value() instanceof Expr.Java java -> {
                JavaHost.Outcome outcome = evaluator.run(java);
                return outcome.isForEffect() ? outcome.value() : show(outcome.value(), true);
            }
            case Statement.Show show -> {
                return show(evaluator.evaluate(show.value()), show.value() instanceof Expr.Call);
            }
            case Statement.Print print -> {
                List<String> parts = new ArrayList<>();
                for (Expr value : print.values()) {
                    parts.add(Display.plain(evaluator.evaluate(value)));
                }
                output.print(Display.defuse(String.join(" ", parts)));
            }
            case Statement.Assert assertion -> new Assertion(assertion, evaluator).verify();
            case Statement.For loop -> loop(loop);
            case Statement.If branch ->
                block(evaluator.operand(branch.condition(), "`if`").bool() ? branch.then() : branch.otherwise());
            case Statement.Define definition -> define(definition);
        }
        return Value.none();
    }

    /** What is called for its effect, as {@code save} is, shows nothing. */
    private Value show(Value value, boolean mayBeEffect) {
        if (!(mayBeEffect && value instanceof Value.None none && none.why().isEmpty())) {
            variables.put(Session.LAST, value);
            output.show(value);
        }
        return value;
    }

    private Value assign(Statement.Assign assign) {
        List<Expr.Name> targets = assign.targets();
        if (targets.size() == 1 && fixed.contains(targets.get(0).name())) {
            return evaluator.evaluate(targets.get(0));
        }
        Operand value = evaluator.operand(assign.value(), "unpacking");
        bind(targets, value);
        return value.value();
    }

    private void bind(List<Expr.Name> targets, Operand value) {
        if (targets.size() > 1 && value.sequence().size() != targets.size()) {
            throw value.error(
                    "a list of length " + value.sequence().size() + " cannot be unpacked into " + targets.size()
                            + " names",
                    "Write one name for each value.");
        }
        for (int i = 0; i < targets.size(); i++) {
            set(
                    targets.get(i).name(),
                    targets.size() == 1 ? value.value() : value.sequence().get(i));
        }
    }

    private void set(String name, Value value) {
        if (!fixed.contains(name)) {
            variables.put(name, value);
            if (depth == 0) {
                output.assigned(name, value);
            }
        }
    }

    private void loop(Statement.For loop) {
        Value.Sequence list = evaluator.operand(loop.list(), "`for`").sequence();
        depth++;
        for (int i = 0; i < list.size(); i++) {
            evaluator.poll(loop.span());
            bind(loop.variables(), new Operand(list.get(i), loop.list().span(), "unpacking each item"));
            block(loop.body());
        }
        depth--;
    }

    private void block(List<Statement> statements) {
        depth++;
        for (Statement statement : statements) {
            run(statement);
        }
        depth--;
    }

    private void define(Statement.Define definition) {
        Map<String, Value> givens = new LinkedHashMap<>();
        for (Statement.Given given : definition.givens()) {
            String name = given.name().name();
            Value value = given.value() == null ? Value.of(true) : evaluator.evaluate(given.value());
            if (givens.put(name, value) != null) {
                throw given.name().span().error("`" + name + "` is given twice", "Keep one of the two.");
            }
        }
        set(
                definition.name().name(),
                new Value.Defined(new Definition(definition, evaluator.capture(definition.body()), givens)));
    }
}
