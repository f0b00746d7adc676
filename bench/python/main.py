"""Times optsh beside its peers and prints Markdown tables. A ratio is the peer's time over optsh's.

environment:
  OPTSH_BENCH_PEERS      the folder of a python3 with scikit-learn, pandas and vowpalwabbit (default: the PATH)
  OPTSH_BENCH_PUBLIC     the folder of a9a.gz, w8a.gz and news20.t.gz
  OPTSH_BENCH_FASHION    the folder of Fashion-MNIST (default: where Debian puts it)
  OPTSH_BENCH_DATA       where workloads and the peers' calibration are kept (default: bench/target/data)
  OPTSH_BENCH_CLASSPATH  classes to time in place of a new build, and
  OPTSH_BENCH_LAUNCHER   the command that starts them (default: ./optsh)
"""

import argparse
import sys

import cluster
import peers
import processes
import product
import report
import solving

SUITES = {"sgd": solving.sgd, "methods": solving.methods, "auto": solving.auto, "embedded": solving.embedded,
          "read": processes.read, "memory": processes.memory, "process": processes.whole, "spark": cluster.spark}


def main() -> None:
    parser = argparse.ArgumentParser("bench/run", description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suites", nargs="*", metavar="suite", help=f"{', '.join(SUITES)} (default: all)")
    parser.add_argument("--variant", choices=("other", "small"), help="other seeds and shapes, or a quick trial")
    parser.add_argument("--only", default="", metavar="REGEX", help='the rows whose "table title: row name" matches')
    parser.add_argument("--recorded", dest="retime", action="store_false",
                        help="while tuning, reuse the calibrated peers' times")
    options = parser.parse_args()
    if unknown := set(options.suites) - set(SUITES):
        parser.error(f"no suite is called {', '.join(unknown)}; choose from {', '.join(SUITES)}")
    options.ending = f"-{options.variant}" if options.variant else ""
    options.workloads = [name + options.ending for name in ("images", "tall", "text")]

    if not options.retime:
        print("The calibrated peers' times come from an earlier run.")
    try:
        for suite in options.suites or SUITES:
            SUITES[suite](options)
    finally:
        product.jvm.stop()
        peers.jvm.stop()
    sys.exit(f"{len(report.failures)} measurements failed" if report.failures else 0)


if __name__ == "__main__":
    main()
