package dev.optsh.solve;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Recipe;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Instance;
import dev.optsh.solve.certificate.Certificate;
import dev.optsh.solve.certificate.Certifier;
import dev.optsh.solve.certificate.Effort;
import dev.optsh.solve.certificate.Hints;
import java.util.Optional;

/** The target of a run: the written ones, or else a gap of a millionth of the objective. */
final class Goal implements Effort {
    /** The default target, as a share of the objective. */
    static final double RELATIVE_GAP = 1e-6;

    /** The default target where there is no gap, as a share of the gradient at the start. */
    private static final double RELATIVE_GRADIENT = 1e-7;

    /** How close a point came: the certificate, and the measure that is nearest its target, as a multiple of it. */
    record Check(Certificate certificate, double excess, String measure) {
        boolean met() {
            return excess <= 1;
        }
    }

    private final Recipe recipe;
    private final Stopping stopping;
    private final Certifier certifier;
    private final boolean isDefault;
    private double startGradient = Double.NaN;

    Goal(Recipe recipe) {
        this.recipe = recipe;
        this.stopping = recipe.plan().stopping();
        this.certifier = new Certifier(recipe.instance(), recipe.start(), this);
        boolean tunesItself = recipe.recurrence() instanceof Recurrence.SelfTuned;
        // With `T=` alone a method takes its T steps, but auto has still been asked for the optimum.
        boolean isAuto = recipe.choice().isPresent() && tunesItself;
        this.isDefault = !stopping.hasTarget() && (isAuto || !hasBudget());
        if (stopping.gap() != null && stopping.gradient() == null && !hasBudget() && !certifier.canCertify()) {
            throw new OptshException(
                    "`until gap` cannot end this run, as there is no gap: "
                            + certifier.hindrance().orElseThrow(),
                    "Write `until grad < 1e-6`, or give T.");
        }
    }

    boolean hasBudget() {
        return recipe.steps().isPresent() || stopping.hasBudget();
    }

    /** Whether the run looks at its point to decide when to stop. */
    boolean isWatched() {
        return isDefault || stopping.hasTarget();
    }

    /** Whether only a gap can meet it. */
    boolean isGap() {
        return isWatched() && stopping.gradient() == null && certifier.canCertify();
    }

    boolean fallsBackOnGradient() {
        return isDefault && !certifier.canCertify();
    }

    /** The gap that ends the run at this objective, or 0. */
    @Override
    public double enough(double objective) {
        return stopping.gap() != null ? stopping.gap() : isDefault ? RELATIVE_GAP * Math.abs(objective) : 0;
    }

    /** Evidence at the point that there is no minimiser. */
    Optional<OptshException> obstacle(double[] point) {
        return certifier.obstacle(point);
    }

    /** Judges the point by the target; a run without one is judged by the default. */
    Check check(double[] point, Hints hints) {
        Certificate certificate = certifier.certify(point, hints);
        Check byGap = byGap(certificate);
        if (stopping.gradient() == null && (!fallsBackOnGradient() || byGap.met())) {
            return byGap;
        }
        double gradient = stationarity(point);
        double wantedGradient = stopping.gradient() != null ? stopping.gradient() : defaultGradient();
        Check byGradient =
                new Check(certificate, ratio(gradient, wantedGradient), "a gradient of " + Numbers.brief(gradient));
        return stopping.gap() != null && byGap.excess() < byGradient.excess() ? byGap : byGradient;
    }

    /** Whether the gap meets the target, as that of a perfect fit may where none was promised. */
    boolean isClosedBy(Certificate certificate) {
        return byGap(certificate).met();
    }

    private Check byGap(Certificate certificate) {
        double gap = certificate.gap().orElse(Double.POSITIVE_INFINITY);
        double wanted = stopping.gap() != null
                ? stopping.gap()
                : Math.max(RELATIVE_GAP * Math.abs(certificate.objective()), certificate.rounding());
        return new Check(
                certificate,
                ratio(gap, wanted),
                certificate.gap().isPresent() ? "a gap of " + Numbers.brief(gap) : "no gap");
    }

    private static double ratio(double reached, double wanted) {
        return reached == 0 ? 0 : reached / wanted;
    }

    private double defaultGradient() {
        if (Double.isNaN(startGradient)) {
            startGradient = stationarity(recipe.start());
        }
        return Math.max(RELATIVE_GRADIENT * Math.min(startGradient, 100), 1e-12 * Math.max(1, startGradient));
    }

    /** ‖w − prox(w − g)‖: the gradient's norm, less what l1 and the domain hold back. */
    private double stationarity(double[] point) {
        Instance instance = recipe.instance();
        double[] gradient = new double[point.length];
        instance.gradient(point, gradient);
        if (!instance.hasProx()) {
            return Vectors.norm(gradient);
        }
        double[] moved = Vectors.minus(point, gradient);
        instance.prox(moved, 1);
        return Vectors.norm(Vectors.minus(point, moved));
    }
}
