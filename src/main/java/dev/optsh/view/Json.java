package dev.optsh.view;

import dev.optsh.data.Dataset;
import dev.optsh.data.Transform;
import dev.optsh.linalg.Numbers;
import dev.optsh.model.Model;
import dev.optsh.model.Result;
import dev.optsh.problem.Problem;
import dev.optsh.view.plot.Figure;
import dev.optsh.view.plot.Series;
import java.io.StringWriter;
import java.util.List;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * Values as one line of JSON each, in plain ASCII. A number that is absent or not finite is null. An instance is an object
 * that is being written.
 */
public final class Json {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final StringWriter text = new StringWriter();
    private final JsonGenerator out;

    private Json() {
        out = FACTORY.createGenerator(ObjectWriteContext.empty(), text);
        out.writeStartObject();
    }

    /** Starts an object whose first field says what it is. */
    public static Json object(String type) {
        return new Json().with("type", type);
    }

    public static String of(Result result) {
        Json json = object("result")
                .with("problem", Wording.problem(result.problem()))
                .with("method", result.fits().get(0).recipe().method().name())
                .with("status", result.status().word())
                .with("objective", result.objective())
                .with("gap", result.gap().orElse(Double.NaN))
                .with("bound", result.bound().orElse(Double.NaN));
        json.field("theorem", () -> json.out.writeString(result.theorem().orElse(null)))
                .with("steps", (double) result.steps())
                .with("seconds", result.seconds());
        return json.withWeights(result.w(), result.intercepts())
                .with("notes", result.notes())
                .end();
    }

    public static String of(Model model) {
        return object("model")
                .with("statement", model.provenance().statement())
                .with("data", model.provenance().data())
                .with("classes", model.classes())
                .with(
                        "transforms",
                        model.preparation().transforms().stream()
                                .map(Transform::name)
                                .toList())
                .withWeights(model.w(), model.intercepts())
                .end();
    }

    public static String of(Dataset data) {
        return object("dataset")
                .with("name", data.name())
                .with("n", data.isStream() ? Double.NaN : (double) data.n())
                .with("d", data.d())
                .with("classes", data.labels().classes())
                .with(
                        "transforms",
                        data.preparation().transforms().stream()
                                .map(Transform::name)
                                .toList())
                .with("notes", data.source().notes())
                .end();
    }

    public static String of(Problem problem) {
        Json json = object("problem").with("objective", problem.objective().name());
        return json.field(
                        "data",
                        () -> json.out.writeString(
                                problem.data() == null ? null : problem.data().name()))
                .field(
                        "domain",
                        () -> json.out.writeString(
                                problem.domain().isEverywhere()
                                        ? null
                                        : problem.domain().name()))
                .field("intercept", () -> json.out.writeBoolean(problem.intercept()))
                .end();
    }

    public static String of(Table table) {
        return object("table").with(table).end();
    }

    public static String of(Figure figure) {
        Json json = object("plot")
                .with("title", figure.title())
                .with("x", figure.x().label())
                .with("y", figure.y().label());
        return json.field("series", () -> {
                    json.out.writeStartArray();
                    for (Series series : figure.series()) {
                        json.out.writeStartObject();
                        json.with("name", series.name()).with("x", series.x()).with("y", series.y());
                        json.out.writeEndObject();
                    }
                    json.out.writeEndArray();
                })
                .end();
    }

    public Json with(String name, String value) {
        return field(name, () -> out.writeString(value));
    }

    public Json with(String name, double value) {
        return field(name, () -> number(value));
    }

    public Json with(String name, double[] values) {
        return field(name, () -> numbers(values, 0, values.length));
    }

    public Json with(String name, List<String> values) {
        return field(name, () -> out.writeArray(values.toArray(new String[0]), 0, values.size()));
    }

    /** Adds the table's title, and its rows as objects. */
    public Json with(Table table) {
        return with("title", table.title()).field("rows", () -> {
            out.writeStartArray();
            for (List<Cell> row : table.rows()) {
                out.writeStartObject();
                for (int j = 0; j < row.size(); j++) {
                    if (row.get(j) instanceof Cell.Words words) {
                        with(table.columns().get(j), words.text());
                    } else {
                        with(
                                table.columns().get(j),
                                row.get(j) instanceof Cell.Quantity number ? number.value() : Double.NaN);
                    }
                }
                out.writeEndObject();
            }
            out.writeEndArray();
        });
    }

    /** As the language's fields: a vector and a number, or one of each for every class. */
    private Json withWeights(double[] w, double[] b) {
        if (b.length == 1) {
            return with("w", w).with("b", b[0]);
        }
        int d = w.length / b.length;
        return field("w", () -> {
                    out.writeStartArray();
                    for (int k = 0; k < b.length; k++) {
                        numbers(w, k * d, (k + 1) * d);
                    }
                    out.writeEndArray();
                })
                .with("b", b);
    }

    public String end() {
        out.close();
        return text.toString();
    }

    private Json field(String name, Runnable writeValue) {
        out.writeName(name);
        writeValue.run();
        return this;
    }

    private void numbers(double[] values, int from, int to) {
        out.writeStartArray();
        for (int i = from; i < to; i++) {
            number(values[i]);
        }
        out.writeEndArray();
    }

    private void number(double value) {
        if (Double.isFinite(value)) {
            out.writeNumber(Numbers.exact(value));
        } else {
            out.writeNull();
        }
    }
}
