package dev.optsh.model;

import dev.optsh.data.Chunk;
import dev.optsh.data.Column;
import dev.optsh.data.Columns;
import dev.optsh.data.Dataset;
import dev.optsh.data.Examples;
import dev.optsh.data.Labels;
import dev.optsh.data.Source;
import dev.optsh.linalg.DenseBlock;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Predictions as a data set, which stays where the rows are. */
public final class PredictionTable {
    private PredictionTable() {}

    public static Dataset labels(Model model, Dataset data) {
        Linear linear = model.linear();
        Column column = new Column("prediction", model.link().classifies() ? model.classes() : List.of());
        return table(model, data, List.of(column), chunk -> new double[][] {linear.predictions(chunk.x())});
    }

    /** That of the positive class, or with more classes, of each. */
    public static Dataset probabilities(Model model, Dataset data) {
        Linear linear = model.probabilistic();
        int classes = model.classes().size();
        int first = classes == 2 ? 1 : 0;
        List<Column> columns = model.classes().stream()
                .skip(first)
                .map(name -> Column.numbers(first == 1 ? "probability" : name))
                .toList();
        return table(
                model, data, columns, chunk -> Arrays.copyOfRange(linear.probabilities(chunk.x()), first, classes));
    }

    private static Dataset table(Model model, Dataset data, List<Column> columns, Passes.Columns cells) {
        Examples rows = model.preparation().apply(data).examples().map(columns.size(), chunk -> {
            DMatrixRMaj byRow = CommonOps_DDRM.transpose(new DMatrixRMaj(cells.of(chunk)), null);
            return new Chunk(new DenseBlock(byRow), new double[chunk.rows()], null, 0);
        });
        return Dataset.of(
                new Source("predictions for " + data.name(), new Columns.Table(columns, true), Labels.NONE, rows));
    }
}
