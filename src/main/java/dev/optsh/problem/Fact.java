package dev.optsh.problem;

import java.io.Serializable;

/** A constant's value, with where it came from. One that rests on the user's word is {@code declared}. */
public record Fact(double value, String reason, boolean declared) implements Serializable {
    public static Fact derived(double value, String reason) {
        return new Fact(value, reason, false);
    }

    public static Fact given(double value) {
        return new Fact(value, "declared", true);
    }
}
