package dev.optsh.syntax;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Guesses which known word a mistyped one was meant to be. */
public final class Spelling {
    private Spelling() {}

    /** The first of the nearest candidates, if it is within a third of the word's length. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        String nearest = null;
        int least = Math.min(3, word.length() / 3) + 1;
        for (String candidate : candidates) {
            if (!candidate.equals(word) && Math.abs(candidate.length() - word.length()) < least) {
                int distance = distance(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    nearest = candidate;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** A cure that offers the nearest choice, or else lists them all after {@code introduction}. */
    public static String choose(String word, Collection<String> choices, String introduction) {
        Optional<String> nearest = nearest(word, choices);
        return nearest.isPresent()
                ? "Did you mean `" + nearest.get() + "`?"
                : introduction + " " + String.join(", ", choices) + ".";
    }

    /** The fewest insertions, deletions, replacements and swaps of neighbours that turn one into the other. */
    private static int distance(String a, String b) {
        if (Math.max(a.length(), b.length()) > 100) {
            return Integer.MAX_VALUE;
        }
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
