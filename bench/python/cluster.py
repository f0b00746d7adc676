"""The suite that races MLlib on two executor processes. Times are in seconds."""

import functools
import json
import os
import subprocess
from argparse import Namespace
from pathlib import Path

import product
from problems import Problem
from processes import text_file
from report import Table, shortfall
from timing import Failed

HOME = Path("target/spark").resolve()
CLASSES = Path("bench/target/spark").resolve()
CLASSPATH = f"{HOME}/jars/*:{HOME}/optsh-spark.jar:{CLASSES}"
LOSSES = ("logistic", "hinge")
ACCURACY = 1e-4


@functools.cache
def race(workload: str) -> dict[str, list]:
    subprocess.run(["./optsh", "--spark", "local", "-e", "built = true"], check=True)
    subprocess.run(["javac", "-proc:none", "-d", CLASSES, "-cp", CLASSPATH, "bench/spark/Race.java"], check=True)
    spark = {"SPARK_HOME": str(HOME), "SPARK_SCALA_VERSION": "2.13",
             "SPARK_LOCAL_IP": "127.0.0.1", "SPARK_LOCAL_HOSTNAME": "127.0.0.1"}
    command = ["java", "@src/spark/jvm.options", "-XX:+UseSerialGC", "-cp", CLASSPATH, "dev.optsh.spark.Race",
               product.load(text_file(workload)), str(Problem(workload, "hinge", "l2").strength)]
    done = subprocess.run(command, env=os.environ | spark, capture_output=True, text=True)
    if done.returncode != 0:
        raise Failed(done.stderr.strip()[:400])
    return dict(zip(LOSSES, map(json.loads, done.stdout.splitlines())))


def spark(options: Namespace) -> None:
    def row(workload: str, loss: str) -> tuple:
        mine, rounds, theirs, iterations, error = race(workload)[loss]
        return mine, rounds, theirs, theirs / mine, f"{iterations}{shortfall(error, ACCURACY)}"

    with Table(options.only, "On Spark, to 1e-4", "optsh", "rounds", "MLlib", "ratio", "its iterations") as table:
        for workload in options.workloads:
            for loss in LOSSES:
                table.add(f"{workload}: {loss} + l2", row, workload, loss)
