"""Measuring the `crashbot` command from outside, alone or beside another release."""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

# A small process starts the command, because a child's peak memory begins at its parent's.
_MEASURE = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
seconds = time.perf_counter() - start
print(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


class Run(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    output: str


def options() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument(
        "--issues", type=Path, metavar="FILE", help="real issues, as `triage --jsonl` reads them"
    )
    parser.add_argument("--beside", metavar="COMMAND", help="another crashbot to compare with")
    return parser


def commands(beside: str | None) -> dict[str, list[str]]:
    ours = {"this": [sys.executable, "-m", "bot"]}
    return ours | {"beside": shlex.split(beside)} if beside else ours


def measure(*command: str | Path, stdin: str = "") -> Run:
    done = subprocess.run(
        [sys.executable, "-c", _MEASURE, *command],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        sys.exit(f"{shlex.join(map(str, command))} failed:\n{done.stderr}")
    seconds, cpu, peak = map(float, done.stderr.split()[-3:])
    return Run(seconds, cpu, peak / (1e6 if sys.platform == "darwin" else 1e3), done.stdout)
