package dev.optsh.theory;

import dev.optsh.data.StreamExamples;
import dev.optsh.linalg.Numbers;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Metric;
import dev.optsh.problem.Softmax;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * The convexity and the constants of a problem, as one run sees it: from its start, with its noise and in its
 * preconditioner's norm. Each errs on the safe side, carries its reason, and is computed when first asked for.
 */
public final class Analysis {
    private final Instance instance;
    private final boolean guess;
    private final double noise;
    private final Start start;
    private final Lazy<Geometry> geometry;
    private final Lazy<TermConstants> term = new Lazy<>(this::constantsOfTerm);
    private final Map<Constant, Lazy<Fact>> constants = new EnumMap<>(Constant.class);

    /** For a run from 0, projected onto the domain, with no noise and no preconditioner. */
    public Analysis(Instance instance) {
        this(instance, origin(instance), Metric.EUCLIDEAN, 0);
    }

    Analysis(Instance whole, double[] start, Metric metric, double noise) {
        this.guess = whole.examples() instanceof StreamExamples;
        this.instance = atHand(whole);
        this.noise = noise;
        this.start = new Start(this, start, metric);
        this.geometry = new Lazy<>(() -> Geometry.of(metric));
    }

    /** The instance on the rows that can be looked at: of a stream, only the first. */
    static Instance atHand(Instance whole) {
        return whole.examples() instanceof StreamExamples stream ? whole.on(stream.head()) : whole;
    }

    /** Whether the constants are those of a stream's first rows, which bound nothing. */
    public boolean isGuess() {
        return guess;
    }

    private static double[] origin(Instance instance) {
        double[] origin = new double[instance.size()];
        instance.prox(origin, 0);
        return origin;
    }

    private TermConstants constantsOfTerm() throws Unmet {
        return instance.term() instanceof Loss || instance.term() instanceof Softmax
                ? new LinearModelConstants(instance, geometry())
                : new FunctionConstants(instance, geometry());
    }

    public Instance instance() {
        return instance;
    }

    public Optional<Fact> constant(Constant constant) {
        return Lazy.attempt(() -> require(constant));
    }

    /** Why there is no such constant; empty if there is one. */
    public String whyNo(Constant constant) {
        try {
            require(constant);
            return "";
        } catch (Unmet e) {
            return e.reason();
        }
    }

    Fact require(Constant constant) throws Unmet {
        Lazy<Fact> fact;
        synchronized (constants) {
            fact = constants.computeIfAbsent(constant, c -> new Lazy<>(() -> finite(derive(c))));
        }
        return fact.get();
    }

    private static Fact finite(Fact fact) throws Unmet {
        Unmet.unless(Double.isFinite(fact.value()), "it is too large for a number");
        return fact;
    }

    private Fact derive(Constant constant) throws Unmet {
        return switch (constant) {
            case ROWS -> rows();
            case COLUMNS -> Fact.derived(instance.columns(), "the number of columns");
            case B -> radius();
            case D -> diameter();
            case R -> start.distance();
            case RHO -> term().rho();
            case G -> gradientBound();
            case BETA -> term().beta();
            case BETA_ROW -> term().betaRow();
            case LAMBDA -> lambda();
            case KAPPA -> kappa();
            case PL -> polyakLojasiewicz();
            case OPTIMUM -> optimum();
        };
    }

    private Fact rows() throws Unmet {
        Unmet.unless(instance.term().needsData(), instance.term().name() + " has no rows");
        Unmet.unless(!guess, "the length of a stream is not known");
        return Fact.derived((double) instance.rows().rows(), "the number of rows");
    }

    private Fact radius() throws Unmet {
        double radius = instance.domain().radius(instance.weights());
        Unmet.unless(Double.isFinite(radius), "there is no bounded domain");
        return Fact.derived(radius, "the largest norm in " + instance.domain().name());
    }

    private Fact diameter() throws Unmet {
        require(Constant.B);
        Unmet.unless(!instance.intercept(), "the intercept is unbounded, so the domain has no diameter");
        return Fact.derived(
                instance.domain().diameter(instance.weights())
                        * Math.sqrt(geometry().spectrum().high()),
                "the diameter of " + instance.domain().name());
    }

    private Fact gradientBound() throws Unmet {
        double l2 = instance.penalty().l2();
        double variance = 0;
        for (int j = 0; j < instance.size() && noise > 0; j++) {
            variance += noise * noise * geometry().inverse(j);
        }
        Fact rho = require(Constant.RHO);
        Fact mean = new Fact(rho.value(), "rho", rho.declared());
        if (gradientBoundNeedsShortSteps()) {
            // From 0, steps with η·l2 ≤ 1 keep l2·w within the size of the loss's gradient and the noise.
            Unmet.unless(
                    start.isAtZero() && geometry() instanceof Geometry.Euclidean,
                    "without a bounded domain, l2's gradient is bounded only from 0 and without a preconditioner");
            Fact row = term().steepestRow();
            String reason = "2 · " + row.reason() + (noise > 0 ? " + noise·√d" : "") + ", for steps up to 1/l2";
            mean = new Fact(2 * row.value() + Math.sqrt(variance), reason, row.declared());
        } else if (l2 > 0) {
            double pull = l2
                    * require(Constant.B).value()
                    / Math.sqrt(geometry().spectrum().low());
            mean = new Fact(rho.value() + pull, "rho + l2·B", rho.declared());
        }
        return noise == 0
                ? mean
                : new Fact(
                        Math.sqrt(mean.value() * mean.value() + variance),
                        mean.reason() + ", with d·noise² added to its square",
                        mean.declared());
    }

    /** Whether G holds only for plain steps with η·l2 ≤ 1. */
    boolean gradientBoundNeedsShortSteps() {
        return instance.penalty().l2() > 0 && constant(Constant.B).isEmpty();
    }

    private Fact lambda() throws Unmet {
        Fact lambda = term().lambda();
        return new Fact(lambda.value(), lambda.reason(), lambda.declared() || isConvexByDeclaration());
    }

    private Fact kappa() throws Unmet {
        Fact lambda = require(Constant.LAMBDA);
        Fact beta = require(Constant.BETA);
        return new Fact(beta.value() / lambda.value(), "beta/lambda", beta.declared() || lambda.declared());
    }

    private Fact polyakLojasiewicz() throws Unmet {
        Unmet.unless(!instance.hasProx(), "the inequality is for problems with no domain and no l1");
        Optional<Fact> lambda = constant(Constant.LAMBDA).map(f -> new Fact(f.value(), "lambda", f.declared()));
        Optional<Fact> own = ofWholeObjective(Constant.PL);
        if (own.isPresent()) {
            double mu = own.get().value() / geometry().spectrum().high();
            if (lambda.isEmpty() || mu > lambda.get().value()) {
                return new Fact(mu, own.get().reason(), own.get().declared());
            }
        }
        return lambda.orElseThrow(
                () -> new Unmet("the objective is not known to be strongly convex, and has no `given pl=`"));
    }

    private Fact optimum() throws Unmet {
        return ofWholeObjective(Constant.OPTIMUM).orElseThrow(() -> new Unmet("it is not known before solving"));
    }

    /** What a function states of its own minimum no longer holds beside a penalty or a domain. */
    private Optional<Fact> ofWholeObjective(Constant constant) {
        boolean alone = instance.penalty().isNone() && instance.domain().isEverywhere();
        return alone && !(instance.term() instanceof Loss) ? instance.term().fact(constant) : Optional.empty();
    }

    /** Whether the objective is known to be convex. Unlike {@link #convexity}, this reads no data for a convex loss. */
    public boolean isConvex() {
        return instance.term().convexity().isConvex()
                || constant(Constant.LAMBDA).isPresent();
    }

    boolean isConvexByDeclaration() {
        return instance.term().convexity().declared();
    }

    /** The strongest verdict that can be proven of the whole objective. */
    public Convexity convexity() {
        Convexity own = instance.term().convexity();
        Optional<Fact> lambda = constant(Constant.LAMBDA);
        if (lambda.isPresent()) {
            String reason = "lambda = " + Numbers.brief(lambda.get().value()) + ", "
                    + lambda.get().reason();
            return new Convexity(
                    Convexity.Verdict.STRONGLY_CONVEX,
                    own.isConvex() && own.verdict() != Convexity.Verdict.STRONGLY_CONVEX
                            ? own.reason() + ", and " + reason
                            : reason,
                    lambda.get().declared());
        }
        if (own.isConvex()) {
            Optional<String> strict = Lazy.attempt(this::term).flatMap(TermConstants::strictness);
            return new Convexity(
                    strict.isPresent() ? Convexity.Verdict.STRICTLY_CONVEX : Convexity.Verdict.CONVEX,
                    own.reason()
                            + strict.filter(why -> !why.isEmpty())
                                    .map(why -> ", and " + why)
                                    .orElse(""),
                    own.declared());
        }
        boolean alone = instance.penalty().l2() == 0 && instance.domain().isEverywhere();
        return alone || own.verdict() == Convexity.Verdict.UNKNOWN
                ? own
                : new Convexity(
                        Convexity.Verdict.UNKNOWN, own.reason() + ", though l2 or the domain may make up for that");
    }

    Start start() {
        return start;
    }

    Geometry geometry() throws Unmet {
        return geometry.get();
    }

    TermConstants term() throws Unmet {
        return term.get();
    }
}
