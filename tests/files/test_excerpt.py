import random
import string

import pytest

from bot.core.pipeline import triage
from bot.core.read.issue import MAX_TEXT_CHARS
from bot.files import limits
from bot.files.excerpt import read_log
from bot.model import InputError, Issue
from bot.rules.config import ConfigFile, load_config
from tests.files.samples import CRASH, DECISIVE, first_evidence, steps

PADDING = steps(5000)
WORDS = {"gbk": "正在加载模型", "cp1252": "Accès refusé à ce dossier"}


def read(text, encoding="utf-8", config=None):
    return read_log("a.log", text.encode(encoding), config or load_config())


@pytest.mark.parametrize("before", [0, 5000])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk", "cp1252"])
def test_encodings(encoding, newline, before):
    words = WORDS.get(encoding, "加载 Größe 🚀")
    file = read(f"{steps(before)}{words}\n{CRASH}{steps(before)}".replace("\n", newline), encoding)
    assert words in file.text.splitlines()
    assert "\ufeff" not in file.text
    assert first_evidence(file) == ("a.log", before + 5, DECISIVE)


def test_binary_data():
    with pytest.raises(InputError, match="not text"):
        read_log("a.log", random.Random(0).randbytes(5000), load_config())


@pytest.mark.parametrize("text", ["", CRASH])
def test_a_small_log_is_kept_whole(text):
    assert (read(text).text, read(text).line_numbers) == (text, None)


def test_an_excerpt_has_the_ends_the_whole_trace_and_the_environment():
    trace = CRASH.replace(
        "  File", steps(40, '  File "a{}.py", line 1, in f\n    f()\n') + "  File"
    )
    text = f"start\n{PADDING}PyTorch version: 2.1.0\n{PADDING}{trace}{PADDING}end"
    file = read(text)
    assert file.text.startswith("start\n")
    assert file.text.endswith("\nend")
    assert trace in file.text
    lines = text.split("\n")
    assert [lines[number - 1] for number in file.line_numbers] == file.text.split("\n")
    assert triage(Issue(attachments=[file])).environment["torch"] == "2.1.0"


def unlike_errors():
    rng = random.Random(0)
    keys = ("".join(rng.choices(string.ascii_letters, k=9)) for _ in range(5000))
    return "".join(f"error: cache entry {key} not found\n" for key in keys)


@pytest.mark.parametrize(
    "noise",
    [
        steps(5000, "ERROR upload {} failed, will retry\n"),
        unlike_errors(),
        steps(5000, "\r\x1b[32m{}%|██▌ | [00:07<01:12]\x1b[0m") + "\n",
        "x" * 200_000 + "\n",
        "\n" * 50_000,
    ],
    ids=["repeated errors", "unlike errors", "progress bars", "long line", "blank lines"],
)
def test_noise_does_not_hide_the_crash(noise):
    file = read(noise + CRASH + noise)
    assert len(file.text) <= limits.EXCERPT_CHARACTERS
    assert len(file.line_numbers) <= limits.EXCERPT_LINES
    assert first_evidence(file) == ("a.log", noise.count("\n") + 4, DECISIVE)


@pytest.mark.parametrize("offset", [1480, 31_980, 63_980])
def test_no_cut_in_a_long_line_hides_a_message(offset):
    assert DECISIVE in read(f"{'x' * offset} {DECISIVE} {'y' * 200_000}").text


def test_lines_that_differ_only_in_a_number():
    exits = "Process finished with exit code 0\n" * 3000
    assert "exit code 139" in read(f"{exits}Process finished with exit code 139\n{exits}").text


def test_a_repositorys_own_rule_is_searched_for():
    rule = (
        b"rules: [{id: my.stale, match: ['cache is stale'], title: Stale, causes: [{text: Old}]}]"
    )
    text = f"{PADDING}the cache is stale\n{PADDING}"
    assert "stale" not in read(text).text
    assert "stale" in read(text, config=load_config(ConfigFile("crashbot.yml", rule))).text


def test_a_log_keeps_its_failures_when_the_rules_run_out_of_time(monkeypatch):
    text = f"{PADDING}Loss is inf\n{PADDING}KeyError: 'depth'\n{PADDING}"
    assert "Loss is inf" in read(text).text
    monkeypatch.setattr(limits, "SEARCH_SECONDS", -1)
    kept = read(text).text
    assert "KeyError: 'depth'" in kept
    assert "Loss is inf" not in kept


def test_the_most_that_files_can_hold_fits_in_triage():
    most = limits.MAX_FILES * limits.MAX_MEMBERS * limits.EXCERPT_CHARACTERS
    assert most <= MAX_TEXT_CHARS * 0.8
