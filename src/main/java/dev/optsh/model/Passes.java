package dev.optsh.model;

import dev.optsh.data.Chunk;
import dev.optsh.data.Examples;
import dev.optsh.data.Limits;
import dev.optsh.data.Pass;
import dev.optsh.data.StreamExamples;
import dev.optsh.data.SumPass;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** The two passes that scoring needs. Each reads the rows once, so a stream will do. */
final class Passes {
    /** Some columns of numbers, with an entry for each row of the chunk. */
    @FunctionalInterface
    interface Columns extends Serializable {
        double[][] of(Chunk chunk);
    }

    private Passes() {}

    static double[] sum(Examples rows, int length, SumPass.Adder adder) {
        return fold(rows, new SumPass(length, adder));
    }

    /** The columns of all chunks, joined in the rows' order. */
    static double[][] collect(Examples rows, int count, Columns columns) {
        Limits.requireMemory(2.0 * (double) rows.rows() * count, "a prediction for each row");
        List<double[][]> parts = fold(rows, new Collect(columns));
        long length = parts.stream().mapToLong(part -> part[0].length).sum();
        double[][] whole = new double[count][Math.toIntExact(length)];
        int at = 0;
        for (double[][] part : parts) {
            for (int k = 0; k < count; k++) {
                System.arraycopy(part[k], 0, whole[k], at, part[k].length);
            }
            at += part[0].length;
        }
        return whole;
    }

    private static <A extends Serializable> A fold(Examples rows, Pass<A> pass) {
        if (!(rows instanceof StreamExamples stream)) {
            return rows.fold(pass);
        }
        A sum = pass.start();
        try (StreamExamples.Reader reader = stream.open()) {
            for (Chunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
                pass.add(sum, chunk);
            }
        }
        return sum;
    }

    @SuppressWarnings("NonApiType") // An accumulator must be serializable.
    private record Collect(Columns columns) implements Pass<ArrayList<double[][]>> {
        @Override
        public ArrayList<double[][]> start() {
            return new ArrayList<>();
        }

        @Override
        public void add(ArrayList<double[][]> parts, Chunk chunk) {
            parts.add(columns.of(chunk));
        }

        @Override
        public void merge(ArrayList<double[][]> parts, ArrayList<double[][]> later) {
            parts.addAll(later);
        }
    }
}
