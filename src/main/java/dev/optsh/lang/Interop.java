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
        if (object instanceof Dataset dataset) {
            return Value.of(dataset);
        } else if (object instanceof Result result) {
            return Value.of(result);
        } else if (object instanceof Term term) {
            return Value.of(term);
        } else if (object instanceof Objective objective) {
            return Value.of(objective);
        } else if (object instanceof Penalty penalty) {
            return Value.of(penalty);
        } else if (object instanceof Problem problem) {
            return Value.of(problem);
        } else if (object instanceof Domain domain) {
            return Value.of(domain);
        } else if (object instanceof Method method) {
            return Value.of(method);
        }
        return new Value.JavaObject(object);
    }

    /** {@code none} becomes null, a vector a matrix of one column, and a function stays a {@link Value}. */
    public static @Nullable Object toJava(Value value) {
        if (value instanceof Value.Num number) {
            return number.value();
        } else if (value instanceof Value.Bool truth) {
            return truth.value();
        } else if (value instanceof Value.Str text) {
            return text.value();
        } else if (value instanceof Value.Vec vector) {
            return vector.column();
        } else if (value instanceof Value.Mat matrix) {
            return matrix.matrix();
        } else if (value instanceof Value.Items list) {
            List<@Nullable Object> items = new ArrayList<>();
            list.items().forEach(item -> items.add(toJava(item)));
            return Collections.unmodifiableList(items);
        } else if (value instanceof Value.Data data) {
            return data.dataset();
        } else if (value instanceof Value.ResultValue result) {
            return result.result();
        } else if (value instanceof Value.ObjectiveValue objective) {
            return objective.objective();
        } else if (value instanceof Value.PenaltyValue penalty) {
            return penalty.penalty();
        } else if (value instanceof Value.ProblemValue problem) {
            return problem.problem();
        } else if (value instanceof Value.DomainValue domain) {
            return domain.domain();
        } else if (value instanceof Value.MethodValue method) {
            return method.method();
        } else if (value instanceof Value.JavaObject held) {
            return held.object();
        } else if (value instanceof Value.Other other) {
            return other.unwrap();
        }
        return value instanceof Value.None ? null : value;
    }
}
