"""optsh's side: statement text in a warm JVM, and command lines."""

import contextlib
import os
import shlex
from pathlib import Path

from calibration import ACCURACY, Calibration
from problems import Problem, made
from timing import Failed, Finished, Jvm, fastest, process

LAUNCHER = shlex.split(os.environ.get("OPTSH_BENCH_LAUNCHER", "./optsh"))
LOSSES = ("hinge", "squared_hinge", "logistic", "squared", "absolute", "huber(1)", "quantile(0.3)", "poisson")


def warm_up(fresh: Jvm) -> None:
    """Runs every loss on other data, so that no call site is timed in a state that one loss alone would leave."""
    methods = ("sgd step 1/(lambda*t+10) average epochs 3", "gd step 0.1 T=5")
    statements = [f"{loss} + l2(0.001) with {method}" for loss in LOSSES for method in methods]
    statements += ["hinge + l2(0.001)", "logistic + l2(0.001)", "squared + l1(0.001)", "logistic + l1(0.001)"]
    for workload in ("images-small", "tall-small", "text-small"):
        for statement in statements:
            # A statement that fails here is reported by the row that needs it.
            with contextlib.suppress(Failed):
                fresh.ask("run", workload, f"r = minimize {statement}")


jvm = Jvm(warm_up)


def minimize(workload: str, statement: str) -> tuple[float, int]:
    """The result's seconds and steps, each run on a new copy of the data. The last result stays in `r`."""

    def once() -> tuple[float, int]:
        jvm.ask("run", workload, f"r = minimize {statement}")
        return tuple(jvm.ask("show", "[r.seconds, r.steps]"))

    made(workload)
    return fastest(once)


def certified(problem: Problem, calibration: Calibration) -> float:
    """Seconds for `minimize` with no method, whose answer numpy checks."""
    seconds, _ = minimize(problem.workload, problem.text)
    objective, gap = jvm.ask("show", "[r.objective, r.gap]")
    point = jvm.ask("show", "r.w"), jvm.ask("show", "r.b") if problem.intercept else 0
    [true] = problem.objectives(*point)
    if abs(objective - true) > 1e-9 * true:
        raise Failed(f"optsh reports the objective {objective} at a point where it is {true}")
    if gap > ACCURACY * objective:
        raise Failed(f"optsh stopped at the gap {gap}")
    calibration.witness([true])
    if calibration.error([objective - gap]) > 1e-11:
        raise Failed(f"false gap: a peer found a point below {objective} - {gap}")
    return seconds


def path(problem: Problem) -> float:
    statement = f"r = path({problem.loss} on data, {problem.penalty}, {problem.strengths.tolist()})"
    return fastest(lambda: (jvm.ask("run", problem.workload, statement),))[0]


def load(file: Path, options: str = "") -> str:
    label = ', label="y"' if file.suffix == ".csv" else ""
    return f'data = load("{file}"{label}{options})'


def script(*statements: str, **options) -> Finished:
    return process(*LAUNCHER, "-e", "; ".join(statements), **options)
