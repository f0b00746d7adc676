package dev.optsh.formula;

import dev.optsh.formula.Node.Variable;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss.Kink;
import java.util.List;
import java.util.Optional;

/**
 * What is known of a loss in its prediction, for one label and for all. A loss of two classes is two curves, and one of
 * the residual p − y is a single curve, shifted. Any other is bounded by composition.
 */
final class LossShapes {
    private final Node formula;
    private final boolean classifies;
    private final Optional<Node> ofResidual;
    private final Shape positive;
    private final Shape negative;

    LossShapes(Node formula, boolean classifies) {
        this.formula = formula;
        this.classifies = classifies;
        this.ofResidual = Ridge.of(formula)
                .filter(ridge -> ridge.direction().factorOf(0) == 1)
                .map(Ridge::profile);
        this.positive = over(Interval.EVERYTHING, 1);
        this.negative = classifies ? over(Interval.EVERYTHING, -1) : positive;
    }

    /** For every prediction and label. */
    Shape everywhere() {
        return positive.or(negative);
    }

    /** For every label, and predictions up to this size. */
    Shape within(double reach) {
        // A little wider, so that a kink at the very end counts.
        Interval span = Intervals.within(reach * (1 + 1e-12) + Double.MIN_NORMAL);
        return classifies ? over(span, 1).or(over(span, -1)) : over(span, 1);
    }

    /** For one class, or for all labels where there are no classes. */
    private Shape over(Interval span, double sign) {
        if (classifies) {
            return Shape.of(curve(span, sign));
        }
        return ofResidual
                .map(profile -> Shape.of(new Curve(profile, Interval.EVERYTHING)))
                .orElseGet(() -> new Shape(Composition.alongLine(formula, span, Interval.EVERYTHING), false, false));
    }

    /** This is asked of every row, so it does not cut a curve anew. */
    Bounds forLabel(double y) {
        if (classifies ? Math.abs(y) == 1 : ofResidual.isPresent()) {
            return (y > 0 ? positive : negative).bounds();
        }
        return Composition.alongLine(formula, Interval.EVERYTHING, Intervals.of(y));
    }

    List<Kink> kinks(double y) {
        return curve(Interval.EVERYTHING, y).kinks();
    }

    private Curve curve(Interval span, double y) {
        return new Curve(Graph.substitute(formula, List.of(new Variable(0), Nodes.of(y))), span);
    }
}
