import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text.patterns import compiled
from bot.tools.drafting.pattern import generalise


@pytest.mark.parametrize(
    ("lines", "pattern"),
    [
        (["RuntimeError: cache version 3 is not supported"], r"cache version \d+ is not supported"),
        (["app.errors.ShardError: bad shard 3"], r"ShardError: bad shard \d+"),
        (
            ["IOError: cannot map /home/<user>/a/index.db into memory"],
            r"cannot map .*index\.db into memory",
        ),
        (
            [r"Error: cannot map C:\data\index.db into memory"],
            r"cannot map .*index\.db into memory",
        ),
        (
            ["Error: the read/write lock was never released"],
            "the read/write lock was never released",
        ),
        (
            ["F src/pool.cc:129] Check failed: pool has free slots"],
            "Check failed: pool has free slots",
        ),
        (["Error: no worker took the job. Try again later"], "no worker took the job"),
        (
            ["Error: licence server refused with status 403"],
            r"licence server refused with status 403\b",
        ),
        (
            ["sync failed with status 403", "sync failed with status 500"],
            r"sync failed with status \d+",
        ),
        (
            ["cannot load plugin 'alpha' from disk", "cannot load plugin 'beta' from disk"],
            "cannot load plugin '.*' from disk",
        ),
        (["Error: key [redacted] was revoked by the server"], "key .* was revoked by the server"),
        (["RuntimeError: 索引版本 3 无法升级。请删除缓存"], r"索引版本 \d+ 无法升级"),
        (["[ 12 ]"], ""),
    ],
)
def test_words_stay_and_what_varies_goes(lines, pattern):
    assert generalise(lines) == pattern


PIECES = [
    "Error: ",
    "bad",
    "索引",
    " ",
    "3",
    "-1",
    "1.5",
    "2, 3",
    "0x1f",
    "12 MiB",
    "/a/b.c",
    "C:\\x\\",
    "code ",
    "http://h/p",
    *"'\"()[]{}.*+?|^$\\:;,",
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), min_size=1, max_size=3)
)
def test_a_pattern_is_valid_and_matches_every_line_that_it_came_from(lines):
    search = compiled(generalise(lines)).search
    assert all(search(line) for line in lines)
