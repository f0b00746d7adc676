package dev.optsh.data.file;

/**
 * The arithmetic of short decimals, which nearly all numbers in files are. A parser works them out as it looks for their
 * end, and leaves any other number to the library.
 */
final class Decimals {
    /** So many digits make an exact double, and so does each of the powers; their quotient is then rounded just once. */
    static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private static final long[] WHOLE_POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000};
    private static final long ZEROS = 0x3030303030303030L;

    private Decimals() {}

    /** 1 if the character is the mark, else 0. Like the sign below it takes no branch, which random signs would mispredict. */
    static int is(char mark, int character) {
        return (((mark ^ character) & 0xFFFF) - 1) >>> 31;
    }

    /** The digits with so many of them after the point; {@code sign} is 1 for minus, else 0. */
    static double value(long digits, int decimals, long sign) {
        return Double.longBitsToDouble(
                Double.doubleToRawLongBits((double) digits / POWERS_OF_TEN[decimals]) | sign << 63);
    }

    /** How many of eight little-endian bytes are digits before the first that is not, up to seven. */
    static int leadingDigits(long bytes) {
        long offsets = bytes ^ ZEROS;
        long pastNine = ((offsets + 0x7676767676767676L) | offsets) & 0x8080808080808080L;
        return Long.numberOfTrailingZeros(pastNine | Long.MIN_VALUE) >>> 3;
    }

    /** The number that {@code digits} and then the first {@code count} bytes spell: by pairs, by fours, then all eight. */
    static long append(long digits, long bytes, int count) {
        long x = (bytes ^ ZEROS) << (56 - 8 * count) << 8;
        x = (x * 10 + (x >>> 8)) & 0x00FF00FF00FF00FFL;
        x = (x * 100 + (x >>> 16)) & 0x0000FFFF0000FFFFL;
        return digits * WHOLE_POWERS[count] + ((x * 10_000 + (x >>> 32)) & 0xFFFFFFFFL);
    }
}
