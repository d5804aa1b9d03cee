"""What holds for any issue. Seeded, so a failure repeats."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bot import Attachment, Issue, load_config, triage
from tests.core.render.github_markdown import Rendered
from tests.triaging import config_of, fenced, run

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

RULES = [rule for rule in load_config().rules.values() if rule.role not in ("words", "harmless")]
LOGS = [rule.examples.match[0].strip() for rule in RULES]
SECRETS = [
    "ghp_" + "Zq7" * 12,
    "hf_" + "Zq7" * 12,
    "password=Zq7Zq7",
    "/home/Zq7Zq7/",
    "https://u:Zq7Zq7@h",
]
MARKUP = [
    *[
        "`",
        "``",
        "```",
        "~~~",
        "\\",
        "\n",
        "\r",
        " ",
        "\n\n",
        "> ",
        "<!--",
        "-->",
        "**",
        "|",
        "'",
        '"',
    ],
    *[
        "@octocat",
        "#12",
        "GH-12",
        "o/r#1",
        "<img src=x>",
        "</details>",
        "[a](https://x.test)",
        "&#64;a",
    ],
    *[
        "https://x.test",
        "www.x.test",
        "deadbeef12",
        "{said}",
        "\x1b[31m",
        "\u2028",
        "\x00",
        "\ud800",
        "（",
    ],
]
ECHO = config_of(r"""
facts: {build: 'build (.+)'}
rules:
  - id: my.echo
    match: 'EchoError: (?P<said>.+)'
    title: It said {said}
    note: "**{said}**{build|none}"
    causes:
      - {text: "@{said} #{said} <b>{said}`x`", fix: "Run `echo {said|VALUE}`{said}"}
""")

hostile = st.lists(st.sampled_from(MARKUP) | st.text(max_size=3), max_size=12).map("".join)
anything = st.lists(hostile | st.sampled_from(LOGS) | st.text(), max_size=6).map("".join)


@seeded
@given(anything, anything, anything, anything, st.booleans())
def test_triage_never_raises(title, body, comment, file, image):
    attachment = Attachment(name="log.txt", text=file, image=image)
    issue = Issue(
        title=title, body=body, comments=[comment], other_comments=[file], attachments=[attachment]
    )
    result = triage(issue, explain=True)
    assert result.reply == (result.comment is not None) == (result.reason is None)
    assert json.dumps(result.as_json())


def each_line(form):
    return lambda log: "\n".join(form.format(line) for line in log.split("\n"))


PRESENTATIONS = [
    lambda log: log.replace(" ", "\xa0"),
    each_line("{}\r"),
    each_line("{}  "),
    each_line("\x1b[31m{}\x1b[0m"),
    each_line("[rank3]: {}"),
    each_line("2025-03-01T10:22:31.123Z {}"),
    each_line("web-1  | {}"),
]
WRAPPERS = [
    fenced,
    lambda log: f"It fails like this:\n\n{fenced(log)}\n\nThanks!",
    lambda log: f"运行时报错：\n{fenced(log)}",
    lambda log: f"<details><summary>Log</summary>\n\n{fenced(log)}\n</details>",
    lambda log: each_line("> {}")(fenced(log)),
]


@seeded
@given(
    st.sampled_from([log for log in LOGS if "```" not in log]),
    st.sampled_from(PRESENTATIONS),
    st.sampled_from(WRAPPERS),
)
def test_presentation_does_not_change_the_finding(log, present, wrap):
    plain, changed = run(fenced(log)).findings[:1], run(wrap(present(log))).findings[:1]
    assert [finding.rule for finding in changed] == [finding.rule for finding in plain]


@seeded
@given(hostile, hostile, hostile, st.sampled_from(["en", "zh-Hans"]))
def test_nothing_from_the_reporter_is_live(said, build, name, language):
    log = Attachment(name=name, text=f"EchoError: x{said}\nbuild {build}\nKeyError: {said}")
    issue = Issue(title=said, body=f"EchoError: {said}", attachments=[log])
    assert Rendered(triage(issue, ECHO, language=language).comment).live() == []


@seeded
@given(st.sampled_from(LOGS), st.sampled_from(SECRETS), st.data())
def test_no_known_secret_is_repeated(log, secret, data):
    words = log.split(" ")
    words.insert(data.draw(st.integers(0, len(words))), secret)
    body = " ".join(words) + data.draw(
        st.sampled_from(["", f"\nEchoError: {secret}\nbuild {secret}"])
    )
    assert "Zq7" not in json.dumps(triage(Issue(body=body), ECHO, explain=True).as_json())


HARMLESS = [
    "Any help would be great!",
    "It would be nice to get a fix.",
    "Thanks for the project.",
    "Is there a way to solve this?",
    "We should be able to share more details tomorrow.",
    "I would like to see this working.",
    "Sorry if this was asked before.",
    "Let me know if you need anything else.",
    "Vielen Dank im Voraus.",
    "希望能得到帮助，谢谢。",
    "可以帮我看一下吗？",
]
REPORTS = [
    rule.examples.match[0] for rule in load_config().rules.values() if rule.role != "warning"
]


@seeded
@given(st.sampled_from(REPORTS), st.sampled_from(HARMLESS), st.sampled_from([0, 1, 2]))
def test_harmless_prose_leaves_a_result_alone(report, words, place):
    def outcome(body, *comments):
        result = triage(Issue(title="Trouble", body=body, comments=comments), language="en")
        return result.reply, result.labels, [(f.rule, f.causes) for f in result.findings]

    changed = [(f"{words}\n\n{report}",), (f"{report}\n\n{words}",), (report, words)][place]
    assert outcome(*changed) == outcome(report)
