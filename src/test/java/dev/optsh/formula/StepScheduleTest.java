package dev.optsh.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.formula.Node.Variable;
import dev.optsh.plan.Schedule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StepScheduleTest {
    private static final Node T = new Variable(0);

    @Test
    void blocksAndSingleStepsHaveTheBitsOfTheSameJava() {
        Node root = Nodes.apply(Elementary.SQRT, T);
        Map<Node, Schedule> twins = Map.of(
                Nodes.of(0.1),
                t -> 0.1,
                T,
                t -> t,
                Nodes.divide(Nodes.ONE, Nodes.scale(0.01, T)),
                t -> 1 / (0.01 * t),
                Nodes.divide(Nodes.of(2), Nodes.scale(0.3, Nodes.plus(T, Nodes.ONE))),
                t -> 2 / (0.3 * (t + 1)),
                Nodes.times(T, Nodes.sum(List.of(root, T, Nodes.of(0.1)))),
                t -> t * (Math.sqrt(t) + t + 0.1),
                Nodes.min(Nodes.of(0.5), Nodes.power(Nodes.of(0.999), T)),
                t -> Math.min(0.5, Math.pow(0.999, t)));
        twins.forEach((formula, java) -> {
            Schedule schedule = new StepSchedule(formula);
            for (int count : new int[] {0, 1, 17, 1000}) {
                double[] expected = new double[1001];
                double[] filled = new double[1001];
                java.fill(41, expected, count);
                schedule.fill(41, filled, count);
                assertThat(filled).isEqualTo(expected);
                assertThat(schedule.at(count + 1)).isEqualTo(java.at(count + 1));
            }
        });
    }

    /** The sum of the steps, which is how far gd moves down a slope of 1. */
    private static double travelled(String setUp, String clauses) {
        return -Scripts.number(
                setUp + "\nfunction f(w) = w[0] given beta=4\n(minimize f from [0] with gd " + clauses + ").w[0]");
    }

    @Test
    void seesTheRunThenVariablesThenConstants() {
        assertThat(travelled("t = 9; T = 9", "step t/T T=4")).isEqualTo(2.5);
        assertThat(travelled("", "step 1/beta T=4")).isEqualTo(1);
        assertThat(travelled("beta = 2", "step 1/beta T=4")).isEqualTo(2);
        assertThat(travelled("function eta(k) = where(k <= 2, 1, 0.1)", "step eta(t) T=4"))
                .isCloseTo(2.2, within(1e-15));
    }

    @Test
    void saysWhichNameHasNoValue() {
        assertThatThrownBy(() -> travelled("", "step 1/(lambda*t) T=4")).hasMessageContaining("lambda");
    }
}
