from bot.cli.terminal import comment_for_terminal, styled
from bot.model import MARKER

COMMENT = f"""{MARKER}
### Out of memory

```text
Error: **not bold** and longer than the window
```

2. Run `a <b>` &lt; now,
   or see [the guide](https://example.com/a).
3. Wait.

- Your GPU

<details><summary>Details</summary>

<https://example.com/b>

</details>

<sub>A bot.</sub>"""
RULE = "─" * 40


def test_a_comment_reads_as_plain_text_with_its_folds_open():
    assert comment_for_terminal(COMMENT).plain.split("\n\n") == [
        "Out of memory",
        "    Error: **not bold** and longer than the window",
        "2. Run `a <b>` < now, or see the guide (https://example.com/a).\n3. Wait.",
        " • Your GPU",
        RULE,
        "https://example.com/b",
        RULE,
        "A bot.",
    ]


def test_prose_is_wrapped_under_its_number_and_a_log_is_not():
    text = styled(COMMENT, 30)
    assert "2. Run `a <b>` < now, or see\n   the guide\n" in text
    assert "Error: **not bold** and longer than the window" in text
    assert text.startswith("\x1b[1mOut of memory\x1b[22m\n")
