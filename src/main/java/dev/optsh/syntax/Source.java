package dev.optsh.syntax;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.OptshException.Place;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A script's text, with the name that messages give it. */
public record Source(String name, String text) {
    /** Reads a script in UTF-8. */
    public static Source read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        } catch (NoSuchFileException e) {
            throw new ScriptException(new OptshException(
                    "there is no script " + file,
                    "Check the path. To run statements, write `optsh -e 'print 1 + 1'`."));
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    public static Source read(String name, InputStream in) {
        try {
            // A character has at most three bytes, so this is enough for the parser to see that a script is too long.
            String text = new String(in.readNBytes(3 * Syntax.MAX_CHARACTERS + 1), StandardCharsets.UTF_8);
            return new Source(name, (text.startsWith("\uFEFF") ? text.substring(1) : text).replaceAll("\r\n?", "\n"));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static ScriptException unreadable(String name, IOException e) {
        String why = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
        return new ScriptException(
                new OptshException(name + " cannot be read: " + why, "Name a file of statements that you may read."));
    }

    /** What the paths in a script file are relative to. A pipe, as in {@code <(…)}, has the working directory. */
    public static Path folderOf(Path script) {
        Path folder = script.getParent();
        return folder == null || !Files.isRegularFile(script) || script.startsWith("/dev") ? Path.of("") : folder;
    }

    /** The line and column of the characters from {@code start} up to {@code end}. */
    public Place place(int start, int end) {
        int lineStart = text.lastIndexOf('\n', start - 1) + 1;
        int lineEnd = lineStart;
        while (lineEnd < text.length() && text.charAt(lineEnd) != '\n' && !text.startsWith("\r\n", lineEnd)) {
            lineEnd++;
        }
        int line = 1;
        for (int at = text.indexOf('\n'); at >= 0 && at < lineStart; at = text.indexOf('\n', at + 1)) {
            line++;
        }
        int length = Math.max(1, Math.min(end, lineEnd) - start);
        return new Place(name, line, start - lineStart + 1, length, text.substring(lineStart, lineEnd));
    }
}
