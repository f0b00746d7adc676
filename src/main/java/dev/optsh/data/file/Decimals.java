package dev.optsh.data.file;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Reads the plain decimals of a piece. Nearly all numbers in files are short, and those are worked out while their end is
 * sought; any other is left to the library.
 */
final class Decimals {
    /** So many digits make an exact double, and so does each of the powers; their quotient is then rounded just once. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private static final long[] WHOLE_POWERS = {1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000};
    private static final long ZEROS = 0x3030303030303030L;

    private final byte[] text;
    private final ByteBuffer words;
    private final char mark;
    private int end;

    Decimals(Piece piece, char mark) {
        this.text = piece.bytes;
        this.words = piece.words();
        this.mark = mark;
    }

    /** Where the number last read ends. */
    int end() {
        return end;
    }

    /** The decimal that starts there, with its sign and exponent, whatever follows it; NaN if there is none. */
    double read(int start) {
        int minus = is('-', text[start]);
        int p = start + (minus | is('+', text[start]));
        int firstDigit = p;
        long digits = 0;
        for (int digit; (digit = text[p] - '0') >= 0 && digit <= 9; p++) {
            digits = 10 * digits + digit;
        }
        int count = p - firstDigit;
        int decimals = 0;
        if (text[p] == mark) {
            int point = ++p;
            long bytes = words.getLong(point);
            p += leadingDigits(bytes);
            digits = append(digits, bytes, p - point);
            for (int digit; (digit = text[p] - '0') >= 0 && digit <= 9; p++) {
                digits = 10 * digits + digit;
            }
            decimals = p - point;
            count += decimals;
        }
        end = p;
        if (count == 0) {
            return Double.NaN;
        }
        return count > EXACT_DIGITS || (text[p] | ' ') == 'e' ? readLong(start) : value(digits, decimals, minus);
    }

    /** Takes in any exponent. */
    private double readLong(int start) {
        int exponent = end + 1 + (is('-', text[end + 1]) | is('+', text[end + 1]));
        if ((text[end] | ' ') == 'e') {
            for (int p = exponent; text[p] >= '0' && text[p] <= '9'; p++) {
                end = p + 1;
            }
        }
        return mark == '.'
                ? JavaDoubleParser.parseDouble(text, start, end - start)
                : JavaDoubleParser.parseDouble(
                        new String(text, start, end - start, StandardCharsets.ISO_8859_1).replace(mark, '.'));
    }

    /** 1 if the character is the mark, else 0. Like the sign below it takes no branch, which random signs would mispredict. */
    private static int is(char mark, int character) {
        return (((mark ^ character) & 0xFFFF) - 1) >>> 31;
    }

    /** The digits with so many of them after the point; {@code sign} is 1 for minus, else 0. */
    private static double value(long digits, int decimals, long sign) {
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
