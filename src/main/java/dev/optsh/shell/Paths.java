package dev.optsh.shell;

import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Paths as they are typed at the prompt. */
final class Paths {
    private Paths() {}

    /** With or without quotes, and with {@code ~/} for the home folder. */
    static Path typed(String text) {
        String path = text.replaceAll("^([\"'])(.*)\\1$", "$2");
        try {
            return path.startsWith("~/") ? Path.of(System.getProperty("user.home"), path.substring(2)) : Path.of(path);
        } catch (InvalidPathException e) {
            throw new OptshException("`" + path + "` cannot be a path: " + e.getReason(), "Remove the character.");
        }
    }

    /** The files that start so. Hidden ones are left out until their dot is typed. */
    static List<Suggestion> startingWith(String typed, String afterFile) {
        String folder = typed.substring(0, typed.lastIndexOf('/') + 1);
        String start = typed.substring(folder.length());
        try (Stream<Path> files = Files.list(typed(folder))) {
            return files.filter(file -> file.getFileName().toString().startsWith(start))
                    .filter(file ->
                            !start.isEmpty() || !file.getFileName().toString().startsWith("."))
                    .filter(file -> file.toString().chars().noneMatch(Character::isISOControl))
                    .map(file -> {
                        boolean opens = Files.isDirectory(file);
                        String name = file.getFileName() + (opens ? "/" : "");
                        return new Suggestion(folder + name + (opens ? "" : afterFile), name, "");
                    })
                    .toList();
        } catch (IOException | UncheckedIOException | OptshException noSuchFolder) {
            return List.of();
        }
    }
}
