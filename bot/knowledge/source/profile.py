"""A `Project` from a repository's tree, manifests and issue templates."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.core.project import Form, Project
from bot.core.read.forms import purpose_of
from bot.core.read.lines import read_lines
from bot.core.read.report import Kind
from bot.knowledge.source.files import Tree
from bot.knowledge.source.layout import is_aside
from bot.knowledge.source.manifests import Manifest
from bot.knowledge.source.packages import table, without_build
from bot.model import InputError, Issue
from bot.text.document import Document

MAX_TEMPLATES = 10
MAX_TEMPLATE_CHARS = 50_000
_MAX_NAMES = 12
# A few build scripts do not make a project run on their language.
_LEAST_SHARE = 0.1

_TEMPLATE = re.compile(
    r"\.github/issue_template/(?!config\.)[^/]+\.(?:md|ya?ml)|(?:\.github/|docs/)?issue_template\.md",
    re.IGNORECASE,
)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---[ \t]*\n", re.DOTALL)
_NAME = re.compile(r"@?[a-z0-9][a-z0-9_./-]{1,80}")

_log = logging.getLogger(__name__)

Templates = tuple[tuple[Form, ...], frozenset[str]]


def profile(name: str, tree: Tree, manifests: Sequence[Manifest], templates: Templates) -> Project:
    forms, boilerplate = templates
    return Project(
        names=_names(name, manifests),
        stack=_stack(tree, manifests),
        forms=forms,
        boilerplate=boilerplate,
    )


def _names(repository: str, manifests: Sequence[Manifest]) -> tuple[str, ...]:
    names = [repository]
    for manifest in manifests:
        name = manifest.name or ""
        if manifest.ecosystem == "go":
            name = re.sub(r"/v\d+$", "", name).rpartition("/")[2]
        # An inner package may be called "server" or "cli", which says nothing in prose.
        if not manifest.folder or name.startswith("@") or repository.lower() in name.lower():
            names.append(name)
    return tuple(filter(_NAME.fullmatch, dict.fromkeys(map(str.lower, names))))[:_MAX_NAMES]


def _stack(tree: Tree, manifests: Sequence[Manifest]) -> frozenset[str]:
    language_of = {end: fact for fact, ends in table("written_in").items() for end in ends}
    languages = ((language_of.get(path[path.rfind(".") :]), path) for path in tree.blobs)
    files = Counter(language for language, path in languages if language and not is_aside(path))
    if not tree.named("package.json"):
        del files["node"]  # a web page's scripts, or Qt's translations
    stack = {fact for fact, count in files.items() if count >= _LEAST_SHARE * files.total()}
    stack |= {m.ecosystem for m in manifests if m.ecosystem in files and not m.folder}
    keys = {without_build(one.key) for manifest in manifests for one in manifest.declared}
    keys |= {manifest.name.lower() for manifest in manifests if manifest.name}
    stack |= {fact for fact, packages in table("runs_on").items() if keys.intersection(packages)}
    return frozenset(stack)


def template_paths(paths: Iterable[str]) -> list[str]:
    return sorted(filter(_TEMPLATE.fullmatch, paths))[:MAX_TEMPLATES]


def read_templates(texts: Mapping[str, str]) -> Templates:
    forms, boilerplate = [], set()
    for path, text in texts.items():
        if len(text) > MAX_TEMPLATE_CHARS:
            continue
        read = _markdown if path.lower().endswith(".md") else _form
        try:
            about, body = read(path, "\n".join(text.splitlines()))
            said = " ".join(
                str(about.get(key) or "") for key in ("name", "title", "labels", "type")
            )
            type_label = next(_type_lists(about.get("body") or ()), None)
        except (ValueError, TypeError, AttributeError, LookupError) as error:
            # GitHub does not offer a malformed one either.
            _log.warning("%r is malformed, and was passed over: %.200r", path, str(error))
            continue
        lines = read_lines(Issue(body=body))
        headings = (line for line in lines if line.kind is Kind.TEMPLATE and line.label)
        labels = dict.fromkeys(line.text for line in headings if line.folded == line.label)
        forms.append(Form(tuple(labels), purpose_of(said.replace("(", " ")), type_label))
        boilerplate |= {line.folded for line in lines}
    return tuple(forms), frozenset(boilerplate)


def _markdown(path: str, text: str) -> tuple[Any, str]:
    """People copy a template's text even if its front matter is broken."""
    if not (front := _FRONT_MATTER.match(text)):
        return {}, text
    about = None
    with suppress(InputError):
        about = Document(path, front[1]).data
    return about or {}, text[front.end() :]


def _form(path: str, text: str) -> tuple[Any, str]:
    form = Document(path, text).data
    return form, "\n\n".join(_left_empty(form["body"]))


def _left_empty(elements: Any) -> Iterator[str]:
    """The issue that the form makes when nothing is typed into it."""
    for element in elements:
        attributes = element.get("attributes") or {}
        if element.get("type") != "markdown" and attributes.get("label"):
            yield f"### {attributes['label']}"
            # A one-line field's preset is an answer, which the reporter may mean.
            if element.get("type") == "textarea":
                yield attributes.get("value") or ""


def _type_lists(elements: Any) -> Iterator[str]:
    for element in elements:
        attributes = element.get("attributes") or {}
        offered = [purpose_of(str(option)) for option in attributes.get("options") or ()]
        # A list of components may have "Docs" and "Error pages" among many others.
        mostly = 2 * offered.count(None) <= len(offered)
        if element.get("type") == "dropdown" and mostly and {"bug", "request"} <= set(offered):
            yield str(attributes["label"])
