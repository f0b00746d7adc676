package dev.optsh.problem;

import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An objective on data over a domain, as the user wrote it. */
public record Problem(Objective objective, @Nullable Dataset data, Domain domain, boolean intercept) {
    public static Problem of(Objective objective) {
        return new Problem(objective, null, Box.EVERYWHERE, false);
    }

    public static Problem of(Term term) {
        return of(Objective.of(term));
    }

    public Problem minimizing(Objective other) {
        return new Problem(other, data, domain, intercept);
    }

    public Problem on(Dataset other) {
        return new Problem(objective, other, domain, intercept);
    }

    public Problem over(Domain other) {
        return new Problem(objective, data, other, intercept);
    }

    public Problem withIntercept() {
        return new Problem(objective, data, domain, true);
    }

    /** The problem in numbers: one instance, or one per class where a two-class loss meets more classes. */
    public List<Instance> instances(double @Nullable [] start) {
        Term term = objective.term();
        if (term instanceof VectorFunction function) {
            VectorFunction sized = function.sized(start);
            return List.of(
                    new Instance(sized, objective.penalty(), domain, null, dimension(sized, start), 1, intercept));
        }
        if (data == null) {
            throw new OptshException(term.name() + " needs data", "Add `on DATA`, or set the variable `data`.");
        }
        if (!term.classifies()) {
            return List.of(instance(checked(data.numeric()), data.d(), 1));
        }
        int classes = data.classCount();
        if (classes < 2) {
            throw new OptshException(
                    term.name() + " needs two classes, but every row of " + data.name() + " has the same label",
                    "Check which column is the label.");
        }
        if (term instanceof Softmax) {
            return List.of(instance(data.indexed(), data.d(), classes));
        }
        List<Instance> instances = new ArrayList<>();
        for (int k = classes == 2 ? 1 : 0; k < classes; k++) {
            instances.add(instance(data.oneAgainstRest(k), data.d(), 1));
        }
        return List.copyOf(instances);
    }

    private Instance instance(Examples rows, int columns, int outputs) {
        return new Instance(objective.term(), objective.penalty(), domain, rows, columns, outputs, intercept);
    }

    private Examples checked(Examples rows) {
        if (objective.term() instanceof Loss loss) {
            return rows.relabel(y -> {
                Optional<String> refusal = loss.refusal(y);
                if (refusal.isPresent()) {
                    throw new OptshException(
                            refusal.get() + ", but one is " + Numbers.exact(y), "Use another loss, such as squared.");
                }
                return y;
            });
        }
        return rows;
    }

    private int dimension(VectorFunction function, double @Nullable [] start) {
        if (data != null) {
            throw new OptshException(function.name() + " takes no data", "Leave out `on`.");
        }
        if (function.dimension().isPresent()) {
            return function.dimension().getAsInt();
        }
        if (start == null) {
            throw new OptshException(
                    function.name() + " does not say how many weights it has",
                    "Give a start, as in `from [0, 0]` or `from zeros(10)`.");
        }
        return start.length;
    }

    /** As the language writes it, without the data. */
    public String name() {
        return objective.name()
                + (domain.isEverywhere() ? "" : " over " + domain.name())
                + (intercept ? " intercept" : "");
    }
}
