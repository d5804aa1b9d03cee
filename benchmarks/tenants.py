"""Heavy work for one installation. Each function starts its load, and returns."""

import gzip
import random

from benchmarks.issues import realistic_mix
from bot.rules.config import CONFIG_PATH
from bot.tools.standin import StandIn, records

CRASH = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
_POST_CHARS = 65_000
# Legal but costly: it has no rare word by which to skip a line, and it matches most.
_RULE = """
  - id: project.rule-{0}
    match: ['(?P<name>\\w+).*[a-m].{{10}}\\d.*(?:x{0}|\\s\\w)']
    title: Rule {0}
    causes: [{{text: 'It failed in {{name}}.'}}]
"""


def _large_body(seed: int) -> str:
    lines = max((issue.body or "" for issue in realistic_mix(100)), key=len).splitlines()
    return "\n".join(random.Random(seed).choices(lines, k=2000))[:_POST_CHARS] + f"\n{CRASH}"


def _dense_comments(github: StandIn, repository: records.Repository, count: int) -> None:
    issue, link = github.open_issue(repository, "It crashes", CRASH), github.upload("a.log", b"ok")
    for _ in range(count):
        github.add_comment(issue, f"{link} " + "*a* [b](c) `d` " * (_POST_CHARS // 15))


def dense_comments(github: StandIn, repository: records.Repository) -> None:
    """120 comments of 65 KB of dense Markdown"""
    _dense_comments(github, repository, 120)


def dense_comments_within_the_limit(github: StandIn, repository: records.Repository) -> None:
    """60 such comments, which is just within the limit"""
    _dense_comments(github, repository, 60)


def large_issues(github: StandIn, repository: records.Repository) -> None:
    """16 issues of 65 KB"""
    for seed in range(16):
        github.open_issue(repository, "It crashes", _large_body(seed))


def large_config(github: StandIn, repository: records.Repository) -> None:
    """4 issues of 65 KB, under a config of 200 costly rules"""
    repository.files[CONFIG_PATH] = ("rules:" + "".join(map(_RULE.format, range(200)))).encode()
    for seed in range(4):
        github.open_issue(repository, "It crashes", _large_body(seed))


def gzipped_logs(github: StandIn, repository: records.Repository) -> None:
    """4 gzipped logs of 60 MB each"""
    # A series of gzip members reads as one file.
    data = gzip.compress(_large_body(0).encode() + b"\n") * 900
    for _ in range(4):
        github.open_issue(
            repository, "It fails", f"[run.log.gz]({github.upload('run.log.gz', data)})"
        )


def follow_ups(github: StandIn, repository: records.Repository) -> None:
    """300 follow-ups on one issue of 65 KB"""
    issue = github.open_issue(repository, "It crashes", _large_body(0))
    for number in range(300):
        github.add_comment(issue, f"I tried again, for time number {number}.")


LOADS = (
    dense_comments,
    dense_comments_within_the_limit,
    large_issues,
    gzipped_logs,
    follow_ups,
    large_config,
)
