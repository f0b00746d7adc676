package dev.optsh.bench;

import dev.optsh.data.Chunk;
import dev.optsh.data.Dataset;
import dev.optsh.data.MemoryExamples;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The benchmark's data, made on first use and kept in the folder that {@code OPTSH_BENCH_DATA} names.
 *
 * <p>A workload is {@code images}, {@code tall} or {@code text}, labelled ±1, or {@code fashion}, the images in their ten
 * classes. The ending {@code -other} gives another seed, shape and labelling, and {@code -small} a few thousand rows.
 */
public final class Workloads {
    private Workloads() {}

    /** Where a workload's arrays are, or a text file such as {@code tall.csv}. */
    static Path path(String name) {
        return name.contains(".") ? file(name) : raw(name);
    }

    /** A new copy of the workload, which shares nothing with an earlier one. */
    public static Dataset load(String name) {
        try {
            return RawRows.read(name, raw(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A workload as text: its name and {@code .csv} (the label is {@code y}), {@code .libsvm} or {@code .vw}. */
    public static Path file(String name) {
        String[] parts = name.split("\\.");
        return cached(name, path -> writeText(load(parts[0]), parts[1], path));
    }

    /** The usual strength of {@code l2}. */
    public static double l2(String name) {
        return name.startsWith("text") ? 1e-5 : 1e-4;
    }

    /** The least strength of {@code l1} that makes w = 0 under {@code squared}; under {@code logistic} it is half that. */
    public static double l1Max(Dataset data) {
        double[] sum = data.numeric().sum(data.d(), (into, chunk) -> chunk.x().addRows(chunk.y(), into, 0));
        return Arrays.stream(sum).map(Math::abs).max().orElseThrow() / data.n();
    }

    static List<Chunk> chunks(Dataset data) {
        return ((MemoryExamples) data.numeric()).chunks();
    }

    private static Path raw(String name) {
        return cached(name, path -> generate(name).write(path));
    }

    private static RawRows generate(String name) throws IOException {
        return switch (name) {
            case "images" -> Generators.images("train", 60_000, c -> c < 5 ? 1 : -1);
            case "images-other" -> Generators.images("train", 45_000, c -> c % 3 == 0 ? 1 : -1);
            case "images-small" -> Generators.images("t10k", 3_000, c -> c % 2 == 0 ? 1 : -1);
            case "fashion" -> Generators.images("train", 60_000, c -> c);
            case "fashion-other" -> Generators.images("train", 45_000, c -> c % 7);
            case "fashion-small" -> Generators.images("t10k", 2_000, c -> c);
            case "tall" -> Generators.tall(500_000, 54, 1);
            case "tall-other" -> Generators.tall(330_000, 91, 2);
            case "tall-small" -> Generators.tall(20_000, 45, 3);
            case "tall-tiny" -> Generators.tall(300, 20, 4);
            case "text" -> Generators.text(300_000, 50_000, 93, 1);
            case "text-other" -> Generators.text(170_000, 120_000, 150, 2);
            case "text-small" -> Generators.text(10_000, 8_000, 70, 3);
            default -> throw new IllegalArgumentException("There is no workload called " + name);
        };
    }

    private interface Maker {
        void make(Path path) throws IOException;
    }

    private static Path cached(String name, Maker maker) {
        Path folder = Path.of(System.getenv().getOrDefault("OPTSH_BENCH_DATA", "bench/target/data"));
        Path path = folder.resolve(name).toAbsolutePath();
        if (!Files.exists(path)) {
            try {
                Path partial = Files.createDirectories(folder)
                        .resolve(name + ".part" + ProcessHandle.current().pid());
                maker.make(partial);
                Files.move(partial, path);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return path;
    }

    private static void writeText(Dataset data, String format, Path path) throws IOException {
        boolean csv = format.equals("csv");
        try (Writer out = Files.newBufferedWriter(path)) {
            if (csv) {
                out.write(IntStream.range(0, data.d())
                        .mapToObj(j -> ",x" + j)
                        .collect(Collectors.joining("", "y", "\n")));
            }
            for (Chunk chunk : chunks(data)) {
                StringBuilder text = new StringBuilder();
                for (int i = 0; i < chunk.rows(); i++) {
                    text.append((int) chunk.y()[i]).append(format.equals("vw") ? " |" : "");
                    chunk.x().forEach(i, (column, value) -> {
                        if (csv) {
                            appendDecimal(text.append(','), value);
                        } else if (value != 0) {
                            appendDecimal(text.append(' ').append(column + 1).append(':'), value);
                        }
                    });
                    text.append('\n');
                }
                out.append(text);
            }
        }
    }

    private static void appendDecimal(StringBuilder text, double value) {
        long unit = (long) Generators.UNIT;
        long digits = Math.round(Math.abs(value) * unit);
        text.append(value < 0 ? "-" : "").append(digits / unit);
        if (digits % unit != 0) {
            int point = text.length();
            // The added unit keeps the fraction's leading zeros, and its 1 becomes the point.
            text.append(unit + digits % unit).setCharAt(point, '.');
        }
    }
}
