import pytest

from bot.core.read.forms import empty_field, stated_purpose
from bot.core.read.report import Kind
from tests.knowledge.source.projects import look_up, result_of

FORMS = {
    ".github/ISSUE_TEMPLATE/bug.yml": """
name: 🐛 Bug report
body:
  - {type: markdown, attributes: {value: Thanks}}
  - {type: dropdown, attributes: {label: Issue type, options: [Bug, Feature request]}}
  - {type: input, attributes: {label: Which version are you using?}}
  - {type: input, attributes: {label: Browser version}}
  - {type: textarea, attributes: {label: Relevant log output, value: Put the crash here}}
""",
    ".github/ISSUE_TEMPLATE/wish.md": "---\r\nname: Feature request\r\n---\r\n## Idea\r\n## Why\r\n",
    ".github/ISSUE_TEMPLATE/any.yml": """
body: [{type: dropdown, attributes: {label: "What is it?", options: [A bug, An idea]}}]
""",
    ".github/ISSUE_TEMPLATE/typed.md": "---\nabout: Tell us: all\n---\nwidgets 0.1.0\n",
    ".github/ISSUE_TEMPLATE/broken.yml": "body: [",
    "ISSUE_TEMPLATE.md": "Say which you use, like Python 3.6\n```\nTraceback (most recent call last):\nValueError: sample\n```",
}


def filled(kind="Bug", version="1.2.3", log="_No response_"):
    return (
        f"### Issue type\n\n{kind}\n\n### Which version are you using?\n\n{version}\n\n"
        f"### Browser version\n\n9.9\n\n### Relevant log output\n\n{log}"
    )


def read(body, files=FORMS):
    analysis, _ = look_up(body, files)
    return analysis.report, analysis.project


@pytest.mark.parametrize(
    ("body", "purpose"),
    [
        (filled(), "bug"),
        (filled("Feature request"), "request"),
        (filled("Other"), None),
        (filled("Question or documentation"), None),
        ("## Idea\nA thing\n## Why\nIt helps", "request"),
        ("## Idea\nA thing\n## Why\nType: int", "request"),
        ("### What is it?\n\nAn idea", "request"),
        ("No form", None),
        ("Type: <b>Feature Request</b>", "request"),
        ("### 🏷️ Type\n- [ ] Bug\n- [x] Enhancement", "request"),
        ("### Issue Type\nDocumentation Bug", "request"),
        ("### 问题类型\n功能异常", "bug"),
        ("问题类型：功能建议", "request"),
        ("```\ntype: feature\n```", None),
    ],
)
def test_the_form_states_the_purpose(body, purpose):
    assert stated_purpose(*read(body)) == purpose


@pytest.mark.parametrize(
    ("body", "topic", "label"),
    [
        (filled(), "log", "Relevant log output"),
        (filled(log="Put the crash here"), "log", "Relevant log output"),
        (filled(log="It is attached"), "log", None),
        (filled(version="_No response_"), "project", "Which version are you using?"),
        (filled(version="None"), "project", "Which version are you using?"),
        (filled(), "project", None),
    ],
)
def test_an_empty_field_is_named_in_the_forms_words(body, topic, label):
    assert empty_field(*read(body), topic) == label


@pytest.mark.parametrize(
    ("version", "asked"), [("_No response_", ["log", "project"]), ("latest", ["log"])]
)
def test_an_empty_version_is_asked_for_along_with_the_log(version, asked):
    result = result_of(filled(version=version), FORMS, title="It crashes on start")
    assert [question.about for question in result.questions] == asked
    assert "Relevant log output" in result.questions[0].text
    assert ("Which version are you using" in result.comment) == ("project" in asked)


@pytest.mark.parametrize("body", [FORMS["ISSUE_TEMPLATE.md"], "widgets 0.1.0"])
def test_boilerplate_is_not_the_reporters(body):
    report, _ = read(body)
    assert {line.kind for line in report.lines} == {Kind.TEMPLATE}
    assert report.facts == {}


def test_a_real_log_keeps_the_line_that_it_shares_with_the_sample():
    report, _ = read("```\nTraceback (most recent call last):\nKeyError: 'a'\n```")
    assert Kind.TEMPLATE not in {line.kind for line in report.lines}


@pytest.mark.parametrize(
    ("body", "version"),
    [
        (filled(), "1.2.3"),
        (filled(version="latest"), None),
        ("Version: v2.0.1", "2.0.1"),
        ("```\nsuper-widgets 9.0\nwidget_kit    1.4.0\n```", "1.4.0"),
        ("/opt/widgets-linux-x64-v0.17.1.9/run", "0.17.1.9"),
        ("Widgets 'Blue Moon' (v0.12.0.0-master-8361d60)", "0.12.0.0-master-8361d60"),
        ("It worked with widgets 1.0 but widgets 1.1 crashes", "1.1"),
        ("Widgets 1.0 was a joy. With widgets 1.1 it crashes", "1.1"),
        ("Widgets (v1.2-master-release)", "1.2"),
        ("I upgraded from v1.0 to widgets 1.1", "1.1"),
        ("See https://example.com/widgets/widgets-1.0/doc", None),
        ("I use Python 3.11 on Ubuntu 22.04", None),
        ("SEGV in widgetsd v0.11.0.0", "0.11.0.0"),
        ("/root/go/pkg/mod/github.com/acme/widgets/v2@v2.0.3/main.go:3", "2.0.3"),
        ("Name: numpy\nVersion: 2.1.0", None),
        ("Name: widget-kit\nVersion: 2.1.0", "2.1.0"),
        ("Browser: Firefox\nVersion: 131.0", None),
        ("widgets 版本：0.9.1", "0.9.1"),
    ],
)
def test_the_reporters_version(body, version):
    report, _ = read(body, {"setup.cfg": "[metadata]\nname = widget-kit"})
    assert report.facts.get("project") == version


def test_the_stack_is_what_the_project_ships():
    files = {f"app/{n}.py": "" for n in range(20)} | {"docs/a.js": "", "docs/b.js": "", "x.go": ""}
    files |= {f"translations/{n}.ts": "" for n in range(9)}
    plain, with_torch = read("", files)[1], read("", files | {"requirements.txt": "peft"})[1]
    assert plain.stack == {"python"}
    assert with_torch.stack == {"python", "torch"}


@pytest.mark.parametrize(("file", "asked"), [("main.py", True), ("main.go", False)])
def test_asks_only_about_a_language_that_the_project_uses(file, asked):
    result = result_of(
        "```\nerror: Microsoft Visual C++ 14.0 or greater is required.\n```", {file: ""}
    )
    assert ("python" in [question.about for question in result.questions]) == asked
