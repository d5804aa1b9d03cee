import pytest

from tests.triaging import fenced, run

LOG = fenced("KeyError: 'weights'")


@pytest.mark.parametrize(
    ("title", "body", "language"),
    [
        ("Training stops", f"I get this after one epoch.\n{LOG}", "en"),
        ("微调报错 KeyError", LOG, "zh-Hans"),
        ("執行時閃退", "", "zh-Hant"),
        ("KeyError", f"{LOG}\n这个错误怎么解决", "zh-Hans"),
        ("Crash on my input", f'I pass "今天天气很好" and get this.\n{LOG}', "en"),
        ("It crashes", f"### 问题描述 / Description\nI run it and get this.\n{LOG}", "en"),
        ("My build dies", "When I run it, I get this:\n```\n段错误 (核心已转储)\n```", "en"),
        ("起動するとエラーが出ます", LOG, "en"),
    ],
)
def test_the_reply_follows_the_reporters_own_prose(title, body, language):
    assert run(body, title).language == language


def test_traditional_chinese_is_derived():
    assert "記憶體" in run("執行到一半就出現這個\nMemoryError").comment


def test_a_rule_with_another_translation_answers_in_it():
    config = """
rules:
  - {id: my.folded, match: KeyError, title: {en: Bad key, de: Falscher Schlüssel}, causes: [text: x]}
"""
    body = f"Ich bekomme diesen Fehler, wenn ich das Programm auf meinem Rechner starte.\n{LOG}"
    assert run(body, config=config).findings[0].title == "Falscher Schlüssel"


def test_a_localised_message_on_top_of_a_trace_is_not_the_reporters_prose():
    body = "It fails when I start it.\n\n这个对象的状态是无效的，可能是由于它已经被关闭了。\n   在 Shop.Cart.Add(String name)"
    assert run(body, "Startup error").language == "en"
