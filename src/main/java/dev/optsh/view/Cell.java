package dev.optsh.view;

import dev.optsh.linalg.Numbers;
import java.util.OptionalDouble;

/** One entry of a {@link Table}. It is shown briefly, and saved exactly. */
public sealed interface Cell {
    Cell EMPTY = new Empty();

    String shown();

    /** For a file. */
    String exact();

    record Words(String text) implements Cell {
        @Override
        public String shown() {
            return Text.shortened(Text.safe(text), 60);
        }

        @Override
        public String exact() {
            return text;
        }
    }

    record Quantity(double value, String shown) implements Cell {
        @Override
        public String exact() {
            return Numbers.exact(value);
        }
    }

    record Empty() implements Cell {
        @Override
        public String shown() {
            return "–";
        }

        @Override
        public String exact() {
            return "";
        }
    }

    static Cell text(String text) {
        return new Words(text);
    }

    /** Shown to three digits. */
    static Cell number(double value) {
        return number(value, 3);
    }

    static Cell number(double value, int digits) {
        return Double.isNaN(value) ? EMPTY : new Quantity(value, Numbers.rounded(value, digits));
    }

    /** An upper bound, shown rounded up. */
    static Cell bound(OptionalDouble bound) {
        return bound.isEmpty() ? EMPTY : new Quantity(bound.getAsDouble(), Numbers.atMost(bound.getAsDouble()));
    }

    static Cell count(long n) {
        return new Quantity((double) n, Numbers.count(n));
    }
}
