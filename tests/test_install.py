"""What is imported is declared, what is declared is pinned, and CI skips nothing."""

import ast
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
REQUIRED = SETTINGS["project"]["dependencies"]
EXTRAS = SETTINGS["project"]["optional-dependencies"]
GROUPS = SETTINGS["dependency-groups"]
OWN = {"bot", "tests", "benchmarks", "conformance"}


def imported(files):
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def undeclared(files, requirements):
    declared = {canonicalize_name(Requirement(line).name) for line in requirements}
    providers = packages_distributions()
    return {
        module
        for module in set(imported(files)) - sys.stdlib_module_names - OWN
        if declared.isdisjoint(map(canonicalize_name, providers.get(module, [module])))
    }


def test_the_product_declares_what_it_imports():
    ocr = set(ROOT.glob("bot/files/ocr/**/*.py"))
    assert undeclared(set(ROOT.glob("bot/**/*.py")) - ocr, REQUIRED) == set()
    assert undeclared(ocr, REQUIRED + EXTRAS["ocr"]) == set()


def test_the_checks_declare_what_they_import():
    files = [file for folder in OWN - {"bot"} for file in ROOT.glob(f"{folder}/**/*.py")]
    assert undeclared(files, REQUIRED + EXTRAS["ocr"] + EXTRAS["dev"] + GROUPS["fuzz"]) == set()


def test_what_is_declared_is_pinned_within_its_range():
    pins = dict(re.findall(r"^(\S+)==(\S+)", (ROOT / "constraints.txt").read_text(), re.M))
    for wanted in map(Requirement, REQUIRED + EXTRAS["ocr"] + EXTRAS["dev"] + GROUPS["install"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier, wanted


def test_setup_names_the_pythons_it_needs(tmp_path):
    for name in ["pyproject.toml", "constraints.txt"]:
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ["cat", "cksum", "dirname", "grep", "sed", "xargs", "echo"]:
        (tools / name).symlink_to(shutil.which(name))
    (tools / "python3").write_text("#!/bin/sh\necho 3.1\n")
    (tools / "python3").chmod(0o755)
    done = subprocess.run(
        [tmp_path / "scripts/setup"], env={"PATH": str(tools)}, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert re.search(r"found no Python 3\.11 to 3\.\d+ on PATH", done.stderr)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(("ocr", "extras"), [("true", "ocr"), ("false", "")])
def test_the_action_finds_pythons_library_and_installs_without_the_token(tmp_path, ocr, extras):
    for name in ["scripts/setup", ".venv/bin/crashbot"]:
        (program := tmp_path / name).parent.mkdir(parents=True)
        program.write_text('#!/bin/sh\necho "$1,$LD_LIBRARY_PATH,$GITHUB_TOKEN"')
        program.chmod(0o755)
    step = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]
    given = {"PYTHON": "/tools/x64/bin/python", "OCR": ocr, "GITHUB_TOKEN": "ghs"}
    given |= {"GITHUB_ACTION_PATH": str(tmp_path), "PATH": os.defpath}
    out = subprocess.check_output(["bash", "-ec", step["run"]], env=given, text=True)
    said = [line for line in out.splitlines() if not line.startswith("::")]
    assert said == [f"{extras},/tools/x64/lib,", "action,/tools/x64/lib,ghs"]


@pytest.mark.parametrize(
    ("ci", "summary"),
    [("true", "1 failed, 1 xfailed, 2 errors"), ("", "3 skipped, 1 xfailed")],
)
def test_a_skip_fails_in_ci_alone(tmp_path, ci, summary):
    shutil.copy(ROOT / "tests/conftest.py", tmp_path)
    (tmp_path / "test_module.py").write_text("import pytest\npytest.importorskip('absent')")
    (tmp_path / "test_each.py").write_text(
        "import pytest\n"
        "def test_called(): pytest.skip('why')\n"
        "@pytest.mark.skipif(True, reason='why')\n"
        "def test_marked(): pass\n"
        "def test_expected(): pytest.xfail('why')\n"
    )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "--continue-on-collection-errors"],
        cwd=tmp_path,
        env=os.environ | {"CI": ci, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
    )
    assert summary in done.stdout
