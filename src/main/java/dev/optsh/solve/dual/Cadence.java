package dev.optsh.solve.dual;

/**
 * When dual coordinate descent retires rows, when it looks at all of them again, and when it is getting nowhere. It goes
 * by counts and gaps, never by the clock.
 */
final class Cadence {
    /** A resting row is retired this many mean violations from its kink. */
    private static final double REACH = 2;

    /** All rows are screened again when the active ones' gap has fallen to this share. */
    private static final double PROGRESS = 0.03;

    /** Or when the sweeps have visited this many times as many rows as there are. */
    private static final double PATIENCE = 3;

    /** Or at once while this share of them is active, as a pass on all cores costs far less than a sweep. */
    private static final double CROWD = 0.3;

    /** A screening that finds this many times the sweep's gap shows that rows were retired too soon. */
    private static final double SURPRISE = 3;

    private static final double MOST_CAUTION = 16;

    /** Caution falls by this factor at each screening without a surprise. */
    private static final double FORGETTING = 1.4;

    /** A screening is counted as visits to this share of the rows. */
    private static final double SCREENING = 0.25;

    /** The gap should fall to this share within so many sweeps. */
    private static final double GAIN = 0.7;

    private static final double WAIT = 8;

    /** A gap that does not halve in this many visits to each row, beyond ten times the work so far, never will. */
    private static final double HOPELESS = 1000;

    private final int rows;
    private double reach = Double.POSITIVE_INFINITY;
    private double caution = 1;
    private double visits;
    private long sweeps;
    private double sweptGap;
    private double dueAtGap;
    private double dueAtVisits;
    private double mark = Double.POSITIVE_INFINITY;
    private long sweepsAtMark;
    private double bestGap = Double.POSITIVE_INFINITY;
    private double visitsAtBest;

    Cadence(int rows) {
        this.rows = rows;
    }

    double reach() {
        return reach;
    }

    double visits() {
        return visits;
    }

    /** Notes a sweep that cost so many visits and left so many rows active, and says whether to screen. */
    boolean swept(Sweeper.Finding found, double cost, int active) {
        sweeps++;
        visits += cost;
        sweptGap = found.gap();
        reach = caution * REACH * found.violation();
        return sweptGap <= dueAtGap || visits >= dueAtVisits || active >= CROWD * rows;
    }

    /** Notes a screening, and the whole gap and its target there. */
    void screened(Sweeper.Finding found, double gap, double target) {
        visits += SCREENING * rows;
        caution = found.gap() > SURPRISE * sweptGap
                ? Math.min(MOST_CAUTION, 2 * caution)
                : Math.max(1, caution / FORGETTING);
        reach = Math.max(reach, caution * REACH * found.violation());
        dueAtGap = PROGRESS * gap < 3 * target ? Math.min(target, gap / 2) / 2 : PROGRESS * gap;
        dueAtVisits = visits + PATIENCE * rows / caution;
        if (gap < bestGap / 2) {
            bestGap = gap;
            visitsAtBest = visits;
        }
    }

    /** Whether the gap has failed to fall for a while. Each time that it says so, the wait starts again. */
    boolean stagnates(double gap) {
        boolean fell = gap < GAIN * mark;
        if (!fell && (double) (sweeps - sweepsAtMark) <= WAIT) {
            return false;
        }
        mark = gap;
        sweepsAtMark = sweeps;
        return !fell;
    }

    boolean isHopeless() {
        return visits > 10 * visitsAtBest + HOPELESS * rows;
    }
}
