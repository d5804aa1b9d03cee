import re
from pathlib import Path

import pytest

import bot.core
from bot.core.diagnose.cues import cue_table, expand
from bot.text.folding import fold
from bot.text.patterns import compiled

SOURCE = "".join(path.read_text("utf-8") for path in Path(bot.core.__file__).parent.rglob("*.py"))


@pytest.mark.parametrize("cue", cue_table())
def test_each_pattern_has_examples_that_it_matches(cue):
    for pattern, examples in cue_table()[cue].items():
        assert examples
        assert [one for one in examples if not compiled(expand(pattern)).search(fold(one))] == []


def test_every_cue_is_used():
    families = {re.sub(r"^(stack-|tools-|without-|remedy-).*", r"\1", cue) for cue in cue_table()}
    assert [name for name in families if f'"{name}"' not in SOURCE] == []
