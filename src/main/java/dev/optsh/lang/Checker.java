package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.ScriptException;
import dev.optsh.syntax.Spelling;
import dev.optsh.syntax.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Checks the names and types of a whole script before any of it runs. It refuses only what must fail: where a name or a
 * type depends on the run, the interpreter has the last word.
 */
final class Checker {
    private final Names names;
    private final Typer typer;
    private final Set<String> fixed;

    /** What the enclosing loops assign: a branch may see it from an earlier round. */
    private final List<String> carried = new ArrayList<>();

    Checker(Names names, Catalogue catalogue, Set<String> fixed) {
        this.names = names;
        this.typer = new Typer(names, catalogue);
        this.fixed = fixed;
    }

    void check(List<Statement> script) {
        try {
            block(script);
        } catch (OptshException mistake) {
            throw new ScriptException(typer.undefinedNames().orElse(mistake));
        }
    }

    private void block(List<Statement> statements) {
        for (Statement statement : statements) {
            statement(statement);
            typer.finish();
        }
    }

    private void statement(Statement statement) {
        switch (statement) {
            case Statement.Assign assign -> {
                boolean unpacks = assign.targets().size() > 1;
                Known value = typer.expect(assign.value(), "unpacking", unpacks ? Type.LIST : Type.ANY);
                for (Expr.Name target : assign.targets()) {
                    if (!fixed.contains(target.name())) {
                        names.put(target.name(), unpacks ? Known.ANY : value);
                    }
                }
            }
            case Statement.Show show -> {
                typer.infer(show.value(), Type.ANY);
                names.put(Session.LAST, Known.ANY);
            }
            case Statement.Print print -> {
                for (Expr value : print.values()) {
                    typer.infer(value, Type.ANY);
                }
            }
            case Statement.Assert assertion -> {
                Operators.requireTruth(
                        assertion.condition(),
                        typer.infer(assertion.condition(), Type.BOOLEAN).type(),
                        "`assert`");
                if (assertion.message() != null) {
                    typer.infer(assertion.message(), Type.STRING);
                }
            }
            case Statement.For loop -> loop(loop);
            case Statement.If branch -> branch(branch);
            case Statement.Define definition -> define(definition);
        }
    }

    private void loop(Statement.For loop) {
        Type list = typer.expect(loop.list(), "`for`", Type.LIST).type();
        typer.finish();
        int outer = carried.size();
        collectAssigned(loop.body());
        for (String name : carried.subList(outer, carried.size())) {
            if (names.has(name) && !fixed.contains(name)) {
                names.put(name, Known.ANY);
            }
        }
        for (Expr.Name variable : loop.variables()) {
            requireFree(variable);
            names.put(variable.name(), loop.variables().size() == 1 ? Known.of(Typer.itemOf(list)) : Known.ANY);
        }
        block(loop.body());
        // The loop may have run no round.
        List<String> assigned = carried.subList(outer, carried.size());
        for (String name : assigned) {
            names.put(name, Known.ANY);
        }
        assigned.clear();
    }

    private void collectAssigned(List<Statement> statements) {
        for (Statement statement : statements) {
            switch (statement) {
                case Statement.Assign assign -> assign.targets().forEach(target -> carried.add(target.name()));
                case Statement.Define definition ->
                    carried.add(definition.name().name());
                case Statement.For loop -> {
                    loop.variables().forEach(variable -> carried.add(variable.name()));
                    collectAssigned(loop.body());
                }
                case Statement.If branch -> {
                    collectAssigned(branch.then());
                    collectAssigned(branch.otherwise());
                }
                default -> {}
            }
        }
    }

    private void branch(Statement.If branch) {
        typer.expect(branch.condition(), "`if`", Type.BOOLEAN);
        typer.finish();
        for (String name : carried) {
            if (!names.has(name)) {
                names.put(name, Known.ANY);
            }
        }
        Map<String, Known> before = names.snapshot();
        block(branch.then());
        Map<String, Known> merged = names.snapshot();
        names.restore(before);
        block(branch.otherwise());
        names.snapshot().forEach((name, known) -> merged.merge(name, known, (a, b) -> a.equals(b) ? a : a.or(b)));
        names.restore(merged);
    }

    private void define(Statement.Define definition) {
        requireFree(definition.name());
        if (definition.isLoss() && definition.parameters().size() != 2) {
            throw definition
                    .name()
                    .span()
                    .error(
                            "a loss has two parameters: the prediction and the label",
                            "Write `loss " + definition.name().name() + "(p, y) = …`.");
        }
        for (Statement.Given given : definition.givens()) {
            String fact = given.name().name();
            List<String> facts = Lowering.givenNames(definition.isLoss());
            if (!facts.contains(fact)) {
                throw given.name()
                        .span()
                        .error(
                                "`" + fact + "` cannot be declared of a " + (definition.isLoss() ? "loss" : "function"),
                                Spelling.choose(fact, facts, "Declare any of"));
            }
            if (given.value() != null) {
                typer.infer(given.value(), Type.NUMBER);
            }
        }
        Map<String, Known> outside = names.snapshot();
        for (Expr.Name parameter : definition.parameters()) {
            names.put(parameter.name(), Known.ANY);
        }
        typer.expect(definition.body(), "a loss", definition.isLoss() ? Type.NUMBER : Type.ANY);
        typer.finish();
        names.restore(outside);
        names.put(definition.name().name(), Known.of(definition));
    }

    private void requireFree(Expr.Name name) {
        if (fixed.contains(name.name())) {
            throw name.span()
                    .error(
                            "-D cannot fix `" + name.name() + "`, which this statement sets",
                            "It only replaces assignments with `=`.");
        }
    }
}
