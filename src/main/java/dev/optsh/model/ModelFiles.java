package dev.optsh.model;

import dev.optsh.data.Texts;
import dev.optsh.data.file.FileNames;
import dev.optsh.data.file.TextFile;
import dev.optsh.linalg.OptshException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the two formats of model file share: telling them apart, and their errors. */
public final class ModelFiles {
    private static final int START_BYTES = 1000;
    private static final int LONGEST_LINE_SHOWN = 200;

    private ModelFiles() {}

    /** Whether the file is named or starts as a model does. A pipe is never looked at, as that would use up its start. */
    public static boolean isModel(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        String start = TextFile.start(file, START_BYTES).stripLeading();
        return FileNames.formatEnding(file.toString()).equals("json")
                || isLiblinear(start)
                || (start.startsWith("{")
                        && (start.length() == 1
                                || start.substring(1).stripLeading().startsWith("\"")));
    }

    /** A table whose first column has this name goes on with a separator or another name, and not with a solver's. */
    private static boolean isLiblinear(String start) {
        return start.startsWith(LiblinearReader.FIRST_WORD)
                && (start.contains("nr_class") || start.contains(" L2R_") || start.contains(" L1R_"));
    }

    /** The file is read whole, so nothing that it claims can take more memory than a few times its size. */
    static Model read(Path path) {
        Path file = FileNames.existing(path);
        String name = Texts.printable(String.valueOf(file.getFileName()));
        String text = TextFile.read(file);
        String start = text.substring(0, Math.min(text.length(), START_BYTES)).stripLeading();
        if (start.startsWith("{")) {
            return JsonModelFile.read(text, name);
        }
        if (start.startsWith(LiblinearReader.FIRST_WORD)) {
            return new LiblinearReader(text, name).read();
        }
        throw new OptshException(
                name + " is no model file: one starts with `{` or with `" + LiblinearReader.FIRST_WORD + "`",
                "Load a file that save(r, \"model.json\") or LIBLINEAR's train wrote.");
    }

    /** Builds a model, and blames the file if its parts do not fit together. */
    static Model checked(String name, Supplier<Model> model) {
        try {
            return model.get();
        } catch (OptshException unfit) {
            throw damaged(name, unfit.reason(), null);
        }
    }

    static OptshException damaged(String name, String reason, OptshException.@Nullable Place place) {
        return new OptshException(
                "the model file " + name + " is damaged: " + reason,
                "Restore it from a copy, or train and save the model again.",
                place);
    }

    static OptshException.Place place(String name, long line, int column, String lineText) {
        return new OptshException.Place(
                name, line, column, 1, lineText.length() > LONGEST_LINE_SHOWN ? "" : Texts.printable(lineText));
    }
}
