package dev.optsh.model;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Monitor;
import dev.optsh.plan.Plan;
import dev.optsh.solve.Status;
import java.util.Optional;

/** Solves the plans of a sweep on some rows, each from the solution before it. */
final class Walk {
    @FunctionalInterface
    interface Visitor {
        /** The model is absent if the run diverged. */
        void visit(int plan, Outcome outcome, Optional<Model> model);
    }

    /** Passes on a wish to stop, but not the notes and progress of each of many runs. */
    private record Quiet(Monitor monitor) implements Monitor {
        @Override
        public boolean cancelled() {
            return monitor.cancelled();
        }
    }

    private Walk() {}

    static void along(Sweep sweep, Dataset rows, Monitor monitor, Visitor visitor) {
        Monitor quiet = new Quiet(monitor);
        boolean warm = sweep.variesStrength() && sweep.plans().stream().allMatch(Walk::mayStartAnywhere);
        Optional<StandIn> standIn = warm ? StandIn.of(sweep, rows) : Optional.empty();
        double[] strengths = sweep.strengths();
        boolean lasso = sweep.penalty().equals("l1");
        Forecast forecast = new Forecast();
        double[] point = null;
        for (int k : sweep.order()) {
            Plan written = sweep.plans().get(k).solving(sweep.problem(k).on(rows));
            Plan plan = warm && point != null ? written.from(lasso ? forecast.at(strengths[k]) : point) : written;
            Optional<Outcome> proven = Optional.empty();
            if (standIn.isPresent()) {
                Result rehearsal = standIn.get().solve(plan, quiet);
                proven = standIn.get().proven(rehearsal);
                point = rehearsal.startFor(plan.problem());
                plan = rehearsal.status() == Status.CONVERGED ? written.from(point) : plan;
            }
            Outcome outcome;
            if (proven.isPresent() && point != null) {
                outcome = proven.get();
            } else {
                Attempt attempt = Attempt.of(plan, quiet);
                outcome = Outcome.of(attempt.result(), attempt.miss());
                point = attempt.result().startFor(plan.problem());
            }
            if (outcome.status() == Status.INTERRUPTED) {
                throw new OptshException(
                        "interrupted before every problem was solved", "Try fewer strengths or folds, or fewer rows.");
            }
            point = outcome.status() == Status.DIVERGED ? null : point;
            if (point != null) {
                forecast.record(strengths[k], point);
            }
            visitor.visit(k, outcome, Optional.ofNullable(point).map(found -> Model.of(written, rows, found, outcome)));
        }
    }

    /** A run with a budget returns a point that depends on its start, so it must start as written. */
    private static boolean mayStartAnywhere(Plan plan) {
        boolean runsToTarget = plan.stopping().hasTarget()
                || plan.method() == null
                || !plan.method().samplesRows();
        return runsToTarget && !plan.stopping().hasBudget() && plan.sampling() == null && plan.start() == null;
    }
}
