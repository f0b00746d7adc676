package dev.optsh.bench;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import dev.optsh.data.Chunk;
import dev.optsh.data.Dataset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.objectives.Hinge;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.optimisers.SGD;
import org.tribuo.provenance.SimpleDataSourceProvenance;

/** liblinear-java and Tribuo. Turning the rows into their own types is not timed. */
final class JavaPeers {
    /** A bias below 0 means no intercept. */
    record Settings(SolverType solver, double cost, double tolerance, double bias) {
        static Settings parse(String[] words) {
            double[] numbers =
                    Arrays.stream(words, 3, 6).mapToDouble(Double::parseDouble).toArray();
            return new Settings(SolverType.valueOf(words[2]), numbers[0], numbers[1], numbers[2]);
        }
    }

    private String converted = "";
    private Problem problem = new Problem();

    /** The seconds and the weights for the label +1, in JSON. */
    String liblinear(String workload, Settings settings) {
        if (!converted.equals(workload + settings.bias())) {
            problem = new Problem();
            convert(Workloads.load(workload), settings.bias());
            converted = workload + settings.bias();
            System.gc();
        }
        Linear.disableDebugOutput();
        Parameter parameter = new Parameter(settings.solver(), settings.cost(), 100_000, settings.tolerance());
        boolean primal = settings.solver() == SolverType.L2R_LR || settings.solver() == SolverType.L1R_LR;
        parameter.setRegularizeBias(!(primal && settings.bias() == 1));
        long start = System.nanoTime();
        Model model = Linear.train(problem, parameter);
        double seconds = (System.nanoTime() - start) / 1e9;
        double[] weights = Arrays.stream(model.getFeatureWeights())
                .map(w -> w * model.getLabels()[0])
                .toArray();
        return "[" + seconds + ", " + Arrays.toString(weights) + "]";
    }

    private void convert(Dataset data, double bias) {
        problem.l = (int) data.n();
        problem.n = data.d() + (bias < 0 ? 0 : 1);
        problem.bias = bias;
        problem.x = new Feature[problem.l][];
        problem.y = new double[problem.l];
        for (Chunk chunk : Workloads.chunks(data)) {
            for (int i = 0; i < chunk.rows(); i++) {
                List<Feature> row = new ArrayList<>();
                chunk.x().forEach(i, (column, value) -> {
                    if (value != 0) {
                        row.add(new FeatureNode(column + 1, value));
                    }
                });
                if (bias >= 0) {
                    row.add(new FeatureNode(problem.n, bias));
                }
                problem.x[(int) chunk.firstRow() + i] = row.toArray(new Feature[0]);
                problem.y[(int) chunk.firstRow() + i] = chunk.y()[i];
            }
        }
    }

    /** Seconds for Tribuo's cheapest hinge SGD: no penalty, no average. */
    static double tribuo(Dataset data, int epochs) {
        LabelFactory labels = new LabelFactory();
        var rows = new MutableDataset<>(new SimpleDataSourceProvenance(data.name(), labels), labels);
        String[] names = new String[data.d()];
        // Equal lengths keep the names in the columns' order, so that Tribuo has nothing to sort.
        Arrays.setAll(names, j -> String.valueOf(10_000_000 + j));
        for (Chunk chunk : Workloads.chunks(data)) {
            for (int i = 0; i < chunk.rows(); i++) {
                List<org.tribuo.Feature> row = new ArrayList<>();
                chunk.x().forEach(i, (column, value) -> {
                    if (value != 0) {
                        row.add(new org.tribuo.Feature(names[column], value));
                    }
                });
                rows.add(new ArrayExample<>(new Label(chunk.y()[i] > 0 ? "+" : "-"), row));
            }
        }
        Logger.getLogger("").setLevel(Level.WARNING);
        var trainer = new LinearSGDTrainer(new Hinge(), SGD.getLinearDecaySGD(1), epochs, -1, 0L);
        System.gc();
        return Worker.seconds(() -> trainer.train(rows));
    }
}
