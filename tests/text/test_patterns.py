import gc
import importlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.rules.ruleset import BUILT_IN_MEMORY, built_in
from bot.text.folding import fold
from bot.text.literals import required_literals
from bot.text.patterns import PatternError, PatternSet, PrefilteredSet, compiled, lazy_regex

# Pieces of RE2 syntax, each with texts that it matches.
ATOMS = {
    "kill": ["kill", "KILL", "\u212aill"],
    "miss": ["miss", "mi\u017fS"],
    "\u212a\u017f": ["ks", "\u212aS"],
    "Ошибка": ["ошибка", "ОШИБКА"],
    "σß": ["ςẞ", "Σß"],
    "錯誤": ["错误"],
    "（I0）": ["(I0)"],
    "no file": ["no file"],
    " ": [" "],
    "]}": ["]}"],
    "x{,2}": ["x{,2}"],
    "x{01}": ["x{01}"],
    r"a\.b\\c\|": ["a.b\\c|"],
    r"\x41\x{6c}": ["al"],
    r"\101\0601": ["A01"],
    r"\Qa|l (*\E": ["a|l (*"],
    r"\Qé\\E": ["É\\"],
    r"\Q\E": [""],
    "(?i)": [""],
    "(?sU)": [""],
    r"\b": [""],
    r"(?:\A|\z|^|$)": [""],
    "error": ["Error"],
    r"\s": [" ", "\t"],
    r"\pL": ["é"],
    r"\p{^Ll}": ["7"],
    ".": ["k", "错"],
    "[]|abc)]": ["]", ")"],
    r"[^\]|abc]": ["z"],
    "[[:^alpha:]|abc]": ["7"],
    "[+-[:alpha:]": [":"],
}
REPEATS = {"?": (0, 1), "*": (0, 2), "+": (1, 2), "*?": (0, 1), "{0}": (0, 0), "{2,}": (2, 3)}
FILLER = "step\u212a 1 of 2\n" * 90
MISREADINGS = [(" ", ""), ("l", "1"), ("l", "I"), ("I", "|"), ("0", "O"), ("O", "0")]


@st.composite
def pattern_and_text(draw, depth=2):
    branches = []
    for _ in range(draw(st.integers(1, 2))):
        pattern = text = ""
        for _ in range(draw(st.integers(1, 4))):
            if depth and draw(st.integers(0, 3)) == 0:
                inner, sample = draw(pattern_and_text(depth - 1))
                piece = draw(st.sampled_from(["(", "(?:", "(?i:", "(?P<line>"])) + inner + ")"
            else:
                piece = draw(st.sampled_from(list(ATOMS)))
                sample = draw(st.sampled_from(ATOMS[piece]))
            pattern, text = pattern + piece, text + sample
            if draw(st.integers(0, 3)) == 0:
                repeat = draw(st.sampled_from(list(REPEATS)))
                unit = sample if piece.endswith(")") and sample else text[-1:]
                pattern += repeat
                text = text.removesuffix(unit) + unit * draw(st.integers(*REPEATS[repeat]))
        branches.append((pattern, text))
    return "|".join(pattern for pattern, _ in branches), draw(st.sampled_from(branches))[1]


@settings(max_examples=200, deadline=None)
@given(pattern_and_text(), st.sampled_from(["", r"\Q l|"]), st.sampled_from(MISREADINGS))
def test_the_prefilter_drops_no_match_of_a_repositorys_pattern(sample, ending, misreading):
    pattern, text = sample[0] + ending, sample[1] + ending[2:]
    try:
        compiled(pattern)
    except PatternError:
        return
    patterns = PrefilteredSet([pattern], memory=4 << 20)
    in_a_log = f"{FILLER}{text}\n{FILLER}"
    readings = (text, False), (in_a_log, False), (text, True), (text.replace(*misreading), True)
    for read, loose in readings:
        expected = [pattern] if compiled(pattern, loose).search(read.encode()) else []
        assert list(patterns.find(read.encode(), loose=loose)) == expected
        lines = [b"other", *read.encode().split(b"\n"), text.upper().encode()]
        matching = filter(compiled(pattern, loose).search, lines)
        assert patterns.find_each(lines, loose=loose) == {line: [pattern] for line in matching}


@pytest.mark.parametrize("loose", [False, True])
def test_the_prefilter_drops_no_match_of_a_built_in_pattern(loose):
    ruleset = built_in()
    for rule in ruleset.rules.values():
        plain = PatternSet(rule.match, memory=BUILT_IN_MEMORY)
        text = fold("\n".join([*rule.examples.match, *rule.examples.no_match]))
        spellings = [text, text.upper().replace("K", "\u212a").replace("S", "\u017f")]
        if loose:
            spellings = [text.replace(*misreading) for misreading in MISREADINGS]
        for spelling in map(str.encode, spellings):
            found = ruleset.patterns.find(spelling, loose=loose)
            assert set(found) & set(rule.match) == set(plain.find(spelling, loose=loose)), rule.id
            lines = spelling.split(b"\n")
            on_each = ruleset.patterns.find_each(lines, loose=loose)
            for line in lines:
                assert set(on_each.get(line, ())) >= set(plain.find(line, loose=loose)), rule.id


@pytest.mark.parametrize(
    ("pattern", "literals"),
    [
        (r"Bad (\w+) at ?start\.", [b"atstart."]),
        (r"(abc|defg)\d+x|ghj", [b"abc", b"defg", b"ghj"]),
        ("abcd?", [b"abc"]),
        ("abcd(?i)*", [b"abc"]),
        ("(abcdef)?xyz", [b"xyz"]),
        (r"abcdef|\d+", []),
        ("[+-[:alpha:]|abc]def", []),
    ],
)
def test_required_literals(pattern, literals):
    assert required_literals(pattern) == literals


@pytest.mark.parametrize("loose", [False, True])
def test_patterns_that_share_a_literal_are_told_apart(loose):
    patterns = PrefilteredSet([rf"failed \d{{{n}}}$" for n in range(1, 30)], memory=1 << 20)
    patterns.check_size()
    assert patterns.find(b"failed 123", loose=loose) == [r"failed \d{3}$"]
    found = patterns.find_each([b"failed", b"failed 12"], loose=loose)
    assert found == {b"failed 12": [r"failed \d{2}$"]}


def test_each_line_is_matched_alone():
    sources = [r"\Afailed", r"failed\z", r"\d\d", "step"]
    crowd = [b"%b step" % b" ".join([b"step"] * n) for n in range(120)]
    found = PrefilteredSet(sources, memory=1 << 20).find_each([*crowd, b"failed 12", b"it failed"])
    expected = {b"failed 12": [sources[0], sources[2]], b"it failed": [sources[1]]}
    assert found == dict.fromkeys(crowd, sources[3:]) | expected


def test_a_long_text_is_matched_as_a_whole():
    sources = [r"\Afailed", r"failed\z", "(?-m)^failed", r"failed\Cstep", "^failed$", "step. 1"]
    text = f"{FILLER}failed\n{FILLER}".encode()
    assert PrefilteredSet(sources, memory=1 << 20).find(text) == sources[3:]


def test_a_long_text_is_folded_like_its_lines():
    assert fold("`錯誤`：\ud800\n" * 500) == "'错误':\ud800\n" * 500


def test_patterns_with_and_without_literals_are_found_in_their_order():
    patterns = PrefilteredSet([r"\d\d", "failed", "absent", r"^\w", "step"], memory=1 << 20)
    assert patterns.find(b"Step 12 FAILED") == [r"\d\d", "failed", r"^\w", "step"]


def test_every_expression_that_is_compiled_late_is_valid():
    importlib.import_module("bot.core.pipeline")
    late = [each for each in gc.get_objects() if type(each) is lazy_regex]
    assert late
    assert all(each.pattern for each in late)
