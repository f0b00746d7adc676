package dev.optsh.data;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Parallel;
import java.util.Arrays;
import java.util.List;

/** Two parts of a data set, chosen at random with the class shares kept. Both carry transforms fitted to the first. */
public record Split(Dataset train, Dataset test) {
    /** Gives the training part a {@code share} of the rows, rounded to the nearest. */
    public static Split of(Dataset data, double share, long seed) {
        if (!(share > 0 && share < 1)) {
            throw new OptshException(
                    "the training share must lie between 0 and 1, not " + Numbers.exact(share),
                    "Write split(data, 0.8) to train on four rows in five.");
        }
        Deal deal = deal(data, seed);
        long size = Math.round(share * (double) data.n());
        if (size == 0 || size == data.n()) {
            throw new OptshException(
                    "a share of " + Numbers.exact(share) + " of " + Texts.counted(data.n(), "row")
                            + " leaves one part empty",
                    "Choose a share nearer 0.5, or use more rows.");
        }
        double exact = (double) size / (double) data.n();
        return of(
                data,
                deal,
                ticket -> Math.round(exact * (double) (ticket + 1)) > Math.round(exact * (double) ticket),
                seed);
    }

    /** Holds out one of {@code folds} equal parts, counted from 0. One seed's folds hold out every row once. */
    public static Split fold(Dataset data, int fold, int folds, long seed) {
        Deal deal = deal(data, seed);
        if (folds < 2 || folds > data.n()) {
            throw new OptshException(
                    Texts.counted(data.n(), "row") + " cannot be cut into " + Texts.counted(folds, "fold"),
                    "Use at least 2 folds, and no more than there are rows.");
        }
        return of(data, deal, ticket -> ticket % folds != fold, seed);
    }

    private static Deal deal(Dataset data, long seed) {
        Source source = data.source();
        Labels labels = source.labels();
        return labels.hasClasses()
                ? new Deal(source.rows(), labels.classes().size(), labels.indexer(labels, data.name()), seed)
                : new Deal(source.rows(), 1, y -> 0, seed);
    }

    private static Split of(Dataset data, Deal deal, Deal.Choice training, long seed) {
        Dataset train = part(data, "training part", deal, training, seed).refit();
        Dataset test = part(data, "test part", deal, ticket -> !training.test(ticket), seed);
        return new Split(train, test.heldOutFrom(train));
    }

    private static Dataset part(Dataset data, String role, Deal deal, Deal.Choice choice, long seed) {
        String name = data.name() + ", " + role;
        Examples rows = data.source().rows();
        if (!(rows instanceof MemoryExamples memory)) {
            return data.with(name, rows.map(rows.columns(), chunk -> chunk.select(deal.rows(chunk, choice))));
        }
        List<Chunk> chunks = memory.chunks();
        List<int[]> chosen = Parallel.map(chunks.size(), c -> deal.rows(chunks.get(c), choice));
        int[] inOrder = new int[memory.size()];
        int count = 0;
        for (int c = 0; c < chunks.size(); c++) {
            for (int row : chosen.get(c)) {
                inOrder[count++] = (int) chunks.get(c).firstRow() + row;
            }
        }
        Permutation shuffle = new Permutation(count, Permutation.mix(~seed));
        int[] shuffled = new int[count];
        Arrays.setAll(shuffled, i -> inOrder[(int) shuffle.apply(i)]);
        return data.select(name, shuffled);
    }
}
