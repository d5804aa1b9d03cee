import sys

import pytest

from bot.rules import precomputed as module
from bot.rules.precomputed import precomputed


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "FOLDER", tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return tmp_path


def test_a_value_is_kept_until_a_source_changes():
    assert precomputed("x", [b"a", b"b"], lambda: {b"k": [1]}) == {b"k": [1]}
    assert precomputed("x", [b"a", b"b"], lambda: "again") == {b"k": [1]}
    assert precomputed("x", [b"a", b"c"], lambda: "changed") == "changed"


@pytest.mark.parametrize("damage", [lambda d: d[:-1], lambda d: d[:-1] + b"!", lambda d: b""])
def test_a_damaged_file_is_not_believed(folder, damage):
    precomputed("x", [b"a"], lambda: "first")
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert precomputed("x", [b"a"], lambda: "second") == "second"


def test_nothing_is_written_where_bytecode_is_not(folder, monkeypatch):
    monkeypatch.setattr(module, "FOLDER", folder / "missing")
    assert precomputed("x", [], lambda: 1) == 1
    monkeypatch.setattr(module, "FOLDER", folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    assert precomputed("x", [], lambda: 2) == 2
    assert not list(folder.iterdir())
