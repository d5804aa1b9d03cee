"""What the project's own files add to a reply. Every value in it is a stranger's text."""

import re
from collections.abc import Callable, Mapping

from bot.core.project import MissingModule, Requirement, Source
from bot.core.render.escape import code_span, fill_markdown
from bot.core.render.translate import join_sentences, phrase
from bot.model import Cause, Question
from bot.text.patterns import lazy_regex

Fill = Callable[[str, Mapping[str, str]], str]

_NAME = lazy_regex(r"(?:@[a-z0-9][\w.-]*/)?[a-z0-9][\w.-]{0,80}", re.ASCII | re.IGNORECASE)
# Nothing that a shell expands between double quotes, and no address or path.
_RANGE = lazy_regex(r"(?:[\w.*+,<>=~^| -]|!=){0,80}", re.ASCII)
_PIP_SIGNS = ("<", ">", "=", "!", "~=")
_INSTALL = {"pip": "python -m pip install", "conda": "conda install", "npm": "npm install"}
_SHOW = {"pip": "python -m pip show", "conda": "conda list", "npm": "npm ls"}
_SHOW_RUNTIME = {
    "python": "python --version",
    "node": "node --version",
    "go": "go version",
    "rust": "rustc --version",
}


def causes(source: Source, language: str, fill: Fill) -> list[Cause]:
    """They go before the rule's."""
    found = [_missing(source.missing, source, language, fill)] if source.missing else []
    for needed, has in source.unmet:
        text = fill(phrase("source-unmet", language), _values(needed) | {"has": has})
        fix = _run(_install(needed), language) or phrase("source-switch", language)
        found.append(Cause(text=text, fix=fix))
    return found


def replaces_causes(source: Source) -> bool:
    return source.replaces_causes


def is_news(source: Source) -> bool:
    return bool(source.missing or source.unmet or source.unstated or source.line_rewritten)


def questions(source: Source, language: str) -> list[Question]:
    if not (needed := source.unstated):
        return []
    text = fill_markdown(phrase("source-ask", language), _values(needed))
    command = _SHOW_RUNTIME.get(needed.name)
    if needed.installer and _NAME.fullmatch(needed.name):
        command = f"{_SHOW[needed.installer]} {needed.name}"
    if command:
        text += phrase("source-ask-with", language).replace("{command}", command)
    return [Question(about=needed.name, text=text)]


def paragraphs(source: Source, language: str) -> list[str]:
    """Where the crash is in the project, and whether that code has changed since."""
    values = {"ref": _short(source.ref), "version": source.version or ""}
    where = "version" if source.at_version else "head-instead" if source.version else "head"
    # The line that imports a missing module tells nobody anything.
    if source.missing or not (code := source.code):
        guessed = source.unmet and not source.at_version
        return [fill_markdown(phrase(f"source-read-{where}", language), values)] if guessed else []
    lead = fill_markdown(phrase(f"source-at-{where}", language), values)
    # GitHub shows the code only for an address that is a paragraph of its own.
    if source.permalink:
        found = [lead, source.permalink]
    else:
        place = code_span(f"{code.path}:{code.line}" if code.line else code.path)
        found = [join_sentences(language, lead, place)]
    if source.changed_in and source.function and not source.unmet:
        changed = phrase(
            "source-rewritten" if source.line_rewritten else "source-changed", language
        )
        values |= {"function": source.function, "newest": source.changed_in}
        found.append(fill_markdown(changed, values))
    return found


def _missing(missing: MissingModule, source: Source, language: str, fill: Fill) -> Cause:
    def say(name: str, /, **values: str) -> str:
        template = phrase(f"source-{name}", language)
        return fill(template, {"module": missing.module, **values})

    if needed := missing.requirement:
        kind = "extra" if needed.extra else "optional" if needed.optional else "declared"
        command, values = _install(needed), _values(needed)
        names = missing.distribution or "", needed.extra or ""
        if all(map(_NAME.fullmatch, names)):
            command = f'{_INSTALL["pip"]} "{names[0]}[{names[1]}]"'
        text = say(kind, **values)
        if needed.name.lower() != missing.module.lower():
            text = join_sentences(language, say("comes-from", **values), text)
        return Cause(text=text, fix=_run(command, language))
    if not missing.path:
        return Cause(
            text=say("absent-module", ref=_short(source.ref)), fix=say("absent-module-fix")
        )
    fix = "own-install-fix" if missing.distribution else "own-module-fix"
    top = missing.module.partition(".")[0]
    return Cause(text=say("own-module", path=missing.path), fix=say(fix, top=top))


def _values(needed: Requirement) -> dict[str, str]:
    spaced = " " in needed.wants or (needed.wants and not needed.wants.startswith(_PIP_SIGNS))
    return {
        "name": needed.name,
        "requirement": f"{needed.name}{' ' * bool(spaced)}{needed.wants}",
        "file": needed.file,
        "extra": needed.extra or "",
    }


def _install(needed: Requirement) -> str | None:
    if not (needed.installer and _NAME.fullmatch(needed.name) and _RANGE.fullmatch(needed.wants)):
        return None
    joint = "@" if needed.installer == "npm" else ""
    wanted = f'"{needed.name}{joint}{needed.wants}"' if needed.wants else needed.name
    return f"{_INSTALL[needed.installer]} {wanted}"


def _run(command: str | None, language: str) -> str | None:
    return phrase("source-run", language).replace("{command}", command) if command else None


def _short(ref: str) -> str:
    return ref[:7] if re.fullmatch(r"[0-9a-f]{40}", ref) else ref
