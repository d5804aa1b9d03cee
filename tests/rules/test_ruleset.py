import pytest

from bot.rules import bundle
from bot.rules.ruleset import BuiltIn, built_in, read_built_in

REST = "    title: t\n    causes: [{text: c}]\n"
USUAL = f"  - id: a\n    match: usual\n{REST}"
LAYOUTS = {
    "comments": f"  - id: b\n    match:\n      - 'x''s'\n\n  # why\n      - y\n{REST}",
    "flow": f"  - id: b\n    match: [\n      x's,\n      'y'\n    ]\n{REST}",
    "unindented list": f"  - id: b\n    match:\n    - x's\n    - y\n{REST}",
    "match last": f"  - id: b\n{REST}    match: [x's, y]\n",
    "one line": "  - {id: b, match: [x's, y], title: t, causes: [{text: c}]}\n",
    "alias": f"    ignore: &both [x's, y]\n  - id: b\n    match: *both\n{REST}",
}


def test_rules_read_on_demand_equal_those_read_whole():
    whole = {rule.id: rule for rule, _ in read_built_in()}
    assert list(built_in().rules.items()) == list(whole.items())
    owned = {(pattern, key) for pattern, keys in built_in().owners.items() for key in keys}
    assert owned == {(pattern, rule.id) for rule in whole.values() for pattern in rule.match}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_patterns_are_found_however_a_file_is_laid_out(layout, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "ROOT", tmp_path)
    path = tmp_path / "pack.yaml"
    path.write_text(f"rules:\n{USUAL}{LAYOUTS[layout]}")
    ruleset = BuiltIn([path])
    assert ruleset.owners == {"usual": ["a"], "x's": ["b"], "y": ["b"]}
    assert ruleset.rules["b"].match == ["x's", "y"]
