"""Dependencies point inward, to the pure steps."""

import ast
from pathlib import Path

import pytest

import bot

PACKAGE = Path(bot.__file__).parent
LAYERS = [
    "model concurrency",
    "text",
    "rules",
    "core",
    "files github __init__",
    "knowledge",
    "reconcile",
    "server",
    "tools",
    "cli",
    "__main__",
]
STEPS = ["read", "diagnose", "render"]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names.split()}
NETWORK_AND_STORAGE = {
    "aiohttp",
    "gidgethub",
    "github",
    "dbos",
    "sqlalchemy",
    "socket",
    "subprocess",
}


def imports_of(part):
    files = [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_every_part_has_a_layer():
    parts = {
        path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in PACKAGE.rglob("*.py")
    }
    assert parts == HEIGHT.keys()


@pytest.mark.parametrize("part", HEIGHT)
def test_a_part_imports_only_from_below(part):
    used = {name[1] for name in imports_of(part) if name[0] == "bot"} - {part}
    assert {other for other in used if HEIGHT[other] >= HEIGHT[part]} == set()


@pytest.mark.parametrize("step", STEPS)
def test_a_step_knows_no_later_one(step):
    used = {name[2] for name in imports_of(f"core/{step}") if name[:2] == ["bot", "core"]}
    assert used - {"project"} <= set(STEPS[: STEPS.index(step) + 1])


@pytest.mark.parametrize("part", ["text", "rules", "core"])
def test_the_pure_steps_know_no_network_or_database(part):
    assert {name[0] for name in imports_of(part)} & NETWORK_AND_STORAGE == set()


def test_the_blocking_github_client_stays_out_of_the_server():
    used = [name for part in ("knowledge", "reconcile", "server") for name in imports_of(part)]
    assert not [name for name in used if name[0] == "github" or "blocking" in name]
