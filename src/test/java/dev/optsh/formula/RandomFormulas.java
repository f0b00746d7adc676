package dev.optsh.formula;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Formulas as text. Their numbers are round, so that kinks coincide and round points land on them. */
final class RandomFormulas {
    private static final List<String> FORMS = List.of(
            "(@ + @)",
            "(@ + @)",
            "(@ + @)",
            "(@ - @)",
            "(# * @)",
            "(@ * @)",
            "(@ / #)",
            "(@)^2",
            "(@)^2",
            "(@)^3",
            "abs(@)",
            "abs(@)^1.5",
            "max(@, @)",
            "max(0, @)",
            "min(@, #)",
            "where(@ < #, @, @)",
            "where(@ >= 0 and @ != #, @, #)",
            "exp(@ / 4)",
            "sin(@)",
            "cos(@)",
            "log(1 + exp(@))",
            "log(exp(@) + 2*exp(@))",
            "log(1 + (@)^2)",
            "(1/(1 + exp(@)))",
            "(@ / (2 + abs(@)))",
            "sqrt(1 + (@)^2)",
            "sqrt(1 + abs(@))",
            "norm([@, @])",
            "2^(@ / 4)");

    private final SplittableRandom random;
    private final List<String> leaves;

    RandomFormulas(SplittableRandom random, String... leaves) {
        this.random = random;
        this.leaves = List.of(leaves);
    }

    String next(int depth) {
        if (depth == 0 || random.nextInt(6) == 0) {
            String leaf = leaves.get(random.nextInt(leaves.size()));
            return random.nextBoolean() ? leaf : "(" + leaf + " + " + number() + ")";
        }
        StringBuilder text = new StringBuilder();
        FORMS.get(random.nextInt(FORMS.size()))
                .chars()
                .forEach(c -> text.append(c == '@' ? next(depth - 1) : c == '#' ? number() : Character.toString(c)));
        return text.toString();
    }

    private String number() {
        return List.of("1", "2", "0.5", "(-1)", "(-2)").get(random.nextInt(5));
    }

    /** Half of the points are whole. None is so fine that adding rounds, and decides a comparison such as x + 1 - x < 1. */
    double[] point(int d) {
        double grain = random.nextBoolean() ? 1 : 0x1p-20;
        return random.doubles(d, -3, 3).map(x -> Math.rint(x / grain) * grain).toArray();
    }

    double[] near(double[] point) {
        return Arrays.stream(point)
                .map(x -> x + random.nextInt(-100, 101) * 0x1p-13)
                .toArray();
    }
}
