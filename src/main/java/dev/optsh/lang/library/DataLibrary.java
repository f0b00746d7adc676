package dev.optsh.lang.library;

import dev.optsh.data.ArraySource;
import dev.optsh.data.Dataset;
import dev.optsh.data.Limits;
import dev.optsh.data.Split;
import dev.optsh.data.Synthetic;
import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Entry.Kind;
import dev.optsh.lang.Library;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import java.util.List;
import org.ejml.data.DMatrixRMaj;

/** Reading, making and transforming data sets. */
public final class DataLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of(
                Load.entry(),
                Entry.of(Kind.DATA, "dataset")
                        .required("X", Type.MATRIX, Type.LIST)
                        .required("y", Type.LIST)
                        .optional("weight", Type.VECTOR)
                        .returns(Type.DATASET)
                        .summary("A data set of the rows of X, labelled by the numbers or strings in y.")
                        .example("dataset([[1, 2], [0, -1], [3, 1]], [1, -1, 1])")
                        .body(DataLibrary::dataset),
                transform("standardize")
                        .formula("(x − mean) / deviation")
                        .summary(
                                "Gives each feature mean 0 and variance 1; a constant one becomes 0. Sparse rows stay sparse.")
                        .body(call -> Value.of(call.dataset("data").standardize())),
                transform("normalize")
                        .formula("x / ‖x‖")
                        .summary("Gives each row length 1.")
                        .body(call -> Value.of(call.dataset("data").normalize())),
                transform("balance")
                        .summary("Weights the rows so that every class weighs the same.")
                        .body(call -> Value.of(call.dataset("data").balance())),
                Entry.of(Kind.DATA, "split")
                        .required("data", Type.DATASET)
                        .optional("share", Value.of(0.8))
                        .optional("seed", Value.of(0))
                        .returns(Type.LIST)
                        .summary(
                                "A training and a test part, shuffled, with the class shares kept and the transforms refitted"
                                        + " on the first.")
                        .example("train, test = split(data, 0.8, seed=1)")
                        .body(DataLibrary::split),
                Entry.of(Kind.DATA, "draw")
                        .required("data", Type.DATASET)
                        .required("n", Type.NUMBER)
                        .optional("seed", Value.of(0))
                        .returns(Type.DATASET)
                        .summary("n rows drawn with replacement, under the same transforms.")
                        .example("draw(data, 100, seed=1)")
                        .body(call -> Value.of(call.dataset("data")
                                .draw(rowCount(call), call.get("seed").seed()))),
                Entry.of(Kind.DATA, "synthetic")
                        .optional("n", Value.of(1000))
                        .optional("d", Value.of(10))
                        .optional("task", Value.of("classification"))
                        .optional("noise", Value.of(0.1))
                        .optional("margin", Value.of(0))
                        .optional("condition", Value.of(1))
                        .optional("density", Value.of(1))
                        .optional("informative", Type.NUMBER)
                        .optional("seed", Value.of(0))
                        .returns(Type.DATASET)
                        .formula("y = sign⟨w, x⟩, flipped with chance noise; or y = ⟨w, x⟩ + N(0, noise²)")
                        .summary(
                                "Gaussian rows labelled by hidden weights of length 1, for task \"classification\" or \"regression\".")
                        .example("synthetic(n=500, d=20, noise=0.05, seed=1)")
                        .body(DataLibrary::synthetic),
                Entry.of(Kind.DATA, "population")
                        .required("data", Type.DATASET)
                        .optional("n", Value.of(100_000))
                        .optional("seed", Value.of(0))
                        .returns(Type.DATASET)
                        .summary("Fresh rows from the distribution of synthetic data.")
                        .example("population(synthetic(n=100), 10000)")
                        .body(call -> Value.of(call.dataset("data")
                                .population(rowCount(call), call.get("seed").seed()))),
                Entry.of(Kind.DATA, "true_weights")
                        .required("data", Type.DATASET)
                        .returns(Type.VECTOR)
                        .summary("The hidden weights of synthetic data, for its features before any transform.")
                        .example("true_weights(synthetic(d=3))")
                        .body(call -> Value.of(distribution(call).weights())),
                Entry.of(Kind.DATA, "bayes_risk")
                        .required("data", Type.DATASET)
                        .returns(Type.NUMBER)
                        .summary(
                                "The least population risk of any predictor of synthetic data, in zero_one or in squared.")
                        .example("bayes_risk(synthetic(noise=0.05))")
                        .body(call -> Value.of(distribution(call).bayesRisk())));
    }

    private static Entry.Builder transform(String name) {
        return Entry.of(Kind.DATA, name)
                .required("data", Type.DATASET)
                .returns(Type.DATASET)
                .example(name + "(data)");
    }

    private static long rowCount(Call call) {
        return call.get("n").whole(1, Limits.ROWS_IN_MEMORY);
    }

    private static Value dataset(Call call) {
        double[][] x = rows(call.get("X"));
        double[] weights = call.has("weight") ? call.vector("weight") : null;
        if (call.value("y") instanceof Value.Vec) {
            return Value.of(Dataset.of(ArraySource.of(x, call.vector("y"), weights)));
        }
        List<String> classes = call.get("y").items().stream().map(Load::text).toList();
        return Value.of(Dataset.of(ArraySource.of(x, classes, weights)));
    }

    /** A plain vector is one feature. */
    private static double[][] rows(Operand x) {
        if (x.value() instanceof Value.Mat) {
            return x.matrix().get2DData();
        }
        if (x.value() instanceof Value.Vec) {
            return DMatrixRMaj.wrap(x.vector().length, 1, x.vector()).get2DData();
        }
        return x.items().stream().map(Operand::vector).toArray(double[][]::new);
    }

    private static Value split(Call call) {
        Split parts = call.dataset("data")
                .split(call.number("share"), call.get("seed").seed());
        return Value.list(List.of(Value.of(parts.train()), Value.of(parts.test())));
    }

    private static Value synthetic(Call call) {
        int d = call.integer("d", 1);
        Synthetic distribution = new Synthetic(
                d,
                Load.choice(call.get("task"), "classification", "regression").equals("classification"),
                call.number("noise"),
                call.number("margin"),
                call.number("condition"),
                call.number("density"),
                call.has("informative") ? call.integer("informative", 1) : d,
                call.get("seed").seed());
        return Value.of(distribution.sample(rowCount(call), 0));
    }

    private static Synthetic distribution(Call call) {
        return call.dataset("data")
                .distribution()
                .orElseThrow(() -> call.get("data")
                        .error(
                                "only synthetic data knows its distribution",
                                "Make some, as in synthetic(n=1000, d=10)."));
    }
}
