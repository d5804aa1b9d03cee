from bot.model import Evidence
from bot.tools.backtest.report.excerpt import excerpt


def texts(*arguments):
    return [line.text for line in excerpt(*arguments)]


def test_a_long_post_shows_its_start_and_the_lines_around_the_decisive_one():
    post = "<!-- Fill in\r\nthe form -->\r\n" + "\r\n".join(f"step {n}" for n in range(3, 101))
    shown = excerpt(post, 80, Evidence(source="body", line=50, text="step 50"))
    around = [f"step {n}" for n in range(44, 57)]
    expected = ["step 3", "step 4", "… 39 more lines", *around, "… 44 more lines"]
    assert [line.text for line in shown] == expected
    assert [line.text for line in shown if line.decisive] == ["step 50"]


def test_a_decisive_line_that_would_be_cut_is_shown_as_it_is_quoted():
    assert texts("x " * 900 + "boom", 80, Evidence(source="body", line=1, text="…boom")) == [
        "…boom"
    ]


def test_secrets_are_hidden_across_a_cut_and_across_lines():
    key = "-----BEGIN RSA PRIVATE KEY-----\n" + ("A" * 64 + "\n") * 3
    shown = "".join(texts(f"{'x ' * 245}ghp_{'a1' * 18}\n{key}/home/alice/x", 2000))
    assert not any(secret in shown for secret in ("ghp_", "AAAA", "alice"))
    assert shown.endswith("/home/<user>/x")
