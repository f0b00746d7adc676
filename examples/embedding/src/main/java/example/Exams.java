package example;

import static dev.optsh.Dsl.l2;
import static dev.optsh.Dsl.logistic;
import static dev.optsh.Dsl.minimize;

import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import java.util.List;

/** Learns who passes an exam, from made-up hours of study and of sleep. */
public final class Exams {
    private Exams() {}

    public static Dataset history() {
        double[][] hours = {{1, 5}, {2, 8}, {3, 4}, {4, 7}, {5, 4}, {6, 8}, {7, 6}, {8, 7}};
        return Dataset.of(hours, List.of("fail", "fail", "fail", "pass", "fail", "pass", "pass", "pass"))
                .standardize();
    }

    public static Result fit() {
        return minimize(logistic().plus(l2(0.1))).on(history()).intercept().run();
    }

    public static void main(String[] arguments) {
        System.out.println(fit().model().predict(7, 8).label());
    }
}
