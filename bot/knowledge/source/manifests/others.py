"""The manifests of Node, Go and Rust.

Their tools install each dependency in a version that fits. So only the toolchain and Node's peers
can be out of range.
"""

import json
import re
import tomllib

from bot.core.project import Requirement
from bot.knowledge.source.layout import plain
from bot.knowledge.source.manifests.model import Declared, Manifest
from bot.knowledge.source.ranges import is_npm_range

_MINIMUM = re.compile(r"\d{1,3}(?:\.\d{1,3}){1,2}")


def read_package_json(manifest: Manifest, text: str) -> None:
    package = json.loads(text)
    manifest.ecosystem, manifest.name = "node", str(package.get("name") or "") or None
    engines = package.get("engines")
    if isinstance(engines, dict) and is_npm_range(wants := engines.get("node", "?")):
        runtime = Requirement(name="node", wants=wants, file=manifest.path)
        manifest.declared.append(Declared(runtime, "node", wants))
    about = package.get("peerDependenciesMeta") or {}
    for name, wants in (package.get("peerDependencies") or {}).items():
        wants = wants if is_npm_range(wants) and wants != "*" else ""
        optional = bool(about.get(name, {}).get("optional"))
        peer = Requirement(
            name=name, wants=wants, file=manifest.path, installer="npm", optional=optional
        )
        manifest.declared.append(Declared(peer, plain(name), wants))


def read_go_mod(manifest: Manifest, text: str) -> None:
    directives = dict(re.findall(r'^[ \t]*(module|go)[ \t]+"?([^\s"]+)', text, re.MULTILINE))
    manifest.ecosystem, manifest.name = "go", directives.get("module")
    _add_toolchain(manifest, directives.get("go"))


def read_cargo(manifest: Manifest, text: str) -> None:
    cargo = tomllib.loads(text)
    package, shared = cargo.get("package", {}), cargo.get("workspace", {}).get("package", {})
    manifest.ecosystem, manifest.name = "rust", str(package.get("name") or "") or None
    own = package.get("rust-version")
    _add_toolchain(manifest, own if isinstance(own, str) else shared.get("rust-version"))


def _add_toolchain(manifest: Manifest, minimum: str | None) -> None:
    if minimum and _MINIMUM.fullmatch(minimum):
        name, wants = manifest.ecosystem, f">={minimum}"
        toolchain = Requirement(name=name, wants=wants, file=manifest.path)
        manifest.declared.append(Declared(toolchain, name, wants))
