package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.LoadOptions.ColumnRef;
import dev.optsh.data.file.Sample.Kind;
import dev.optsh.data.file.Sample.Line;
import dev.optsh.data.file.TableLayout.Field;
import dev.optsh.data.file.TableLayout.Role;
import dev.optsh.linalg.OptshException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out a table's layout from its first lines: separator, header, decimal mark and the kind of each column. */
final class TableSurvey {
    /** In order of preference, where two split the lines equally well. */
    private static final char[] SEPARATORS = {'\t', ';', ',', '|', ' '};

    /** A clean table shows all in so many lines; any other is given the longer look. */
    private static final int GLANCE = 12;

    private static final int LOOK = 5000;
    private static final int SEPARATOR_LOOK = 100;
    private static final int MOST_DOUBTS = 10;

    private final Sample sample;
    private final LoadOptions options;
    private final Heading heading;
    private final List<Line> rows;
    private final List<String> names = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private TableSurvey(Sample sample, LoadOptions options) {
        sample.requireFewColumns();
        this.sample = sample;
        this.options = options;
        this.heading = Heading.of(sample, options);
        this.rows = heading.rows(sample);
    }

    static TableLayout layout(Piece head, LoadOptions options) {
        Sample glance =
                Sample.of(head, new Dialect(options.separator == null ? ',' : options.separator), GLANCE, options.na);
        boolean clean = isClean(glance);
        head.requireUtf8(clean ? head.startOfLine(GLANCE) : head.length);
        Sample sample = clean ? glance : Sample.of(head, dialect(head, options), LOOK, options.na);

        if (sample.lines().isEmpty()) {
            throw DataFile.noRows(head.file);
        }
        return new TableSurvey(sample, options).layout();
    }

    /** Whether the lines are plain comma-separated rows, each column all numbers or, at most one, all words. */
    private static boolean isClean(Sample glance) {
        List<Line> lines = glance.lines();
        if (lines.size() < GLANCE
                || glance.dialect().separator() != ','
                || lines.get(0).width() < 3) {
            return false;
        }
        for (Line line : lines.subList(1, GLANCE)) {
            boolean alike = line.width() == lines.get(0).width()
                    && line.kinds().equals(lines.get(1).kinds());
            String text = String.join("", line.cells());
            boolean marks = text.indexOf(',') >= 0
                    || text.indexOf(';') >= 0
                    || text.indexOf('\t') >= 0
                    || text.indexOf(' ') >= 0;
            if (!alike || marks || line.count(Kind.NUMBER) < line.width() - 1 || line.count(Kind.MISSING) > 0) {
                return false;
            }
        }
        return true;
    }

    private static Dialect dialect(Piece head, LoadOptions options) {
        if (options.separator != null) {
            return new Dialect(options.separator);
        }
        Dialect best = new Dialect(',');
        double bestScore = 0;
        for (char separator : SEPARATORS) {
            if (head.contains(separator) && !Character.valueOf(separator).equals(options.decimal)) {
                double score = Sample.of(head, new Dialect(separator), SEPARATOR_LOOK, options.na)
                        .score();
                if (score > bestScore) {
                    best = new Dialect(separator);
                    bestScore = score;
                }
            }
        }
        return best;
    }

    private TableLayout layout() {
        if (rows.isEmpty()) {
            throw DataFile.noRows(sample.head().file);
        }
        if (heading.titles() > 0) {
            Line title = sample.lines().get(0);
            notes.add("skipped "
                    + Texts.counted(sample.lines().get(heading.titles()).number() - 1, "line")
                    + " above the table, from " + Texts.quoted(Texts.tidy(String.join(" ", title.cells()))));
        }
        if (heading.units()) {
            notes.add("skipped the line under the header: it has no numbers, so it is taken to give units");
        }
        Set<String> taken = new HashSet<>();
        for (int c = 0; c < heading.width(); c++) {
            String name = heading.name(c);
            for (int copy = 2; !taken.add(name); copy++) {
                name = heading.name(c) + "." + Math.max(copy, c + 1);
            }
            names.add(name);
        }
        Role[] roles = roles();
        Set<Integer> texts = new HashSet<>();
        for (ColumnRef column : options.text) {
            texts.add(find(column, "text"));
        }
        ColumnKinds kinds = new ColumnKinds(sample, rows);
        List<Field> fields = new ArrayList<>();
        for (int c = 0, doubts = 0; c < roles.length; c++) {
            Field field = texts.contains(c) && roles[c] != Role.WEIGHT
                    ? new Field(names.get(c), roles[c], true, "", false, null)
                    : kinds.field(c, names.get(c), roles[c]);
            fields.add(field);
            // A table without a label is there to be predicted, and the model chooses its columns.
            boolean doubtful = roles[c] == Role.FEATURE && options.label != null && field.checked();
            String doubt = doubtful ? Doubts.about(field, c, rows) : null;
            if (doubt != null && doubts++ < MOST_DOUBTS) {
                notes.add(doubt);
            }
            if (!field.unit().isEmpty()) {
                notes.add("read column " + Texts.quoted(field.name()) + " as numbers in " + Texts.quoted(field.unit()));
            }
        }
        char decimal = options.decimal == null ? kinds.decimalMark(fields) : options.decimal;
        return new TableLayout(
                sample.dialect(),
                decimal,
                fields,
                heading.hasHeader(),
                rows.get(0).number() - 1,
                options,
                notes);
    }

    private Role[] roles() {
        Role[] roles = new Role[names.size()];
        Arrays.fill(roles, Role.FEATURE);
        for (int c = 0; c < roles.length; c++) {
            boolean unnamed = heading.hasHeader() ? heading.names().get(c).isEmpty() : c == 0 || c == roles.length - 1;
            if (unnamed && isEmpty(c) && (heading.hasHeader() || rows.size() > 1)) {
                roles[c] = Role.EMPTY;
            }
        }
        assign(roles, options.label, "label", Role.LABEL);
        assign(roles, options.weight, "weight", Role.WEIGHT);
        for (ColumnRef column : options.drop) {
            assign(roles, column, "drop", Role.DROPPED);
        }
        if (roles[0] == Role.FEATURE
                && heading.hasHeader()
                && heading.names().get(0).isEmpty()) {
            roles[0] = Role.DROPPED;
            notes.add("left out the first column: it has no name, so it is taken to name the rows");
        }
        if (!Arrays.asList(roles).contains(Role.FEATURE)) {
            throw new OptshException(
                    sample.head().file + " has no column left to learn from: it has only " + Texts.listed(names),
                    "Keep at least one column beside the label. If its cells were not told apart, give separator=.");
        }
        return roles;
    }

    private void assign(Role[] roles, @Nullable ColumnRef column, String option, Role role) {
        if (column == null) {
            return;
        }
        int c = find(column, option);
        if (roles[c] != role && (roles[c] == Role.LABEL || roles[c] == Role.WEIGHT)) {
            throw new OptshException(
                    option + "= names " + Texts.quoted(names.get(c)) + ", which is the "
                            + (roles[c] == Role.LABEL ? "label" : "weight"),
                    "Give each column one part to play.");
        }
        roles[c] = role;
    }

    private int find(ColumnRef column, String option) {
        String file = sample.head().file;
        if (column instanceof ColumnRef.Index place) {
            int count = names.size();
            while (count > 1
                    && isEmpty(count - 1)
                    && (!heading.hasHeader() || heading.names().get(count - 1).isEmpty())) {
                count--;
            }
            if (place.index() >= count || place.index() < -count) {
                throw new OptshException(
                        option + "=" + place.index() + ", and " + file + " has " + Texts.counted(count, "column"),
                        "Count from 0 to " + (count - 1) + ", or back from -1 for the last.");
            }
            return Math.floorMod(place.index(), count);
        }
        String name = ((ColumnRef.Name) column).name();
        List<Integer> found = new ArrayList<>();
        for (int c = 0; c < names.size(); c++) {
            boolean exact = heading.name(c).equals(name) || names.get(c).equals(name);
            if (exact || (Texts.loosely(heading.name(c)).equals(Texts.loosely(name)) && !names.contains(name))) {
                found.add(c);
            }
        }
        if (found.size() > 1) {
            throw new OptshException(
                    file + " has " + found.size() + " columns named " + Texts.quoted(name),
                    "Give its index instead: " + option + "=" + found.get(0) + " or " + option + "=" + found.get(1)
                            + ".");
        }
        if (found.isEmpty()) {
            throw new OptshException(
                    file + " has no column " + Texts.quoted(name) + (heading.hasHeader() ? "" : ": it has no header"),
                    heading.hasHeader()
                            ? "Its columns are " + Texts.listed(nearestFirst(name)) + "."
                            : "Give an index instead: " + option + "=0 is the first column, and " + option
                                    + "=-1 the last.");
        }
        return found.get(0);
    }

    /** The names, with those that start or end like the one sought in front. */
    private List<String> nearestFirst(String sought) {
        int part = Math.min(3, sought.length());
        List<String> sorted = new ArrayList<>(names);
        sorted.sort((a, b) -> Boolean.compare(isNear(b, sought, part), isNear(a, sought, part)));
        return sorted;
    }

    private static boolean isNear(String name, String sought, int part) {
        return name.regionMatches(true, 0, sought, 0, part)
                || name.regionMatches(true, name.length() - part, sought, sought.length() - part, part);
    }

    private boolean isEmpty(int column) {
        for (Line row : rows) {
            if (!row.cell(column).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
