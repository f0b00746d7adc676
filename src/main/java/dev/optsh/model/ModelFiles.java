package dev.optsh.model;

import dev.optsh.data.Limits;
import dev.optsh.data.Texts;
import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the two formats of model file share: telling them apart, and their errors. */
final class ModelFiles {
    /** A file is read whole, so nothing that it claims can take more memory than a multiple of its size. */
    private static final long MOST_BYTES = 2_000_000_000L;

    private static final int LONGEST_LINE_SHOWN = 200;

    interface Content {
        void write(OutputStream out) throws IOException;
    }

    private ModelFiles() {}

    static void write(Path file, Content content) {
        try (OutputStream out = Files.newOutputStream(file)) {
            content.write(out);
        } catch (IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
    }

    static Model read(Path file) {
        String name = Texts.printable(String.valueOf(file.getFileName()));
        try {
            long size = Files.size(file);
            if (size > MOST_BYTES) {
                throw new OptshException(
                        name + " has " + Limits.megabytes((double) size) + ", and a model file has at most "
                                + Limits.megabytes(MOST_BYTES),
                        "Check that this is the model's file.");
            }
            Limits.requireMemory((double) size / 2, "reading " + name);
            String text = Files.readString(file);
            text = text.startsWith("\uFEFF") ? text.substring(1) : text;
            String start = text.substring(0, Math.min(text.length(), 1000)).stripLeading();
            if (start.startsWith("{")) {
                return JsonModelFile.read(text, name);
            }
            if (start.startsWith(LiblinearReader.FIRST_WORD)) {
                return new LiblinearReader(text, name).read();
            }
            throw new OptshException(
                    name + " is no model file: one starts with `{` or with `" + LiblinearReader.FIRST_WORD + "`",
                    "Load a file that save(r, \"model.json\") or LIBLINEAR's train wrote.");
        } catch (CharacterCodingException e) {
            throw damaged(name, "it is not UTF-8 text", null);
        } catch (NoSuchFileException e) {
            throw new OptshException("there is no file " + Texts.quoted(file.toString()), "Check the path.");
        } catch (IOException e) {
            throw new OptshException(
                    "cannot read " + name + ": " + Texts.printable(e.toString()),
                    "Check that it is a file, and that you may read it.");
        }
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
