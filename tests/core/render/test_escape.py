import pytest

from bot.core.render.escape import fill_markdown, fill_plain

COMMANDS = [
    "删除 `rm -rf {path}`",
    "Run:\n```sh\nrm -rf {path}\n```",
    "Run:\n~~~\nrm -rf {path} < list\n~~~\nThen retry.",
    "Run:\n\n    rm -rf {path}",
    "- Run:\n\n  ~~~\n  rm -rf {path}",
]
UNSAFE = ["a b", "$(id)", "`id`", "a;b", "-r", "/", "~", "*", "a/../..", "a\\", "[a-z]", "a>b"]


@pytest.mark.parametrize("fill", [fill_markdown, fill_plain])
@pytest.mark.parametrize("template", COMMANDS)
def test_a_capture_in_a_command_is_one_safe_word_or_a_placeholder(fill, template):
    shown = {value: value for value in ("/tmp/cache-1.2", r"C:\缓存\a")}
    shown |= dict.fromkeys(UNSAFE, "…") | {"/home/<user>/a": "/home/USER/a"}
    for value, word in shown.items():
        assert fill(template, {"path": value}).strip() == template.replace("{path}", word)


def test_prose_around_a_block_keeps_the_whole_capture():
    filled = fill_markdown("<b>{a}\n~~~\nls {a|FILE}\n~~~\n{a}", {"a": "x; y"})
    assert filled == "&lt;b>`x; y`\n~~~\nls FILE\n~~~\n`x; y`"


def test_only_a_span_takes_what_could_be_a_mention():
    assert fill_markdown("`npm i {a}`", {"a": "@types/node"}) == "`npm i @types/node`"
    assert "npm i …" in fill_markdown("~~~\nnpm i {a}\n~~~", {"a": "@types/node"})


def test_a_block_stays_one_between_two_sentences():
    assert fill_markdown("~~~\nls {a}\n~~~", {"a": "b"}) == "\n\n~~~\nls b\n~~~\n\n"
