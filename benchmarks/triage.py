"""Triage of real issues and of one, from cold, and against more rules and more text."""

import re
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.commands import Run, commands, measure, options
from benchmarks.issues import realistic_mix
from bot import Config, Issue, load_config, triage
from bot.core.read.lines import remembered_line
from bot.core.read.marks import marks_of
from bot.rules.ruleset import BUILT_IN_MEMORY, Ruleset

SMALL_BYTES = 25_000
SHAPES: dict[str, Callable[[int], str]] = {
    "log lines": lambda n: f"INFO step {n} loss 0.{n}\n",
    "one huge line": lambda n: f"step {n} Error: ok ",
    "one huge word": lambda n: "Error",
    "one match repeated": lambda n: "Segmentation fault (core dumped)\n",
    "unlike matches": lambda n: f"KeyError: 'key{n}'\n",
    "a long chain": lambda n: f"Caused by: a.b.Step{n}Exception: {n}\n\tat a.B.c(B.java:{n})\n",
    "many blocks": lambda n: f"I get this:\n```\nValueError: bad {n}\n```\n",
    "nested quotes": lambda n: "> " * (n % 50) + "it crashes\n",
    "quote marks": lambda n: ">",
    "backticks": lambda n: "`" * (n % 7) + " ",
    "digits": lambda n: str(n),
    "versions": lambda n: f"python 3.{n % 13}.{n} cuda 11.{n % 9} RTX 3090\n",
    "open brackets": lambda n: "[(<!-- ![",
    "Chinese prose": lambda n: f"第{n}步报错，程序崩溃了。",
}


def _cpu_seconds(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's best round. They take turns, so that a busy moment favours none."""

    def once(job: Callable[[], object]) -> float:
        # Or a short text would be remembered from the round before, and a long one not.
        remembered_line.cache_clear()
        marks_of.cache_clear()
        start = time.process_time()
        job()
        return time.process_time() - start

    return [min(times) for times in zip(*(map(once, jobs) for _ in range(rounds)), strict=True)]


def _triage_all(issues: list[Issue], config: Config) -> None:
    for issue in issues:
        triage(issue, config)


def _ten_times_the_rules(config: Config) -> Config:
    """Nine copies of each rule, whose long words end in another letter."""
    rules = dict(config.rules)
    for letter in "bjkqvwxyz":
        respell = partial(re.sub, r"(?<![\\<\w])([A-Za-z]{3,})[a-z](?![\w>]|-\w\])", rf"\1{letter}")
        for rule in config.rules.values():
            match = [respell(pattern) + f"(?:{letter})?" for pattern in rule.match]
            copy = rule.model_copy(update={"id": f"{rule.id}-{letter}", "match": match})
            rules[copy.id] = copy
    ruleset = Ruleset(rules.values(), memory=10 * BUILT_IN_MEMORY)
    return replace(config, rules=rules, rulesets=[ruleset])


def against_more_rules(issues: list[Issue], config: Config) -> None:
    more = _ten_times_the_rules(config)
    few, many = _cpu_seconds(*(partial(_triage_all, issues, each) for each in (config, more)))
    print(f"{len(more.rules)} rules against {len(config.rules)}")
    print(f"  {many / few:.2f} times the time (target: at most 1.5)")


def _text(piece: Callable[[int], str], size: int) -> Issue:
    pieces: list[str] = []
    while size > 0:
        pieces.append(piece(len(pieces)))
        size -= len(pieces[-1].encode())
    return Issue(body="".join(pieces))


def against_more_text() -> None:
    print(f"{SMALL_BYTES // 100} KB against {SMALL_BYTES // 1000} KB (target: at most 12)")
    for name, piece in SHAPES.items():
        issues = [_text(piece, size) for size in (SMALL_BYTES, 10 * SMALL_BYTES)]
        small, large = _cpu_seconds(*(partial(triage, issue) for issue in issues))
        print(f"  {name:20}{large / small:5.1f} times, {large * 1000:4.0f} ms")


def from_cold(crashbots: dict[str, list[str]], *arguments: str | Path, rounds: int) -> list[Run]:
    """Each command's median run. They take turns, so that a busy moment favours none."""
    turns = [
        [measure(*command, "triage", *arguments) for command in crashbots.values()]
        for _ in range(rounds)
    ]
    runs = [sorted(each, key=lambda run: run.cpu)[rounds // 2] for each in zip(*turns, strict=True)]
    for name, run in zip(crashbots, runs, strict=True):
        print(f"  {name:7}{run.seconds:6.2f} s {run.cpu:6.2f} s CPU {run.megabytes:4.0f} MB")
    return runs


def real_issues(crashbots: dict[str, list[str]], path: Path) -> None:
    """Each is seen once, in a new process: a repeat would find every cache warm."""
    print(f"{path.name}, start-up included")
    ours, *others = from_cold(crashbots, "--jsonl", path, rounds=3)
    count = ours.output.count("\n")
    print(f"  {count} issues, {count / ours.cpu:.0f} a second of CPU")
    for other in others:
        print(f"  {other.cpu / ours.cpu:.1f} times as fast (target beside 0.1.0: at least 8)")


def one_issue(crashbots: dict[str, list[str]], issue: Issue) -> None:
    print("One issue")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "issue.txt")
        path.write_text(issue.body or "", "utf-8")
        ours, *others = from_cold(crashbots, path, rounds=11)
    for other in others:
        print(f"  {ours.cpu / other.cpu:.0%} of the time (target beside 0.1.0: at most 50%)")


def main() -> None:
    given = options().parse_args()
    crashbots, issues = commands(given.beside), realistic_mix()
    if given.issues:
        real_issues(crashbots, given.issues)
    else:
        print("No throughput is measured without real issues: give --issues FILE.jsonl")
    one_issue(crashbots, issues[1])
    against_more_rules(issues, load_config())
    against_more_text()


if __name__ == "__main__":
    main()
