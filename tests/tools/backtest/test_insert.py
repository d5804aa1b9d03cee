import pytest
import yaml

from bot.model import InputError
from bot.tools.drafting.insert import with_rule

RULE = {
    "id": "a.b",
    "match": [r"it's \d+"],
    "title": "no",
    "causes": [{"text": "缓存: x"}],
    "examples": {"match": ["one\n  two"]},
}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# only a comment",
        "---\nmode: labels # why\n",
        "footer: |\n  rules:\n  text\n",
        "  mode: labels\n",
        "rules:\n# none yet\nmode: labels\n",
        "rules: # none yet\n",
        "rules:",
        "# top\nrules:\n  # first\n  - id: x  # note\n\n# tail\nmode: labels",
        "rules:\n- id: x\nmode: labels\n",
        "'rules':   # ours\n\n    -\n      id: x\n",
        "skip: {labels: &l [a]}\nrules:\n  - {id: x, labels: *l}\n",
    ],
)
def test_every_line_is_kept(text):
    result = with_rule(text.encode(), RULE).decode()
    lines = iter(result.splitlines())
    assert all(line in lines for line in text.splitlines())
    before = yaml.safe_load(text) or {}
    assert yaml.safe_load(result) == before | {"rules": [RULE, *(before.get("rules") or [])]}


@pytest.mark.parametrize("rules", ["[]", "null", "[{id: x}]"])
def test_rules_on_one_line(rules):
    result = with_rule(f"rules: {rules} # note\nmode: labels\n".encode(), RULE).decode()
    assert "# note" in result
    assert yaml.safe_load(result) == {
        "rules": [RULE, *(yaml.safe_load(rules) or [])],
        "mode": "labels",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_the_encoding_and_line_ends_are_kept(encoding):
    text = "# 这是我们自己的规则，请不要删除\nrules:\n  - id: x\n"
    clean = with_rule(text.encode(), RULE).decode()
    saved = text.replace("\n", "\r\n").encode(encoding)
    assert with_rule(saved, RULE) == clean.replace("\n", "\r\n").encode(encoding)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\xef\xbb\xbfmode: labels\n# caf\xe9\n", "c.yml:2: a character here is not valid"),
        ("mode: labels\n# 上\n# x".encode("utf-16")[:-1], "c.yml:3: a character here is not valid"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "c.yml: not text"),
    ],
    ids=["mixed", "cut", "binary"],
)
def test_a_config_that_cannot_be_decoded_is_named_with_its_line(data, message):
    with pytest.raises(InputError, match=f"^{message}.*save the file as UTF-8"):
        with_rule(data, RULE, "c.yml")


@pytest.mark.parametrize("text", ["{mode: labels}", "mode: labels\n...\n"])
def test_a_layout_that_cannot_take_a_rule_is_refused(text):
    with pytest.raises(InputError, match="paste it"):
        with_rule(text.encode(), RULE)
