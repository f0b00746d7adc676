package dev.optsh.model;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.optsh.data.Column;
import dev.optsh.data.Columns;
import dev.optsh.data.Impute;
import dev.optsh.data.Labels;
import dev.optsh.data.Limits;
import dev.optsh.data.Normalize;
import dev.optsh.data.Preparation;
import dev.optsh.data.Standardize;
import dev.optsh.data.Texts;
import dev.optsh.data.Transform;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A model file, field by field as docs/models.md lists them. It is apart from the classes that it describes so that
 * they can change and old files still load: a change here needs a new {@link #VERSION}.
 */
@SuppressWarnings("ArrayRecordComponent")
record ModelDocument(
        String format,
        int version,
        Training training,
        Label label,
        Input input,
        List<Step> transforms,
        Link link,
        double[] intercepts,
        double[][] weights) {
    static final String FORMAT = "optsh-model";
    static final int VERSION = 1;

    record Training(
            String statement,
            String data,
            long seed,
            String status,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double objective,
            @JsonSetter(nulls = Nulls.SET) @Nullable Double gap,
            String software) {}

    record Label(String column, Labels.Kind kind, List<String> classes) {}

    enum InputKind {
        MATRIX,
        LIBSVM,
        TABLE,
        TABLE_WITHOUT_HEADER
    }

    record Input(
            InputKind kind,
            long features,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer firstIndex,

            @JsonSetter(nulls = Nulls.SET, contentNulls = Nulls.FAIL) @Nullable
            List<Field> columns) {
        static Input of(Columns columns) {
            if (columns instanceof Columns.Table table) {
                List<Field> fields = table.columns().stream()
                        .map(column -> new Field(column.name(), column.isText() ? column.categories() : null))
                        .toList();
                return new Input(
                        table.header() ? InputKind.TABLE : InputKind.TABLE_WITHOUT_HEADER,
                        table.features(),
                        null,
                        fields);
            }
            return columns instanceof Columns.Numbered numbered
                    ? new Input(InputKind.LIBSVM, numbered.count(), numbered.firstIndex(), null)
                    : new Input(InputKind.MATRIX, columns.count(), null, null);
        }

        Columns read() {
            require(
                    features >= 0 && features <= Limits.FEATURES,
                    "it claims " + Numbers.count(features) + " features, and a model has at most "
                            + Numbers.count(Limits.FEATURES));
            if (kind == InputKind.MATRIX) {
                return new Columns.Plain((int) features);
            }
            if (kind == InputKind.LIBSVM) {
                int first = present(firstIndex, "input.firstIndex");
                require(first == 0 || first == 1, "`input.firstIndex` is neither 0 nor 1");
                return new Columns.Numbered((int) features, first);
            }
            Columns table = new Columns.Table(
                    present(columns, "input.columns").stream().map(Field::read).toList(), kind == InputKind.TABLE);
            require(
                    table.features() == features,
                    "it claims " + Texts.counted(features, "feature") + ", and its columns make " + table.features());
            return table;
        }
    }

    record Field(
            String name,

            @JsonSetter(nulls = Nulls.SET, contentNulls = Nulls.FAIL) @Nullable
            List<String> categories) {
        Column read() {
            return new Column(name, categories == null ? List.of() : categories);
        }
    }

    enum StepKind {
        IMPUTE,
        STANDARDIZE,
        NORMALIZE
    }

    record Step(
            StepKind kind,

            @JsonSetter(nulls = Nulls.SET, contentNulls = Nulls.FAIL)
            double @Nullable [] means,

            @JsonSetter(nulls = Nulls.SET, contentNulls = Nulls.FAIL)
            double @Nullable [] deviations) {
        static Step of(Transform transform) {
            return switch (transform) {
                case Impute impute -> new Step(StepKind.IMPUTE, impute.means(), null);
                case Standardize scale -> new Step(StepKind.STANDARDIZE, scale.means(), scale.deviations());
                case Normalize _ -> new Step(StepKind.NORMALIZE, null, null);
                default -> throw new IllegalStateException("model files cannot hold " + transform.name());
            };
        }

        Transform read() {
            require(means == null || Vectors.isFinite(means), "a mean is not a finite number");
            require(
                    deviations == null || Arrays.stream(deviations).allMatch(s -> s >= 0 && Double.isFinite(s)),
                    "a deviation is negative, or not a finite number");
            return switch (kind) {
                case IMPUTE -> new Impute(present(means, "means"));
                case STANDARDIZE -> new Standardize(present(means, "means"), present(deviations, "deviations"));
                case NORMALIZE -> new Normalize();
            };
        }
    }

    static ModelDocument of(Model model) {
        Provenance made = model.provenance();
        Preparation preparation = model.preparation();
        Labels labels = preparation.labels();
        // A regression's whole labels happen to look like classes, and would list the training data's values.
        boolean listed = model.link().classifies() || labels.classes().size() == 2;
        return new ModelDocument(
                FORMAT,
                VERSION,
                new Training(
                        made.statement(),
                        made.data(),
                        made.seed(),
                        made.status(),
                        boxed(made.objective()),
                        boxed(made.gap()),
                        made.software()),
                new Label(labels.column(), labels.kind(), listed ? labels.classes() : List.of()),
                Input.of(preparation.columns()),
                preparation.transforms().stream().map(Step::of).toList(),
                model.link(),
                model.linear().intercepts(),
                model.linear().weights());
    }

    Model model() {
        Preparation preparation = new Preparation(
                input.read(),
                transforms.stream().map(Step::read).toList(),
                new Labels(label.column, label.kind, label.classes));
        Provenance made = new Provenance(
                training.statement,
                training.data,
                training.seed,
                training.status,
                optional(training.objective),
                optional(training.gap),
                training.software);
        return new Model(preparation, new Linear(link, weights, intercepts), made);
    }

    private static @Nullable Double boxed(OptionalDouble number) {
        return number.isPresent() && Double.isFinite(number.getAsDouble()) ? number.getAsDouble() : null;
    }

    private static OptionalDouble optional(@Nullable Double number) {
        return number == null ? OptionalDouble.empty() : OptionalDouble.of(number);
    }

    private static <T> T present(@Nullable T value, String field) {
        if (value == null) {
            throw Model.unfit("`" + field + "` is missing");
        }
        return value;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw Model.unfit(otherwise);
        }
    }
}
