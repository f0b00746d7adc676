package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.LoadOptions.Missing;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** Counts of what a reader passed over. */
record Skipped(long comments, long headers, long droppedRows, long missingNumbers) implements Serializable {
    static final Skipped NOTHING = new Skipped(0, 0, 0, 0);

    Skipped plus(Skipped more) {
        return new Skipped(
                comments + more.comments,
                headers + more.headers,
                droppedRows + more.droppedRows,
                missingNumbers + more.missingNumbers);
    }

    List<String> notes(Missing rule) {
        List<String> notes = new ArrayList<>();
        if (comments > 0) {
            notes.add("skipped " + Texts.counted(comments, "comment line"));
        }
        if (headers > 0) {
            notes.add("skipped " + Texts.counted(headers, "repeated header"));
        }
        if (droppedRows > 0) {
            notes.add("dropped " + Texts.counted(droppedRows, "row") + " with a missing cell");
        }
        if (missingNumbers > 0) {
            notes.add(Texts.counted(missingNumbers, "missing number") + (rule == Missing.MEAN ? " filled in" : ""));
        }
        return notes;
    }
}
