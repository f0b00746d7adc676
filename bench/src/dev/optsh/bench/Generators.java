package dev.optsh.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Makes the workloads' rows. Every value has seven decimals, so that a text file holds exactly the same data. */
final class Generators {
    static final int DECIMALS = 7;
    static final double UNIT = Math.pow(10, DECIMALS);

    private static final int PIXELS = 28 * 28;
    private static final int TOPICS = 40;

    private Generators() {}

    /** The first n pictures of a part of Fashion-MNIST (Xiao, Rasul and Vollgraf), as rows of length 1. */
    static RawRows images(String part, int n, IntUnaryOperator labelOfClass) throws IOException {
        byte[] pixels = idx(part + "-images-idx3-ubyte.gz", 16);
        byte[] classes = idx(part + "-labels-idx1-ubyte.gz", 8);
        double[] values = new double[n * PIXELS];
        Arrays.setAll(values, k -> pixels[k] & 0xff);
        double[] labels = new double[n];
        for (int i = 0; i < n; i++) {
            normalize(values, i * PIXELS, (i + 1) * PIXELS);
            labels[i] = labelOfClass.applyAsInt(classes[i]);
        }
        return new RawRows(PIXELS, labels, values);
    }

    private static byte[] idx(String file, int headerBytes) throws IOException {
        String folder = System.getenv().getOrDefault("OPTSH_BENCH_FASHION", "/usr/share/datasets/fashion-mnist");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(Path.of(folder, file)), 1 << 16)) {
            in.skipNBytes(headerBytes);
            return in.readAllBytes();
        }
    }

    /** Like covtype: neighbouring columns correlate, scales and means differ, and a line gets a fifth of the labels wrong. */
    static RawRows tall(int n, int d, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double correlation = 0.8;
        double[] scale = new double[d];
        double[] mean = new double[d];
        double[] truth = new double[d];
        for (int j = 0; j < d; j++) {
            scale[j] = Math.exp(0.5 * random.nextGaussian()) / Math.sqrt(2 * d);
            mean[j] = random.nextDouble();
            truth[j] = random.nextGaussian();
        }
        double[] values = new double[n * d];
        double[] scores = new double[n];
        for (int i = 0; i < n; i++) {
            double z = random.nextGaussian();
            for (int j = 0; j < d; j++) {
                z = correlation * z + Math.sqrt(1 - correlation * correlation) * random.nextGaussian();
                values[i * d + j] = round(scale[j] * (z + mean[j]));
                scores[i] += truth[j] * values[i * d + j];
            }
        }
        return new RawRows(d, noisyLabels(scores, 0.75, random), values);
    }

    /** Like rcv1: documents of uneven length on a few topics, Zipf's law for the words, tf-idf, rows of length 1. */
    static RawRows text(int n, int d, int meanWords, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Integer> shuffled = IntStream.range(0, d).boxed().collect(Collectors.toList());
        Collections.shuffle(shuffled, new Random(seed));
        int[] columnOfRank = shuffled.stream().mapToInt(j -> j).toArray();
        int[] topicRank = random.ints(TOPICS, 0, d / 5).toArray();
        int[] starts = new int[n + 1];
        int[] indices = new int[(int) (1.2 * n * meanWords)];
        double[] values = new double[indices.length];
        int[] documents = new int[d];
        for (int i = 0, k = 0; i < n; starts[++i] = k) {
            int topic = topicRank[random.nextInt(TOPICS)];
            int[] words = new int[1 + (int) (meanWords * Math.exp(0.6 * random.nextGaussian() - 0.18))];
            Arrays.setAll(words, w -> columnOfRank[(zipf(d, random) + (random.nextInt(4) == 0 ? topic : 0)) % d]);
            Arrays.sort(words);
            for (int w = 0; w < words.length; w++) {
                if (w == 0 || words[w] != words[w - 1]) {
                    indices[k++] = words[w];
                    documents[words[w]]++;
                }
                values[k - 1]++;
            }
        }
        double[] idf = Arrays.stream(documents)
                .mapToDouble(m -> Math.log((n + 1.0) / m))
                .toArray();
        double[] truth = new double[d];
        // As in news, the common words carry most of the signal.
        Arrays.setAll(truth, j -> random.nextInt(3) == 0 ? random.nextGaussian() * Math.pow(documents[j], 0.75) : 0);
        double[] scores = new double[n];
        for (int i = 0; i < n; i++) {
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                values[k] = (1 + Math.log(values[k])) * idf[indices[k]];
            }
            normalize(values, starts[i], starts[i + 1]);
            for (int k = starts[i]; k < starts[i + 1]; k++) {
                scores[i] += truth[indices[k]] * values[k];
            }
        }
        double[] labels = noisyLabels(scores, 0.2, random);
        return new RawRows(d, labels, Arrays.copyOf(values, starts[n]), starts, Arrays.copyOf(indices, starts[n]));
    }

    /** A rank below d, with probability near 1/(rank + 3). */
    private static int zipf(int d, SplittableRandom random) {
        return (int) (3 * Math.exp(random.nextDouble() * Math.log(d / 3.0 + 1)) - 3);
    }

    /** ±1 by the side of their mean on which the scores fall, after noise of the given share of their spread. */
    private static double[] noisyLabels(double[] scores, double noise, SplittableRandom random) {
        double mean = Arrays.stream(scores).average().orElseThrow();
        double spread = Math.sqrt(Arrays.stream(scores)
                .map(s -> (s - mean) * (s - mean))
                .average()
                .orElseThrow());
        return Arrays.stream(scores)
                .map(s -> s + noise * spread * random.nextGaussian() > mean ? 1 : -1)
                .toArray();
    }

    private static void normalize(double[] values, int from, int to) {
        double squares = 0;
        for (int k = from; k < to; k++) {
            squares += values[k] * values[k];
        }
        double norm = Math.sqrt(squares);
        for (int k = from; k < to; k++) {
            values[k] = round(values[k] / norm);
        }
    }

    private static double round(double value) {
        return Math.round(value * UNIT) / UNIT;
    }
}
