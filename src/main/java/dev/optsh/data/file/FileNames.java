package dev.optsh.data.file;

import dev.optsh.data.Texts;
import dev.optsh.data.file.LoadOptions.FileFormat;
import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds files by name, and reads what their endings say, in any letter case. */
public final class FileNames {
    private FileNames() {}

    /** The file, or the only one in its folder whose name differs just in letter case. */
    public static Path existing(Path file) {
        if (Files.isDirectory(file)) {
            throw new OptshException(file + " is a folder", "Name a file in it.");
        }
        if (Files.exists(file)) {
            return file;
        }
        String name = String.valueOf(file.getFileName());
        Path folder = Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
        String[] siblings = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        Arrays.sort(siblings);
        List<String> same = new ArrayList<>();
        List<String> near = new ArrayList<>();
        for (String sibling : siblings) {
            if (sibling.equalsIgnoreCase(name)) {
                same.add(sibling);
            }
            if (sibling.regionMatches(true, 0, name, 0, Math.min(2, name.length()))) {
                near.add(sibling);
            }
        }
        if (same.size() == 1) {
            return file.resolveSibling(same.get(0));
        }
        throw new OptshException(
                "there is no file " + Texts.printable(file.toString()),
                near.isEmpty()
                        ? "Check the name: it was looked for in " + folder
                                + (Files.exists(folder) ? "." : ", which does not exist.")
                        : "Did you mean " + (near.size() > 1 ? "one of " : "") + Texts.listed(near) + "?");
    }

    /** The name's last ending in lower case and without its point, such as {@code gz}; empty if it has none. */
    public static String ending(String name) {
        int point = name.lastIndexOf('.');
        return point < 0 ? "" : name.substring(point + 1).toLowerCase(Locale.ROOT);
    }

    /** The library's name for the compression that the ending stands for. */
    public static @Nullable String compressionOf(String name) {
        return switch (ending(name)) {
            case "gz", "xz" -> ending(name);
            case "bz2" -> "bzip2";
            default -> null;
        };
    }

    /** The ending that tells the format: the one before that of any compression. */
    public static String formatEnding(String name) {
        return ending(compressionOf(name) == null ? name : name.substring(0, name.lastIndexOf('.')));
    }

    static @Nullable FileFormat formatOf(String name) {
        return switch (formatEnding(name)) {
            case "csv", "tsv" -> FileFormat.CSV;
            case "libsvm", "svm", "svmlight" -> FileFormat.LIBSVM;
            default -> null;
        };
    }

    static Input open(Path file, @Nullable String encoding) {
        String name = Texts.printable(String.valueOf(file.getFileName()));
        try {
            long size = Files.isRegularFile(file) ? Files.size(file) : 0;
            return new Input(name, Files.newInputStream(file), size, encoding);
        } catch (IOException failure) {
            throw new OptshException("cannot open " + name, "Check that the file is there, and that you may read it.");
        }
    }

    static OptshException interrupted(String name) {
        return new OptshException("interrupted while working on " + name, "Nothing was changed: run it again.");
    }
}
