import subprocess
import sys

import pytest

from bot.rules.config import MAX_CONFIG_BYTES
from tests.rules.config.files import STALE_CACHE, load, refusal


def listed(template, count):
    return "[" + ", ".join(template.replace("@", str(n)) for n in range(count)) + "]"


def rules(count, match="'failure @ in (\\S+)'"):
    return "rules: " + listed(f"{{id: r@, match: {match}, title: t, causes: [{{text: c}}]}}", count)


def ignoring(pattern, count):
    return f"{STALE_CACHE}    ignore: {listed(pattern, count)}"


def facts(names):
    return "facts:\n" + "".join(f"  f{name}: x\n" for name in names)


COUNTED = {
    "over 256 KiB": (lambda n: "#" * n, MAX_CONFIG_BYTES),
    "at most 200 items": (rules, 200),
    "at most 20 items": (lambda n: facts(range(n)), 20),
    "more than 1,000 patterns": (lambda n: ignoring("x@", n - 1), 1000),
    "more than 1,000 examples": (
        lambda n: f"{STALE_CACHE}    examples: {{match: x, no_match: {listed('x', n - 1)}}}",
        1000,
    ),
    "more than 500 rule ids": (lambda n: f"enable: x\ndisable: {listed('x@', n - 1)}", 500),
    "at most 2,000 characters": (lambda n: "footer: " + "x" * n, 2000),
    "at most 50 characters": (lambda n: "labels: {crash: " + "x" * n + "}", 50),
}
BOMBS = {
    "size": ("#" * 5_000_000, "over 256 KiB"),
    "aliases": (
        "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} {listed(f'*a{n}', 9)}\n" for n in range(15)),
        "aliases expand",
    ),
    "merges": (
        "a0: &a0 {x: y}\n"
        + "".join(f"a{n + 1}: &a{n + 1} {{<<: {listed(f'*a{n}', 9)}}}\n" for n in range(15)),
        "aliases expand",
    ),
    "depth": ("[" * 200_000, "20 levels deep"),
    "aliased-depth": (
        "a0: &a0 x\n"
        + "".join(f"a{n + 1}: &a{n + 1} {'[' * 16}*a{n}{']' * 16}\n" for n in range(99)),
        "20 levels deep",
    ),
    "rules": ("rules: " + listed("{id: r@}", 15_000), "at most 200 items"),
    "one-pattern": (ignoring(r"'\pL{99}@'", 1), "too large"),
    "failing-patterns": (ignoring(r"'\pL{99}@'", 900), "100,000 instructions"),
    "large-patterns": (ignoring(r"'\pL{15}@'", 900), "100,000 instructions"),
    "seen-patterns": (
        STALE_CACHE + "        when: {seen: " + listed("'x.{999}@'", 900) + "}",
        "100,000 instructions",
    ),
    "slow-classes": (ignoring("'(" + r"\pL" * 400 + "){0}x@'", 200), "100,000 instructions"),
    "pattern-memory": (rules(100, "'x@.{0,90}y'"), "more than 4 MB"),
    "mistakes": ("".join(f"k{n}: 1\n" for n in range(25_000)), "unknown field"),
}
CAPPED_CHECK = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (250 << 20, 250 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from bot.cli.main import main
main()
"""


@pytest.mark.parametrize("message", COUNTED)
def test_a_config_at_a_limit_loads_and_one_past_it_is_refused(message):
    make, limit = COUNTED[message]
    assert load(make(limit)).documents
    assert message in refusal(make(limit + 1))


def test_facts_are_counted_over_both_files():
    assert "at most 20 items" in refusal(facts(range(15)), org=facts(range(15, 21)))


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_costly_configs_are_refused_within_a_memory_and_time_cap(tmp_path):
    for name, (text, _) in BOMBS.items():
        (tmp_path / f"{name}.yml").write_text(text)
    command = [sys.executable, "-c", CAPPED_CHECK, "rules", "check", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    for name, (_, message) in BOMBS.items():
        lines = [line for line in done.stderr.splitlines() if f"/{name}.yml:" in line]
        assert 1 <= len(lines) <= 20, name
        assert message in lines[0]
