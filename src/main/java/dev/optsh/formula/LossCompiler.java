package dev.optsh.formula;

import dev.optsh.formula.Node.Abs;
import dev.optsh.formula.Node.Apply;
import dev.optsh.formula.Node.Chain;
import dev.optsh.formula.Node.Literal;
import dev.optsh.formula.Node.Max;
import dev.optsh.formula.Node.Norm;
import dev.optsh.formula.Node.Power;
import dev.optsh.formula.Node.Product;
import dev.optsh.formula.Node.Quotient;
import dev.optsh.formula.Node.Sum;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** Compiles a loss through Java source. That is made from nodes alone, so no text of the user's can enter it. */
final class LossCompiler {
    /** HotSpot leaves a method of over 8,000 bytes uncompiled, and an operand takes up to ten. */
    private static final int MAX_OPERANDS = 800;

    /** The loops are repeated in each class, so that each has one loss to inline. */
    private static final String CLASS = """
            import dev.optsh.formula.*;

            public final class Generated extends CompiledLoss {
                public Generated(java.util.function.DoubleBinaryOperator atKink) { super(atKink); }

                public double value(double v0, double v1) { VALUE }
                public double slope(double v0, double v1) { SLOPE }
                public double curvature(double v0, double v1) { CURVATURE }

                public void values(double[] p, double[] y) {
                    for (int i = 0; i < p.length; i++) p[i] = value(p[i], y[i]);
                }

                public void slopes(double[] p, double[] y) {
                    for (int i = 0; i < p.length; i++) p[i] = slope(p[i], y[i]);
                }
            }
            """;

    private LossCompiler() {}

    /** None for a formula too long to gain from it. The slope's tape is {@link Subgradient#plain}. */
    static Optional<CompiledLoss> compile(Tape value, Tape slope, Tape curvature, DoubleBinaryOperator atKink) {
        if (Math.max(value.operands(), slope.operands()) > MAX_OPERANDS || curvature.operands() > 5 * MAX_OPERANDS) {
            return Optional.empty();
        }
        String source = CLASS.replace("VALUE", body(value))
                .replace("SLOPE", body(slope))
                .replace("CURVATURE", body(curvature));
        try {
            SimpleCompiler compiler = new SimpleCompiler();
            compiler.setParentClassLoader(CompiledLoss.class.getClassLoader());
            compiler.cook(source);
            return Optional.of(compiler.getClassLoader()
                    .loadClass("Generated")
                    .asSubclass(CompiledLoss.class)
                    .getConstructor(DoubleBinaryOperator.class)
                    .newInstance(atKink));
        } catch (CompileException | ReflectiveOperationException bug) {
            throw new IllegalStateException(source, bug);
        }
    }

    private static String body(Tape tape) {
        StringBuilder code = new StringBuilder();
        for (int slot = tape.variables; slot < tape.nodes.length; slot++) {
            if (!(tape.nodes[slot] instanceof Literal)) {
                List<String> inputs = Arrays.stream(tape.inputs[slot])
                        .mapToObj(at -> operand(tape, at))
                        .toList();
                code.append("double v" + slot + " = " + expression(tape.nodes[slot], inputs) + ";\n");
            }
        }
        for (int i = 1; i < tape.outputs.length; i++) {
            code.append("if (" + operand(tape, tape.outputs[i]) + " == 0) return atKink.applyAsDouble(v0, v1);\n");
        }
        return code + "return " + operand(tape, tape.outputs[0]) + ";";
    }

    private static String operand(Tape tape, int slot) {
        return tape.nodes[slot] instanceof Literal literal ? number(literal.number()) : "v" + slot;
    }

    /** By its bits, which the JIT folds back into the number, so that no parser has a say in rounding it. */
    private static String number(double x) {
        return "Double.longBitsToDouble(0x" + Long.toHexString(Double.doubleToRawLongBits(x)) + "L)";
    }

    private static String expression(Node node, List<String> inputs) {
        String arguments = "(" + String.join(", ", inputs) + ")";
        return switch (node) {
            case Sum sum -> {
                StringBuilder terms = new StringBuilder();
                for (int i = 0; i < inputs.size(); i++) {
                    double factor = sum.factors()[i];
                    terms.append(factor < 0 ? " - " : i > 0 ? " + " : "");
                    terms.append(Math.abs(factor) == 1 ? "" : number(Math.abs(factor)) + " * ")
                            .append(inputs.get(i));
                }
                yield terms.toString();
            }
            case Product _ -> String.join(" * ", inputs);
            case Quotient _ -> String.join(" / ", inputs);
            case Chain _ -> "Node.Chain.multiply" + arguments;
            case Power _ -> "Node.Power.raise" + arguments;
            case Apply apply -> {
                String owner = apply.function().compareTo(Elementary.SOFTPLUS) < 0 ? "Math." : "Elementary.";
                yield owner + apply.function().name().toLowerCase(Locale.ROOT) + arguments;
            }
            case Norm _ ->
                inputs.stream().map(x -> x + " * " + x).collect(Collectors.joining(" + ", "Math.sqrt(", ")"));
            case Abs _ -> "Math.abs" + arguments;
            case Max _ -> "Math.max" + arguments;
            default -> "Node.Branch.choose" + arguments;
        };
    }
}
