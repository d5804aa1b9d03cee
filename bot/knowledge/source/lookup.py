"""The two look-ups of a job: the project before an issue is read, and its source after."""

import asyncio
import logging
from collections.abc import Awaitable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar
from urllib.parse import quote

from bot.concurrency import in_thread
from bot.core import pipeline
from bot.core.pipeline import Analysis
from bot.core.project import Project, Source
from bot.core.read.traces import Trace
from bot.github.errors import GitHubError
from bot.knowledge.source import tags
from bot.knowledge.source.blame import Crash, blame
from bot.knowledge.source.code import OwnFrame, innermost_own, later_bodies
from bot.knowledge.source.files import CachedFiles, Files, SourceCache, Tree
from bot.knowledge.source.frames import FrameMap
from bot.knowledge.source.imports import imported_names
from bot.knowledge.source.layout import selects
from bot.knowledge.source.manifests import Manifest, manifest_paths, read_manifests
from bot.knowledge.source.missing import missing_module
from bot.knowledge.source.profile import profile, read_templates, template_paths
from bot.knowledge.source.stack import lone_stack, stack_of
from bot.model import Code, InputError, Issue
from bot.rules.config import Config

MAX_SECONDS = 10
"""For each look-up. What it fetched by then stays in the cache."""
_MAX_MESSAGE_CHARS = 1000
# The other rules for a missing module know more than its name.
_PLAIN_IMPORT_RULES = (
    "python.import.missing-module",
    "python.import.missing-submodule",
    "node.module.not-found",
)

_log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class _Revision:
    ref: str
    commit: str
    at_version: bool = False
    newest: str | None = None
    """The newest release, if the reporter's version is older."""


class SourceLookup:
    """No failure gets out of it: the reply then goes without what the files would add."""

    def __init__(
        self, files: Files, cache: SourceCache, *, seconds: float | None = MAX_SECONDS
    ) -> None:
        self._files, self._seconds = CachedFiles(files, cache), seconds

    async def analyse(self, issue: Issue, config: Config) -> tuple[Analysis, Source]:
        project = await self.project(config)
        analysis = await in_thread(pipeline.analyse, issue, config, project)
        return analysis, await self.source(analysis)

    async def project(self, config: Config) -> Project:
        if not config.settings.source:
            return Project()
        return await self._or_else(self._project(), Project())

    async def source(self, analysis: Analysis) -> Source:
        if analysis.project == Project() or not analysis.diagnosis.findings:
            return Source()
        return await self._or_else(self._source(analysis), Source())

    async def _or_else(self, work: Awaitable[T], nothing: T) -> T:
        try:
            async with asyncio.timeout(self._seconds):
                return await work
        except (GitHubError, InputError, TimeoutError) as error:
            _log.warning("the project's source was not read: %s", str(error) or "it took too long")
        except Exception:
            _log.exception("the project's source was not read")
        return nothing

    async def _project(self) -> Project:
        if not (head := await self._files.head()):
            return Project()
        tree = await self._files.tree(head)
        if not tree.project:
            paths = await in_thread(template_paths, tree.blobs)
            templates = await self._files.parsed(tree, paths, read_templates)
            manifests = await self._manifests(tree)
            tree.project = await in_thread(profile, self._files.name, tree, manifests, templates)
        return tree.project

    async def _manifests(self, tree: Tree) -> list[Manifest]:
        paths = await in_thread(manifest_paths, tree.blobs)
        return await self._files.parsed(tree, paths, read_manifests)

    async def _source(self, analysis: Analysis) -> Source:
        project, version = analysis.project, analysis.version
        if not (revision := await self._revision(version, project)):
            return Source()
        source = Source(version=version, ref=revision.ref, at_version=revision.at_version)
        tree = await self._files.tree(revision.commit)
        manifests = await self._manifests(tree)
        frames = FrameMap(tree, project.names, manifests)
        trace = stack_of(analysis.diagnosis.findings[0].hit.index, analysis.report)
        find = partial(
            innermost_own,
            frames=frames,
            files=self._files,
            tree=tree,
            at_version=revision.at_version,
        )
        own = None
        if trace and trace.frames:
            own = await find(trace)
            source = replace(source, raised_here=_raised_here(trace, own, tree))
        elif lone := lone_stack(analysis.report):
            # It may be another failure's, so it is linked and nothing is concluded from it.
            source = self._with_code(source, await find(lone), revision, analysis.config)
        crash, path = _crash(analysis, trace, own), (own.path or own.folder) if own else ""
        source = self._with_code(source, own, revision, analysis.config)
        if own and own.path:
            if not crash.is_circumstantial:
                source = await self._with_change(source, own, revision, tree)
            if crash.statement and own.path.endswith(".py"):
                text = await self._files.text(tree, own.path)
                crash = replace(crash, imports=await in_thread(imported_names, text))
        # An old version with no tag may have needed something else than the default branch does.
        if revision.newest and not revision.at_version:
            return source
        missing = await in_thread(missing_module, crash, manifests, frames, tree, path)
        plain_import = analysis.diagnosis.findings[0].hit.rule.id in _PLAIN_IMPORT_RULES
        if missing and (missing.requirement or missing.path or plain_import):
            return replace(
                source, missing=missing, replaces_causes=plain_import or not missing.requirement
            )
        unmet, unstated = await in_thread(blame, crash, manifests, path)
        return replace(source, unmet=unmet, unstated=unstated)

    async def _revision(self, version: str | None, project: Project) -> _Revision | None:
        if not (head := await self._files.head()):
            return None
        if version and (prefix := tags.commit_in(version)):
            commit = await self._files.commit(prefix, head)
            if not commit:
                tagged = (await self._files.tags()).values()
                commit = next((one for one in tagged if one.startswith(prefix)), None)
            return _Revision(commit, commit, at_version=True) if commit else _Revision(head, head)
        if not (parsed := tags.parse(version or "")):
            return _Revision(head, head)
        commits = await self._files.tags()
        released = tags.releases(commits, project.names)
        newest = tags.newest_after(parsed, released)
        if tag := released.get(parsed):
            return _Revision(tag, commits[tag], at_version=True, newest=newest)
        return _Revision(head, head, newest=newest)

    async def _with_change(
        self, source: Source, own: OwnFrame, revision: _Revision, tree: Tree
    ) -> Source:
        if not (revision.at_version and revision.newest and own.body):
            return source
        later = await self._files.tree((await self._files.tags())[revision.newest])
        if not (bodies := await later_bodies(own, self._files, tree, later)) or own.body in bodies:
            return source
        rewritten = bool(source.raised_here) and not any(own.statement in body for body in bodies)
        return replace(source, changed_in=revision.newest, line_rewritten=rewritten)

    def _with_code(
        self, source: Source, own: OwnFrame | None, revision: _Revision, config: Config
    ) -> Source:
        if not (own and own.path):
            return source
        anchor = f"#L{own.line}" if own.line else ""
        url = self._files.url
        return replace(
            source,
            code=Code(path=own.path, line=own.line, ref=revision.ref),
            function=own.function,
            permalink=url and f"{url}/blob/{revision.commit}/{quote(own.path)}{anchor}",
            labels=_components(own.path, config.settings.components),
        )


def _raised_here(trace: Trace, own: OwnFrame | None, tree: Tree) -> bool | None:
    for position, frame in enumerate(trace.frames):
        if own and own.position == position:
            return True
        if frame.owner != "runtime":
            # A frame with no line names a binary, which may be the project's.
            return False if frame.owner == "library" or (frame.line and tree.blobs) else None
    return None


def _crash(analysis: Analysis, trace: Trace | None, own: OwnFrame | None) -> Crash:
    said = [analysis.diagnosis.findings[0].hit.line.folded]
    frames, raised_here = trace.frames if trace else (), own and not own.position
    if trace:
        said.append(f"{trace.exception or ''}: {trace.message}")
    return Crash(
        message="\n".join(text[:_MAX_MESSAGE_CHARS] for text in said),
        called=frames[: own.position] if own else frames,
        callers=frames[1:] if raised_here else (),
        installed=bool(own and frames[own.position].owner == "library"),
        statement=(frames[0].source or "") if raised_here else "",
        imports={},
        runtime=trace.runtime if trace else "",
        lines=analysis.report.lines,
        facts=analysis.diagnosis.facts,
    )


def _components(path: str, components: Mapping[str, str]) -> tuple[str, ...]:
    labels = (label for glob, label in components.items() if selects(glob, path))
    return tuple(dict.fromkeys(labels))
