"""An issue beside the project's templates: which words are the form's, and what it states."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.core.project import VERSION_FACT, Form, Project, Purpose
from bot.core.read.marks import Mark
from bot.core.read.report import BODY, Kind, Line, Report
from bot.text.folding import fold
from bot.text.patterns import lazy_regex

_MAX_FIELD_CHARS = 80
_TYPE_FIELD = lazy_regex(
    r"(?:(?:issue|report|request) )?(?:type|kind|category)(?: of (?:issue|report|request))?"
    r"|what (?:type|kind) of (?:issue|report)\b.*|(?:问题|反馈|issue ?)?(?:类型|类别)"
)
# A fault in the documentation is mended by a change, as a request is.
_BUG = lazy_regex(
    r"(?<!documentation )(?<!docs )\b(?:bugs?|crash\w*|errors?|defect|regression)\b"
    r"|(?<!文档)(?:缺陷|错误|报错|故障|崩溃|异常)"
)
_REQUEST = lazy_regex(
    r"\b(?:feat(?:ure)?s?|enhancements?|proposals?|suggestions?|ideas?|rfc|docs?|documentation)\b"
    r"|新功能|功能请求|需求|建议|文档"
)
_QUESTION = lazy_regex(r"\b(?:questions?|help)\b|提问|求助|咨询")
_LOG_FIELD = lazy_regex(
    r"\b(?:logs?|stack ?trace|traceback|error messages?|(?<!expected )(?<!version )output)\b"
    r"|日志|报错|错误信息|堆栈"
)
_TOPIC_FIELDS = {
    "log": _LOG_FIELD,
    "backtrace": re.compile(r"\b(?:back|stack) ?trace\b|堆栈"),
    "os": re.compile(r"\b(?:os|platform)\b|operating system|操作系统"),
    "command": re.compile(r"\bcommand\b|命令"),
}
_VERSION = lazy_regex(r"\bversions?\b|版本号?")
# The words of "Which version are you using?". Any other word names some other thing.
_FILLER = lazy_regex(
    r"\b(?:what|which|the|of|are|is|do|did|you|your|use|using|running|run|on|our|this|affected"
    r"|installed|current|app|application|software|package|library|release|number|or|commit)\b"
    r"|[你您]|使用|当前|软件|应用|的|[\W_]"
)


def label_key(label: str) -> str:
    """A label without the marks, emoji and asides that may differ between a form and an issue."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\([^()]*\)", "", fold(label).lower())))


def purpose_of(words: str) -> Purpose | None:
    """What a form's name or the answer in a type field says."""
    key = label_key(words)
    bug, request = _BUG.search(key), _REQUEST.search(key)
    if bool(bug) == bool(request) or (request and _QUESTION.search(key)):
        return None
    return "bug" if bug else "request"


def asks_for_version(label: str, names: Sequence[str]) -> bool:
    """Whether the label asks for the project's version, and not for another's."""
    rest, asked = _VERSION.subn(" ", label_key(label))
    for name in sorted(map(label_key, names), key=len, reverse=True):
        rest = rest.replace(name, " ")
    return bool(asked) and not _FILLER.sub("", rest)


def mark_boilerplate(lines: Sequence[Line], project: Project) -> None:
    body = [line for line in lines if line.source == BODY and line.kind is not Kind.TEMPLATE]
    # A template's sample log may share a line with a real one.
    pasted = {
        line.block
        for line in body
        if line.kind is not Kind.PROSE and line.folded not in project.boilerplate
    }
    for line in body:
        if line.folded in project.boilerplate and (
            line.kind is Kind.PROSE or line.block not in pasted
        ):
            line.kind = Kind.TEMPLATE
            # A prompt still tells what the line under it states.
            if not line.folded.endswith((":", "?")):
                line.marks = frozenset({Mark.BOILERPLATE})


def stated_type(report: Report, project: Project) -> str | None:
    """The answer in a type field: under its heading, typed or ticked, or as in "Type: Bug"."""
    lists = {fold(form.type_label) for form in project.forms if form.type_label}
    for line in report.lines:
        text = line.folded
        if line.source != BODY or line.kind in (Kind.LOG, Kind.CODE) or text == line.label:
            continue
        if len(text) <= _MAX_FIELD_CHARS and Mark.BOILERPLATE not in line.marks:
            if line.label in lists or _is_type_field(line.label):
                return text
            # On one line, it may be any thing's type.
            name, _, answer = text.partition(":")
            if answer and _is_type_field(name) and purpose_of(answer):
                return answer.strip()
    return None


def stated_purpose(report: Report, project: Project) -> Purpose | None:
    """By the type field, or else by the form that was filled in."""
    if answer := stated_type(report, project):
        return purpose_of(answer)
    purposes = {form.purpose for form in _filled_in(_answers(report), project)}
    return purposes.pop() if len(purposes) == 1 else None


def empty_field(report: Report, project: Project, topic: str) -> str | None:
    """The label, which is untrusted text, of the field for `topic` if it was left empty."""
    answers = _answers(report)
    for label in (label for form in _filled_in(answers, project) for label in form.labels):
        if answers.get(label_key(label)) == [] and _is_about(label, topic, project):
            return label
    return None


@lru_cache(maxsize=256)
def _is_type_field(label: str) -> bool:
    return bool(_TYPE_FIELD.fullmatch(label_key(label)))


def _is_about(label: str, topic: str, project: Project) -> bool:
    if topic in (VERSION_FACT, "version"):
        return asks_for_version(label, project.names)
    if topic in _TOPIC_FIELDS:
        return bool(_TOPIC_FIELDS[topic].search(label_key(label)))
    return not {topic, f"py{topic}"}.isdisjoint(label_key(label).split())


def _answers(report: Report) -> dict[str, list[Line]]:
    """The reporter's lines under each heading of the body."""
    answers: dict[str, list[Line]] = {}
    label, under = "", []
    for line in report.lines:
        if line.source == BODY and line.label:
            if line.label != label:
                label, under = line.label, answers.setdefault(label_key(line.label), [])
            # GitHub writes "None" for a dropdown that was not touched.
            elif Mark.BOILERPLATE not in line.marks and line.folded != "None":
                under.append(line)
    return answers


def _filled_in(answers: dict[str, list[Line]], project: Project) -> list[Form]:
    """Those that fit best. People delete some headings, so half of them will do."""
    shares = {}
    for form in project.forms:
        found = sum(label_key(label) in answers for label in form.labels)
        if found >= max(2, len(form.labels) / 2):
            shares[form] = (found, -len(form.labels))
    return [form for form, share in shares.items() if share == max(shares.values())]
