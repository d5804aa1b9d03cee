import pytest

from bot import ConfigFile, load_config
from bot.core.check.run import check_config, check_paths
from bot.rules import bundle
from tests.triaging import config_of

RULE = """rules:
  - id: my.cache
    match: ['cache version (?P<found>\\d+) is stale']
    title: Stale cache
    causes: [text: "It has format {found}."]
    examples:
      match: ["Error: cache version 3 is stale"]
      no_match: ["cache version 4 loaded"]
"""


def problems(tmp_path, text, **options):
    (tmp_path / "rules.yml").write_text(text)
    found = check_paths([tmp_path / "rules.yml"], **options).problems
    return [f"{problem.line}: {problem.message}" for problem in found]


def test_the_built_in_rules_pass():
    checked = check_paths([])
    assert [str(problem) for problem in checked.problems] == []
    assert checked.rules == len(load_config().rules) >= 300


def test_a_good_rule_passes(tmp_path):
    assert problems(tmp_path, RULE) == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("3 is stale", "3 is old", "7: my.cache: dead"),
        ("4 loaded", "4 is stale", "8: my.cache: fires on its near miss"),
        (
            "{found}",
            "{fond}",
            "5: my.cache: {fond} is no fact or named group; did you mean 'found'?",
        ),
        ("    title", "    when: {pyton: '3'}\n    title", "4: my.cache: dead condition"),
        ("    title", "    ask: [shoe]\n    title", "4: my.cache: no question for 'shoe'"),
        (
            "    title",
            "    explains: [nothing.here]\n    title",
            "4: my.cache: 'nothing.here' selects",
        ),
        ("is stale']", "is (?=stale)']", "3: "),
        ("is stale']", "is stale|old (?P<found>x)']", "3: my.cache: a group's name is used twice"),
    ],
)
def test_a_fault_gets_its_line_and_cause(tmp_path, old, new, problem):
    assert problems(tmp_path, RULE.replace(old, new))[0].startswith(problem)


def test_duplicate_and_shadowed_rules_are_named(tmp_path):
    twin = RULE.removeprefix("rules:\n").replace("my.cache", "my.twin")
    found = "\n".join(problems(tmp_path, RULE + twin))
    assert "my.twin: duplicate: my.cache has the same pattern" in found
    assert "my.twin: shadowed by my.cache" in found


def test_a_pack_needs_chinese_and_a_source(tmp_path):
    found = "\n".join(problems(tmp_path, RULE, pack=True))
    assert "missing translation: zh-Hans" in found
    assert "'source' must start with" in found


def test_no_rule_file_is_skipped_for_its_name():
    assert {path.suffix for path in bundle.RULES.rglob("*") if path.is_file()} == {".yaml"}


def test_a_fault_in_the_organisations_file_is_reported_there():
    files = ConfigFile("org.yml", b"disable: [jmv]"), ConfigFile("repo.yml", b"mode: shadow")
    assert [problem.file for problem in check_config(load_config(*files))] == ["org.yml"]


def test_a_no_break_space_pasted_into_a_pattern_matches(tmp_path):
    assert problems(tmp_path, RULE.replace(") is stale", ")\xa0is stale")) == []


def test_a_rule_cannot_test_what_only_its_causes_know():
    rule = "{id: my.a, match: sealed, title: A, causes: [{text: B}], when: {raised_in: torch}}"
    (problem,) = check_config(config_of(f"rules: [{rule}]"))
    assert "only a cause can test 'raised_in'" in problem.message
