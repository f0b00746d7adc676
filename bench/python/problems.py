"""The workloads as numpy sees them, and the problems on them, with an objective that owes nothing to optsh."""

import functools
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse, special
from sklearn.datasets import load_svmlight_file
from sklearn.preprocessing import normalize

from timing import Failed, Jvm

FOLDER = Path(os.environ["OPTSH_BENCH_DATA"])
PUBLIC = {"a9a": "a9a.gz", "w8a": "w8a.gz", "news20": "news20.t.gz"}
PATH_POINTS = 50


def made(name: str) -> Path:
    """The folder of a workload's arrays, or a text file of it, made if need be."""
    path = FOLDER / name
    if not path.exists():
        if name in PUBLIC:
            convert(name, path)
        else:
            maker = Jvm()
            maker.ask("make", name)
            maker.stop()
    return path


def convert(name: str, folder: Path) -> None:
    source = Path(os.environ.get("OPTSH_BENCH_PUBLIC", ""), PUBLIC[name])
    if not source.exists():
        raise Failed(f"set OPTSH_BENCH_PUBLIC to a folder that holds {PUBLIC[name]}")
    X, y = load_svmlight_file(source)
    if name == "news20":
        X = normalize(X)
    partial = folder.with_suffix(".part")
    partial.mkdir(parents=True, exist_ok=True)
    (partial / "shape").write_text("%d %d" % X.shape)
    y.astype("<f8").tofile(partial / "labels")
    X.data.astype("<f8").tofile(partial / "values")
    X.indptr.astype("<i4").tofile(partial / "starts")
    X.indices.astype("<i4").tofile(partial / "indices")
    partial.rename(folder)


@functools.lru_cache(maxsize=3)
def load(name: str) -> tuple:
    folder = made(name)
    shape = tuple(map(int, (folder / "shape").read_text().split()))
    values, y = np.fromfile(folder / "values", "<f8"), np.fromfile(folder / "labels", "<f8")
    if not (folder / "starts").exists():
        return values.reshape(shape), y
    rows = values, np.fromfile(folder / "indices", "<i4"), np.fromfile(folder / "starts", "<i4")
    return sparse.csr_matrix(rows, shape), y


def megabytes(name: str) -> float:
    return sum(file.stat().st_size for file in made(name).iterdir()) / 1e6


@dataclass(frozen=True)
class Problem:
    """A loss and a penalty on a workload, at a multiple of the usual strength or along a path that ends there."""

    workload: str
    loss: str
    penalty: str
    factor: float = 1
    intercept: bool = False
    path: bool = False

    @property
    def data(self) -> tuple:
        return load(self.workload)

    @functools.cached_property
    def strength(self) -> float:
        if self.penalty == "l2":
            return self.factor * (1e-5 if self.workload.startswith("text") else 1e-4)
        X, y = self.data
        zeroing = np.abs(X.T @ y).max() / len(y) / (2 if self.loss == "logistic" else 1)
        return float(f"{self.factor * zeroing / 100:.6g}")

    @property
    def strengths(self) -> np.ndarray:
        return self.strength * (np.geomspace(100, 1, PATH_POINTS) if self.path else np.ones(1))

    @property
    def cost(self) -> float:
        """The C of LIBLINEAR and scikit-learn."""
        return 1 / (len(self.data[1]) * self.strength)

    @property
    def text(self) -> str:
        return f"{self.loss} + {self.penalty}({self.strength:.6g})" + " intercept" * self.intercept

    def __str__(self) -> str:
        return f"{self.workload}: {self.loss} + {self.penalty}" + " path" * self.path

    def objectives(self, w, b) -> list[float]:
        """The objective at each strength. w has a row for each class, or for each point of a path."""
        X, y = self.data
        w = np.atleast_2d(w)
        w = w if w.shape[1] == X.shape[1] else w.T
        p, y = X @ w.T + np.ravel(b), y[:, None]
        sizes = np.abs(w).sum(axis=1) if self.penalty == "l1" else (w * w).sum(axis=1) / 2
        if self.loss == "softmax":
            losses, sizes = special.logsumexp(p, axis=1) - p[y == np.unique(y)], sizes.sum()
        elif self.loss == "logistic":
            losses = np.logaddexp(0, -y * p)
        else:
            losses = np.maximum(0, 1 - y * p) if self.loss == "hinge" else (p - y) ** 2 / 2
        return (losses.mean(axis=0) + self.strengths * sizes).tolist()
