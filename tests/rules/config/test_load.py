import pytest

from bot.rules.config import ConfigFile, load_config
from tests.rules.config.files import STALE_CACHE, load, refusal

RULE = "myproject.stale-cache"


@pytest.mark.parametrize("text", ["", "\n", "# nothing yet\n", "---\n", "rules:\nlabels:\nmode:\n"])
def test_an_empty_config_is_the_defaults(text):
    config, defaults = load(text), load_config()
    assert config.settings.model_dump() == defaults.settings.model_dump()
    assert config.rules == defaults.rules


def test_single_values_are_replaced_and_the_rest_kept():
    settings = load("mode: comment\nlanguage:", org="mode: shadow\nlanguage: en").settings
    assert (settings.mode, settings.language) == ("comment", "en")


def test_the_footer_is_replaced_whole_or_removed():
    org = "footer: {en: Ours, de: Unser}"
    assert load("", org=org).settings.footer == {"en": "Ours", "de": "Unser"}
    assert load("footer: Mine", org=org).settings.footer == {"en": "Mine"}
    assert load("footer: null", org=org).settings.footer is None


@pytest.mark.parametrize("key", ["labels", "language_labels", "facts", "questions"])
def test_mappings_merge_by_key(key):
    merged = load(f"{key}: {{de: mine, fr: new}}", org=f"{key}: {{en: kept, de: theirs}}")
    expected = load(f"{key}: {{en: kept, de: mine, fr: new}}")
    assert getattr(merged.settings, key) == getattr(expected.settings, key)


def test_lists_add_up():
    settings = load(
        "ask: log\nskip: {authors: b}", org="ask: [os]\nskip: {authors: a, labels: c}"
    ).settings
    assert (settings.ask, settings.skip.authors, settings.skip.labels) == (
        ["os", "log"],
        ["a", "b"],
        ["c"],
    )


@pytest.mark.parametrize(
    ("org", "repo", "on"),
    [
        ("disable: native", "", False),
        ("disable: native", "enable: native.segfault", True),
        ("enable: native.segfault", "disable: native.*", False),
        ("", "enable: native.segfault\ndisable: '*'", True),
        ("", "disable: nat", True),
    ],
)
def test_the_last_switch_decides(org, repo, on):
    assert ("native.segfault" in load(repo, org=org).rules) is on


def test_rules_merge_by_id_and_field():
    config = load(f"rules: [{{id: {RULE}, title: Old cache}}]", org=STALE_CACHE)
    assert config.rules[RULE].title == {"en": "Old cache"}
    assert config.rules[RULE].match == load(STALE_CACHE).rules[RULE].match
    assert config.own_rule_ids == {RULE}


def test_any_built_in_rule_can_be_overridden_without_other_change():
    rules = list(load_config().rules.values())
    for start in range(0, len(rules), 200):
        batch = rules[start : start + 200]
        config = load("rules:\n" + "".join(f"- {{id: {rule.id}, labels: x}}\n" for rule in batch))
        assert [config.rules[rule.id] for rule in batch] == [
            rule.model_copy(update={"labels": ["x"]}) for rule in batch
        ]
        assert not config.own_rule_ids


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "footer"),
    [
        ("utf-8", "请先看文档"),
        ("utf-8-sig", "请先看文档"),
        ("utf-16", "请先看文档"),
        ("gbk", "提问之前请先看文档"),
        ("cp1252", "Voilà, don’t panic"),
    ],
)
def test_files_as_people_save_them(encoding, footer, newline):
    text = f"mode: labels\nfooter: |\n  {footer}\n  FAQ\n{STALE_CACHE}"
    config = load_config(ConfigFile("f", text.replace("\n", newline).encode(encoding)))
    assert config.settings.footer == {"en": f"{footer}\nFAQ\n"}
    assert config.rules[RULE] == load(STALE_CACHE).rules[RULE]
    assert config.origins[RULE].problem([], "").line == 6


@pytest.mark.parametrize(
    ("text", "place", "advice"),
    [
        ("mode: off\nlables: {}", 2, "did you mean 'labels'?"),
        ("mode: shadwo", 1, "did you mean 'shadow'?"),
        ("skip:\n  author: me", 2, "did you mean 'authors'?"),
        ("mode：off\nlanguage: en", 2, "line 1 has a full-width colon"),
        ("facts:\n  app:\xa0x", 1, "line 2 has a no-break space"),
        ("skip:\n\u3000authors: a", 2, "line 2 has a full-width space"),
        ("- mode", 1, "a mapping"),
        ("rules:\n  - id: native.segfalt\n    labels: x", 2, "did you mean 'native.segfault'?"),
        ("rules:\n  - title: x", 2, "'id' is missing"),
        ("facts:\n  my-app: x", 2, "as in my_app"),
        ("facts:\n  app: 'v(1'", 2, "literal bracket"),
        ("language_labels:\n  zh: x", 2, "zh-Hans"),
        (STALE_CACHE + "    ignore: '(?!x)'", 7, "no look-around"),
        (STALE_CACHE + "    ignore: 'x|'", 7, "matches every line"),
        (STALE_CACHE + "        fixx: y", 7, "did you mean 'fix'?"),
        (STALE_CACHE + "    when: {torch: '>=two'}", 7, "'>=2.0,<2.6'"),
        (
            STALE_CACHE + f"  - id: {RULE}\n    match: x\n    title: y\n    role: harmless",
            7,
            "already used at repo.yml:2",
        ),
    ],
)
def test_an_error_has_file_line_and_suggestion(text, place, advice):
    message = refusal(text)
    assert message.startswith(f"repo.yml:{place}: ")
    assert advice in message


def test_a_broken_organisation_file_is_named():
    assert refusal("mode: comment", org="\nmode: loud").startswith("org.yml:2: ")


def test_every_broken_rule_is_reported():
    message = refusal("rules:\n- {id: native.segfault, role: x}\n- {id: python.runtime, role: y}")
    assert [line.split()[0] for line in message.splitlines()] == ["repo.yml:2:", "repo.yml:3:"]
