package dev.optsh.spark;

import dev.optsh.data.Dataset;
import dev.optsh.data.file.FileNames;
import dev.optsh.data.file.LoadOptions;
import dev.optsh.data.file.RowText;
import dev.optsh.lang.Call;
import dev.optsh.lang.Catalogue;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import dev.optsh.lang.Value;
import dev.optsh.lang.library.Load;
import dev.optsh.model.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.SparkSession;

/** {@code load} and {@code save} for rows on a cluster: {@code Optsh.create().add(new SparkLibrary(() -> spark))}. */
public final class SparkLibrary implements Library {
    private final Supplier<SparkSession> spark;

    /** The session is asked for when rows are loaded, and is never closed here. */
    public SparkLibrary(Supplier<SparkSession> spark) {
        this.spark = spark;
    }

    @Override
    public List<Entry> entries() {
        Catalogue local = new Catalogue();
        Entry load = local.find("load").orElseThrow();
        Entry save = local.find("save").orElseThrow();
        return List.of(
                load.withBody(call -> isModel(call) ? load.body().apply(call) : load(call)),
                save.withBody(call ->
                        isSpread(call.value("x")) ? save(call) : save.body().apply(call)));
    }

    private static boolean isUrl(String path) {
        return path.matches("[a-zA-Z][\\w+.-]+:/.*");
    }

    private static boolean isModel(Call call) {
        java.nio.file.Path file = call.context().resolve(call.string("path"));
        return Files.isRegularFile(file) && !isParquet(file.toString()) && ModelFiles.isModel(file);
    }

    private static boolean isParquet(String name) {
        return FileNames.ending(name).equals("parquet");
    }

    private static boolean isSpread(Value value) {
        return value instanceof Value.Data data && data.dataset().source().rows() instanceof SparkExamples;
    }

    private static Path path(Call call, java.nio.file.Path local) {
        String written = call.string("path");
        return isUrl(written)
                ? new Path(written)
                : new Path("file", null, local.toAbsolutePath().normalize().toString());
    }

    private Value load(Call call) {
        if (call.bool("stream") || call.string("path").equals("-")) {
            throw call.get("path")
                    .error(
                            "a cluster reads files into its memory, and no stream or pipe",
                            "Name a file, folder or pattern without stream=true, or run without --spark.");
        }
        Path path = path(call, call.context().resolve(call.string("path")));
        LoadOptions options = Load.options(call);
        return Load.noted(Jobs.run(() -> load(path, options)), call);
    }

    private Dataset load(Path path, LoadOptions options) throws IOException {
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark.get().sparkContext());
        List<FileStatus> files = new Folders(context.hadoopConfiguration()).files(path);
        return isParquet(files.get(0).getPath().getName())
                ? SparkData.of(path.getName(), spark.get().read().parquet(path.toString()), options)
                : TextFiles.load(context, path.getName(), files, options);
    }

    private Value save(Call call) {
        Path target = path(call, call.context().resolveForWriting(call.string("path")));
        if (call.has("format")
                || call.has("columns")
                || List.of("json", "svg", "png", "parquet").contains(FileNames.ending(target.getName()))) {
            throw call.get("path")
                    .error(
                            "rows on a cluster are saved as CSV or LIBSVM, under their own column names",
                            "End the name in .csv, .tsv or .libsvm, and leave out format= and columns=.");
        }
        RowText text = RowText.of(call.dataset("x"), target.getName());
        text.notes().forEach(call.context()::note);
        return Jobs.run(() -> {
            new Folders(spark.get().sparkContext().hadoopConfiguration()).save(text, target);
            return Value.none();
        });
    }
}
