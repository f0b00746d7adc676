"""The suites that time solvers inside a warm process. Times are in seconds."""

import functools
from argparse import Namespace

from sklearn.linear_model import SGDClassifier

import peers
import product
from calibration import ACCURACY, Calibration
from problems import Problem, made
from report import Table, attempt, cell, ratio
from timing import Failed, fastest, forked

PAIRS = (("hinge", "l2"), ("logistic", "l2"), ("squared", "l1"), ("logistic", "l1"))
SETTINGS = {"usual strength": {}, "intercept": {"intercept": True},
            "ten times stronger": {"factor": 10}, "ten times weaker": {"factor": 0.1}}
EPOCHS = 5
SMALL_SOLVES = 1000


def sgd_text(problem: Problem, average: bool = True, domain: str = "") -> str:
    point = "average" if average else "last"
    return f"{problem.text}{domain} with sgd step 1/({problem.strength:g}*t) {point} epochs {EPOCHS}"


def sgd(options: Namespace) -> None:
    @functools.cache
    def scikit_learn(problem: Problem, average: bool) -> float:
        model = SGDClassifier(alpha=problem.strength, max_iter=EPOCHS, tol=None, average=average, fit_intercept=False)
        X, y = problem.data
        return forked(lambda: model.fit(X, y).coef_)[0]

    def ours(problem: Problem, average: bool, domain: str = "") -> float:
        return product.solve(problem.workload, f"minimize {sgd_text(problem, average, domain)}")

    def against_scikit_learn(problem: Problem, average: bool, domain: str) -> tuple:
        mine, theirs = attempt(ours, problem, average, domain), scikit_learn(problem, average)
        return mine, theirs, ratio(theirs, mine)

    def against_tribuo(problem: Problem) -> tuple:
        peers.jvm.ask("tribuo", "text-small", EPOCHS)
        mine, theirs = attempt(ours, problem, False), peers.jvm.ask("tribuo", problem.workload, EPOCHS)
        return mine, theirs, ratio(theirs, mine)

    problems = [Problem(workload, "hinge", "l2") for workload in options.workloads]
    with Table(options.only, "Five epochs of hinge SGD", "optsh", "SGDClassifier", "ratio") as table:
        for problem in problems:
            for average in (True, False):
                for domain in ("", " over ball(10)"):
                    name = f"{problem.workload}, {'average' if average else 'last'}{domain}"
                    table.add(name, against_scikit_learn, problem, average, domain)
    with Table(options.only, "The same against Tribuo", "optsh", "Tribuo", "ratio") as table:
        for problem in problems:
            table.add(problem.workload, against_tribuo, problem)


def auto(options: Namespace) -> None:
    def race(problem: Problem, with_java: bool) -> tuple:
        calibration, solvers = Calibration(problem), peers.solvers(problem)
        mine = attempt(product.certified, problem, calibration)
        best = calibration.best(solvers, options.retime)
        java = [solver for solver in solvers if solver.name.startswith(peers.JAVA)]
        last = ("no solver",) if with_java else ()
        if with_java and java:
            own = best if best.solver in java else attempt(calibration.best, java, options.retime)
            last = (own and cell(own.seconds) + own.shortfall,)
            if own and own.error <= ACCURACY and own.seconds < best.seconds:
                best = own
        return mine, best.seconds, ratio(best.seconds, mine), best, *last

    def races(title: str, problems: list[Problem], with_java: bool = False) -> None:
        with Table(options.only, title, "optsh", "best peer", "ratio", "which", *[peers.JAVA] * with_java) as table:
            for problem in problems:
                table.add(problem, race, problem, with_java)

    for title, setting in SETTINGS.items():
        problems = [Problem(workload, *pair, **setting) for workload in options.workloads for pair in PAIRS]
        races(f"To 1e-6, {title}", problems, with_java=not setting)
    races("Public files", [Problem(workload, *pair) for workload in ("a9a", "w8a") for pair in PAIRS], with_java=True)
    races("Many classes", [Problem(workload, "softmax", "l2") for workload in ("fashion" + options.ending, "news20")])
    races("Lasso path", [Problem(workload, "squared", "l1", path=True) for workload in options.workloads])


def embedded(options: Namespace) -> None:
    def solves(problem: Problem) -> tuple:
        calibration = Calibration(problem)
        product.certified(problem, calibration)
        java = [solver for solver in peers.solvers(problem) if solver.name.startswith(peers.JAVA)]
        whole = solving = 0.0
        for _ in range(SMALL_SOLVES):
            whole += product.jvm.ask("run", problem.workload, f"r = minimize {problem.text}")
            solving += product.jvm.ask("show", "r.seconds")
        best = calibration.best(java, options.retime)
        theirs = SMALL_SOLVES * best.seconds
        return whole, cell(theirs) + best.shortfall, theirs / whole, (whole - solving) / SMALL_SOLVES * 1000

    columns = "optsh", peers.JAVA, "ratio", "ms a statement beyond its solve"
    with Table(options.only, "1,000 small embedded solves", *columns) as table:
        for loss, penalty in (("hinge", "l2"), ("logistic", "l2"), ("logistic", "l1")):
            problem = Problem("tall-tiny", loss, penalty, factor=10)
            table.add(problem, solves, problem)


# Each method with a short and a long run. Their difference leaves out the analysis and the certificate.
METHODS = {
    "gd": ("T=5", "T=65"), "nesterov": ("T=5", "T=65"), "heavyball(momentum=0.9)": ("T=5", "T=65"),
    "adagrad batch all": ("T=5", "T=65"), "adam batch all": ("T=5", "T=65"), "lbfgs": ("T=2", "T=10"),
    "newton": ("T=1", "T=3"),
    **{method: ("epochs 2", "epochs 5") for method in ("sgd", "adagrad batch 256", "adam batch 256", "svrg", "saga", "cd")},
}

OWN_LOSSES = {
    "a formula": "loss own(p, y) = max(0, 1 - y*p) given classification",
    "Java lambdas": "own = java_hinge",
}


def methods(options: Namespace) -> None:
    @functools.cache
    def bare_pass(workload: str) -> float:
        made(workload)
        return product.jvm.ask("pass", workload)

    def step(problem: Problem, method: str) -> tuple:
        def run(workload: str, length: str) -> tuple[float, float]:
            product.jvm.ask("run", workload, f"r = minimize {problem.text} with {method} {length}")
            seconds, steps = product.jvm.ask("show", "[r.seconds, r.steps]")
            return seconds, int(length.split()[1]) if length.startswith("epochs") else steps

        run(problem.workload.split("-")[0] + "-small", METHODS[method][1])
        (short, few), (long, many) = (
            fastest(lambda: run(problem.workload, length), budget=2, most=4) for length in METHODS[method])
        if many == few:
            raise Failed(f"{method} ends too soon on {problem} to be timed")
        each = (long - short) / (many - few)
        return 1000 * each, 1000 * bare_pass(problem.workload), each / bare_pass(problem.workload)

    def own(problem: Problem, definition: str) -> tuple:
        product.jvm.ask("eval", definition)
        text = f"minimize {sgd_text(problem)}"
        # In turns, so that a busy spell of the machine falls on both.
        turns = [[product.solve(problem.workload, text.replace("hinge", loss)) for loss in ("own", "hinge")] for _ in range(3)]
        mine, built_in = map(min, zip(*turns))
        return mine, built_in, mine / built_in

    with Table(options.only, "One step or epoch of logistic + l2", "ms", "bare pass, ms", "passes") as table:
        for workload in options.workloads:
            for method, (length, _) in METHODS.items():
                if method == "newton" and workload.startswith("text"):  # Its Hessian would take 20 GB.
                    continue
                name = f"{workload}: {method}, {'an epoch' if length.startswith('epochs') else 'a step'}"
                table.add(name, step, Problem(workload, "logistic", "l2"), method)
    with Table(options.only, "A user's hinge, five epochs of SGD", "own", "built in", "times as long") as table:
        for workload in options.workloads:
            for kind, definition in OWN_LOSSES.items():
                table.add(f"{workload}: {kind}", own, Problem(workload, "hinge", "l2"), definition)
