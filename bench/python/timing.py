"""Ways to run something under a clock: in a JVM, in a forked Python, or as a whole process."""

import json
import multiprocessing
import os
import select
import signal
import subprocess
import tempfile
import time
import warnings
from typing import Callable, NamedTuple

CAP = 90.0
"""Seconds after which any one run is given up."""

JAVA = ["java", "-XX:+UseSerialGC", "-XX:+UseTransparentHugePages", "-XX:MaxRAMPercentage=35",
        "--add-exports", "java.base/jdk.internal.module=ALL-UNNAMED"]


class Failed(Exception):
    """A run that gave no time, or a wrong answer."""


class TooSlow(Failed):
    """A run that was stopped at its cap."""


def fastest(run: Callable[[], tuple], budget: float = 1.5, most: int = 50) -> tuple:
    """Repeats a run, whose result starts with its seconds, until they add up to the budget. Every side is timed so."""
    results = [run()]
    while len(results) < most and sum(result[0] for result in results) < budget:
        results.append(run())
    return min(results, key=lambda result: result[0])


def timed(job: Callable) -> tuple:
    start = time.perf_counter()
    result = job()
    return time.perf_counter() - start, result


def forked(job: Callable, cap: float = CAP) -> tuple:
    """The seconds and result of a job, run in a copy of this process because native code cannot be interrupted."""
    reader, writer = multiprocessing.Pipe(duplex=False)

    def once() -> tuple:
        signal.setitimer(signal.ITIMER_REAL, cap)
        return timed(job)

    def child() -> None:
        warnings.simplefilter("ignore")
        result = fastest(once)
        signal.setitimer(signal.ITIMER_REAL, 0)
        writer.send(result)

    copy = multiprocessing.get_context("fork").Process(target=child)
    copy.start()
    writer.close()
    try:
        return reader.recv()
    except EOFError:
        copy.join()
        raise (TooSlow(f"over {cap:.3g} s") if copy.exitcode == -signal.SIGALRM else Failed("the peer crashed"))
    finally:
        copy.join()


class Jvm:
    """A dev.optsh.bench.Worker, started and warmed on first use, and again after a run that had to be stopped."""

    def __init__(self, warm_up: Callable[["Jvm"], None] = lambda jvm: None):
        self.warm_up = warm_up
        self.process: subprocess.Popen | None = None

    def ask(self, *words, cap: float = CAP):
        if self.process is None:
            command = [*JAVA, "-cp", os.environ["OPTSH_BENCH_CLASSPATH"], "dev.optsh.bench.Worker"]
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            self.warm_up(self)
        print(*words, sep="\t", file=self.process.stdin, flush=True)
        if not select.select([self.process.stdout], [], [], cap)[0]:
            self.stop()
            raise TooSlow(f"over {cap:.3g} s")
        line = self.process.stdout.readline().strip()
        if not line:
            self.stop()
            raise Failed("the JVM ended")
        if line.startswith("error: "):
            raise Failed(line.removeprefix("error: "))
        try:
            return json.loads(line)
        except ValueError:
            return line

    def stop(self) -> None:
        if self.process is not None:
            self.process.kill()
            self.process.wait()
            self.process = None


class Finished(NamedTuple):
    seconds: float
    peak_megabytes: float
    output: str


def process(*command, **options) -> Finished:
    """Runs a whole process. GNU time gives the peak, since a child of this large process would inherit its peak."""
    with tempfile.NamedTemporaryFile("r") as peak:
        measured = ["time", "-f", "%M", "-o", peak.name, "timeout", str(CAP), *map(str, command)]
        seconds, done = timed(lambda: subprocess.run(measured, capture_output=True, text=True, **options))
        if done.returncode == 124:
            raise TooSlow(f"over {CAP:.3g} s")
        if done.returncode != 0:
            raise Failed(done.stderr.strip()[-400:])
        return Finished(seconds, int(peak.read()) * 1024 / 1e6, done.stdout)
