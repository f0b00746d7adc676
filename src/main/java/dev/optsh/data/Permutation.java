package dev.optsh.data;

import java.io.Serializable;

/** A seeded shuffle of 0 … size − 1 that needs no memory, so that every chunk can work out its own part of it. */
record Permutation(long size, long seed) implements Serializable {
    /** Far more than large sizes need: a network over two or three bits mixes slowly. */
    private static final int ROUNDS = 8;

    /** A Feistel network over the next power of four, repeated until it lands within the size. */
    long apply(long index) {
        int half = Math.max(2, (65 - Long.numberOfLeadingZeros(size - 1)) / 2);
        long mask = (1L << half) - 1;
        long x = index;
        do {
            long left = x >>> half;
            long right = x & mask;
            for (int round = 0; round < ROUNDS; round++) {
                long mixed = (left + mix(seed + right * ROUNDS + round)) & mask;
                left = right;
                right = mixed;
            }
            x = left << half | right;
        } while (x >= size);
        return x;
    }

    /** SplitMix64's finalizer: every bit of the result depends on every bit of x. */
    static long mix(long x) {
        long z = x + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
