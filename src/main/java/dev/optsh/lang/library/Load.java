package dev.optsh.lang.library;

import dev.optsh.data.Dataset;
import dev.optsh.data.Texts;
import dev.optsh.data.file.DataFile;
import dev.optsh.data.file.FileNames;
import dev.optsh.data.file.LoadOptions;
import dev.optsh.data.file.LoadOptions.ColumnRef;
import dev.optsh.data.file.LoadOptions.FileFormat;
import dev.optsh.data.file.LoadOptions.Missing;
import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Model;
import dev.optsh.model.ModelFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;

/** The function {@code load}: its parameters, and how they become {@link LoadOptions}. */
public final class Load {
    private static final String STANDARD_INPUT = "-";

    private Load() {}

    static Entry entry() {
        return Entry.of(Entry.Kind.DATA, "load")
                .required("path", Type.STRING)
                .optional("label", Type.STRING, Type.NUMBER)
                .optional("positive", Type.STRING, Type.NUMBER)
                .optional("weight", Type.STRING, Type.NUMBER)
                .optional("drop", Type.STRING, Type.NUMBER, Type.LIST)
                .optional("missing", Value.of("error"))
                .optional("labels", Type.LIST)
                .optional("format", Type.STRING)
                .optional("stream", Value.of(false))
                .optional("text", Type.STRING, Type.NUMBER, Type.LIST)
                .optional("na", Type.STRING, Type.NUMBER, Type.LIST)
                .optional("separator", Type.STRING)
                .optional("decimal", Type.STRING)
                .optional("header", Type.BOOLEAN)
                .optional("skip", Value.of(0))
                .optional("footer", Type.NUMBER)
                .optional("encoding", Type.STRING)
                .optional("classes", Type.LIST)
                .optional("first_index", Type.NUMBER)
                .optional("sparse", Type.BOOLEAN)
                .summary(
                        "Reads a table or a LIBSVM file, plain or compressed, or a saved model. \"-\" is standard input.")
                .example("load(\"examples/data/wdbc.csv\", label=\"diagnosis\")")
                .body(Load::load);
    }

    private static Value load(Call call) {
        String name = call.string("path");
        DoubleConsumer progress = share -> {
            if (call.context().monitor().cancelled()) {
                throw new OptshException("interrupted", "Nothing of " + name + " is kept.");
            }
            call.context().progress("reading " + name, share);
        };
        if (name.equals(STANDARD_INPUT)) {
            return noted(DataFile.load("standard input", System.in, options(call), progress), call);
        }
        Path file = FileNames.existing(call.context().resolve(name));
        if (ModelFiles.isModel(file)) {
            return new ModelValue(Model.load(file));
        }
        return noted(DataFile.load(file, options(call), progress), call);
    }

    /** The data set, after telling the user what its reader skipped or assumed. */
    public static Value noted(Dataset data, Call call) {
        for (String note : data.source().notes()) {
            call.context().note(data.name() + ": " + note);
        }
        return Value.of(data);
    }

    /** The named arguments of a call of {@code load}. */
    public static LoadOptions options(Call call) {
        LoadOptions options = new LoadOptions();
        options.missing(Missing.valueOf(
                choice(call.get("missing"), "error", "drop", "mean").toUpperCase(Locale.ROOT)));
        options.stream(call.bool("stream"));
        options.skip(call.integer("skip", 0));
        options.na(texts(each(call, "na")));
        options.classes(texts(each(call, "classes")));
        for (Operand column : each(call, "drop")) {
            options.drop(column(column));
        }
        for (Operand column : each(call, "text")) {
            options.text(column(column));
        }
        if (call.has("label")) {
            options.label(column(call.get("label")));
        }
        if (call.has("weight")) {
            options.weight(column(call.get("weight")));
        }
        if (call.has("positive")) {
            options.positive(text(call.get("positive")));
        }
        rename(each(call, "labels"), options);
        describeFile(call, options);
        return options;
    }

    private static void rename(List<Operand> labels, LoadOptions options) {
        if (labels.isEmpty() || !(labels.get(0).value() instanceof Value.Sequence)) {
            options.labels(texts(labels));
            return;
        }
        for (Operand item : labels) {
            List<String> pair = texts(item.items());
            if (pair.size() != 2) {
                throw item.error(
                        "each pair of labels= is an old name and a new one", "Write labels=[[\"old\", \"new\"], …].");
            }
            options.rename(pair.get(0), pair.get(1));
        }
    }

    private static void describeFile(Call call, LoadOptions options) {
        if (call.has("format")) {
            String format = choice(call.get("format"), "libsvm", "csv", "tsv");
            options.format(format.equals("libsvm") ? FileFormat.LIBSVM : FileFormat.CSV);
            if (format.equals("tsv")) {
                options.separator('\t');
            }
        }
        if (call.has("separator")) {
            options.separator(character(call.get("separator")));
        }
        if (call.has("decimal")) {
            options.decimal(character(call.get("decimal")));
        }
        if (call.has("header")) {
            options.header(call.bool("header"));
        }
        if (call.has("footer")) {
            options.footer(call.integer("footer", 0));
        }
        if (call.has("encoding")) {
            options.encoding(call.string("encoding"));
        }
        if (call.has("first_index")) {
            options.firstIndex(call.integer("first_index", 0));
        }
        if (call.has("sparse")) {
            options.sparse(call.bool("sparse"));
        }
    }

    /** The items of a list, a single value as one item, or none. */
    private static List<Operand> each(Call call, String parameter) {
        if (!call.has(parameter)) {
            return List.of();
        }
        Operand given = call.get(parameter);
        return given.value() instanceof Value.Sequence ? given.items() : List.of(given);
    }

    private static ColumnRef column(Operand column) {
        return column.value() instanceof Value.Num
                ? new ColumnRef.Index((int) column.whole(-Integer.MAX_VALUE, Integer.MAX_VALUE))
                : new ColumnRef.Name(column.string());
    }

    private static List<String> texts(List<Operand> operands) {
        List<String> texts = new ArrayList<>();
        for (Operand operand : operands) {
            texts.add(text(operand));
        }
        return texts;
    }

    /** A string, or a number or truth value as a file would spell it. */
    static String text(Operand operand) {
        if (operand.value() instanceof Value.Bool truth) {
            return String.valueOf(truth.value());
        }
        return operand.value() instanceof Value.Num ? Numbers.exact(operand.number()) : operand.string();
    }

    private static char character(Operand operand) {
        if (operand.string().length() != 1) {
            throw operand.error(operand.role() + " must be one character", "Write one such as \",\".");
        }
        return operand.string().charAt(0);
    }

    /** Which of the words the string is, in any letter case. */
    static String choice(Operand operand, String... words) {
        for (String word : words) {
            if (word.equalsIgnoreCase(operand.string())) {
                return word;
            }
        }
        throw operand.error(
                operand.role() + " cannot be " + Texts.quoted(operand.string()),
                "Write one of " + Texts.listed(List.of(words)) + ".");
    }
}
