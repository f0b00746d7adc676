package dev.optsh.lang;

import dev.optsh.data.Dataset;
import dev.optsh.model.Result;
import dev.optsh.plan.Method;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Penalty;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.ejml.data.DMatrixRMaj;

/** A value of the language. Values never change, so the arrays inside them are shared and never written. */
public sealed interface Value {
    Type type();

    /** The type's name in a sentence, with its article. */
    default String phrase() {
        return type().phrase();
    }

    static Value none() {
        return new None("");
    }

    static Value of(double number) {
        return new Num(number);
    }

    static Value of(boolean truth) {
        return new Bool(truth);
    }

    static Value of(String text) {
        return new Str(text);
    }

    static Value of(double[] vector) {
        return new Vec(DMatrixRMaj.wrap(vector.length, 1, vector));
    }

    static Value of(DMatrixRMaj matrix) {
        return new Mat(matrix);
    }

    static Value of(Dataset dataset) {
        return new Data(dataset);
    }

    static Value of(Objective objective) {
        return new ObjectiveValue(objective);
    }

    static Value of(Penalty penalty) {
        return new PenaltyValue(penalty);
    }

    static Value of(Problem problem) {
        return new ProblemValue(problem);
    }

    static Value of(Domain domain) {
        return new DomainValue(domain);
    }

    static Value of(Method method) {
        return new MethodValue(method);
    }

    static Value of(Result result) {
        return new ResultValue(result);
    }

    static Value of(Term term) {
        return of(Objective.of(term));
    }

    /** The number, or a {@code none} that can say why it is absent. */
    static Value of(OptionalDouble number, String whyAbsent) {
        return number.isPresent() ? of(number.getAsDouble()) : new None(whyAbsent);
    }

    /** A vector if the items are numbers, a matrix if they are vectors of one length, else a plain list. */
    static Value list(List<? extends Value> items) {
        if (items.isEmpty() || items.get(0) instanceof Num) {
            double[] numbers = new double[items.size()];
            for (int i = 0; i < numbers.length; i++) {
                if (!(items.get(i) instanceof Num number)) {
                    return new Items(List.copyOf(items));
                }
                numbers[i] = number.value();
            }
            return of(numbers);
        }
        double[][] rows = new double[items.size()][];
        for (int i = 0; i < rows.length; i++) {
            if (!(items.get(i) instanceof Vec row) || row.size() == 0 || (i > 0 && row.size() != rows[0].length)) {
                return new Items(List.copyOf(items));
            }
            rows[i] = row.values();
        }
        return of(new DMatrixRMaj(rows));
    }

    record Num(double value) implements Value {
        @Override
        public Type type() {
            return Type.NUMBER;
        }
    }

    record Bool(boolean value) implements Value {
        @Override
        public Type type() {
            return Type.BOOLEAN;
        }
    }

    record Str(String value) implements Value {
        @Override
        public Type type() {
            return Type.STRING;
        }
    }

    /** An absent value; {@code why} is empty for the literal {@code none}. */
    record None(String why) implements Value {
        @Override
        public Type type() {
            return Type.NONE;
        }
    }

    /** What can be indexed, unpacked and looped over. */
    sealed interface Sequence extends Value {
        int size();

        Value get(int index);

        default List<Value> items() {
            List<Value> items = new ArrayList<>(size());
            for (int i = 0; i < size(); i++) {
                items.add(get(i));
            }
            return items;
        }
    }

    /** A list that is neither a vector nor a matrix. Make one with {@link Value#list}. */
    record Items(List<Value> items) implements Sequence {
        @Override
        public Type type() {
            return Type.LIST;
        }

        @Override
        public int size() {
            return items.size();
        }

        @Override
        public Value get(int index) {
            return items.get(index);
        }
    }

    /** A vector, as a matrix of one column whose array has no spare room. */
    record Vec(DMatrixRMaj column) implements Sequence {
        public double[] values() {
            return column.data;
        }

        @Override
        public Type type() {
            return Type.VECTOR;
        }

        @Override
        public int size() {
            return column.numRows;
        }

        @Override
        public Value get(int index) {
            return of(column.data[index]);
        }
    }

    /** A matrix: a sequence of its rows. */
    record Mat(DMatrixRMaj matrix) implements Sequence {
        @Override
        public Type type() {
            return Type.MATRIX;
        }

        @Override
        public int size() {
            return matrix.numRows;
        }

        @Override
        public Value get(int index) {
            int width = matrix.numCols;
            return of(Arrays.copyOfRange(matrix.data, index * width, (index + 1) * width));
        }
    }

    record Data(Dataset dataset) implements Value {
        @Override
        public Type type() {
            return Type.DATASET;
        }
    }

    record ObjectiveValue(Objective objective) implements Value {
        @Override
        public Type type() {
            return Type.OBJECTIVE;
        }
    }

    record PenaltyValue(Penalty penalty) implements Value {
        @Override
        public Type type() {
            return Type.PENALTY;
        }
    }

    record ProblemValue(Problem problem) implements Value {
        @Override
        public Type type() {
            return Type.PROBLEM;
        }
    }

    record DomainValue(Domain domain) implements Value {
        @Override
        public Type type() {
            return Type.DOMAIN;
        }
    }

    record MethodValue(Method method) implements Value {
        @Override
        public Type type() {
            return Type.METHOD;
        }
    }

    record ResultValue(Result result) implements Value {
        @Override
        public Type type() {
            return Type.RESULT;
        }
    }

    /** A user's {@code function} or {@code loss}. */
    record Defined(Definition definition) implements Value {
        @Override
        public Type type() {
            return Type.FUNCTION;
        }
    }

    /** A function of the catalogue, named but not called. */
    record Builtin(Entry entry) implements Value {
        @Override
        public Type type() {
            return Type.FUNCTION;
        }
    }

    /** Something made in Java that the language only hands on. */
    record JavaObject(Object object) implements Value {
        @Override
        public Type type() {
            return Type.JAVA;
        }
    }

    /** The open case, for what a library adds: tables, models, traces, plots, verifications. */
    non-sealed interface Other extends Value {
        /** A noun without its article, such as {@code table}. */
        String typeName();

        /** What showing or printing the value gives, with no final newline. */
        String text();

        /** The value as one line of JSON. */
        String json();

        default List<String> fieldNames() {
            return List.of();
        }

        default Optional<Value> field(String name) {
            return Optional.empty();
        }

        /** What a Java block or an embedder gets in its place. */
        default Object unwrap() {
            return this;
        }

        @Override
        default Type type() {
            return Type.OTHER;
        }

        @Override
        default String phrase() {
            return ("aeiou".indexOf(typeName().charAt(0)) < 0 ? "a " : "an ") + typeName();
        }
    }
}
