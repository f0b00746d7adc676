"""Finds a problem's fastest peer and that peer's loosest sufficient tolerance.

Each trial is kept on disk, so a search goes on where it was stopped, and a finished one runs nothing. Accuracy is
measured against the lowest objective at any point seen, which is never below the optimum: a doubt favours the peer.
"""

import json
import math
from typing import NamedTuple

import numpy as np

from peers import Solver
from problems import FOLDER, Problem
from report import shortfall
from timing import CAP, Failed, TooSlow

ACCURACY = 1e-6
TIGHTEST = 1e-10
LOOSEST = 10


class Choice(NamedTuple):
    solver: Solver
    tolerance: float
    seconds: float
    error: float

    def retimed(self) -> "Choice":
        return self._replace(seconds=self.solver.run(self.tolerance, 3 * self.seconds + 5)[0])

    @property
    def shortfall(self) -> str:
        return shortfall(self.error, ACCURACY)

    def __str__(self) -> str:
        return f"{self.solver.name}, tol {self.tolerance:g}{self.shortfall}"


class Calibration:
    def __init__(self, problem: Problem):
        self.problem = problem
        self.file = FOLDER / "calibration" / f"{problem.workload} {problem.text}{' path' * problem.path}.json"
        self.known = json.loads(self.file.read_text()) if self.file.exists() else {"lowest": None, "trials": {}}

    def witness(self, objectives: list[float]) -> None:
        """Takes note of the objectives at some point."""
        self.known["lowest"] = np.fmin(self.known["lowest"] or objectives, objectives).tolist()
        self.file.parent.mkdir(exist_ok=True)
        self.file.with_suffix(".part").write_text(json.dumps(self.known))
        self.file.with_suffix(".part").replace(self.file)

    def error(self, objectives: list[float]) -> float:
        return float(np.max(np.divide(objectives, self.known["lowest"]))) - 1

    def best(self, solvers: list[Solver], retime: bool) -> Choice:
        """The fastest of those that reach the accuracy, or else the one that comes nearest.

        A trial's time may be old or noisy, so every solver that was close is timed again.
        """
        choices = sorted(self.choices(solvers), key=lambda choice: (max(choice.error, ACCURACY), choice.seconds))
        leader, finalists = choices[0], {}
        for choice in choices:
            if choice is leader or (choice.error <= ACCURACY and choice.seconds < 2 * leader.seconds):
                finalists.setdefault(choice.solver.name, choice)
        return min(map(Choice.retimed, finalists.values()), key=lambda choice: choice.seconds) if retime else leader

    def choices(self, solvers: list[Solver]) -> list[Choice]:
        if self.known["lowest"] is None:
            self.trial(solvers[0], solvers[0].first_tolerance * 1e-4, CAP)
        while True:
            lowest, choices, cap = self.known["lowest"], [], CAP / 3
            for solver in solvers:
                choices += self.search(solver, cap)
                cap = min([cap] + [choice.seconds for choice in choices if choice.error <= ACCURACY])
            if not choices:
                raise Failed(f"no peer ends within {cap:g} s")
            if lowest == self.known["lowest"]:
                return choices

    def search(self, solver: Solver, cap: float) -> list[Choice]:
        """Tightens tenfold until it suffices, stalls or passes the cap, and then loosens by half a decade at a time."""
        found, tolerance = [], solver.first_tolerance
        while tolerance >= TIGHTEST and (choice := self.trial(solver, tolerance, cap)):
            before = found[-1].error if found else math.inf
            # The very same error is no stall: the solver only stopped at the same iterate.
            stalled = 0.9 * before < choice.error < 1e-3 and choice.error != before
            found.append(choice)
            if choice.error <= ACCURACY:
                break
            if stalled or choice.seconds > cap:
                return found
            tolerance /= 10
        while (tolerance := tolerance * math.sqrt(10)) <= LOOSEST and (choice := self.trial(solver, tolerance, cap)):
            found.append(choice)
            if choice.error > ACCURACY:
                break
        return found

    def trial(self, solver: Solver, tolerance: float, cap: float) -> Choice | None:
        tolerance = float(f"{tolerance:.2g}")
        key = f"{solver.name} at {tolerance:g}"
        trial = self.known["trials"].get(key)
        if trial is None or ("objectives" not in trial and trial["seconds"] < cap):
            # The margin covers noise, and a first run's imports and page faults.
            allowed = 1.2 * cap + 0.1
            try:
                seconds, point = solver.run(tolerance, allowed)
                trial = {"seconds": seconds, "objectives": self.problem.objectives(*point)}
            except TooSlow:
                trial = {"seconds": allowed}
            self.known["trials"][key] = trial
            if reached := trial.get("objectives", self.known["lowest"]):
                self.witness(reached)
        if "objectives" not in trial:
            return None
        return Choice(solver, tolerance, trial["seconds"], self.error(trial["objectives"]))
