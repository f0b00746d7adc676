package dev.optsh.lang;

import dev.optsh.formula.Graph;
import dev.optsh.formula.Node;
import dev.optsh.formula.Nodes;
import dev.optsh.formula.UserFunction;
import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Givens;
import dev.optsh.problem.VectorFunction;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Operator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/**
 * A {@code function} before the length of its vector is known; a formula is written out for each length that it meets.
 * With no start to tell, the body may imply a length.
 */
final class DefinedFunction implements VectorFunction {
    private static final long serialVersionUID = 1;
    private static final int UNKNOWN = 0;

    private final transient Definition definition;
    private final transient Map<Integer, VectorFunction> byLength = new HashMap<>();
    private final Givens givens;
    private final String parameter;

    DefinedFunction(Definition definition) {
        this.definition = definition;
        this.givens = Lowering.givens(definition);
        this.parameter = definition.parameters().get(0).name();
    }

    @Override
    public VectorFunction sized(double @Nullable [] start) {
        return start != null ? ofLength(start.length) : implied().orElse(this);
    }

    private synchronized VectorFunction ofLength(int d) {
        if (d == 0 || d > Graph.MAX_NODES) {
            throw d > 0
                    ? Graph.tooLarge()
                    : new OptshException(name() + " needs at least one weight", "Give a longer start.");
        }
        return byLength.computeIfAbsent(d, length -> {
            Node formula = tracer(length).number(definition.body());
            return new UserFunction(Lowering.written(definition, formula), length);
        });
    }

    private Tracer tracer(int d) {
        return new Tracer(definition.scope()).with(parameter, Symbolic.vector(Nodes.variables(d)));
    }

    private Optional<VectorFunction> implied() {
        int d = partnerLength(definition.body());
        d = d != UNKNOWN ? d : entriesUsed(definition.body()).orElse(UNKNOWN);
        d = d != UNKNOWN ? d : actsOnEachEntry() ? 1 : UNKNOWN;
        return d == UNKNOWN ? Optional.empty() : Optional.of(ofLength(d));
    }

    /** The length that a vector or matrix right beside the parameter asks for, as in {@code A @ w}. */
    private int partnerLength(Expr expression) {
        if (expression instanceof Expr.Binary binary && isParameter(binary.left()) != isParameter(binary.right())) {
            Expr partner = isParameter(binary.left()) ? binary.right() : binary.left();
            Value value = partner instanceof Expr.Name name
                    ? definition.scope().variable(name.name()).orElse(null)
                    : null;
            if (value instanceof Value.Mat mat && binary.operator() == Operator.MATMUL) {
                return isParameter(binary.left()) ? mat.size() : mat.matrix().numCols;
            }
            if (value instanceof Value.Vec vector) {
                return vector.size();
            }
            if (partner instanceof Expr.Items items && binary.operator() != Operator.MATMUL) {
                return items.children().size();
            }
        }
        return expression.children().stream()
                .mapToInt(this::partnerLength)
                .max()
                .orElse(UNKNOWN);
    }

    /** One more than the largest index, if the parameter is only ever indexed by a plain number. */
    private Optional<Integer> entriesUsed(Expr expression) {
        if (expression instanceof Expr.Index index
                && isParameter(index.target())
                && index.index() instanceof Expr.Num at) {
            return Optional.of((int) Math.min(at.value() + 1, Integer.MAX_VALUE));
        }
        Optional<Integer> most = isParameter(expression) ? Optional.empty() : Optional.of(UNKNOWN);
        for (Expr child : expression.children()) {
            most = most.flatMap(sofar -> entriesUsed(child).map(used -> Math.max(sofar, used)));
        }
        return most;
    }

    /** Such a body gives one number only for one weight. */
    private boolean actsOnEachEntry() {
        try {
            return tracer(2).trace(definition.body()).size() == 2;
        } catch (OptshException needsAnotherLength) {
            return false;
        }
    }

    private boolean isParameter(Expr expression) {
        return expression instanceof Expr.Name name && name.name().equals(parameter);
    }

    @Override
    public String name() {
        return definition.name();
    }

    @Override
    public String formula() {
        return Lowering.text(definition);
    }

    @Override
    public double value(double[] w) {
        return sized(w).value(w);
    }

    @Override
    public void gradient(double[] w, double[] gradient) {
        sized(w).gradient(w, gradient);
    }

    @Override
    public Optional<DMatrixRMaj> hessian(double[] w) {
        return sized(w).hessian(w);
    }

    @Override
    public Convexity convexity() {
        return implied()
                .map(VectorFunction::convexity)
                .orElseGet(() -> givens.convexity(new Convexity(
                        Convexity.Verdict.UNKNOWN, "it depends on how many weights there are, which `from` tells")));
    }

    @Override
    public boolean isSmooth() {
        return implied().map(VectorFunction::isSmooth).orElseGet(givens::smooth);
    }

    @Override
    public Optional<Fact> fact(Constant constant) {
        return givens.fact(constant).or(() -> implied().flatMap(function -> function.fact(constant)));
    }
}
