package dev.optsh.formula;

import dev.optsh.formula.Bounds.Regularity;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Givens;
import dev.optsh.problem.Spectrum;
import dev.optsh.problem.VectorFunction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ejml.data.DMatrixRMaj;

/** A {@code function} of d weights, with the derivatives and constants that follow from its formula. */
public final class UserFunction implements VectorFunction {
    private static final long serialVersionUID = 1;

    private final Written written;
    private final int d;
    private final transient Tape value;
    private final transient Lazy<Subgradient> gradient;
    private final transient Lazy<Tape> hessianTimes;
    private final transient Lazy<Shape> shape;
    private final transient Lazy<Convexity> convexity;

    public UserFunction(Written written, int d) {
        this.written = written;
        this.d = d;
        this.value = new Tape(d, List.of(written.formula()));
        this.gradient = new Lazy<>(() -> new Subgradient(written.formula(), d, d));
        this.hessianTimes = new Lazy<>(this::hessianTimesVector);
        this.shape = new Lazy<>(() -> Decomposition.of(written.formula(), d));
        this.convexity =
                new Lazy<>(() -> written.givens().convexity(shape.get().convexity(name(), this::counterexample)));
    }

    private Object readResolve() {
        return new UserFunction(written, d);
    }

    @Override
    public String name() {
        return written.name();
    }

    @Override
    public String formula() {
        return written.text();
    }

    @Override
    public OptionalInt dimension() {
        return OptionalInt.of(d);
    }

    @Override
    public double value(double[] w) {
        return value.value(w);
    }

    @Override
    public void gradient(double[] w, double[] out) {
        Vectors.copy(gradient.get().at(w), out);
    }

    @Override
    public Optional<DMatrixRMaj> hessian(double[] w) {
        DMatrixRMaj hessian = new DMatrixRMaj(d, d);
        double[] point = Arrays.copyOf(w, 2 * d);
        for (int j = 0; j < d; j++) {
            point[d + j] = 1;
            System.arraycopy(hessianTimes.get().values(point), 0, hessian.data, j * d, d);
            point[d + j] = 0;
        }
        return Optional.of(Spectrum.symmetricPart(hessian));
    }

    /** The gradient of ⟨∇f, v⟩, where v is d variables more. */
    private Tape hessianTimesVector() {
        List<Node> slopes = Derivatives.gradient(written.formula(), d);
        List<Node> products = new ArrayList<>();
        for (int j = 0; j < d; j++) {
            products.add(Nodes.chain(new Node.Variable(d + j), slopes.get(j)));
        }
        return new Tape(2 * d, Derivatives.gradient(Nodes.sum(products), d));
    }

    @Override
    public Convexity convexity() {
        return convexity.get();
    }

    private Optional<String> counterexample() {
        // Random chords can miss the one direction in which a quadratic bends down.
        if (isQuadratic() && d <= QuadraticForm.MAX_EXACT) {
            return Optional.of("is a quadratic whose Hessian has a negative eigenvalue");
        }
        return Counterexample.find(value, written.variable());
    }

    @Override
    public boolean isSmooth() {
        return written.givens().smooth() || shape.get().isSmooth();
    }

    @Override
    public boolean isQuadratic() {
        return shape.get().quadratic();
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        Givens givens = written.givens();
        return givens.fact(constant).or(() -> switch (constant) {
            case RHO -> derived(rho(), "slope");
            case BETA -> derived(shape.get().beta(), "curvature");
            case LAMBDA -> derived(shape.get().lambda(), "curvature");
            default -> Optional.empty();
        });
    }

    private double rho() {
        Bounds bounds = shape.get().bounds();
        return bounds.isAtLeast(Regularity.CONTINUOUS) ? bounds.slope().magnitude() : Double.POSITIVE_INFINITY;
    }

    private Optional<Fact> derived(double value, String quantity) {
        return value > 0 && Double.isFinite(value)
                ? Optional.of(
                        Fact.derived(value, "a bound on the " + quantity + " of " + name() + ", from its formula"))
                : Optional.empty();
    }
}
