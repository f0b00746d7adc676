"""The suites that start from a file or from a cold process. Times are in seconds."""

import math
import os
import pty
import re
import select
import shutil
import subprocess
import sys
import termios
import time
from argparse import Namespace
from pathlib import Path

import pandas
from sklearn.datasets import load_svmlight_file

import peers
import product
from calibration import Calibration
from problems import Problem, made, megabytes
from report import Table, attempt, ratio
from solving import PAIRS, sgd_text
from timing import Failed, fastest, forked, process, timed

STREAM_BYTES = 3e9
ONE_PASS = "minimize hinge + l2(0.00001) with sgd step 1/(0.00001*t) sample once"


def text_file(workload: str) -> Path:
    return made(workload + (".libsvm" if workload.startswith("text") else ".csv"))


def read(options: Namespace) -> None:
    def warm(workload: str) -> float:
        def once(name: str) -> tuple[float]:
            product.jvm.ask("run", "tall-tiny", "r = none")  # Lets go of the last rows.
            return (product.jvm.ask("eval", product.load(text_file(name))),)

        fastest(lambda: once(workload.split("-")[0] + "-small"))
        return fastest(lambda: once(workload), budget=2)[0]

    def reading(workload: str) -> tuple:
        file = text_file(workload)
        name, reader = ("pandas", pandas.read_csv) if file.suffix == ".csv" else ("scikit-learn", load_svmlight_file)
        mine, cold = attempt(warm, workload), attempt(lambda: product.script(product.load(file)).seconds)
        theirs = forked(lambda: len(reader(file)))[0]
        return file.stat().st_size / 1e6, mine, cold, theirs, ratio(theirs, mine), name

    with Table(options.only, "Reading a file", "MB", "optsh", "as a process", "peer", "ratio", "which") as table:
        for workload in options.workloads:
            table.add(workload, reading, workload)


def memory(options: Namespace) -> None:
    def peak(workload: str, statement: str, allowance: float) -> tuple:
        done = product.script(product.load(text_file(workload)), f"minimize {statement}")
        return done.seconds, megabytes(workload), done.peak_megabytes, allowance * megabytes(workload) + 200

    with Table(options.only, "Cold, from file to result", "seconds", "data, MB", "peak, MB", "goal, MB") as table:
        for workload in options.workloads:
            table.add(f"{workload}: sgd", peak, workload, sgd_text(Problem(workload, "hinge", "l2")), 1.5)
            for problem in (Problem(workload, *pair) for pair in PAIRS):
                table.add(problem, peak, workload, problem.text, 2.5)


def whole(options: Namespace) -> None:
    text = Problem("text" + options.ending, "hinge", "l2")

    def against(ours, theirs: float, which) -> tuple:
        mine = attempt(lambda: fastest(ours, budget=3)[0])
        return mine, theirs, ratio(theirs, mine), which

    def example() -> tuple:
        theirs = fastest(lambda: process(sys.executable, Path(__file__).with_name("svm_example.py")), budget=3)
        return against(lambda: process(*product.LAUNCHER, "examples/svm.opt"), theirs.seconds, "a scikit-learn script")

    def svm() -> tuple:
        choice = Calibration(text).best([peers.liblinear_train(text)], options.retime)
        statements = product.load(text_file(text.workload)), f"minimize {text.text}"
        return against(lambda: product.script(*statements), choice.seconds, choice)

    def one_pass() -> tuple:
        statements = product.load(text_file(text.workload), ", stream=true"), ONE_PASS
        return against(lambda: product.script(*statements), vowpal_wabbit(made(text.workload + ".vw")), "Vowpal Wabbit")

    def prompt() -> tuple:
        return against(lambda: converse(product.LAUNCHER), fastest(lambda: converse(["jshell"]), budget=3)[0], "jshell")

    def completion() -> tuple:
        _, _, first, _, second = converse(
            product.LAUNCHER, ("minimize logi", "logi"), ("\t", "stic"), (" with nest", "nest"), ("\t", "erov"))
        return 1000 * first, 1000 * second

    def stream() -> tuple:
        file = text_file(text.workload)
        copies = math.ceil(STREAM_BYTES / file.stat().st_size)
        with subprocess.Popen(["cat", *[file] * copies], stdout=subprocess.PIPE) as source:
            done = product.script(product.load(Path("-"), ', format="libsvm", stream=true'), ONE_PASS,
                                  stdin=source.stdout, env=os.environ | {"_JAVA_OPTIONS": "-Xmx128m"})
        return copies * file.stat().st_size / 1e9, done.seconds, done.peak_megabytes

    with Table(options.only, "Whole processes", "optsh", "peer", "times faster", "which") as table:
        table.add("the example", example)
        table.add("file to certified SVM", svm)
        table.add("file to one SGD pass", one_pass)
        table.add("the prompt", prompt)
    with Table(options.only, "In the shell", "first, ms", "second, ms") as table:
        table.add("completion", completion)
    with Table(options.only, "A stream in a 128 MB heap", "GB", "seconds", "peak, MB") as table:
        table.add("one SGD pass over a pipe", stream)


def vowpal_wabbit(file: Path) -> float:
    """One pass of plain hinge SGD. Where only the Python module is installed, Python's start is not counted."""
    program = ["vw"] if shutil.which("vw") else [sys.executable, "-m", "vowpalwabbit"]

    def seconds(data) -> float:
        return fastest(lambda: process(*program, "--quiet", "--sgd", "--loss_function", "hinge", "-d", data), budget=2)[0]

    return seconds(file) - (0 if program == ["vw"] else seconds(os.devnull))


def converse(command: list[str], *exchanges: tuple[str, str]) -> tuple[float, ...]:
    """Seconds until a shell on a terminal shows its prompt, and then from each typed text until its answer."""
    terminal, shell_side = pty.openpty()
    termios.tcsetwinsize(terminal, (40, 120))

    def wait_for(typed: str, answer: str) -> None:
        os.write(terminal, typed.encode())
        shown = b""
        while not re.search(answer.encode(), re.sub(rb"\x1b(\[[0-9;?]*[a-zA-Z]|[=>])", b"", shown)):
            if not select.select([terminal], [], [], 10)[0]:
                raise Failed(f"{command[0]} never showed {answer!r}")
            shown += os.read(terminal, 1 << 16)

    start = time.perf_counter()
    shell = subprocess.Popen(["setsid", "--ctty", *command], stdin=shell_side, stdout=shell_side, stderr=shell_side,
                             env=os.environ | {"TERM": "xterm"})
    try:
        wait_for("", r"\w> ")
        times = [time.perf_counter() - start]
        for exchange in exchanges:
            time.sleep(0.3)  # A typist's pause.
            times.append(timed(lambda: wait_for(*exchange))[0])
        return tuple(times)
    finally:
        shell.kill()
        shell.wait()
        os.close(terminal)
        os.close(shell_side)
