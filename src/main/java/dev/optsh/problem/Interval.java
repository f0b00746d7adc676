package dev.optsh.problem;

import java.io.Serializable;

/** The numbers from {@code low} to {@code high}, either of which may be infinite. */
public record Interval(double low, double high) implements Serializable {
    public static final Interval EVERYTHING = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    public static Interval between(double a, double b) {
        return new Interval(Math.min(a, b), Math.max(a, b));
    }

    public double clamp(double x) {
        return x < low ? low : x > high ? high : x;
    }

    public boolean contains(double x) {
        return low <= x && x <= high;
    }

    /** The largest absolute value in it. */
    public double magnitude() {
        return Math.max(Math.abs(low), Math.abs(high));
    }
}
