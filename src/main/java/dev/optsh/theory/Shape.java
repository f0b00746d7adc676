package dev.optsh.theory;

import dev.optsh.plan.Schedule;

/** The schedules that theorems speak of, each up to a factor. */
enum Shape {
    CONSTANT("a constant"),
    ROOT("c/√t"),
    INVERSE("c/(lambda·t)"),
    SHIFTED("2c/(lambda·(t + 1))");

    /** Beyond this many terms, an integral gives a sum to eleven digits. */
    private static final int SUMMED = 1 << 16;

    private final String text;

    Shape(String text) {
        this.text = text;
    }

    String text() {
        return text;
    }

    /** The step at t is the factor over this. */
    double divisor(double t) {
        return switch (this) {
            case CONSTANT -> 1;
            case ROOT -> Math.sqrt(t);
            case INVERSE -> t;
            case SHIFTED -> t + 1;
        };
    }

    /** An upper bound on Σ 1/divisor(t) up to T: a convex term is at most its integral from t − ½ to t + ½. */
    double sum(long steps) {
        if (this == CONSTANT) {
            return (double) steps;
        }
        long summed = Math.min(steps, SUMMED);
        double sum = 0;
        for (long t = summed; t >= 1; t--) {
            sum += 1 / divisor((double) t);
        }
        double from = divisor((double) summed + 0.5);
        double to = divisor((double) steps + 0.5);
        return sum + (this == ROOT ? 2 * (to - from) : Math.log(to / from));
    }

    Scaled times(double factor) {
        return new Scaled(this, factor);
    }

    /** A schedule whose shape is known without a look at its values. */
    record Scaled(Shape shape, double factor) implements Schedule {
        @Override
        public double at(double t) {
            return factor / shape.divisor(t);
        }
    }
}
