package dev.optsh.theory;

/** A constant that a problem lacks, or a condition that a run does not meet. The message is a clause that says why. */
final class Unmet extends Exception {
    private static final long serialVersionUID = 1;

    private final String reason;

    Unmet(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }

    static void unless(boolean holds, String reason) throws Unmet {
        if (!holds) {
            throw new Unmet(reason);
        }
    }
}
