package dev.optsh.solve;

/** The point that stopping after so many steps would have returned. The array is never written. */
@SuppressWarnings("ArrayRecordComponent")
public record Snapshot(long steps, double seconds, double[] point) {}
