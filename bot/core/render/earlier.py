"""What a comment says of earlier issues with the same crash, and of how they ended."""

import re
from collections.abc import Iterator, Sequence

from bot.core.render.escape import code_block, code_span, fill_markdown, fill_plain
from bot.core.render.translate import join_sentences, phrase
from bot.model import EarlierIssue
from bot.text.patterns import lazy_regex

MAX_EARLIER_ISSUES = 3

_RELEASE = lazy_regex(
    r"(?<![0-9])([0-9]{1,9}(?:[._][0-9]{1,9})+|[0-9]{1,9}$)"
    r"([._-]?(?:(?:a|b)[0-9]|alpha|beta|rc|pre|dev|nightly|snapshot|canary))?",
    re.IGNORECASE,
)
_ADDRESS = lazy_regex(r"https?://[\w.:/#-]+", re.ASCII)
_FENCED = lazy_regex(r"^ *(?:```|~~~)[^`\n]*$\n?", re.MULTILINE)
_PIECE = lazy_regex(r"`+([^`]+)`+|([(\"']*)([!-_a-~]+?|`+)([)\"'.,;:!?]*)(?![!-_a-~])")
# No link, mention, reference or markup can be made of these. Seven hex digits could be a commit.
_PLAIN = lazy_regex(
    r"(?!.*[0-9a-f]{7}|www\.)(?:[a-z0-9]+(?:['/-][a-z]+|\.[0-9]+)*|e\.g|i\.e|[-()\"'.,;:!?])",
    re.IGNORECASE,
)


def release_order(name: str) -> tuple[tuple[int, ...], bool] | None:
    """Sorts tags and versions alike: `v1.3.0` equals `1.3`, and follows `1.3rc1`."""
    if not (found := _RELEASE.search(name)):
        return None
    numbers = [int(number) for number in re.split("[._]", found[1])]
    while numbers and not numbers[-1]:
        numbers.pop()
    return tuple(numbers), not found[2]


def may_be_regression(earlier: Sequence[EarlierIssue], version: str | None) -> bool:
    """Whether the reporter's version already has every fix."""
    fix = _last_fix(earlier[:MAX_EARLIER_ISSUES])
    return bool(fix and _has_fix(fix, version))


def paragraphs(earlier: Sequence[EarlierIssue], version: str | None, language: str) -> list[str]:
    """Give the issues best first. `version` is the reporter's version of the project."""
    if not (shown := earlier[:MAX_EARLIER_ISSUES]):
        return []
    references = phrase("earlier-comma", language).join(_reference(i, language) for i in shown)
    listing = fill_plain(phrase("earlier-list", language), {"issues": references})
    opening = join_sentences(language, listing, _ending(shown, version, language))
    answered = next((issue for issue in shown if issue.answer), None)
    return [opening, *(_answer(answered, language) if answered else ())]


def _reference(issue: EarlierIssue, language: str) -> str:
    status = issue.status or ("resolved" if issue.resolved else None)
    return f"#{issue.number}" + (phrase(f"earlier-{status}", language) if status else "")


def _last_fix(earlier: Sequence[EarlierIssue]) -> EarlierIssue | None:
    """A crash that was fixed twice is gone only with the later fix."""
    fixes = (issue for issue in earlier if issue.unreleased or issue.fixed_in)
    return max(
        fixes,
        key=lambda issue: (issue.unreleased, release_order(issue.fixed_in or "") or ()),
        default=None,
    )


def _has_fix(fix: EarlierIssue, version: str | None) -> bool | None:
    has, needs = release_order(version or ""), release_order(fix.fixed_in or "")
    return has >= needs if has and needs else None


def _ending(earlier: Sequence[EarlierIssue], version: str | None, language: str) -> str | None:
    if fix := _last_fix(earlier):
        names = {True: "regression", False: "upgrade", None: "fixed-in"}
        name = "unreleased" if fix.unreleased else names[_has_fix(fix, version)]
        values = {"release": fix.fixed_in or "", "version": version or ""}
        return fill_markdown(phrase(f"earlier-{name}", language), values)
    if still_open := next((issue for issue in earlier if issue.status == "open"), None):
        return fill_plain(phrase("earlier-follow", language), {"issue": f"#{still_open.number}"})
    return None


def _answer(issue: EarlierIssue, language: str) -> Iterator[str]:
    source = phrase("earlier-answer-link", language)
    if _ADDRESS.fullmatch(issue.answer_url or ""):
        source = f"[{source}]({issue.answer_url})"
    values = {"source": source, "issue": f"#{issue.number}"}
    yield fill_plain(phrase("earlier-answer", language), values)
    parts = _FENCED.split("\n".join((issue.answer or "").splitlines()))
    inert = (
        code_block(part.strip("\n")) if position % 2 else _inert_prose(part.strip())
        for position, part in enumerate(parts)
        if part.strip()
    )
    yield "\n".join(f"> {line}".rstrip() for line in "\n".join(inert).split("\n"))


def _inert_prose(text: str) -> str:
    """Words stay as they are, and whatever else GitHub might act on is shown as code."""

    def inert(piece: re.Match[str]) -> str:
        code, before, word, after = piece.groups("")
        if _PLAIN.fullmatch(word):
            return piece[0]
        return before + code_span(code or word) + after

    lines = (_PIECE.sub(inert, line.strip()) for line in text.split("\n"))
    # Two code spans that touch would read as one with a longer delimiter.
    return "\n".join(lines).replace("``", "`\u200b`")
