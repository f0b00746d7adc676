"""optsh's side: statement text in a warm JVM, and command lines."""

import contextlib
import os
import shlex
from pathlib import Path

import numpy as np

from calibration import ACCURACY, Calibration
from problems import Problem, made
from timing import Failed, Finished, Jvm, fastest, process

LAUNCHER = shlex.split(os.environ.get("OPTSH_BENCH_LAUNCHER", "./optsh"))
LOSSES = ("hinge", "squared_hinge", "logistic", "squared", "absolute", "huber(1)", "quantile(0.3)", "poisson")
LOOKALIKES = {"a9a": "w8a", "w8a": "a9a", "news20": "text-small"}
REHEARSALS, REHEARSAL_SECONDS = 3, 1.0
"""The least that a statement runs on other data before it is timed, so that the compiler has done with it."""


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


def solve(workload: str, expression: str) -> float:
    """The seconds that a result reports, each run on a new copy of the data. The last result stays in `r`."""

    def once() -> tuple[float]:
        jvm.ask("run", workload, f"r = {expression}")
        return (float(np.sum(jvm.ask("show", "r.seconds"))),)

    made(workload)
    other = LOOKALIKES.get(workload) or workload.split("-")[0] + "-small"
    made(other)
    rehearsed = []
    while len(rehearsed) < REHEARSALS or sum(rehearsed) < REHEARSAL_SECONDS:
        rehearsed.append(jvm.ask("run", other, f"r = {expression}"))
    return fastest(once)[0]


def certified(problem: Problem, calibration: Calibration) -> float:
    """Seconds for `minimize` with no method, or for `path`, whose answer numpy checks."""
    path = f"path({problem.text} on data, strengths={problem.strengths.tolist()})"
    seconds = solve(problem.workload, path if problem.path else f"minimize {problem.text}")
    objective, gap = (np.array(jvm.ask("show", field), float) for field in ("r.objective", "r.gap"))
    true = problem.objectives(jvm.ask("show", "r.w"), jvm.ask("show", "r.b") if problem.intercept else 0)
    if not np.allclose(objective, true, rtol=1e-9, atol=0):
        raise Failed(f"optsh reports the objective {objective} at a point where it is {true}")
    if not np.all(gap <= ACCURACY * objective):
        raise Failed(f"optsh stopped at the gap {gap}")
    calibration.witness(true)
    if calibration.error(objective - gap) > 1e-11:
        raise Failed(f"false gap: a peer found a point below {objective} - {gap}")
    return seconds


def load(file: Path, options: str = "") -> str:
    label = ', label="y"' if file.suffix == ".csv" else ""
    return f'data = load("{file}"{label}{options})'


def script(*statements: str, **options) -> Finished:
    return process(*LAUNCHER, "-e", "; ".join(statements), **options)
