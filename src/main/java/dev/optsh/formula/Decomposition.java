package dev.optsh.formula;

import dev.optsh.formula.Bounds.Regularity;
import dev.optsh.formula.Node.Product;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Spectrum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds the shape of a function of a vector by taking it as a sum. A {@link Ridge} φ(⟨a, w⟩) has the Hessian φ″·aaᵀ and a
 * product of two affine forms a constant one, so those add up to matrices that bound the Hessian from either side. That
 * is exact for quadratics and for separable functions. The other terms are bounded by composition.
 */
final class Decomposition {
    /** Terms that share a large part are each walked in full; past this many nodes, composition takes the rest. */
    private static final long MAX_WORK = 10_000_000;

    private final int d;
    private final Map<Affine, List<Node>> profiles = new LinkedHashMap<>();
    private final List<Node> others = new ArrayList<>();

    private final QuadraticForm below = new QuadraticForm();
    private final QuadraticForm above = new QuadraticForm();

    /** Positive definite if the strictly convex ridges leave no direction out. */
    private final QuadraticForm bending = new QuadraticForm();

    /** The bounds of the terms simply added, which know nothing of how their directions lie. */
    private Bounds added = Bounds.constant(Intervals.ZERO);

    private final Interval[] ridgeGradient;
    private boolean bilinear;
    private boolean quadratic = true;

    private Decomposition(int d) {
        this.d = d;
        this.ridgeGradient = new Interval[d];
        Arrays.fill(ridgeGradient, Intervals.ZERO);
    }

    static Shape of(Node formula, int d) {
        Decomposition sum = new Decomposition(d);
        long work = 0;
        for (Combination.Part part : Combination.of(formula).parts()) {
            Node term = Nodes.scale(part.factor(), part.atom());
            if (work > MAX_WORK) {
                sum.others.add(term);
            } else {
                work += Graph.ordered(List.of(term)).size();
                sum.sort(part, term);
            }
        }
        sum.profiles.forEach(sum::addRidge);
        return sum.shape();
    }

    private void sort(Combination.Part part, Node term) {
        Optional<Ridge> ridge = Ridge.of(term);
        if (ridge.isPresent()) {
            profiles.computeIfAbsent(ridge.get().direction(), direction -> new ArrayList<>())
                    .add(ridge.get().profile());
        } else if (!(part.atom() instanceof Product product && addBilinear(part.factor(), product))) {
            others.add(term);
        }
    }

    private boolean addBilinear(double factor, Product product) {
        Affine a = Affine.of(product.left()).orElse(null);
        Affine b = Affine.of(product.right()).orElse(null);
        if (a == null || b == null) {
            return false;
        }
        for (QuadraticForm form : List.of(below, above)) {
            form.add(2 * factor, a, b);
        }
        Interval curvature = Intervals.within(2 * Math.abs(factor) * a.norm() * b.norm());
        added = added.plus(new Bounds(Interval.EVERYTHING, Interval.EVERYTHING, curvature, Regularity.ANALYTIC));
        bilinear = true;
        return true;
    }

    private void addRidge(Affine direction, List<Node> terms) {
        Shape shape = Shape.of(new Curve(Nodes.sum(terms), Interval.EVERYTHING));
        Bounds profile = shape.bounds();
        below.add(profile.curvature().low(), direction, direction);
        above.add(profile.curvature().high(), direction, direction);
        bending.add(shape.strict() ? 1 : 0, direction, direction);
        quadratic &= shape.quadratic();
        for (int i = 0; i < direction.indices().length; i++) {
            int j = direction.indices()[i];
            ridgeGradient[j] =
                    Intervals.plus(ridgeGradient[j], Intervals.scale(direction.factors()[i], profile.slope()));
        }
        Interval speed = Intervals.within(direction.norm());
        added = added.plus(new Bounds(
                profile.value(),
                Intervals.times(profile.slope(), speed),
                Intervals.times(profile.curvature(), Intervals.power(speed, 2)),
                profile.regularity()));
    }

    private Shape shape() {
        Bounds rest = Composition.inSpace(Nodes.sum(others), d);
        Spectrum lower = below.spectrum(d);
        double least =
                Math.max(added.curvature().low(), lower.isSemidefinite() ? Math.max(0, lower.least()) : lower.least());
        double greatest = Math.min(added.curvature().high(), (quadratic ? lower : above.spectrum(d)).greatest());
        double byCoordinate = Math.sqrt(Arrays.stream(ridgeGradient)
                .mapToDouble(g -> g.magnitude() * g.magnitude())
                .sum());
        Interval slope = bilinear
                ? added.slope()
                : Intervals.within(Math.min(added.slope().magnitude(), byCoordinate));
        Bounds bounds =
                new Bounds(Interval.EVERYTHING, slope, new Interval(least, greatest), added.regularity()).plus(rest);
        boolean strict = added.isConvex()
                && rest.isConvex()
                && (bounds.curvature().low() > 0 || bending.spectrum(d).least() > 0);
        return new Shape(bounds, strict, quadratic && others.isEmpty());
    }
}
