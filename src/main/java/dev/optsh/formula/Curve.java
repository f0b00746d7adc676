package dev.optsh.formula;

import dev.optsh.formula.Bounds.Regularity;
import dev.optsh.formula.Node.Branch;
import dev.optsh.formula.Node.Choice;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss.Kink;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What is known of a formula in one variable. It is cut wherever a choice changes sides; each piece is bounded by
 * composition, and each joint is checked for a jump and a kink. That sees what composition alone cannot, such as that
 * Huber's loss, written with {@code where}, is convex and smooth.
 */
final class Curve {
    private static final int MAX_CUTS = 256;

    /** Cuts that are relatively this close are one cut, rounded in two ways. */
    private static final double SAME_CUT = 1e-14;

    private record Piece(Node formula, Interval span, Bounds bounds) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final List<Kink> kinks = new ArrayList<>();
    private final Bounds bounds;
    private int cuts;

    Curve(Node formula, Interval span) {
        split(formula, span);
        Bounds joined = pieces.get(0).bounds();
        for (int i = 1; i < pieces.size(); i++) {
            joined = join(formula, joined.or(pieces.get(i).bounds()), pieces.get(i - 1), pieces.get(i));
        }
        // Rounding at a cut can push a root's argument below 0, where the whole formula has no such doubt.
        bounds = joined.isAtLeast(Regularity.DEFINED) ? joined : Composition.alongLine(formula, span, Intervals.ZERO);
    }

    Bounds bounds() {
        return bounds;
    }

    /** Those where a choice is linear; others make the curve no less kinked, but are not located. */
    List<Kink> kinks() {
        return kinks;
    }

    /** Whether it is convex, and no piece is straight anywhere. */
    boolean isStrictlyConvex() {
        return bounds.isConvex()
                && (bounds.curvature().low() > 0 || pieces.stream().allMatch(Curve::bends));
    }

    private static boolean bends(Piece piece) {
        if (!piece.bounds().isAtLeast(Regularity.ANALYTIC) || piece.bounds().isAffine()) {
            return false;
        }
        Tape curvature = new Tape(1, List.of(Derivatives.slope(Derivatives.slope(piece.formula()))));
        double near = piece.span().clamp(0);
        double low = piece.span().clamp(near - 2);
        double high = piece.span().clamp(near + 2);
        for (double share : new double[] {0.3183, 0.7071}) {
            double x = low + share * (high - low);
            if (curvature.value(x) > curvature.noise(x)) {
                return true;
            }
        }
        return false;
    }

    private void split(Node formula, Interval span) {
        List<Double> inside = new ArrayList<>();
        Node decided =
                Graph.rewrite(formula, node -> node instanceof Choice choice ? decide(choice, span, inside) : node);
        if (inside.isEmpty() || ++cuts > MAX_CUTS) {
            pieces.add(new Piece(decided, span, Composition.alongLine(decided, span, Intervals.ZERO)));
        } else {
            double cut = inside.get(inside.size() / 2);
            split(decided, new Interval(span.low(), cut));
            split(decided, new Interval(cut, span.high()));
        }
    }

    /** The side that a choice takes over the whole span. If it changes sides, the place is noted. */
    private static Node decide(Choice choice, Interval span, List<Double> inside) {
        Branch branch = choice.asBranch();
        Optional<Affine> linear = Affine.of(branch.test());
        if (linear.isEmpty()) {
            return choice;
        }
        double sign = linear.get().offset();
        if (!linear.get().isConstant()) {
            double rate = linear.get().factors()[0];
            double root = 0 - linear.get().offset() / rate;
            double blur = SAME_CUT * Math.abs(root);
            if (!Double.isFinite(root)) {
                return choice;
            }
            if (root - blur > span.low() && root + blur < span.high()) {
                inside.add(root);
                return choice;
            }
            sign = root - blur <= span.low() ? rate : -rate;
        }
        return Nodes.branch(Nodes.of(sign), branch.negative(), branch.zero(), branch.positive());
    }

    /** The bounds, widened by what happens where two pieces meet. */
    private Bounds join(Node whole, Bounds bounds, Piece left, Piece right) {
        double x = left.span().high();
        double value = new Tape(1, List.of(whole)).value(x);
        if (!bounds.isAtLeast(Regularity.DEFINED) || !Double.isFinite(value)) {
            return Bounds.UNDEFINED;
        }
        Tape before = new Tape(1, List.of(left.formula()));
        Tape after = new Tape(1, List.of(right.formula()));
        double jump = Math.abs(before.value(x) - value) + Math.abs(after.value(x) - value);
        if (!(jump <= before.noise(x) + after.noise(x))) {
            return Bounds.jumping(Intervals.hull(bounds.value(), Intervals.of(value)));
        }
        Subgradient leaving = new Subgradient(left.formula(), 1, 1);
        Subgradient entering = new Subgradient(right.formula(), 1, 1);
        double from = leaving.fromSide(-1, x)[0];
        double to = entering.fromSide(1, x)[0];
        Interval bend = Interval.EVERYTHING;
        if (Double.isFinite(to - from)) {
            if (Math.abs(to - from) <= leaving.plain.noise(x) + entering.plain.noise(x)) {
                return bounds.rated(bounds.regularity().and(Regularity.SMOOTH));
            }
            kinks.add(new Kink(x, Interval.between(from, to)));
            bend = Intervals.scale(to - from, Intervals.NOT_NEGATIVE);
        }
        return new Bounds(
                bounds.value(),
                bounds.slope(),
                Intervals.plus(bounds.curvature(), bend),
                bounds.regularity().and(Regularity.CONTINUOUS));
    }
}
