package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a caller says about a file: the named arguments of {@code load}. Whatever is not said is worked out from the file. */
public final class LoadOptions implements Serializable {
    private static final long serialVersionUID = 1;

    /** A column of a table. */
    public sealed interface ColumnRef extends Serializable {
        record Name(String name) implements ColumnRef {}

        /** Counted from 0, or back from the last, which is −1. */
        record Index(int index) implements ColumnRef {}
    }

    /** What becomes of a missing number. */
    public enum Missing {
        ERROR,
        DROP,
        MEAN
    }

    /** The kinds of data file. */
    public enum FileFormat {
        CSV,
        LIBSVM
    }

    @Nullable
    ColumnRef label;

    @Nullable
    ColumnRef weight;

    final List<ColumnRef> drop = new ArrayList<>();
    final List<ColumnRef> text = new ArrayList<>();

    @Nullable
    String positive;

    List<String> classes = List.of();
    List<String> newLabels = List.of();
    final Map<String, String> renamings = new LinkedHashMap<>();
    Missing missing = Missing.ERROR;
    List<String> na = List.of();

    @Nullable
    FileFormat format;

    @Nullable
    Character separator;

    @Nullable
    Character decimal;

    @Nullable
    Boolean header;

    int skip;

    private @Nullable Integer footer;

    @Nullable
    String encoding;

    @Nullable
    Integer firstIndex;

    @Nullable
    Boolean sparse;

    boolean stream;

    public LoadOptions label(String name) {
        return label(new ColumnRef.Name(name));
    }

    public LoadOptions label(int index) {
        return label(new ColumnRef.Index(index));
    }

    public LoadOptions label(ColumnRef column) {
        label = column;
        return this;
    }

    public LoadOptions weight(String name) {
        return weight(new ColumnRef.Name(name));
    }

    public LoadOptions weight(ColumnRef column) {
        weight = column;
        return this;
    }

    public LoadOptions drop(String name) {
        return drop(new ColumnRef.Name(name));
    }

    /** Leaves one more column out. */
    public LoadOptions drop(ColumnRef column) {
        drop.add(column);
        return this;
    }

    public LoadOptions text(String name) {
        return text(new ColumnRef.Name(name));
    }

    /** Reads one more column as text, though it holds numbers. */
    public LoadOptions text(ColumnRef column) {
        text.add(column);
        return this;
    }

    /** The class that is +1, under its new name if it has one. Of more than two classes, all the others become one. */
    public LoadOptions positive(String name) {
        positive = name;
        return this;
    }

    /** Every class, as the file spells it: for a stream whose first rows do not show them all. */
    public LoadOptions classes(List<String> names) {
        classes = List.copyOf(names);
        return this;
    }

    /** A new name for each class, in their sorted order. */
    public LoadOptions labels(List<String> names) {
        newLabels = List.copyOf(names);
        return this;
    }

    /** A new name for one class. Classes that get the same name become one. */
    public LoadOptions rename(String from, String to) {
        renamings.put(from, to);
        return this;
    }

    public LoadOptions missing(Missing rule) {
        missing = rule;
        return this;
    }

    /** More spellings of a missing value. */
    public LoadOptions na(List<String> spellings) {
        na = List.copyOf(spellings);
        return this;
    }

    public LoadOptions format(FileFormat kind) {
        format = kind;
        return this;
    }

    /** A space stands for any run of spaces and tabs. */
    public LoadOptions separator(char mark) {
        if (mark > '~' || mark == '"' || (mark < ' ' && mark != '\t') || Character.isLetterOrDigit(mark)) {
            throw new OptshException(
                    Texts.quoted(String.valueOf(mark)) + " cannot separate cells",
                    "Use a mark such as \",\", \";\" or \"\\t\".");
        }
        separator = mark;
        return this;
    }

    /** A point or a comma. The other may then set thousands apart. */
    public LoadOptions decimal(char mark) {
        if (mark != '.' && mark != ',') {
            throw new OptshException(
                    Texts.quoted(String.valueOf(mark)) + " is no decimal mark",
                    "Write decimal=\".\" or decimal=\",\".");
        }
        decimal = mark;
        return this;
    }

    public LoadOptions header(boolean present) {
        header = present;
        return this;
    }

    /** How many lines at the top are not to be looked at. */
    public LoadOptions skip(int lines) {
        skip = lines;
        return this;
    }

    /** How many lines at the end, blank ones aside, are not to be looked at. 0 vouches for the last rows. */
    public LoadOptions footer(int lines) {
        footer = lines;
        return this;
    }

    int footer() {
        return footer == null ? 0 : footer;
    }

    boolean vouchesForLastRows() {
        return footer != null && footer == 0;
    }

    public LoadOptions encoding(String name) {
        try {
            encoding = Charset.forName(name).name();
        } catch (IllegalArgumentException unknown) {
            throw new OptshException(
                    "there is no encoding " + Texts.quoted(name),
                    "Name one such as \"windows-1252\", \"latin1\" or \"UTF-16LE\".");
        }
        return this;
    }

    /** The index, 0 or 1, of a LIBSVM file's first feature. */
    public LoadOptions firstIndex(int index) {
        if (index != 0 && index != 1) {
            throw new OptshException("indices cannot start at " + index, "Write first_index=0 or first_index=1.");
        }
        firstIndex = index;
        return this;
    }

    /** Stores numeric rows sparse or dense, whatever their density. */
    public LoadOptions sparse(boolean stored) {
        sparse = stored;
        return this;
    }

    /** The column of labels, if one was named. */
    public Optional<ColumnRef> label() {
        return Optional.ofNullable(label);
    }

    /** The column of weights, if one was named. */
    public Optional<ColumnRef> weight() {
        return Optional.ofNullable(weight);
    }

    public List<ColumnRef> dropped() {
        return List.copyOf(drop);
    }

    public LoadOptions stream(boolean asUsed) {
        stream = asUsed;
        return this;
    }
}
