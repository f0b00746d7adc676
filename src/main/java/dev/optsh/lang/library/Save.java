package dev.optsh.lang.library;

import dev.optsh.data.Standardize;
import dev.optsh.data.Texts;
import dev.optsh.data.file.CsvFile;
import dev.optsh.data.file.DataFile;
import dev.optsh.data.file.FileNames;
import dev.optsh.lang.Call;
import dev.optsh.lang.Display;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.model.Model;
import dev.optsh.view.Cell;
import dev.optsh.view.Table;
import dev.optsh.view.Tabular;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** {@code save}: the value and the file's name decide the format. */
final class Save {
    private enum ModelFormat {
        JSON,
        LIBLINEAR
    }

    private Save() {}

    static Entry entry() {
        return Entry.of(Entry.Kind.MODEL, "save")
                .required("x", Type.ANY)
                .required("path", Type.STRING)
                .optional("format", Type.STRING)
                .optional("columns", Type.LIST, Type.STRING)
                .returns(Type.NONE)
                .summary(
                        "Writes a file whole or not at all: a result as a model (JSON, or format=\"liblinear\"; its weights if the name "
                                + "ends in .csv), a data set as CSV or .libsvm, a plot as .svg or .png, and predictions, lists, traces and tables "
                                + "as CSV. columns= names the columns of a list.")
                .example("save(r, \"model.json\")\nsave(predict(r, data), \"predictions.csv\")")
                .body(Save::save);
    }

    private static Value save(Call call) {
        Value value = call.value("x");
        Path file = call.context().resolveForWriting(call.string("path"));
        String ending = FileNames.formatEnding(file.toString());
        boolean toTable = ending.equals("csv") || ending.equals("tsv");
        boolean fitted = value instanceof Value.ResultValue || value instanceof ModelValue;
        boolean asModel = (fitted || value instanceof CrossvalValue) && (!toTable || call.has("format"));
        refuseUnused(call, "format", asModel, "a model");
        refuseUnused(call, "columns", value instanceof Value.Sequence, "a list");
        if (value instanceof PlotValue plot) {
            Plot.write(plot.figure(), call.get("path"), call.context());
        } else if (List.of("svg", "png").contains(ending) || (ending.equals("json") && !asModel)) {
            throw call.get("path")
                    .error(
                            value.phrase() + " is not saved as ." + ending,
                            "Save a model as .json, a plot(…) as .svg or .png, and the rest as .csv.");
        } else if (asModel) {
            saveModel(ModelValue.of(call.get("x")), file, call);
        } else if (value instanceof Value.Data data) {
            DataFile.save(data.dataset(), file).forEach(call.context()::note);
        } else if (value instanceof Value.Sequence list) {
            saveList(list, file, call);
        } else if (fitted || value instanceof Tabular) {
            Table table =
                    (value instanceof Tabular tabular ? tabular : new ModelValue(ModelValue.of(call.get("x")))).table();
            CsvFile.write(
                    file,
                    table.columns(),
                    () -> table.rows().stream()
                            .map(row -> row.stream().map(Cell::exact).toList())
                            .iterator());
        } else {
            throw call.get("x").mismatch("a result, a data set, a list, a table or a plot");
        }
        return Value.none();
    }

    private static void refuseUnused(Call call, String parameter, boolean used, String user) {
        if (call.has(parameter) && !used) {
            throw call.get(parameter)
                    .error(
                            parameter + "= is for saving " + user,
                            "Leave it out: the ending of the file's name chooses the format.");
        }
    }

    private static void saveModel(Model model, Path file, Call call) {
        if (!call.has("format") || Words.choice(call.get("format"), ModelFormat.class) == ModelFormat.JSON) {
            model.save(file);
            return;
        }
        model.saveForLiblinear(file);
        if (model.preparation().transforms().stream().anyMatch(Standardize.class::isInstance)) {
            call.context()
                    .note(
                            "standardize is folded into the weights, so give LIBLINEAR the columns as they were before it.");
        }
    }

    /** One row for each item, whose own items, if it has any, are the cells. */
    private static void saveList(Value.Sequence list, Path file, Call call) {
        int width = list.size() > 0 && list.get(0) instanceof Value.Sequence first ? first.size() : 1;
        List<String> header = header(call, width);
        CsvFile.write(
                file,
                header,
                () -> IntStream.range(0, list.size())
                        .mapToObj(i -> cells(list.get(i), width, call.get("x")))
                        .iterator());
    }

    private static List<String> header(Call call, int width) {
        if (!call.has("columns")) {
            String written = call.get("x").text().split("\\(", 2)[0].strip();
            String name = written.equals("predict") ? "prediction" : written.matches("[\\w.]+") ? written : "value";
            return width == 1
                    ? List.of(name)
                    : IntStream.range(0, width).mapToObj(j -> name + j).toList();
        }
        Operand columns = call.get("columns");
        List<Value> names = columns.value() instanceof Value.Sequence list ? list.items() : List.of(columns.value());
        if (names.size() != width) {
            throw columns.error(
                    "this gives " + Texts.counted(names.size(), "name") + " for " + Texts.counted(width, "column"),
                    "Give a name for each.");
        }
        return names.stream().map(Display::plain).toList();
    }

    private static List<String> cells(Value row, int width, Operand whole) {
        List<Value> cells = row instanceof Value.Sequence list ? list.items() : List.of(row);
        boolean plain = cells.stream()
                .allMatch(cell -> List.of(Type.NUMBER, Type.STRING, Type.BOOLEAN, Type.NONE)
                        .contains(cell.type()));
        if (cells.size() != width || !plain) {
            throw whole.error(
                    "this list is no table", "Save numbers or strings, or lists of them that all have one length.");
        }
        return cells.stream()
                .map(cell -> cell instanceof Value.None ? "" : Display.plain(cell))
                .toList();
    }
}
