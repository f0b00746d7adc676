package dev.optsh.theory;

import java.util.Optional;

/** Of the theorems that fail, the one that met most conditions first. One that would bound the error is preferred. */
final class Nearest {
    private int met = -1;
    private String reason = "";

    void consider(Theorem theorem, Premises run, Unmet failure) {
        if (met < 0 || (theorem.boundsError() && run.met() > met)) {
            met = run.met();
            reason = theorem.name() + " comes nearest, but " + failure.reason();
        }
    }

    Optional<String> reason() {
        return met < 0 ? Optional.empty() : Optional.of(reason);
    }
}
