package dev.optsh.problem;

import java.io.Serializable;

/** A verdict on convexity, with its reason. One that rests on the user's word is {@code declared}. */
public record Convexity(Verdict verdict, String reason, boolean declared) implements Serializable {
    /** From weakest to strongest. */
    public enum Verdict {
        NOT_CONVEX,
        UNKNOWN,
        CONVEX,
        STRICTLY_CONVEX,
        STRONGLY_CONVEX
    }

    public Convexity(Verdict verdict, String reason) {
        this(verdict, reason, false);
    }

    public static Convexity convex(String reason) {
        return new Convexity(Verdict.CONVEX, reason);
    }

    public boolean isConvex() {
        return verdict.compareTo(Verdict.CONVEX) >= 0;
    }
}
