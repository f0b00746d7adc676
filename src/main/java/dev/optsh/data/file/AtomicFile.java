package dev.optsh.data.file;

import dev.optsh.linalg.OptshException;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.compress.compressors.CompressorStreamFactory;

/** Writes a file whole or not at all: until the new content is on the disk, the old file stands. */
public final class AtomicFile {
    /** Writes a file's bytes. It may close the stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /** A link is written through, an old file's permissions are kept, and .gz, .bz2 or .xz compresses. */
    public static void write(Path file, Content content) {
        try {
            if (Files.isDirectory(file)) {
                throw new OptshException(file + " is a folder", "Name a file in it.");
            }
            if (!Files.exists(file) || Files.isRegularFile(file)) {
                replace(file, content);
                return;
            }
            // A pipe or a device has no old content, and must not be replaced by a file.
            try (OutputStream out = Files.newOutputStream(file)) {
                fill(out, file, content);
            }
        } catch (IOException failure) {
            throw unwritable(file, failure);
        } catch (UncheckedIOException failure) {
            throw unwritable(file, Objects.requireNonNull(failure.getCause()));
        }
    }

    private static void replace(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file;
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = Files.createFile(target.resolveSibling(
                ".optsh-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp"));
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                fill(out, file, content);
                out.getFD().sync();
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Leaves {@code out} open. */
    private static void fill(OutputStream out, Path file, Content content) throws IOException {
        OutputStream buffered = new BufferedOutputStream(out, 1 << 16) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
        String compression = FileNames.compressionOf(file.toString());
        try (OutputStream sink = compression == null
                ? buffered
                : new CompressorStreamFactory().createCompressorOutputStream(compression, buffered)) {
            content.writeTo(sink);
        }
    }

    private static OptshException unwritable(Path file, Throwable failure) {
        if (failure instanceof NoSuchFileException) {
            return new OptshException("cannot write " + file + ": its folder does not exist", "Make the folder first.");
        }
        if (failure instanceof AccessDeniedException) {
            return new OptshException(
                    "cannot write " + file + ": permission denied", "Choose a file and folder that you may write.");
        }
        String cause = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return new OptshException(
                "cannot write " + file + ": " + cause,
                "Check the name, and the room on the disk. An old file is as it was.");
    }
}
