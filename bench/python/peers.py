"""Every peer's solver for a problem, the likely winner first."""

import tempfile
from pathlib import Path
from typing import Callable, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import Lasso, LogisticRegression, lasso_path
from sklearn.svm import LinearSVC

from problems import Problem, made
from timing import CAP, Jvm, fastest, forked, process

ENDLESS = 1_000_000
JAVA = "liblinear-java"


def warm_up(fresh: Jvm) -> None:
    for kind in ("L2R_L1LOSS_SVC_DUAL", "L2R_LR", "L2R_LR_DUAL", "L1R_LR") * 2:
        fresh.ask("liblinear", "text-small", kind, 1, 0.01, -1)


jvm = Jvm(warm_up)


class Solver(NamedTuple):
    name: str
    first_tolerance: float
    run: Callable[[float, float], tuple]
    """From a tolerance and a cap in seconds to (seconds, (w, b))."""


def solvers(problem: Problem) -> list[Solver]:
    X, _ = problem.data
    narrow = X.shape[1] <= 1000
    if problem.loss == "squared":
        return [gram(problem)] * narrow + [lasso(problem, "cyclic"), lasso(problem, "random")]
    if problem.loss == "softmax":
        return [logistic(problem, name) for name in ("newton-cg", "lbfgs", "sag")]
    # LIBLINEAR penalises its intercept, the less the larger the constant column, which also slows it down.
    scales = (1, 3, 10, 30) if problem.intercept else (1,)
    if problem.loss == "hinge":
        return [svm(problem, scale) for scale in scales] + [
            java(problem, "L2R_L1LOSS_SVC_DUAL", 1, scale) for scale in scales[:3]]
    liblinear = [logistic(problem, "liblinear", intercept_scaling=scale) for scale in scales[::2]]
    if problem.penalty == "l1":
        return [*liblinear, java(problem, "L1R_LR", 0.01), logistic(problem, "saga")]
    names = ["newton-cholesky"] * (X.shape[1] <= 300) + ["lbfgs", "newton-cg", "sag"]
    dual = [logistic(problem, "liblinear", dual=True, intercept_scaling=scale) for scale in scales[:2]]
    return [*(logistic(problem, name) for name in names), *dual, liblinear[-1],
            java(problem, "L2R_LR", 0.01), java(problem, "L2R_LR_DUAL", 1)]


def estimator(problem: Problem, name: str, first_tolerance: float, kind: type, **settings) -> Solver:
    def fit(tolerance: float) -> tuple:
        model = kind(tol=tolerance, max_iter=ENDLESS, fit_intercept=problem.intercept, random_state=0, **settings)
        model.fit(*problem.data)
        return model.coef_, model.intercept_

    name += scaled(settings.get("intercept_scaling", 1))
    return Solver(name, first_tolerance, lambda tolerance, cap: forked(lambda: fit(tolerance), cap))


def scaled(scale: float) -> str:
    return "" if scale == 1 else f", bias {scale}"


def svm(problem: Problem, scale: float) -> Solver:
    return estimator(problem, "LIBLINEAR dual", 0.1, LinearSVC, loss="hinge", C=problem.cost, intercept_scaling=scale)


def logistic(problem: Problem, name: str, **settings) -> Solver:
    dual = settings.get("dual", False)
    first_tolerance = 1 if dual else 0.01 if name in ("liblinear", "sag", "saga") else 1e-4
    return estimator(problem, name.replace("liblinear", "LIBLINEAR") + " dual" * dual, first_tolerance, LogisticRegression,
                     solver=name, C=problem.cost, l1_ratio=int(problem.penalty == "l1"), **settings)


def lasso(problem: Problem, order: str) -> Solver:
    if not problem.path:
        return estimator(problem, f"CD {order}", 0.01, Lasso, alpha=problem.strength, selection=order)

    def fit(tolerance: float) -> tuple:
        return lasso_path(*problem.data, alphas=problem.strengths, precompute=False, tol=tolerance, max_iter=ENDLESS,
                          selection=order, random_state=0)[1].T, 0

    return Solver(f"CD {order}", 0.01, lambda tolerance, cap: forked(lambda: fit(tolerance), cap))


def gram(problem: Problem) -> Solver:
    """scikit-learn's descent on the Gram matrix, spared the copies and checks of the rows that Lasso would make."""

    def fit(tolerance: float) -> tuple:
        X, y = problem.data
        X = X.toarray() if sparse.issparse(X) else X
        n = len(y)
        means, level = (np.ones(n) @ X / n, y.mean()) if problem.intercept else (np.zeros(X.shape[1]), 0)
        w = lasso_path(X, y - level, alphas=problem.strengths, precompute=X.T @ X - n * np.outer(means, means),
                       Xy=(y - level) @ X, check_input=False, copy_X=False, tol=tolerance, max_iter=ENDLESS)[1].T
        return w, level - w @ means

    return Solver("CD on the Gram matrix", 0.01, lambda tolerance, cap: forked(lambda: fit(tolerance), cap))


def java(problem: Problem, kind: str, first_tolerance: float, scale: float = 1) -> Solver:
    def ask(tolerance: float, cap: float) -> list:
        return jvm.ask("liblinear", problem.workload, kind, problem.cost, tolerance,
                       scale if problem.intercept else -1, cap=cap)

    def run(tolerance: float, cap: float) -> tuple:
        ask(1e9, CAP)  # Converts the rows, outside the cap.
        seconds, w = fastest(lambda: ask(tolerance, cap + 0.3))
        return seconds, ((w[:-1], w[-1] * scale) if problem.intercept else (w, 0))

    return Solver(f"{JAVA} {kind}{scaled(scale)}", first_tolerance, run)


def liblinear_train(problem: Problem) -> Solver:
    """LIBLINEAR's own program, from the text file to a model of hinge + l2."""

    def run(tolerance: float, _cap: float) -> tuple:
        with tempfile.TemporaryDirectory() as folder:
            model = Path(folder, "model")
            done = process("liblinear-train", "-q", "-s", 3, "-c", problem.cost, "-e", tolerance,
                           made(problem.workload + ".libsvm"), model)
            header, weights = model.read_text().split("\nw\n")
        w = np.array(weights.split(), float) * (1 if "label 1 " in header else -1)
        return done.seconds, (np.pad(w, (0, problem.data[0].shape[1] - len(w))), 0)

    return Solver("liblinear-train", 0.1, run)
