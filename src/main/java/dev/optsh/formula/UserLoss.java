package dev.optsh.formula;

import dev.optsh.data.Chunk;
import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Interval;
import dev.optsh.problem.Loss;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A {@code loss}: a formula in the variables p and y. It is interpreted until it has been used enough to repay compiling,
 * with the same bits either way. Its methods state what was derived, and {@link #fact} what was declared.
 */
public final class UserLoss implements Loss {
    private static final long serialVersionUID = 1;
    private static final int USES_BEFORE_COMPILING = 50_000;
    private static final int BLOCK = 4096;

    private final Written written;
    private final transient Tape value;
    private final transient Subgradient slope;
    private final transient Tape curvature;
    private final transient boolean exponential;
    private final transient Lazy<LossShapes> shapes;
    private final transient Lazy<Convexity> convexity;

    // Threads may race on these two: a lost count only delays compiling, and the code's one field is final.
    private transient int uses;
    private transient @Nullable CompiledLoss compiled;

    public UserLoss(Written written) {
        Node formula = written.formula();
        this.written = written;
        this.value = new Tape(2, List.of(formula));
        this.slope = new Subgradient(formula, 2, 1);
        this.curvature = new Tape(2, List.of(Derivatives.slope(Derivatives.slope(formula))));
        this.exponential = Columns.hasExponential(value) || Columns.hasExponential(slope.plain);
        this.shapes = new Lazy<>(() -> new LossShapes(formula, classifies()));
        this.convexity = new Lazy<>(() -> written.givens().convexity(shape().convexity(name(), this::counterexample)));
    }

    private Object readResolve() {
        return new UserLoss(written);
    }

    /** Whether the prediction has any say in a formula. */
    public static boolean usesPrediction(Node formula) {
        return !Graph.moving(formula, 1).isEmpty();
    }

    private @Nullable CompiledLoss code(int rows) {
        CompiledLoss code = compiled;
        return code != null ? code : count(rows);
    }

    private @Nullable CompiledLoss count(int rows) {
        if (uses >= USES_BEFORE_COMPILING) {
            return null;
        }
        uses += rows;
        return uses >= USES_BEFORE_COMPILING ? compile() : null;
    }

    /** Null for a formula too long for the JVM to optimise, which stays interpreted. */
    synchronized @Nullable CompiledLoss compile() {
        if (compiled == null) {
            compiled = LossCompiler.compile(value, slope.plain, curvature, (p, y) -> slope.at(p, y)[0])
                    .orElse(null);
        }
        return compiled;
    }

    @Override
    public double value(double p, double y) {
        CompiledLoss code = code(1);
        return code != null ? code.value(p, y) : value.value(p, y);
    }

    @Override
    public double slope(double p, double y) {
        CompiledLoss code = code(1);
        return code != null ? code.slope(p, y) : slope.at(p, y)[0];
    }

    @Override
    public double curvature(double p, double y) {
        CompiledLoss code = code(1);
        return code != null ? code.curvature(p, y) : curvature.value(p, y);
    }

    @Override
    public double total(double[] p, Chunk chunk) {
        double[] values = p.clone();
        CompiledLoss code = exponential ? null : code(p.length);
        if (code != null) {
            code.values(values, chunk.y());
        } else {
            inBlocks(value, values, chunk.y());
        }
        weigh(values, chunk);
        return Vectors.sum(values);
    }

    @Override
    public void toSlopes(double[] p, Chunk chunk) {
        CompiledLoss code = exponential ? null : code(p.length);
        if (code != null) {
            code.slopes(p, chunk.y());
        } else {
            inBlocks(slope.plain, p, chunk.y());
        }
        weigh(p, chunk);
    }

    /** Writes the tape's first output over each prediction. Its other outputs, if any, are 0 at a kink. */
    private void inBlocks(Tape tape, double[] p, double[] y) {
        int block = Math.min(p.length, BLOCK);
        Columns columns = new Columns(tape, block, false);
        for (int done = 0; done < p.length; done += block) {
            int count = Math.min(block, p.length - done);
            System.arraycopy(p, done, columns.variable(0), 0, count);
            System.arraycopy(y, done, columns.variable(1), 0, count);
            columns.run();
            System.arraycopy(columns.output(0), 0, p, done, count);
            for (int test = 1; test < tape.outputs.length; test++) {
                double[] ties = columns.output(test);
                for (int k = 0; k < count; k++) {
                    if (ties[k] == 0) {
                        p[done + k] = slope.at(columns.variable(0)[k], y[done + k])[0];
                    }
                }
            }
        }
    }

    private static void weigh(double[] values, Chunk chunk) {
        for (int i = 0; chunk.weights() != null && i < values.length; i++) {
            values[i] = Node.Chain.multiply(chunk.weight(i), values[i]);
        }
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
    public boolean classifies() {
        return written.givens().classifies();
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        return written.givens().fact(constant);
    }

    @Override
    public Convexity convexity() {
        return convexity.get();
    }

    /** Only for labels that are sure to be meant: a loss of counts need not be convex at y = −1. */
    private Optional<String> counterexample() {
        return counterexample(1).or(() -> classifies() ? counterexample(-1) : Optional.empty());
    }

    private Optional<String> counterexample(int y) {
        return Counterexample.find(value, written.variable(), y).map(words -> words + ", for the label " + y);
    }

    private Shape shape() {
        return shapes.get().everywhere();
    }

    @Override
    public boolean isSmooth() {
        return written.givens().smooth() || shape().isSmooth();
    }

    @Override
    public Interval slopes(double y) {
        return shapes.get().forLabel(y).slope();
    }

    @Override
    public double floor(double y) {
        return shapes.get().forLabel(y).value().low();
    }

    @Override
    public double largestCurvature(double reach) {
        double everywhere = shape().beta();
        return Double.isFinite(everywhere) || Double.isInfinite(reach)
                ? everywhere
                : shapes.get().within(reach).beta();
    }

    @Override
    public double leastCurvature() {
        return shape().lambda();
    }

    @Override
    public List<Kink> kinks(double y) {
        return shapes.get().kinks(y);
    }
}
