package dev.optsh.lang;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Says each note once. Those of a solve follow its report, unless the solve keeps the user waiting. */
final class Notes {
    private static final long PATIENCE_NANOS = 1_000_000_000;

    private final Output output;
    private final Set<String> held = new LinkedHashSet<>();
    private final Set<String> said = new HashSet<>();
    private volatile boolean holding;
    private volatile long heldSince;

    Notes(Output output) {
        this.output = output;
    }

    synchronized void hold(List<String> notes) {
        if (held.addAll(notes) && !holding) {
            heldSince = System.nanoTime();
            holding = true;
        }
    }

    void flushIfOverdue() {
        if (holding && System.nanoTime() - heldSince > PATIENCE_NANOS) {
            flush();
        }
    }

    synchronized void flush() {
        for (String note : held) {
            say(note);
        }
        held.clear();
        holding = false;
    }

    synchronized void say(String note) {
        if (said.add(note)) {
            output.note(Display.defuse(note));
        }
    }

    /** Lets a new statement say again what an earlier one said. The rounds of a loop are one statement. */
    synchronized void forget() {
        said.clear();
    }
}
