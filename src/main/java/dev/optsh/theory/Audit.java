package dev.optsh.theory;

import dev.optsh.data.Chunk;
import dev.optsh.data.Pass;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.ScalarRowLoss;
import dev.optsh.problem.Term;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds what was declared of a term against the points that a run visited. */
final class Audit implements Serializable {
    private static final long serialVersionUID = 1;

    /** Far above rounding, so that a true declaration is never accused. */
    private static final double SLACK = 1e-10;

    /** How many of the data's entries an audit may read, beyond those for the first and the last point. */
    private static final double ENTRIES = 2e7;

    /** What can be declared, each with the test that a step from u to v puts it to. */
    private enum Claim {
        CONVEX(null, "the objective lies below a tangent by "),
        LAMBDA(Constant.LAMBDA, "the curvature is only "),
        BETA(Constant.BETA, "the curvature reaches "),
        BETA_ROW(Constant.BETA_ROW, "the curvature reaches "),
        RHO(Constant.RHO, "the slope reaches "),
        G(Constant.G, "the slope reaches "),
        OPTIMUM(Constant.OPTIMUM, "the value falls to "),
        PL(Constant.PL, "‖∇f‖²/(2(f − f*)) is only "),
        R(Constant.R, "the gradient puts every minimiser at a distance of at least ");

        private final @Nullable Constant constant;
        private final String evidence;

        Claim(@Nullable Constant constant, String evidence) {
            this.constant = constant;
            this.evidence = evidence;
        }
    }

    /**
     * A move from u to v, in numbers that mean the same for vectors and for one prediction.
     *
     * @param rise f(v) − f(u) − ⟨∇f(u), v − u⟩
     * @param backRise the same from v to u
     * @param turn ‖∇f(v) − ∇f(u)‖
     * @param scale the size of the numbers that went into these, which sets their rounding
     */
    private record Move(
            double length, double rise, double backRise, double turn, double value, double slope, double scale) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Visit(long step, double[] point, double value, double[] gradient) {}

    private final EnumMap<Claim, Double> claims = new EnumMap<>(Claim.class);

    private Audit(Term term) {
        for (Claim claim : Claim.values()) {
            if (claim.constant != null) {
                term.fact(claim.constant).filter(Fact::declared).ifPresent(fact -> claims.put(claim, fact.value()));
            } else if (term.convexity().declared()) {
                claims.put(claim, 0.0);
            }
        }
    }

    /** The first evidence against each declaration. */
    static List<Verdict.Contradiction> of(Instance instance, NavigableMap<Long, double[]> points) {
        Audit audit = new Audit(instance.term());
        if (audit.claims.isEmpty()) {
            return List.of();
        }
        Map<Claim, Verdict.Contradiction> found = new EnumMap<>(Claim.class);
        List<Map.Entry<Long, double[]>> chosen = affordable(instance, points);
        if (instance.term() instanceof Loss && instance.rowLoss() instanceof ScalarRowLoss rows) {
            audit.ofLoss(instance, rows, chosen, found);
        } else {
            audit.ofFunction(instance, chosen, found);
        }
        return List.copyOf(found.values());
    }

    private static List<Map.Entry<Long, double[]>> affordable(Instance instance, NavigableMap<Long, double[]> points) {
        List<Map.Entry<Long, double[]>> all = new ArrayList<>(points.entrySet());
        all.removeIf(entry -> !Vectors.isFinite(entry.getValue()));
        double cost = instance.term().needsData()
                ? (double) instance.rows().entries()
                        + 20.0 * (double) instance.rows().rows()
                : 0;
        int stride = (int) Math.max(1, Math.ceil(all.size() * cost / ENTRIES));
        return IntStream.range(0, all.size())
                .filter(k -> k % stride == 0 || k == all.size() - 1)
                .mapToObj(all::get)
                .toList();
    }

    private void ofFunction(
            Instance instance, List<Map.Entry<Long, double[]>> points, Map<Claim, Verdict.Contradiction> found) {
        Instance bare = instance.with(Penalty.NONE);
        List<Visit> visits = new ArrayList<>();
        double least = Double.POSITIVE_INFINITY;
        for (Map.Entry<Long, double[]> entry : points) {
            double[] gradient = new double[bare.size()];
            double value = bare.valueAndGradient(entry.getValue(), gradient);
            if (Double.isFinite(value) && Vectors.isFinite(gradient)) {
                visits.add(new Visit(entry.getKey(), entry.getValue(), value, gradient));
                least = Math.min(least, value);
            }
        }
        double optimum = Math.min(least, claims.getOrDefault(Claim.OPTIMUM, least));
        boolean free = !instance.hasProx()
                && instance.penalty().isNone()
                && instance.term().convexity().isConvex();
        for (int k = 0; k < visits.size(); k++) {
            Visit from = visits.get(Math.max(0, k - 1));
            Visit to = visits.get(k);
            Move move = move(from, to);
            for (Claim claim : claims.keySet()) {
                double evidence = switch (claim) {
                    case PL -> flatness(move, optimum);
                    case R -> free ? remoteness(visits.get(0), to, move) : Double.NaN;
                    default -> against(claim, move);
                };
                note(found, claim, evidence, from.step, to.step);
            }
        }
    }

    private static Move move(Visit u, Visit v) {
        double[] delta = Vectors.minus(v.point, u.point);
        double slopes = Vectors.norm(u.gradient) + Vectors.norm(v.gradient);
        return new Move(
                Vectors.norm(delta),
                v.value - u.value - Vectors.dot(u.gradient, delta),
                u.value - v.value + Vectors.dot(v.gradient, delta),
                Vectors.norm(Vectors.minus(v.gradient, u.gradient)),
                v.value,
                Vectors.norm(v.gradient),
                scale(u.value, v.value, slopes, Vectors.norm(u.point) + Vectors.norm(v.point)));
    }

    private static double scale(double before, double after, double slopes, double positions) {
        return Math.abs(before) + Math.abs(after) + (1 + slopes + positions) * (1 + positions);
    }

    /** A loss's declarations are about the prediction, so every row's move puts them to the test. */
    private void ofLoss(
            Instance instance,
            ScalarRowLoss rows,
            List<Map.Entry<Long, double[]>> points,
            Map<Claim, Verdict.Contradiction> found) {
        List<Claim> tested = new ArrayList<>(claims.keySet());
        tested.removeAll(List.of(Claim.PL, Claim.R, Claim.G, Claim.BETA_ROW));
        for (int k = 0; k < points.size(); k++) {
            Map.Entry<Long, double[]> from = points.get(Math.max(0, k - 1));
            Map.Entry<Long, double[]> to = points.get(k);
            double[] evidence = instance.rows().fold(new RowMoves(this, tested, rows, from.getValue(), to.getValue()));
            for (int c = 0; c < evidence.length; c++) {
                note(found, tested.get(c), evidence[c], from.getKey(), to.getKey());
            }
        }
    }

    /** The first row's evidence against each claim, or NaN. */
    @SuppressWarnings("ArrayRecordComponent")
    private record RowMoves(Audit audit, List<Claim> tested, ScalarRowLoss rows, double[] from, double[] to)
            implements Pass<double[]> {
        @Override
        public double[] start() {
            double[] evidence = new double[tested.size()];
            Arrays.fill(evidence, Double.NaN);
            return evidence;
        }

        @Override
        public void add(double[] evidence, Chunk chunk) {
            double[] u = rows.predict(chunk, from);
            double[] v = rows.predict(chunk, to);
            for (int i = 0; i < u.length; i++) {
                Move move = move(rows.loss(), u[i], v[i], chunk.y()[i]);
                for (int c = 0; c < evidence.length && chunk.weight(i) > 0; c++) {
                    evidence[c] = Double.isNaN(evidence[c]) ? audit.against(tested.get(c), move) : evidence[c];
                }
            }
        }

        @Override
        public void merge(double[] evidence, double[] later) {
            Arrays.setAll(evidence, c -> Double.isNaN(evidence[c]) ? later[c] : evidence[c]);
        }
    }

    private static Move move(Loss loss, double u, double v, double y) {
        double before = loss.value(u, y);
        double after = loss.value(v, y);
        double leaving = loss.slope(u, y);
        double arriving = loss.slope(v, y);
        return new Move(
                Math.abs(v - u),
                after - before - leaving * (v - u),
                before - after + arriving * (v - u),
                Math.abs(arriving - leaving),
                after,
                Math.abs(arriving),
                scale(before, after, Math.abs(leaving) + Math.abs(arriving), Math.abs(u) + Math.abs(v)));
    }

    /** The figure that contradicts the claim, or NaN. */
    private double against(Claim claim, Move move) {
        double stated = claims.getOrDefault(claim, Double.NaN);
        double slack = SLACK * move.scale * (1 + Math.abs(stated));
        double half = move.length * move.length / 2;
        double low = Math.min(move.rise, move.backRise);
        double high = Math.max(Math.abs(move.rise), Math.abs(move.backRise));
        return switch (claim) {
            case CONVEX -> low < -slack ? -low : Double.NaN;
            case LAMBDA -> low < stated * half - slack ? low / half : Double.NaN;
            case BETA, BETA_ROW ->
                move.turn > stated * move.length + slack
                        ? move.turn / move.length
                        : high > stated * half + slack ? high / half : Double.NaN;
            case RHO, G -> move.slope > stated * (1 + SLACK) ? move.slope : Double.NaN;
            case OPTIMUM -> move.value < stated - SLACK * move.scale ? move.value : Double.NaN;
            case PL, R -> Double.NaN;
        };
    }

    private double flatness(Move move, double optimum) {
        double half = move.slope * move.slope / 2;
        double error = move.value - optimum;
        return half < claims.getOrDefault(Claim.PL, 0.0) * (error - SLACK * move.scale) ? half / error : Double.NaN;
    }

    /** A convex function's minimisers lie on the downhill side of every gradient. */
    private double remoteness(Visit start, Visit at, Move move) {
        double beyond = Vectors.dot(at.gradient, Vectors.minus(start.point, at.point));
        return beyond > claims.getOrDefault(Claim.R, 0.0) * move.slope + SLACK * move.scale
                ? beyond / move.slope
                : Double.NaN;
    }

    private void note(Map<Claim, Verdict.Contradiction> found, Claim claim, double evidence, long from, long to) {
        if (Double.isNaN(evidence) || found.containsKey(claim)) {
            return;
        }
        boolean ofMove = claim.compareTo(Claim.BETA_ROW) <= 0;
        String where = to == 0
                ? "at the start"
                : ofMove && to - from > 1
                        ? "between steps " + Numbers.count(from) + " and " + Numbers.count(to)
                        : "at step " + Numbers.count(to);
        String what = claim.constant == null
                ? "convexity"
                : claim.constant.symbol() + " = " + Numbers.rounded(claims.getOrDefault(claim, 0.0), 6);
        boolean fromBelow = claim != Claim.BETA && claim != Claim.BETA_ROW && claim != Claim.RHO && claim != Claim.G;
        found.put(
                claim,
                new Verdict.Contradiction(
                        "the run contradicts the declared " + what + ": " + where + ", " + claim.evidence
                                + Numbers.rounded(evidence, 4),
                        fromBelow));
    }
}
