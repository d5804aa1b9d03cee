"""Time and peak memory of `crashbot triage --attach` on 25 MB logs with a crash in the middle."""

import bz2
import gzip
import json
import lzma
import random
import string
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.commands import commands, measure, options
from bot.tools.jsonl import read_issues

SIZE = 25_000_000
DECISIVE = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
CRASH = f"""Traceback (most recent call last):
  File "train.py", line 88, in <module>
    loss.backward()
{DECISIVE}
"""

Line = Callable[[random.Random, int], str]


def _progress(rng: random.Random, step: int) -> str:
    return f"2026-01-05 10:{step % 60:02}:07 INFO step {step} loss {rng.random():.4f} lr 3e-4\n"


def _repeated_errors(rng: random.Random, step: int) -> str:
    return f"ERROR metrics upload failed, will retry (request {rng.getrandbits(64):x})\n"


def _unlike_errors(rng: random.Random, step: int) -> str:
    key = "".join(rng.choices(string.ascii_letters, k=12))
    return f"[worker] error: cache entry {key} not found, fetching it\n"


def _chinese(rng: random.Random, step: int) -> str:
    return f"[信息] 第 {step} 步，损失：{rng.random():.4f}，错误率 0.{step % 97}\r\n"


def _bars(rng: random.Random, step: int) -> str:
    return f"\r\x1b[32m{step % 100}%|████▌     | {step}/900000 [00:07<01:12, 9.1it/s]\x1b[0m 🚀"


def _json_lines(rng: random.Random, step: int) -> str:
    return json.dumps({"level": "info", "msg": f"step {step}", "loss": rng.random()}) + "\n"


def _caught_traces(rng: random.Random, step: int) -> str:
    return f"WARN retry {step}: java.io.IOException: reset\n\tat a.b.Pool.take(Pool.java:{step})\n"


def _real(issues: Path) -> Line:
    """Lines drawn from real issues, as varied as a log gets. Their crashes may win."""
    lines = [line for _, issue in read_issues(issues) for line in (issue.body or "").split("\n")]
    return lambda rng, step: rng.choice(lines).encode(errors="replace").decode() + "\n"


def _notebook(log: bytes) -> bytes:
    cells = [{"outputs": [{"text": log.decode().splitlines(keepends=True)}]}]
    return json.dumps({"cells": cells}, ensure_ascii=False).encode()


CASES: dict[str, tuple[Line, str]] = {
    "training.log": (_progress, "utf-8"),
    "training.log.gz": (_progress, "utf-8"),
    "training.log.xz": (_progress, "utf-8"),
    "training.log.bz2": (_progress, "utf-8"),
    "powershell.log": (_progress, "utf-16"),
    "repeated-errors.log": (_repeated_errors, "utf-8"),
    "unlike-errors.log": (_unlike_errors, "utf-8"),
    "chinese-gbk.log": (_chinese, "gbk"),
    "progress-bars.log": (_bars, "utf-8"),
    "short-lines.log": (lambda rng, step: f"{step % 10}\n", "utf-8"),
    "one-line.log": (lambda rng, step: _progress(rng, step).replace("\n", " "), "utf-8"),
    "json-lines.log": (_json_lines, "utf-8"),
    "caught-traces.log": (_caught_traces, "utf-8"),
    "progress-bars.html": (_bars, "utf-8"),
    "progress-bars.ipynb": (_bars, "utf-8"),
}
PACKERS: dict[str, Callable[[bytes], bytes]] = {
    ".gz": partial(gzip.compress, compresslevel=1),
    ".xz": partial(lzma.compress, preset=0),
    ".bz2": bz2.compress,
    ".ipynb": _notebook,
}


def _half(line: Line, encoding: str, most: int) -> Iterator[str]:
    rng, size, step = random.Random(0), 0, 0
    while size < most // 2:
        text = "".join(line(rng, step + offset) for offset in range(100))
        size, step = size + len(text.encode(encoding)), step + 100
        yield text


def _write(path: Path, line: Line, encoding: str) -> int:
    """Gives the number of the decisive line."""
    most = SIZE * 4 // 5 if path.suffix == ".ipynb" else SIZE  # JSON's escapes fill the rest
    half = "".join(_half(line, encoding, most))
    before = f"{half}\n{CRASH}"
    data = (before + half).encode(encoding)
    path.write_bytes(PACKERS.get(path.suffix, bytes)(data))
    return before.count("\n")


def _measure(crashbot: list[str], path: Path, decisive: int) -> str:
    run = measure(*crashbot, "triage", "--json", "--attach", path, stdin="It stopped overnight.")
    first = [finding["evidence"][0] for finding in json.loads(run.output)["findings"][:1]]
    found = [(one["line"], one["text"]) for one in first] == [(decisive, DECISIVE)]
    verdict = "found" if found else f"first finding on line {[one['line'] for one in first]}"
    return f"{run.seconds:5.2f} s {run.cpu:5.2f} s CPU {run.megabytes:4.0f} MB  {verdict}"


def main() -> None:
    given = options().parse_args()
    cases = CASES | ({"real-text.log": (_real(given.issues), "utf-8")} if given.issues else {})
    print("target: under 3 s and 250 MB")
    with tempfile.TemporaryDirectory() as folder:
        for name, (line, encoding) in cases.items():
            path = Path(folder, name)
            decisive = _write(path, line, encoding)
            for which, crashbot in commands(given.beside).items():
                print(f"{name:20} {which:7}{_measure(crashbot, path, decisive)}", flush=True)


if __name__ == "__main__":
    main()
