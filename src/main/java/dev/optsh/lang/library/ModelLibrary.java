package dev.optsh.lang.library;

import dev.optsh.data.Dataset;
import dev.optsh.data.RemoteExamples;
import dev.optsh.data.Texts;
import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.Model;
import dev.optsh.model.PredictionTable;
import dev.optsh.model.Result;
import dev.optsh.model.Scores;
import dev.optsh.problem.Objective;
import dev.optsh.problem.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleBiFunction;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Prediction, scores, cross-validation and saving. */
public final class ModelLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of(
                onRows("predict")
                        .returns(Type.ANY)
                        .summary(
                                "The label predicted for each row, in order, as the training file spelled it. The data's own columns get the training data's transforms, and it needs no label.")
                        .example("predict(r, data)")
                        .body(ModelLibrary::predict),
                onRows("probability")
                        .returns(Type.ANY)
                        .summary(
                                "For a logistic or softmax model, each row's probability of the positive class; with more classes, a matrix with a column for each.")
                        .example("probability(minimize logistic + l2(0.01), data)")
                        .body(ModelLibrary::probability),
                onRows("accuracy")
                        .summary("The share of rows whose class is predicted.")
                        .example("accuracy(r, data)")
                        .body(call -> score(call, Scores::accuracy)),
                onRows("auc")
                        .summary(
                                "The area under the ROC curve: the chance that a positive row scores above a negative one. With more classes, its mean over each against the rest.")
                        .example("auc(r, data)")
                        .body(call -> score(call, Scores::auc)),
                onRows("rmse")
                        .formula("√mean (prediction − y)²")
                        .summary("The root mean squared error of a regression.")
                        .example(
                                "rows = load(\"examples/data/diabetes.csv\", label=\"progression\")\nrmse(minimize squared on rows intercept, rows)")
                        .body(call -> score(call, Scores::rmse)),
                onRows("risk")
                        .optional("loss", Type.OBJECTIVE)
                        .formula("mean loss(⟨w, x⟩ + b, y)")
                        .summary(
                                "The mean of a loss over the rows, without penalties; by default, of the loss that was minimised.")
                        .example("risk(r, data, zero_one)")
                        .body(call -> score(call, (model, data) -> Scores.risk(model, data, loss(call)))),
                SweepEntries.crossval(),
                SweepEntries.path(),
                Save.entry());
    }

    private static Entry.Builder onRows(String name) {
        return Entry.of(Entry.Kind.MODEL, name)
                .required("model", Type.RESULT, Type.OTHER)
                .required("data", Type.DATASET)
                .returns(Type.NUMBER);
    }

    private static Value predict(Call call) {
        Model model = ModelValue.of(call.get("model"));
        Dataset data = rows(model, call);
        return data.source().rows() instanceof RemoteExamples
                ? Value.of(PredictionTable.labels(model, data))
                : new ModelValue(model).labels(model.predict(data));
    }

    private static Value probability(Call call) {
        Model model = ModelValue.of(call.get("model"));
        Dataset data = rows(model, call);
        if (data.source().rows() instanceof RemoteExamples) {
            return Value.of(PredictionTable.probabilities(model, data));
        }
        double[][] byClass = model.probabilities(data);
        return byClass.length == 2
                ? Value.of(byClass[1])
                : Value.of(CommonOps_DDRM.transpose(new DMatrixRMaj(byClass), null));
    }

    private static Value score(Call call, ToDoubleBiFunction<Model, Dataset> score) {
        Model model = ModelValue.of(call.get("model"));
        Dataset data = rows(model, call);
        double value = score.applyAsDouble(model, data);
        result(call.get("model")).ifPresent(result -> noteLeak(result, data, call));
        return Value.of(value);
    }

    private static Dataset rows(Model model, Call call) {
        Dataset data = call.dataset("data");
        model.preparation().ignoredIn(data).forEach(call.context()::note);
        return data;
    }

    static void noteLeak(Result result, Dataset data, Call call) {
        long seen = data.isHeldOut() ? result.trainingData().rowSet().countAmong(data.rowSet()) : 0;
        if (seen > 0) {
            call.context()
                    .note(
                            "the model was trained on " + Numbers.count(seen) + " of these "
                                    + Texts.counted(data.n(), "held-out row")
                                    + ", so this score flatters it.\nTrain on the other part of the split: minimize … on train.");
        }
    }

    private static Optional<Result> result(Operand model) {
        if (model.value() instanceof CrossvalValue validation) {
            return Optional.of(validation.result());
        }
        return model.value() instanceof Value.ResultValue result ? Optional.of(result.result()) : Optional.empty();
    }

    private static Term loss(Call call) {
        if (!call.has("loss")) {
            Operand model = call.get("model");
            return result(model)
                    .orElseThrow(() -> model.error(
                            "a model by itself keeps no loss to measure",
                            "Name one, as in risk(" + model.text() + ", data, logistic)."))
                    .problem()
                    .objective()
                    .term();
        }
        Objective objective = call.objective("loss");
        if (!objective.penalty().isNone()) {
            throw call.get("loss")
                    .error(
                            "a risk is the mean of a loss, with no penalty",
                            "Write " + objective.term().name() + " alone, or use value(problem, w).");
        }
        return objective.term();
    }
}
