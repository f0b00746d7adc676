package dev.optsh.lang;

import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.plan.Method;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Term;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ejml.data.DMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** Between the language's values and Java's. Data sets and EJML matrices cross without a copy. */
public final class Interop {
    private Interop() {}

    /** A matrix of one column becomes a vector, and what the language has no type for stays a Java object. */
    public static Value fromJava(@Nullable Object object) {
        if (object == null) {
            return Value.none();
        } else if (object instanceof Value value) {
            return value;
        } else if (object instanceof Number number) {
            return Value.of(number.doubleValue());
        } else if (object instanceof Boolean truth) {
            return Value.of(truth.booleanValue());
        } else if (object instanceof CharSequence || object instanceof Character || object instanceof Path) {
            return Value.of(object.toString());
        } else if (object instanceof double[] vector) {
            return Value.of(vector.clone());
        } else if (object instanceof DMatrixRMaj matrix) {
            return matrix(matrix);
        } else if (object instanceof Optional<?> optional) {
            return fromJava(optional.orElse(null));
        } else if (object instanceof OptionalDouble optional) {
            return Value.of(optional, "");
        } else if (object instanceof List<?> list) {
            return Value.list(list.stream().map(Interop::fromJava).toList());
        } else if (object.getClass().isArray()) {
            List<Value> items = new ArrayList<>();
            for (int i = 0; i < Array.getLength(object); i++) {
                items.add(fromJava(Array.get(object, i)));
            }
            return Value.list(items);
        }
        return part(object);
    }

    private static Value matrix(DMatrixRMaj matrix) {
        if (matrix.numCols != 1) {
            return Value.of(matrix);
        }
        return matrix.data.length == matrix.numRows
                ? new Value.Vec(matrix)
                : Value.of(Arrays.copyOf(matrix.data, matrix.numRows));
    }

    private static Value part(Object object) {
        return switch (object) {
            case Dataset dataset -> Value.of(dataset);
            case Result result -> Value.of(result);
            case Term term -> Value.of(term);
            case Objective objective -> Value.of(objective);
            case Penalty penalty -> Value.of(penalty);
            case Problem problem -> Value.of(problem);
            case Domain domain -> Value.of(domain);
            case Method method -> Value.of(method);
            default -> new Value.JavaObject(object);
        };
    }

    /** {@code none} becomes null, a vector a matrix of one column, and a function stays a {@link Value}. */
    public static @Nullable Object toJava(Value value) {
        return switch (value) {
            case Value.Num number -> number.value();
            case Value.Bool truth -> truth.value();
            case Value.Str text -> text.value();
            case Value.Vec vector -> vector.column();
            case Value.Mat matrix -> matrix.matrix();
            case Value.Items list -> {
                List<@Nullable Object> items = new ArrayList<>();
                list.items().forEach(item -> items.add(toJava(item)));
                yield Collections.unmodifiableList(items);
            }
            case Value.Data data -> data.dataset();
            case Value.ResultValue result -> result.result();
            case Value.ObjectiveValue objective -> objective.objective();
            case Value.PenaltyValue penalty -> penalty.penalty();
            case Value.ProblemValue problem -> problem.problem();
            case Value.DomainValue domain -> domain.domain();
            case Value.MethodValue method -> method.method();
            case Value.JavaObject held -> held.object();
            case Value.Other other -> other.unwrap();
            case Value.None _ -> null;
            default -> value;
        };
    }
}
