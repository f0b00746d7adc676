package dev.optsh.solve.certificate;

/** How hard a {@link Certifier} tries. */
@FunctionalInterface
public interface Effort {
    /** For a run without a target, whose gap must cost little beside the run itself. */
    Effort MODEST = new Modest();

    /** The gap that the run is after at this objective, or 0. No more work is spent on a gap that is this small. */
    double enough(double objective);

    record Modest() implements Effort {
        @Override
        public double enough(double objective) {
            return 0;
        }
    }
}
