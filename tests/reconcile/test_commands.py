import pytest

from bot.reconcile.commands import command_in


@pytest.mark.parametrize(
    "comment",
    [
        "<!--\n/crashbot mute\n-->",
        "Hello <!-- never closed\r\n/crashbot mute",
        "<pre>\n/crashbot mute\n</pre>",
        "````\n```\n/crashbot mute\n```\n````",
        "~~~\n```\n/crashbot mute",
        "> /crashbot mute",
        "`x` /crashbot mute",
    ],
)
def test_a_command_that_is_hidden_or_shown_is_not_given(comment):
    assert command_in(comment) is None


@pytest.mark.parametrize("above", ["", "<!-- a\nb -->\n", "`<!--`\n", "```\n<!--\n```\r\n"])
def test_a_command_below_such_text_is_given(above):
    assert command_in(f"{above}/Crashbot MUTE") == "mute"
