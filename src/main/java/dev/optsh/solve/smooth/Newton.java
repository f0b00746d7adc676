package dev.optsh.solve.smooth;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Iteration;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence;
import dev.optsh.plan.Run;
import dev.optsh.plan.StepRule;
import dev.optsh.problem.DenseForm;
import dev.optsh.problem.Hessians;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Loss;
import dev.optsh.problem.QuadraticModel;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.VectorFunction;
import org.ejml.data.DMatrixRMaj;

/**
 * Newton's method, with l1 and the domain taken in the Hessian's norm. It searches along each step unless a step size is
 * written. Where the objective bends downward, the Hessian's diagonal is raised until it does not.
 */
public record Newton() implements Method {
    /** The Hessian of more weights than this takes gigabytes. */
    private static final int MOST_WEIGHTS = 6000;

    @Override
    public String name() {
        return "newton";
    }

    @Override
    public Recurrence recurrence() {
        return new Recurrence.SelfTuned();
    }

    @Override
    public boolean takesStep() {
        return true;
    }

    @Override
    public void check(Plan plan, Instance instance) {
        Requirements.smooth(this, instance);
        if (instance.size() > MOST_WEIGHTS) {
            throw new OptshException(
                    "newton keeps a matrix as wide as the weights are many, and " + Numbers.count(instance.size())
                            + " are more than its " + Numbers.count(MOST_WEIGHTS),
                    "Use lbfgs, or auto.");
        }
        if (!knowsHessian(instance)) {
            throw new OptshException(
                    "newton needs second derivatives, and those of "
                            + instance.term().name() + " are not known",
                    "Use lbfgs, which needs gradients only.");
        }
    }

    /** Whether the objective sees the weights only through the rows' predictions. */
    static boolean isLinearModel(Instance instance) {
        return instance.term() instanceof Loss || instance.term() instanceof Softmax;
    }

    static boolean knowsHessian(Instance instance) {
        return isLinearModel(instance)
                || (instance.term() instanceof VectorFunction function
                        && function.hessian(new double[instance.size()]).isPresent());
    }

    @Override
    public Iteration start(Run run) {
        if (!(run.recipe().step() instanceof StepRule.Scheduled)) {
            return new Descent(run, new HessianCurvature(run, false));
        }
        Instance instance = run.instance();
        double[] g = run.vector();
        return run.iterate((w, t) -> {
            DMatrixRMaj hessian = Hessians.at(instance, w);
            HessianCurvature.makeUsable(hessian, instance.term().convexity().isConvex());
            run.gradient(w, g);
            Vectors.scale(run.step(t), g);
            QuadraticModel model = new QuadraticModel(
                    instance, new DenseForm(hessian), Vectors.indices(w.length), QuadraticModel.EXACT, run::cancelled);
            Vectors.copy(model.minimize(w, g, run.step(t) * instance.penalty().l1()), w);
        });
    }
}
