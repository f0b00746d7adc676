package dev.optsh.theory;

import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Term;
import dev.optsh.problem.VectorFunction;
import java.util.Optional;

/** The constants of a function of w, which it states itself or has had declared. */
final class FunctionConstants implements TermConstants {
    private final Instance instance;
    private final Term term;
    private final Geometry geometry;

    FunctionConstants(Instance instance, Geometry geometry) {
        this.instance = instance;
        this.term = instance.term();
        this.geometry = geometry;
    }

    private Fact stated(Constant constant, Constant stronger, String lack) throws Unmet {
        return term.fact(constant).or(() -> term.fact(stronger)).orElseThrow(() -> new Unmet(term.name() + " " + lack));
    }

    @Override
    public Fact rho() throws Unmet {
        Fact rho = euclideanRho();
        return new Fact(rho.value() / Math.sqrt(geometry.spectrum().low()), rho.reason(), rho.declared());
    }

    private Fact euclideanRho() throws Unmet {
        Optional<Fact> stated = term.fact(Constant.RHO).or(() -> term.fact(Constant.G));
        if (stated.isPresent()) {
            return stated.get();
        }
        Optional<Fact> beta = term.fact(Constant.BETA);
        double radius = instance.domain().radius(instance.weights());
        if (beta.isPresent() && Double.isFinite(radius) && term instanceof VectorFunction function) {
            double[] gradient = new double[instance.size()];
            function.gradient(new double[instance.size()], gradient);
            return new Fact(
                    Vectors.norm(gradient) + beta.get().value() * radius,
                    "‖∇f(0)‖ + beta·B",
                    beta.get().declared());
        }
        throw new Unmet(term.name() + " has no known largest slope"
                + (beta.isPresent() && !term.needsData() ? " without a bounded domain" : ""));
    }

    @Override
    public Fact steepestRow() throws Unmet {
        return rho();
    }

    @Override
    public Fact beta() throws Unmet {
        if (hasPreconditionedHessian()) {
            return Fact.derived(hessian().magnitude(), "the Hessian's largest eigenvalue in absolute value");
        }
        return ridged(stated(
                Constant.BETA,
                Constant.BETA_ROW,
                term.isSmooth() ? "has no known largest curvature" : "is not smooth"));
    }

    @Override
    public Fact betaRow() throws Unmet {
        Unmet.unless(term.needsData(), term.name() + " has no rows");
        return ridged(stated(Constant.BETA_ROW, Constant.BETA_ROW, "has no known largest curvature for one row"));
    }

    private Fact ridged(Fact beta) {
        return new Fact(
                (beta.value() + instance.penalty().l2()) / geometry.spectrum().low(),
                beta.reason() + TermConstants.plusRidge(instance),
                beta.declared());
    }

    @Override
    public boolean isSmoothEverywhere() {
        return true;
    }

    @Override
    public Fact lambda() throws Unmet {
        double l2 = instance.penalty().l2();
        boolean convex = term.convexity().isConvex();
        if (hasPreconditionedHessian() || (hasHessian() && !convex && l2 > 0)) {
            double least = hessian().low();
            Unmet.unless(least > 0, "the Hessian is not positive definite");
            return Fact.derived(least, "the Hessian's least eigenvalue");
        }
        Optional<Fact> own = term.fact(Constant.LAMBDA).filter(lambda -> lambda.value() > 0);
        if (own.isPresent()) {
            return new Fact(
                    (own.get().value() + l2) / geometry.spectrum().high(),
                    own.get().reason() + TermConstants.plusRidge(instance),
                    own.get().declared());
        }
        Unmet.unless(convex, term.name() + " is not known to be convex");
        return TermConstants.fromRidge(instance, geometry, term.name() + " is not known to be strongly convex");
    }

    private boolean hasPreconditionedHessian() {
        return hasHessian() && !(geometry instanceof Geometry.Euclidean);
    }

    private boolean hasHessian() {
        return isQuadratic() && instance.size() <= Eigenvalues.MAX_SIZE;
    }

    private Interval hessian() throws Unmet {
        return Eigenvalues.of(Hessians.at(instance, new double[instance.size()]), geometry, 1);
    }

    @Override
    public Fact floor() throws Unmet {
        return stated(Constant.OPTIMUM, Constant.OPTIMUM, "is not known to be bounded below");
    }

    @Override
    public void requireNonNegativeRows() throws Unmet {
        throw new Unmet("the rows' losses are not known to stay at or above 0");
    }

    @Override
    public Optional<String> strictness() {
        return term.convexity().verdict().compareTo(Convexity.Verdict.STRICTLY_CONVEX) >= 0
                ? Optional.of("")
                : Optional.empty();
    }

    @Override
    public boolean isQuadratic() {
        return term instanceof VectorFunction function && function.isQuadratic();
    }
}
