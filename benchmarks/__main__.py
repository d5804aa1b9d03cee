"""Runs the named benchmarks, or all of them, each in a process of its own."""

import argparse
import subprocess
import sys

from benchmarks.commands import options

NAMES = ("triage", "attachments", "screenshots", "service", "history", "faults")

parser = argparse.ArgumentParser("scripts/benchmark", description=__doc__, parents=[options()])
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
given = parser.parse_intermixed_args()
if unknown := set(given.names) - set(NAMES):
    parser.error(f"no benchmark is named {', '.join(unknown)}; choose from {', '.join(NAMES)}")
flags = [f"--{name}={value}" for name in ("issues", "beside") if (value := getattr(given, name))]
failed = False
for name in given.names or NAMES:
    print(f"\n== {name}", flush=True)
    own = flags if name in ("triage", "attachments", "history") else []
    failed |= subprocess.call([sys.executable, "-u", "-m", f"benchmarks.{name}", *own]) != 0
sys.exit(failed)
