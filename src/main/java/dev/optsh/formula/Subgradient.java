package dev.optsh.formula;

import dev.optsh.formula.Node.Choice;
import dev.optsh.formula.Node.Variable;
import dev.optsh.linalg.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The gradient of a formula in its first few variables. At a kink it is the point nearest 0 between the gradients on
 * either side, which in one dimension is the slope nearest 0.
 */
final class Subgradient {
    /** The outputs of this tape are the gradient, and then each test that is 0 at a kink. */
    final Tape plain;

    private final int count;
    private final Lazy<Tape> sided;

    Subgradient(Node formula, int variables, int count) {
        List<Node> outputs = new ArrayList<>(Derivatives.gradient(formula, count));
        List<Node> moving = Graph.moving(formula, count);
        Set<Node> moves = Graph.newSet();
        moves.addAll(moving);
        for (Node node : moving) {
            if (node instanceof Choice choice
                    && (!(node instanceof Node.Branch branch) || moves.contains(branch.test()))) {
                outputs.add(choice.asBranch().test());
            }
        }
        this.plain = new Tape(variables, outputs);
        this.count = count;
        this.sided = new Lazy<>(() -> new Tape(
                variables + 1, Derivatives.gradient(Derivatives.leaning(formula, direction(variables, count)), count)));
    }

    /** Irregular, so that it runs along no kink, and multiplied by one more variable, the side. */
    private static List<Node> direction(int variables, int count) {
        SplittableRandom random = new SplittableRandom(1);
        Node side = new Variable(variables);
        List<Node> direction = new ArrayList<>();
        for (int j = 0; j < variables; j++) {
            direction.add(Nodes.scale(j < count ? 1 + random.nextDouble() : 0, side));
        }
        return direction;
    }

    double[] at(double... point) {
        double[] outputs = plain.values(point);
        for (int i = count; i < outputs.length; i++) {
            if (outputs[i] == 0) {
                return nearestZero(fromSide(-1, point), fromSide(1, point));
            }
        }
        return Arrays.copyOf(outputs, count);
    }

    /** The limit of the gradient from below (−1) or above (+1). */
    double[] fromSide(int side, double... point) {
        double[] extended = Arrays.copyOf(point, plain.variables + 1);
        extended[plain.variables] = side;
        return sided.get().values(extended);
    }

    private static double[] nearestZero(double[] a, double[] b) {
        if (a.length == 1) {
            return new double[] {Math.max(Math.min(a[0], b[0]), Math.min(Math.max(a[0], b[0]), 0))};
        }
        double[] toward = Vectors.minus(b, a);
        double share = -Vectors.dot(a, toward) / Vectors.dot(toward, toward);
        if (share > 0 && share < 1) {
            Vectors.axpy(share, toward, a);
        }
        return share >= 1 ? b : a;
    }
}
