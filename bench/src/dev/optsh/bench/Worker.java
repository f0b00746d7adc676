package dev.optsh.bench;

import dev.optsh.data.Dataset;
import dev.optsh.lang.Display;
import dev.optsh.lang.Output;
import dev.optsh.lang.Session;
import dev.optsh.lang.Value;
import dev.optsh.linalg.DenseBlock;
import dev.optsh.linalg.Kernels;
import dev.optsh.problem.JavaLoss;
import dev.optsh.syntax.Source;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The benchmark's hand in a JVM: answers each line of tab-separated words with one line, of JSON or of an error. */
public final class Worker {
    private final Session optsh = new Session(new Output() {});
    private final JavaPeers peers = new JavaPeers();

    private Worker() {
        JavaLoss hinge = JavaLoss.of((p, y) -> Math.max(0, 1 - y * p), (p, y) -> y * p < 1 ? -y : 0);
        optsh.set("java_hinge", Value.of(hinge.convex().classification()));
    }

    public static void main(String[] args) throws IOException {
        Worker worker = new Worker();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            try {
                System.out.println(worker.answer(line.split("\t")));
            } catch (RuntimeException | AssertionError e) {
                System.out.println("error: " + e.toString().replace('\n', ' '));
            }
        }
    }

    private String answer(String[] words) {
        String subject = words[1];
        return switch (words[0]) {
            case "make" -> '"' + Workloads.path(subject).toString() + '"';
            case "run" -> String.valueOf(run(subject, words[2]));
            case "eval" -> String.valueOf(seconds(() -> eval(subject)));
            case "show" -> Display.plain(eval(subject));
            case "pass" -> String.valueOf(barePass(Workloads.load(subject)));
            case "liblinear" -> peers.liblinear(subject, JavaPeers.Settings.parse(words));
            case "tribuo" -> String.valueOf(JavaPeers.tribuo(Workloads.load(subject), Integer.parseInt(words[2])));
            default -> throw new IllegalArgumentException("Unknown request " + words[0]);
        };
    }

    private Value eval(String statements) {
        return optsh.run(new Source("bench", statements), Path.of(""));
    }

    /** Times statements whose {@code data} is a new copy of the workload, of which nothing is known yet. */
    private double run(String workload, String statements) {
        Dataset data = Workloads.load(workload);
        optsh.set("data", Value.of(data));
        if (data.examples().entries() > 1_000_000) {
            // Or the run would pay for moving the new copy and for dropping the last one.
            System.gc();
        }
        return seconds(() -> eval(statements));
    }

    /** The fastest of many passes that read each stored number once, on all cores. */
    private static double barePass(Dataset data) {
        double[] w = new double[data.d()];
        Runnable pass = () -> data.examples().sum(1, (total, chunk) -> {
            if (chunk.x() instanceof DenseBlock block) {
                double[] values = block.matrix().data;
                total[0] += Kernels.dot(values, 0, values, 0, block.entries());
            } else {
                for (int i = 0; i < chunk.rows(); i++) {
                    total[0] += chunk.x().dot(i, w, 0);
                }
            }
        });
        double best = Double.POSITIVE_INFINITY;
        for (int k = 0; k < 30; k++) {
            best = Math.min(best, seconds(pass));
        }
        return best;
    }

    static double seconds(Runnable job) {
        long start = System.nanoTime();
        job.run();
        return (System.nanoTime() - start) / 1e9;
    }
}
