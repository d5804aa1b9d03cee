"""Which of a project's requirements a crash implicates, and whether the reporter meets them."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product

from bot.core.project import Requirement
from bot.core.read.packages import package_versions
from bot.core.read.report import Line
from bot.core.read.traces import TraceFrame
from bot.knowledge.source.layout import plain
from bot.knowledge.source.manifests import Declared, Manifest
from bot.knowledge.source.packages import modules_of
from bot.knowledge.source.ranges import excludes, has_ceiling

MAX_MISMATCHES = 2
_MAX_RANGES = 10

# The machine, the network or the input is at fault, whichever package noticed.
_CIRCUMSTANCE = re.compile(
    r"out ?of ?memory|memoryerror|(?:not|n't|unable to|failed to) allocate|no space left"
    r"|keyboardinterrupt|permission ?(?:denied|error)|filenotfound|no such file|isadirectory"
    r"|connect(?:ion)? ?(?:error|refused|reset|aborted)|timed? ?out|max retries|http ?error"
    r"|sslerror|unauthorized|forbidden|authentication|rate ?limit|already in use|no nvidia driver"
    r"|(?-i:\bE(?:NOENT|ACCES|PERM|NOSPC|CONN\w+|ADDRINUSE|NOTFOUND)\b)",
    re.IGNORECASE,
)
# What a call into another version of an interface looks like.
_DRIFT = re.compile(
    r"cannot import name|no module named|(?<!'NoneType' object) has no attribute"
    r"|unexpected keyword|positional argument|binary incompatib|undefined symbol"
    r"|is not a (?:function|constructor)|is not exported|does not provide an export",
    re.IGNORECASE,
)
_NAMES_A_MODULE = re.compile(
    r"(?:\bfrom|\bmodule(?: named)?|\bpackage) ['\"](@[\w.-]+/[\w.-]+|[\w-]+)"
    r"|(?m:^(\w+)\.[\w.]+: )|\b([A-Za-z][\w-]+)(?: v?|[<>=]=?)\d+\.[\dx]"
)
_DOTTED = re.compile(r"(?<![\w./\\-])(\w+)\.(?!py\b|js\b)[A-Za-z_]")
_SPOKEN_OF = re.compile(r"'(\w+)'(?= object| has no)|\b(\w+)\(\)")
_CHAIN = re.compile(r"\w++(?:\.\w++)++")
# What a toolchain of the wrong age says.
_RUNTIME_SIGNS = {
    "python": re.compile(
        r"SyntaxError|unsupported operand type\(s\) for \|: '(?:type|_|\w*Meta)"
        r"|'(?:type|ABCMeta)' object is not subscriptable|requires a different Python"
        r"|'str' object has no attribute 'remove(?:pre|suf)fix'|mutable default .* for field"
    ),
    "node": re.compile(
        r"SyntaxError: (?!.*JSON)|ERR_(?:REQUIRE_ESM|OSSL_EVP|UNKNOWN_BUILTIN)|EBADENGINE"
        r"|digital envelope routines|NODE_MODULE_VERSION|Cannot find module '(?:node:|fs/)"
        r"|\b(?:fetch|structuredClone|globalThis|crypto|Blob|File|Headers|\w+Stream"
        r"|AbortController) is not defined|\.(?:replaceAll|at|findLast(?:Index)?|hasOwn|toSorted"
        r"|toReversed|groupBy|withResolvers|flatMap|fromEntries) is not a function"
    ),
    "go": re.compile(r"undefined: \w|is not in (?:GOROOT|std)|requires go|invalid go version"),
    "rust": re.compile(r"E0658|E0599|unstable (?:library )?feature|requires rustc|edition ?20\d\d"),
}
_MISSING_FROM = re.compile(r"(?:import name \S+ from|module(?: named)?) '(\w+)")
_REMOVED_FROM_PYTHON = frozenset({"distutils", "imp", "asyncore", "cgi", "audioop", "imghdr"})
# These only pass a call on.
_RELAY = re.compile(r"_*(?:(?:wrapped_)?call(?:_impl)?|wrap\w*|inner\w*|decorat\w+|iter|next)_*")
_SYSTEMS = {
    "linux": ("linux", "Linux", "posix"),
    "macos": ("darwin", "Darwin", "posix"),
    "windows": ("win32", "Windows", "nt"),
}
_PYTHONS = tuple(f"3.{minor}" for minor in range(7, 16))
# People call these by other names, which the facts' patterns know.
_FACT_NAMES = {"torch": "torch", "tensorflow": "tensorflow", "paddlepaddle": "paddle"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Crash:
    message: str
    """The decisive line, and the root exception's."""
    called: Sequence[TraceFrame]
    """The frames inside the project's innermost, or all if it has none."""
    callers: Sequence[TraceFrame]
    """The frames outside the project's innermost, if the exception was raised in that one."""
    installed: bool
    """The project runs as an installed package, not from a clone."""
    statement: str
    """The project's line of code, if the exception was raised on it."""
    imports: Mapping[str, str]
    """The module that each name in that line's file comes from."""
    runtime: str
    """Empty without a trace."""
    lines: Sequence[Line]
    facts: Mapping[str, str]

    @property
    def is_circumstantial(self) -> bool:
        """No other version of anything would have fared better."""
        return bool(_CIRCUMSTANCE.search(self.message))


def in_force(manifests: Sequence[Manifest], path: str) -> Iterator[tuple[Manifest, Declared]]:
    """What holds for the file at `path`: the nearest manifest first, and optional needs last."""
    folders = {manifest.folder for manifest in manifests}
    # A lone folder of manifests, such as backend/, speaks for the whole project.
    near = [m for m in manifests if path.startswith(m.folder) or (len(folders) == 1 and not path)]
    pairs = ((manifest, one) for manifest in near for one in manifest.declared)
    yield from sorted(pairs, key=lambda pair: (pair[1].requirement.optional, -len(pair[0].folder)))


def blame(
    crash: Crash, manifests: Sequence[Manifest], path: str
) -> tuple[tuple[tuple[Requirement, str], ...], Requirement | None]:
    """The unmet requirements, each with the reporter's version; or else one to ask about."""
    if crash.is_circumstantial:
        return (), None
    binding: dict[str, list[tuple[str, Declared]]] = {}
    for manifest, one in in_force(manifests, path):
        fits = crash.runtime in ("", "native", manifest.ecosystem)
        if fits and not one.requirement.optional:
            binding.setdefault(one.key, []).append((manifest.ecosystem, one))
    unmet, unstated = [], []
    for place, key in enumerate(dict.fromkeys(_implicated(crash, list(binding)))):
        # A package's own word holds where it is installed. A clone also has the lists' pins.
        ranges = sorted(binding[key], key=lambda pair: not (crash.installed or pair[1].accepted))
        applying = (pair for pair in ranges[:_MAX_RANGES] if _applies(pair[1], crash.facts))
        if not (first := next(applying, None)):
            continue
        ecosystem, one = first
        has = _versions_in_use(one, crash) if one.accepted else []
        if has and all(excludes(ecosystem, _as_meant(one), version) for version in has):
            unmet.append((one.requirement, has[-1]))
        elif one.accepted and not has and not place:
            likely = key in _RUNTIME_SIGNS or _DRIFT.search(crash.message)
            unstated += [one.requirement] if likely or has_ceiling(one.accepted) else []
    return tuple(unmet[:MAX_MISMATCHES]), None if unmet else next(iter(unstated), None)


def _implicated(crash: Crash, keys: Sequence[str]) -> Iterator[str]:
    """Likeliest first."""
    yield from (key for key in keys if key in _RUNTIME_SIGNS and _shows_its_age(key, crash.message))
    modules = ["".join(groups) for groups in _NAMES_A_MODULE.findall(crash.message)]
    # Elsewhere a dotted name, such as torch.Size, is only a value's type.
    if _DRIFT.search(crash.message):
        modules += (crash.imports.get(name, name.lstrip("_")) for name in _names_at_fault(crash))
        # A plugin gets its objects from the peer that calls it.
        modules += [frame.package or "" for frame in crash.callers if crash.runtime == "node"]
    libraries = [frame for frame in crash.called if frame.package]
    modules += [
        frame.package or ""
        for place, frame in enumerate(libraries)
        if not (place and _RELAY.fullmatch(frame.function or ""))
    ]
    packages = {key: modules_of(key) for key in keys if key not in _RUNTIME_SIGNS}
    for module in dict.fromkeys(map(plain, modules)):
        found = [key for key, names in packages.items() if module in names]
        yield from [module] if module in found else found


def _names_at_fault(crash: Crash) -> Iterator[str]:
    """The first part of each name that the message speaks of, there or on the project's line."""
    yield from _DOTTED.findall(crash.message)
    said = dict.fromkeys(filter(None, chain(*_SPOKEN_OF.findall(crash.message))))
    yield from (name for name in said if name in crash.imports)
    for parts in (chained.split(".") for chained in _CHAIN.findall(crash.statement)):
        if not said.keys().isdisjoint(parts[1:]):
            yield parts[0]


def _shows_its_age(runtime: str, message: str) -> bool:
    if runtime == "python" and (found := _MISSING_FROM.search(message)):
        module = found[1]
        return module in _REMOVED_FROM_PYTHON or (
            module in sys.stdlib_module_names and not module.startswith("_")
        )
    return bool(_RUNTIME_SIGNS[runtime].search(message))


def _versions_in_use(one: Declared, crash: Crash) -> list[str]:
    if one.key in _RUNTIME_SIGNS:
        return [crash.facts[one.key]] if one.key in crash.facts else []
    fact = crash.facts.get(_FACT_NAMES.get(one.key, ""))
    return [fact] if fact else package_versions(crash.lines, one.requirement.name)


def _as_meant(one: Declared) -> str:
    """An environment pins Python's patch release, but no crash turns on it."""
    if one.key == "python":
        return re.sub(r"^==(\d+\.\d+)\.\d.*", r"==\1.*", one.accepted)
    return one.accepted


def _applies(one: Declared, facts: Mapping[str, str]) -> bool:
    """Whether its marker holds on every machine that the report may be from."""
    if not one.marker:
        return True
    systems = [_SYSTEMS[facts["os"]]] if facts.get("os") in _SYSTEMS else _SYSTEMS.values()
    pythons = [facts["python"]] if "python" in facts else _PYTHONS
    environments = (
        dict(zip(("sys_platform", "platform_system", "os_name"), system, strict=True))
        | {"python_full_version": python, "python_version": ".".join(python.split(".")[:2])}
        | {"platform_machine": machine, "extra": ""}
        for system, python, machine in product(systems, pythons, ("x86_64", "arm64"))
    )
    try:
        return all(map(one.marker.evaluate, environments))
    except (ValueError, KeyError):
        return False
