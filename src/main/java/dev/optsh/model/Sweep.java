package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Plans on one data set that are to be solved and compared: as a rule, one problem at several strengths. */
public record Sweep(List<Plan> plans) {
    public static final int MOST_PLANS = 10_000;

    /** So many automatic strengths stay far apart at three digits, and can then be typed as they are shown. */
    private static final int MOST_ROUNDED = 100;

    public Sweep {
        plans = List.copyOf(plans);
        if (plans.isEmpty() || plans.size() > MOST_PLANS) {
            throw new OptshException(
                    "there are " + plans.size() + " problems to solve",
                    "Give from 1 to 10,000, as in strengths=logspace(-4, 0, 9).");
        }
        Dataset data = plans.get(0).problem().data();
        if (data == null || data.isStream()) {
            throw new OptshException(
                    "this solves a problem on its rows again and again, and "
                            + plans.get(0).problem().name() + (data == null ? " has no data" : " is on a stream"),
                    "Give a loss on data that is loaded without stream=true.");
        }
        if (plans.stream().anyMatch(plan -> plan.problem().data() != data)) {
            throw new OptshException(
                    "these problems are on different data sets", "Put the data in a variable, and use that in each.");
        }
    }

    /** The plan with its penalty at each strength. Of two penalties, l1 takes the strength and l2 keeps its ratio to it. */
    public static Sweep of(Plan plan, double... strengths) {
        Penalty written = varied(plan);
        return new Sweep(Arrays.stream(strengths)
                .mapToObj(s -> written.l1() > 0 ? new Penalty(written.l2() / written.l1() * s, s) : Penalty.l2(s))
                .map(penalty -> plan.solving(plan.problem()
                        .minimizing(new Objective(plan.problem().objective().term(), penalty))))
                .toList());
    }

    /**
     * So many strengths, falling evenly on a log scale. Those of l1 start where the first weight leaves 0, and those of l2
     * at the rows' mean squared length, where the penalty outweighs the loss.
     */
    public static Sweep automatic(Plan plan, int points) {
        Dataset data = new Sweep(List.of(plan)).data();
        boolean lasso = varied(plan).l1() > 0;
        double top = lasso ? vanishingL1(plan.problem()) : Math.pow(10, Math.rint(Math.log10(meanSquaredLength(data))));
        double first = top > 0 && Double.isFinite(top) ? top : 1;
        double decades = !lasso ? 6 : data.n() > data.d() ? 3 : 2;
        return of(
                plan,
                IntStream.range(0, points)
                        .mapToDouble(k -> first / Math.pow(10, decades * k / Math.max(1, points - 1)))
                        .map(strength ->
                                points <= MOST_ROUNDED ? Double.parseDouble(Numbers.atMost(strength)) : strength)
                        .toArray());
    }

    private static Penalty varied(Plan plan) {
        Penalty penalty = plan.problem().objective().penalty();
        if (penalty.isNone()) {
            throw new OptshException(
                    plan.problem().name() + " has no penalty whose strength could vary",
                    "Add l2(1) or l1(1): each strength takes the place of the 1.");
        }
        return penalty;
    }

    private static double vanishingL1(Problem problem) {
        double largest = 0;
        for (Instance instance : problem.instances(null)) {
            double[] gradient = new double[instance.size()];
            instance.gradient(ConstantPredictor.point(instance), gradient);
            for (int j = 0; j < instance.weights(); j++) {
                largest = Math.max(largest, Math.abs(gradient[j]));
            }
        }
        // The margin keeps rounding from letting a weight in.
        return largest * (1 + 1e-9);
    }

    private static double meanSquaredLength(Dataset data) {
        double[] total = data.examples().sum(1, (sum, chunk) -> {
            for (int i = 0; i < chunk.rows(); i++) {
                sum[0] += chunk.weight(i) * chunk.x().squaredNorm(i);
            }
        });
        return total[0] / data.examples().totalWeight();
    }

    public Dataset data() {
        return Objects.requireNonNull(problem(0).data());
    }

    public int size() {
        return plans.size();
    }

    public Problem problem(int k) {
        return plans.get(k).problem();
    }

    /** Whether the problems differ in their {@link #strengths}, and in nothing but their penalties. */
    public boolean variesStrength() {
        return size() > 1
                && Arrays.stream(strengths()).distinct().count() > 1
                && IntStream.range(0, size())
                        .allMatch(k -> problem(k)
                                .minimizing(Objective.of(problem(k).objective().term()))
                                .name()
                                .equals(problem(0)
                                        .minimizing(Objective.of(
                                                problem(0).objective().term()))
                                        .name()));
    }

    /** The penalty whose strength is meant: {@code l1} or {@code l2}. */
    public String penalty() {
        double[] l1 = plans.stream()
                .mapToDouble(plan -> plan.problem().objective().penalty().l1())
                .toArray();
        long l2 = plans.stream()
                .mapToDouble(plan -> plan.problem().objective().penalty().l2())
                .distinct()
                .count();
        return Arrays.stream(l1).distinct().count() > 1 || (l2 == 1 && !Vectors.isZero(l1, l1.length)) ? "l1" : "l2";
    }

    public double[] strengths() {
        boolean lasso = penalty().equals("l1");
        return plans.stream()
                .map(plan -> plan.problem().objective().penalty())
                .mapToDouble(p -> lasso ? p.l1() : p.l2())
                .toArray();
    }

    /** The plans' indices from the strongest penalty to the weakest: each solution is then near the one before. */
    public List<Integer> order() {
        double[] strengths = strengths();
        return IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -strengths[k]))
                .toList();
    }
}
