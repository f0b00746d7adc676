package dev.optsh.spark;

import dev.optsh.data.file.FileNames;
import dev.optsh.data.file.RowText;
import dev.optsh.linalg.OptshException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Spliterators;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaRDD;

/** Files, folders and globs, on any file system that Hadoop knows. */
record Folders(Configuration hadoop) {
    private static final String WRITTEN_BY_SPARK = "_SUCCESS";

    /** The files that a path stands for, in order of name. As in Spark, empty ones and those named _… or .… do not count. */
    List<FileStatus> files(Path path) throws IOException {
        FileSystem system = path.getFileSystem(hadoop);
        FileStatus[] named = system.exists(path)
                ? new FileStatus[] {system.getFileStatus(path)}
                : system.globStatus(path, Folders::isVisible);
        List<FileStatus> files = new ArrayList<>();
        addFiles(Objects.requireNonNullElse(named, new FileStatus[0]), system, files);
        if (files.isEmpty()) {
            throw new OptshException(
                    "there is no file with rows at " + path,
                    "Name a file, a folder, or a pattern such as \"rows/*.csv\".");
        }
        return files;
    }

    private static void addFiles(FileStatus[] found, FileSystem system, List<FileStatus> files) throws IOException {
        Arrays.sort(found);
        for (FileStatus each : found) {
            if (each.isDirectory()) {
                addFiles(system.listStatus(each.getPath(), Folders::isVisible), system, files);
            } else if (each.getLen() > 0) {
                files.add(each);
            }
        }
    }

    private static boolean isVisible(Path path) {
        return !path.getName().startsWith("_") && !path.getName().startsWith(".");
    }

    /** Writes a folder with a file for each partition. What it replaces stands until the new one is whole. */
    void save(RowText text, Path target) throws IOException {
        FileSystem system = target.getFileSystem(hadoop);
        if (system.exists(target) && system.getFileStatus(target).isDirectory() && !holdsOnlyParts(system, target)) {
            throw new OptshException(target + " is a folder with other files in it", "Choose another name.");
        }
        if (FileNames.compressionOf(target.getName()) != null) {
            throw new OptshException(
                    "rows on a cluster are saved uncompressed", "End the name in .csv, .tsv or .libsvm.");
        }
        Path draft = new Path(target.getParent(), ".optsh-" + UUID.randomUUID());
        Path fresh = new Path(draft, "new");
        Path old = new Path(draft, "old");
        try {
            lines(text).saveAsTextFile(fresh.toString());
        } catch (Exception failure) {
            system.delete(draft, true);
            throw failure;
        }
        if ((system.exists(target) && !system.rename(target, old)) || !system.rename(fresh, target)) {
            throw new OptshException(
                    "cannot put the new rows at " + target, "They are in " + draft + ", and so are any old ones.");
        }
        system.delete(draft, true);
    }

    private static boolean holdsOnlyParts(FileSystem system, Path folder) throws IOException {
        return Stream.of(system.listStatus(folder))
                .map(file -> file.getPath().getName())
                .allMatch(name -> name.matches("part-\\d+|" + WRITTEN_BY_SPARK));
    }

    /** Hadoop ends each text with a line break of its own. */
    private static JavaRDD<String> lines(RowText text) {
        List<String> header = text.header().isEmpty() ? List.of() : List.of(text.header());
        RowText.Lines lines = text.lines();
        return ((SparkExamples) text.rows())
                .chunks()
                .map(lines::of)
                .mapPartitions(texts -> Stream.concat(
                                header.stream(),
                                StreamSupport.stream(Spliterators.spliteratorUnknownSize(texts, 0), false))
                        .iterator())
                .map(block -> block.substring(0, block.length() - 1));
    }
}
