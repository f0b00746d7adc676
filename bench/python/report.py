"""Markdown tables, printed a row at a time."""

import re
import statistics
import sys
from typing import Callable

from timing import Failed

failures: list[str] = []


def attempt(measure: Callable, *arguments):
    """What a measurement gives, or None after saying why it failed: one failure does not cost the other rows."""
    try:
        return measure(*arguments)
    except Failed as failure:
        if str(failure) not in failures:
            print(f"failed: {failure}", file=sys.stderr)
        failures.append(str(failure))
        return None


def ratio(a: float | None, b: float | None) -> float | None:
    return None if a is None or b is None else a / b


def shortfall(error: float, accuracy: float) -> str:
    return f" (reaches only {error:.0e})" if error > accuracy else ""


def cell(value) -> str:
    if isinstance(value, float):
        return f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"
    return "failed" if value is None else str(value)


class Table:
    """Rows are chosen by a pattern on "title: name". A column called "ratio" is summed up under the table."""

    def __init__(self, only: str, title: str, *columns: str):
        self.only, self.title, self.columns = only, title, columns
        self.rows: list[tuple] = []

    def add(self, name, measure: Callable[..., tuple], *arguments) -> None:
        if not re.search(self.only, f"{self.title}: {name}"):
            return
        if not self.rows:
            print(f"\n### {self.title}\n\n| | {' | '.join(self.columns)} |\n|{' --- |' * (len(self.columns) + 1)}")
        self.rows.append(attempt(measure, *arguments) or (None,) * len(self.columns))
        print(f"| {name} | {' | '.join(map(cell, self.rows[-1]))} |", flush=True)

    def __enter__(self) -> "Table":
        return self

    def __exit__(self, *_) -> None:
        if "ratio" in self.columns:
            ratios = [value for row in self.rows if (value := row[self.columns.index("ratio")]) is not None]
            if len(ratios) > 1:
                print(f"\nGeometric mean {statistics.geometric_mean(ratios):.2f}×, least {min(ratios):.2f}×, "
                      f"over {len(ratios)} of {len(self.rows)} rows.", flush=True)
