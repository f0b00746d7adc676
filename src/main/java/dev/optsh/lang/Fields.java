package dev.optsh.lang;

import dev.optsh.data.Dataset;
import dev.optsh.data.Labels;
import dev.optsh.lang.library.TraceValue;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Result;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Problem;
import dev.optsh.solve.Fit;
import dev.optsh.syntax.Expr;
import dev.optsh.syntax.Spelling;
import dev.optsh.theory.ProblemAnalysis;
import dev.optsh.view.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ejml.data.DMatrixRMaj;

/** What may follow a dot. */
public final class Fields {
    private static final List<String> OF_DATASET = List.of("n", "d", "X", "y", "columns", "classes");
    private static final List<String> OF_RESULT =
            List.of("w", "b", "objective", "gap", "bound", "theorem", "steps", "seconds", "status", "trace", "problem");
    private static final List<String> OF_PROBLEM = List.of(
            "n", "d", "B", "D", "R", "rho", "G", "beta", "beta_row", "lambda", "kappa", "pl", "convex", "convexity");

    private Fields() {}

    public static List<String> names(Value value) {
        return value instanceof Value.Other other ? other.fieldNames() : names(value.type());
    }

    public static List<String> names(Type type) {
        return switch (type) {
            case DATASET -> OF_DATASET;
            case RESULT -> OF_RESULT;
            case PROBLEM, OBJECTIVE, FUNCTION -> OF_PROBLEM;
            default -> List.of();
        };
    }

    /** The likeliest type of something that has this field. */
    static Type ownerOf(String field) {
        return OF_DATASET.contains(field) ? Type.DATASET : OF_PROBLEM.contains(field) ? Type.PROBLEM : Type.RESULT;
    }

    static void check(Expr.Field field, Type owner) {
        if (owner != Type.ANY
                && owner != Type.OTHER
                && !names(owner).contains(field.field().name())) {
            throw unknown(field, owner.phrase(), names(owner));
        }
    }

    private static OptshException unknown(Expr.Field field, String owner, List<String> names) {
        String name = field.field().name();
        return field.field()
                .span()
                .error(
                        owner + " has no field `" + name + "`",
                        names.isEmpty()
                                ? "Results, problems and data sets have fields. For a length, write `len(…)`."
                                : Spelling.choose(name, names, "Its fields are"));
    }

    static Value get(Expr.Field field, Value owner, Context context) {
        String name = field.field().name();
        if (owner instanceof Value.Other other) {
            return other.field(name).orElseThrow(() -> unknown(field, other.phrase(), other.fieldNames()));
        }
        check(field, owner.type());
        if (owner instanceof Value.Data data) {
            return of(data.dataset(), name);
        }
        if (owner instanceof Value.ResultValue result) {
            return of(result.result(), name);
        }
        return of(new Operand(owner, field.target().span(), "`." + name + "`").problem(context), name);
    }

    private static Value of(Dataset data, String field) {
        return switch (field) {
            case "n" -> data.n() < 0 ? new Value.None("a stream's length is not known") : Value.of((double) data.n());
            case "d" -> Value.of(data.d());
            case "X" -> Value.of(data.matrix());
            case "y" -> labels(data);
            case "columns" -> strings(data.columns());
            default -> classes(data.labels());
        };
    }

    private static Value labels(Dataset data) {
        Labels labels = data.source().labels();
        if (!data.isLabelled()) {
            return new Value.None(data.name() + " was loaded without `label=`");
        }
        double[] stored = data.storedLabels();
        if (labels.isNumeric()) {
            return Value.of(stored);
        }
        List<String> names = new ArrayList<>(stored.length);
        for (double label : stored) {
            names.add(labels.name(label));
        }
        return strings(names);
    }

    private static Value classes(Labels labels) {
        if (!labels.hasClasses()) {
            return new Value.None("the labels name no classes");
        }
        List<Value> classes = new ArrayList<>();
        for (int k = 0; k < labels.classes().size(); k++) {
            classes.add(
                    labels.isNumeric()
                            ? Value.of(labels.stored(k))
                            : Value.of(labels.classes().get(k)));
        }
        return Value.list(classes);
    }

    private static Value strings(List<String> texts) {
        return Value.list(texts.stream().map(Value::of).toList());
    }

    private static Value of(Result result, String field) {
        int outputs = result.outputs();
        return switch (field) {
            case "w" -> {
                double[] w = result.w();
                yield outputs == 1 ? Value.of(w) : Value.of(DMatrixRMaj.wrap(outputs, w.length / outputs, w));
            }
            case "b" -> outputs == 1 ? Value.of(result.b()) : Value.of(result.intercepts());
            case "objective" ->
                Double.isNaN(result.objective()) ? new Value.None(whyNoGap(result)) : Value.of(result.objective());
            case "gap" -> Value.of(result.gap(), whyNoGap(result));
            case "bound" -> Value.of(result.bound(), result.whyNoBound());
            case "theorem" -> result.theorem().map(Value::of).orElse(new Value.None(result.whyNoBound()));
            case "steps" -> Value.of((double) result.steps());
            case "seconds" -> Value.of(result.seconds());
            case "status" -> Value.of(result.status().word());
            case "trace" -> new TraceValue(result);
            default -> Value.of(result.problem());
        };
    }

    private static String whyNoGap(Result result) {
        for (Fit fit : result.fits()) {
            if (fit.certificate().gap().isEmpty()) {
                return fit.certificate().basis();
            }
        }
        return "";
    }

    private static Value of(Problem problem, String field) {
        ProblemAnalysis analysis = new ProblemAnalysis(problem);
        Optional<Constant> constant = Constant.named(field);
        if (constant.isEmpty()) {
            return field.equals("convex")
                    ? Value.of(analysis.isConvex())
                    : Value.of(Explanation.word(analysis.convexity()));
        }
        return analysis.constant(constant.get())
                .map(fact -> Value.of(fact.value()))
                .orElseGet(() -> new Value.None(analysis.whyNo(constant.get())));
    }
}
