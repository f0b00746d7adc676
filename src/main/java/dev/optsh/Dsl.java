package dev.optsh;

import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Recurrence.Momentum;
import dev.optsh.problem.Absolute;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Hinge;
import dev.optsh.problem.Huber;
import dev.optsh.problem.L1Ball;
import dev.optsh.problem.Logistic;
import dev.optsh.problem.Loss;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Poisson;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Quadratic;
import dev.optsh.problem.Quantile;
import dev.optsh.problem.Rosenbrock;
import dev.optsh.problem.Simplex;
import dev.optsh.problem.Softmax;
import dev.optsh.problem.Squared;
import dev.optsh.problem.SquaredHinge;
import dev.optsh.problem.Term;
import dev.optsh.problem.WorstCase;
import dev.optsh.problem.ZeroOne;
import dev.optsh.solve.AdaGrad;
import dev.optsh.solve.Adam;
import dev.optsh.solve.Auto;
import dev.optsh.solve.Cd;
import dev.optsh.solve.GradientDescent;
import dev.optsh.solve.HeavyBall;
import dev.optsh.solve.Nesterov;
import dev.optsh.solve.VarianceReduced;
import dev.optsh.solve.smooth.Lbfgs;
import dev.optsh.solve.smooth.Newton;
import org.ejml.data.DMatrixRMaj;

/**
 * The language's names as static methods, to be imported all at once.
 *
 * <pre>{@code
 * Result result = minimize(hinge().plus(l2(0.01))).on(data).over(ball(10))
 *         .with(sgd()).step(t -> 1 / (0.01 * t)).average().steps(10_000).run();
 * }</pre>
 *
 * <p>Any {@link Term}, {@link Domain} or {@link Method} of your own goes wherever these do.
 */
public final class Dsl {
    private Dsl() {}

    /** Begins a {@code minimize} of a loss or function. */
    public static Minimization minimize(Term term) {
        return minimize(Problem.of(term));
    }

    /** Begins a {@code minimize} of a loss or function with penalties. */
    public static Minimization minimize(Objective objective) {
        return minimize(Problem.of(objective));
    }

    /** Begins a {@code minimize} of a whole problem. */
    public static Minimization minimize(Problem problem) {
        return new Minimization(Plan.of(problem), null);
    }

    /** max(0, 1 − yp) */
    public static Loss hinge() {
        return new Hinge();
    }

    /** max(0, 1 − yp)² */
    public static Loss squaredHinge() {
        return new SquaredHinge();
    }

    /** log(1 + exp(−yp)) */
    public static Loss logistic() {
        return new Logistic();
    }

    /** Logistic regression for any number of classes. */
    public static Term softmax() {
        return new Softmax();
    }

    /** 1 for a wrong sign: for measuring, not for minimising. */
    public static Loss zeroOne() {
        return new ZeroOne();
    }

    /** ½(p − y)² */
    public static Loss squared() {
        return new Squared();
    }

    /** |p − y| */
    public static Loss absolute() {
        return new Absolute();
    }

    /** ½r² up to |r| = k, then k|r| − ½k² */
    public static Loss huber(double k) {
        return new Huber(k);
    }

    /** max(q(y − p), (q − 1)(y − p)) */
    public static Loss quantile(double q) {
        return new Quantile(q);
    }

    /** exp(p) − yp */
    public static Loss poisson() {
        return new Poisson();
    }

    /** ½wᵀAw − bᵀw */
    public static Term quadratic(DMatrixRMaj a, double[] b) {
        return new Quadratic(a, b);
    }

    /** The smooth convex function that is hardest for gradient methods. */
    public static Term worstCase(int d, double beta) {
        return new WorstCase(d, beta);
    }

    /** A curved valley, which is not convex. */
    public static Term rosenbrock() {
        return new Rosenbrock();
    }

    /** (a/2)‖w‖² */
    public static Penalty l2(double a) {
        return Penalty.l2(a);
    }

    /** a‖w‖₁ */
    public static Penalty l1(double a) {
        return Penalty.l1(a);
    }

    /** ‖w‖ ≤ radius */
    public static Domain ball(double radius) {
        return new Ball(radius);
    }

    /** The same bounds for all weights. */
    public static Domain box(double low, double high) {
        return Box.of(low, high);
    }

    /** Bounds for each weight. */
    public static Domain box(double[] low, double[] high) {
        return Box.of(low, high);
    }

    /** ‖w‖₁ ≤ radius */
    public static Domain l1ball(double radius) {
        return new L1Ball(radius);
    }

    /** w ≥ 0 and Σw = 1 */
    public static Domain simplex() {
        return new Simplex();
    }

    /** w ≥ 0 */
    public static Domain nonnegative() {
        return Box.NONNEGATIVE;
    }

    /** The default: the fastest method for the problem. */
    public static Method auto() {
        return new Auto();
    }

    /** Coordinate descent: on the rows' multipliers for a loss with a kink, else on the weights. */
    public static Method cd() {
        return new Cd();
    }

    /** Gradient descent on all rows. */
    public static Method gd() {
        return GradientDescent.GD;
    }

    /** Stochastic gradient descent. */
    public static Method sgd() {
        return GradientDescent.SGD;
    }

    /** Accelerated descent, with the theorem's momentum. */
    public static Method nesterov() {
        return new Nesterov();
    }

    /** Accelerated descent, with a fixed momentum. */
    public static Method nesterov(double momentum) {
        return new Nesterov(new Momentum.Fixed(momentum));
    }

    /** {@code nesterov(momentum="fista")} */
    public static Method fista() {
        return new Nesterov(new Momentum.Fista());
    }

    /** Polyak's method, with its momentum tuned for a quadratic and else 0.9. */
    public static Method heavyball() {
        return new HeavyBall();
    }

    /** Polyak's method, with a fixed momentum. */
    public static Method heavyball(double momentum) {
        return new HeavyBall(new Momentum.Fixed(momentum));
    }

    /** A step for each coordinate, from its past gradients. */
    public static Method adagrad() {
        return new AdaGrad();
    }

    /** Newton's method, with a line search unless a step is given. */
    public static Method newton() {
        return new Newton();
    }

    /** Limited-memory BFGS. */
    public static Method lbfgs() {
        return new Lbfgs();
    }

    /** Limited-memory BFGS that remembers so many steps. */
    public static Method lbfgs(int memory) {
        return new Lbfgs(memory);
    }

    /** Stochastic descent, corrected by a full gradient each epoch. */
    public static Method svrg() {
        return VarianceReduced.SVRG;
    }

    /** Stochastic descent, corrected by each row's last gradient. */
    public static Method saga() {
        return VarianceReduced.SAGA;
    }

    /** Adam with its usual settings. */
    public static Method adam() {
        return Adam.USUAL;
    }

    /** Adam with these settings. */
    public static Method adam(double beta1, double beta2, double epsilon) {
        return new Adam(beta1, beta2, epsilon);
    }
}
