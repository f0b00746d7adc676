package dev.optsh.data.file;

import dev.optsh.data.Column;
import dev.optsh.data.Texts;
import java.util.Locale;
import java.util.Set;

/** How people and spreadsheets spell the cells of a table. */
final class Cells {
    /** What stands for a missing number, but would be a category among words. */
    private static final Set<String> MISSING_NUMBERS = Set.of("-", "--", "–", "—", ".", "none", "nil");

    /** A spreadsheet runs a cell that starts with one of these. */
    private static final String FORMULA_STARTS = "=+-@\t\r";

    private static final String GROUP_MARKS = " '’";

    private Cells() {}

    static boolean isMissingNumber(String cell) {
        return Column.isMissing(cell)
                || (cell.length() <= 4 && MISSING_NUMBERS.contains(cell.toLowerCase(Locale.ROOT)));
    }

    /** Text that a spreadsheet would run, behind the apostrophe that makes it show as text. */
    static String defuse(String cell) {
        return looksLikeFormula(cell) && Double.isNaN(Texts.number(cell)) ? "'" + cell : cell;
    }

    /** Undoes {@link #defuse}. */
    static String text(String cell) {
        return cell.startsWith("'") && looksLikeFormula(cell.substring(1)) ? cell.substring(1) : cell;
    }

    private static boolean looksLikeFormula(String cell) {
        int first = 0;
        while (first < cell.length() - 1 && cell.charAt(first) == ' ') {
            first++;
        }
        return !cell.isEmpty() && FORMULA_STARTS.indexOf(cell.charAt(first)) >= 0;
    }

    /**
     * The number that a tidy cell spells, which may be infinite, or else NaN. Thousands may be set apart, a currency
     * sign is ignored, brackets or a sign behind mean minus, and a per cent sign means hundredths.
     */
    static double number(String cell, char decimal) {
        String body = cell;
        boolean negative = body.length() > 2 && body.startsWith("(") && body.endsWith(")");
        body = withoutCurrency(negative ? Texts.tidy(body.substring(1, body.length() - 1)) : body);
        if (!negative && !body.isEmpty() && "+-−".indexOf(body.charAt(0)) >= 0) {
            negative = body.charAt(0) != '+';
            body = withoutCurrency(body.substring(1));
        }
        if (!negative && body.length() > 1 && body.endsWith("-")) {
            negative = true;
            body = body.substring(0, body.length() - 1);
        }
        boolean percent = body.endsWith("%");
        body = percent ? Texts.tidy(body.substring(0, body.length() - 1)) : body;
        double magnitude = isInfinity(body) ? Double.POSITIVE_INFINITY : magnitude(body, decimal, percent ? "e-2" : "");
        return negative ? -magnitude : magnitude;
    }

    /** The unit of a cell such as {@code 39.1 mm}; empty if it is no such cell. */
    static String unit(String cell) {
        int start = cell.length();
        while (start > 0 && cell.charAt(start - 1) != ' ' && !Character.isDigit(cell.charAt(start - 1))) {
            start--;
        }
        String amount = cell.substring(0, start);
        boolean apart = amount.endsWith(" ") || amount.contains(".") || amount.contains(",");
        return apart && isNumber(amount.trim()) ? cell.substring(start) : "";
    }

    /** Whether the cell is a number under either decimal mark. */
    static boolean isNumber(String cell) {
        return !Double.isNaN(number(cell, '.')) || !Double.isNaN(number(cell, ','));
    }

    private static boolean isInfinity(String body) {
        return body.equalsIgnoreCase("inf") || body.equalsIgnoreCase("infinity") || body.equals("∞");
    }

    private static String withoutCurrency(String body) {
        if (body.length() > 1 && isCurrency(body.charAt(0))) {
            return Texts.tidy(body.substring(1));
        }
        boolean after = body.length() > 1 && isCurrency(body.charAt(body.length() - 1));
        return after ? Texts.tidy(body.substring(0, body.length() - 1)) : body;
    }

    private static boolean isCurrency(char c) {
        return c == '$' || (c > '~' && Character.getType(c) == Character.CURRENCY_SYMBOL);
    }

    private static double magnitude(String body, char decimal, String exponent) {
        StringBuilder plain = new StringBuilder();
        int at = digitsEnd(body, 0);
        plain.append(body, 0, at);
        if (at >= 1 && at <= 3 && body.charAt(0) != '0') {
            // Lakhs and crores, as in 12,34,567, are groups of two before the last.
            int last = at;
            while (isGroup(body, last, 2, decimal) && body.charAt(last) == ',') {
                last += 3;
            }
            for (; isGroup(body, last, 3, decimal); last += 4) {
                plain.append(body.substring(at + 1, last + 4).replace(",", ""));
                at = last + 4;
            }
        }
        if (at < body.length() && body.charAt(at) == decimal) {
            int end = digitsEnd(body, at + 1);
            plain.append('.').append(body, at + 1, end);
            at = end;
        }
        if (plain.isEmpty() || (at < body.length() && !isExponent(body, at))) {
            return Double.NaN;
        }
        try {
            return Double.parseDouble(
                    plain.append(body, at, body.length()).append(exponent).toString());
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }

    /** Whether a mark that sets thousands apart stands there, before just so many digits. */
    private static boolean isGroup(String body, int at, int digits, char decimal) {
        return at < body.length()
                && (body.charAt(at) == (decimal == '.' ? ',' : '.') || GROUP_MARKS.indexOf(body.charAt(at)) >= 0)
                && digitsEnd(body, at + 1) == at + 1 + digits;
    }

    private static boolean isExponent(String body, int at) {
        int digits = body.startsWith("+", at + 1) || body.startsWith("-", at + 1) ? at + 2 : at + 1;
        return (body.charAt(at) | ' ') == 'e' && digits < body.length() && digitsEnd(body, digits) == body.length();
    }

    private static int digitsEnd(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
