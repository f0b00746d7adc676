package dev.optsh.formula;

import dev.optsh.formula.Bounds.Regularity;
import dev.optsh.formula.Node.Abs;
import dev.optsh.formula.Node.Apply;
import dev.optsh.formula.Node.Branch;
import dev.optsh.formula.Node.Chain;
import dev.optsh.formula.Node.Literal;
import dev.optsh.formula.Node.Max;
import dev.optsh.formula.Node.Norm;
import dev.optsh.formula.Node.Power;
import dev.optsh.formula.Node.Product;
import dev.optsh.formula.Node.Quotient;
import dev.optsh.formula.Node.Sum;
import dev.optsh.formula.Node.Variable;
import dev.optsh.problem.Interval;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Carries {@link Bounds} from a formula's variables up to its value. */
final class Composition {
    private final List<Bounds> variables;

    /** Whether the variables are the coordinates of a vector, which cannot all move at full speed at once. */
    private final boolean inSpace;

    private final IdentityHashMap<Node, Bounds> known = new IdentityHashMap<>();

    private Composition(List<Bounds> variables, boolean inSpace) {
        this.variables = variables;
        this.inSpace = inSpace;
    }

    /** As variable 0 runs over an interval, while variable 1 stands still anywhere in another. */
    static Bounds alongLine(Node formula, Interval line, Interval parameter) {
        return new Composition(List.of(Bounds.affine(line, Intervals.of(1)), Bounds.constant(parameter)), false)
                .of(formula);
    }

    /** Over all of a space of d dimensions. */
    static Bounds inSpace(Node formula, int d) {
        return new Composition(Collections.nCopies(d, Bounds.affine(Interval.EVERYTHING, Intervals.within(1))), true)
                .of(formula);
    }

    private Bounds of(Node formula) {
        for (Node node : Graph.ordered(List.of(formula))) {
            List<Bounds> inputs = Graph.lookUp(node.inputs(), known);
            Bounds bounds = rule(node, inputs);
            if (!inputs.isEmpty() && inputs.stream().allMatch(Bounds::isConstant)) {
                // A term in the label alone, such as y*log(y), has no say in the shape.
                bounds = Bounds.constant(bounds.value());
            } else if (!bounds.isAtLeast(Regularity.DEFINED)) {
                bounds = Bounds.UNDEFINED;
            }
            known.put(node, bounds);
        }
        return Graph.lookUp(formula, known);
    }

    private Bounds rule(Node node, List<Bounds> inputs) {
        return switch (node) {
            case Literal literal ->
                Double.isFinite(literal.number()) ? Bounds.constant(Intervals.of(literal.number())) : Bounds.UNDEFINED;
            case Variable variable -> variables.get(variable.index());
            case Sum sum -> sum(sum, inputs);
            case Quotient _ -> inputs.get(0).times(inputs.get(1).power(-1));
            case Power power -> power(power, inputs.get(0), inputs.get(1));
            case Apply apply -> logSumExp(apply).orElseGet(() -> inputs.get(0).apply(apply.function()));
            case Norm norm -> Bounds.norm(inputs, speed(norm, inputs));
            case Abs _ -> inputs.get(0).abs();
            case Max _ -> inputs.get(0).max(inputs.get(1));
            case Branch _ -> branch(inputs.get(0), inputs.subList(1, 4));
            case Product _, Chain _ -> inputs.get(0).times(inputs.get(1));
        };
    }

    private Bounds sum(Sum sum, List<Bounds> inputs) {
        Bounds total = Bounds.constant(Intervals.ZERO);
        for (int i = 0; i < inputs.size(); i++) {
            total = total.plus(inputs.get(i).scale(sum.factors()[i]));
        }
        Interval value = total.value();
        return inSpace && total.isAffine()
                ? Affine.of(sum)
                        .map(a -> Bounds.affine(value, Intervals.within(a.norm())))
                        .orElse(total)
                : total;
    }

    private Bounds power(Power power, Bounds base, Bounds exponent) {
        if (!(power.exponent() instanceof Literal k)) {
            return base.apply(Elementary.LOG).times(exponent).apply(Elementary.EXP);
        }
        Bounds bounds = base.power(k.number());
        return k.number() > 1 && kinksOnlyAtZero(power.base()) && !bounds.isAtLeast(Regularity.SMOOTH)
                ? bounds.rated(Regularity.SMOOTH)
                : bounds;
    }

    /** If so, a power above 1 irons its kinks out. */
    private boolean kinksOnlyAtZero(Node node) {
        boolean hinge = node instanceof Max max && (Nodes.is(max.left(), 0) || Nodes.is(max.right(), 0));
        return (hinge || node instanceof Abs || node instanceof Norm)
                && Graph.lookUp(node.inputs(), known).stream().allMatch(input -> input.isAtLeast(Regularity.SMOOTH));
    }

    private Optional<Bounds> logSumExp(Apply log) {
        if (log.function() != Elementary.LOG) {
            return Optional.empty();
        }
        Combination sum = Combination.of(log.argument());
        List<Bounds> exponents = new ArrayList<>();
        for (Combination.Part part : sum.parts()) {
            if (!(part.factor() > 0 && part.atom() instanceof Apply exp && exp.function() == Elementary.EXP)) {
                return Optional.empty();
            }
            exponents.add(Graph.lookUp(exp.argument(), known).plus(logOf(part.factor())));
        }
        if (sum.offset() > 0) {
            exponents.add(logOf(sum.offset()));
        }
        return sum.offset() >= 0 ? Optional.of(Bounds.logSumExp(exponents)) : Optional.empty();
    }

    private static Bounds logOf(double number) {
        return Bounds.constant(Intervals.of(Math.log(number)));
    }

    /** A bound on how fast a vector moves: for an affine one, its matrix's largest singular value. */
    private double speed(Norm norm, List<Bounds> entries) {
        double squared = 0;
        QuadraticForm gram = new QuadraticForm();
        double ofTheRest = 0;
        for (int i = 0; i < entries.size(); i++) {
            double own = Math.pow(entries.get(i).slope().magnitude(), 2);
            Optional<Affine> row = inSpace ? Affine.of(norm.inputs().get(i)) : Optional.empty();
            row.ifPresent(a -> gram.add(1, a, a));
            ofTheRest += row.isPresent() ? 0 : own;
            squared += own;
        }
        // Eigenvalues are worth their cost only for a vector about as long as the space is wide.
        boolean worthwhile = inSpace && 4 * entries.size() >= variables.size();
        return Math.sqrt(
                worthwhile
                        ? Math.min(
                                squared,
                                ofTheRest + gram.spectrum(variables.size()).greatest())
                        : squared);
    }

    private static Bounds branch(Bounds test, List<Bounds> bySign) {
        Interval sign = test.value();
        // A test that only touches 0 is not taken as decided: rounding can carry it across.
        Bounds any = sign.contains(0)
                ? bySign.get(0).or(bySign.get(1)).or(bySign.get(2))
                : bySign.get(sign.low() > 0 ? 2 : 0);
        if (!test.isAtLeast(Regularity.DEFINED) || !any.isAtLeast(Regularity.DEFINED)) {
            return Bounds.UNDEFINED;
        }
        return !sign.contains(0) || test.isConstant() ? any : Bounds.jumping(any.value());
    }
}
