import pytest

from bot.model import Mismatch
from tests.knowledge.source.projects import SITE, result_of, source_of, traceback

PINS = {
    "requirements.txt": "transformers>=4.30,<4.41\nnumpy<2\nclick==8.0.0\n",
    "run.py": "fit(x)\n",
}
OURS = ("/home/me/widgets/run.py", 1, "<module>", "fit(x)")
THEIRS = (f"{SITE}/transformers/trainer.py", 9, "train", "step()")
CRASH = traceback((f"{SITE}/click/core.py", 1, "main", "go()"), OURS, THEIRS)


def unmet(body, files=PINS, **options):
    return [(one.name, one.has, one.wants) for one in source_of(body, files, **options).mismatches]


def test_an_implicated_package_out_of_range_is_the_first_cause():
    result = result_of(f"transformers 4.45.0, numpy 2.1.0, click 8.1.7\n{CRASH}", PINS)
    wanted = Mismatch(
        name="transformers", has="4.45.0", wants=">=4.30,<4.41", file="requirements.txt"
    )
    assert list(result.mismatches) == [wanted]
    assert "`transformers>=4.30,<4.41` (`requirements.txt`); you have 4.45.0" in result.comment
    assert '`python -m pip install "transformers>=4.30,<4.41"`' in result.comment
    assert "default branch" in result.comment


@pytest.mark.parametrize(
    ("said", "has"),
    [
        ("Name: transformers\nVersion: 4.45.0", "4.45.0"),
        ("Requirement already satisfied: transformers>=4 in /x (from y) (4.45.0)", "4.45.0"),
        ("I upgraded transformers from 4.40.0 to 4.45.0.", "4.45.0"),
        ("- `transformers` version: 4.45.0", "4.45.0"),
        ("我的 transformers 是 4.45.0", "4.45.0"),
        ("I use version 4.45.0 of transformers.", "4.45.0"),
        ("I downgraded from transformers 4.45.0 to 4.35.0", None),
        ("I had transformers 4.45.0 last week, and now I have transformers 4.35.0", None),
        ("Will you support transformers 4.45.0?", None),
        ("My other tool wants a minimum transformers version 4.45.0", None),
    ],
)
def test_only_the_version_in_use_is_blamed(said, has):
    assert [version for _, version, _ in unmet(f"{said}\n{CRASH}")] == [has] * bool(has)


@pytest.mark.parametrize(
    ("statement", "error", "blamed"),
    [
        ("Args(x=1)", "TypeError: Args.__init__() got an unexpected keyword argument 'x'", True),
        ("tr.load(x=1)", "TypeError: load() got an unexpected keyword argument 'x'", True),
        ("tr.Box().style()", "AttributeError: 'Box' object has no attribute 'style'", True),
        ("fit(tr.load(), x=1)", "TypeError: fit() got an unexpected keyword argument 'x'", False),
    ],
)
def test_a_name_is_traced_to_the_package_it_was_imported_from(statement, error, blamed):
    code = f"import os, transformers as tr\nfrom transformers.a import (\n  Args,\n)\n{statement}\n"
    crash = traceback((OURS[0], 5, "<module>", statement), error=error)
    assert bool(unmet(f"transformers 4.45.0\n{crash}", PINS | {"run.py": code})) == blamed


def test_the_cause_in_chinese():
    result = result_of(f"transformers 4.45.0\n{CRASH}", PINS, language="zh-Hans")
    assert "本项目要求 `transformers>=4.30,<4.41`" in result.comment


def test_an_unstated_version_is_asked_for():
    result = result_of(CRASH, PINS)
    assert result.questions[0].about == "transformers"
    assert "`python -m pip show transformers`" in result.comment


@pytest.mark.parametrize(
    "error",
    [
        "ImportError: cannot import name 'Cache' from 'transformers.utils' (x.py)",
        "AttributeError: module 'transformers' has no attribute 'Cache'",
        "ModuleNotFoundError: No module named 'transformers.cache_utils'",
    ],
)
def test_the_message_implicates_too(error):
    assert unmet(f"transformers==4.45.0\n{traceback(OURS, error=error)}")


@pytest.mark.parametrize(
    "crash",
    [
        traceback(OURS),
        traceback(OURS, error="ValueError: got a transformers.Cache of length 3"),
        traceback(OURS, THEIRS, error="RuntimeError: CUDA out of memory. Tried to allocate 2 GiB"),
        traceback(
            OURS, THEIRS, error="FileNotFoundError: [Errno 2] No such file or directory: 'a'"
        ),
    ],
)
def test_a_pin_with_no_part_in_the_crash_is_not_blamed(crash):
    assert unmet(f"transformers 4.45.0\n{crash}") == []
    assert source_of(crash, PINS).unstated is None


@pytest.mark.parametrize(
    ("files", "wants"),
    [
        ({"requirements.txt": "Transformers[torch] <4.41  # why\r\n".encode("utf-16")}, "<4.41"),
        ({"requirements.txt": "transformers==4.40.0 \\\n  --hash=sha256:00\n"}, "==4.40.0"),
        (
            {"requirements.txt": "-r requirements/ml.txt", "requirements/ml.txt": "transformers<4"},
            "<4",
        ),
        ({"pyproject.toml": '[project]\ndependencies = ["transformers~=4.40.0"]'}, "~=4.40.0"),
        ({"pyproject.toml": '[tool.poetry.dependencies]\ntransformers = "^3.1"'}, ">=3.1,<4"),
        ({"setup.cfg": "[options]\ninstall_requires =\n  transformers<4.41\n  numpy"}, "<4.41"),
        ({"setup.py": "NEEDS = ['transformers<4']\nsetup(install_requires=NEEDS, x=f())"}, "<4"),
        ({"environment.yml": "dependencies:\n- conda-forge::transformers=4.40"}, "=4.40"),
        ({"environment.yaml": "dependencies:\n- pip:\n  - transformers==4.19.2"}, "==4.19.2"),
        ({"requirements-dev.txt": "transformers<4"}, None),
        ({"docs/requirements.txt": "transformers<4"}, None),
        ({"demo/requirements.txt": "transformers<4"}, None),
        ({"pyproject.toml": '[project.optional-dependencies]\nml = ["transformers<4"]'}, None),
        ({"requirements.txt": "transformers<4; sys_platform == 'win32'"}, None),
        ({"requirements.txt": "transformers<4; python_version >= '3.9'"}, "<4"),
        ({"pyproject.toml": "[project", "requirements.txt": "transformers<4"}, "<4"),
        ({"pyproject.toml": "project = 3", "setup.py": "def (", "environment.yml": "- a"}, None),
    ],
)
def test_each_kind_of_manifest(files, wants):
    found = unmet(f"transformers 4.45.0\n{CRASH}", files | {"run.py": "fit(x)\n"})
    assert [one[2] for one in found] == ([wants] if wants else [])


@pytest.mark.parametrize(
    ("pin", "has", "out"),
    [("==4.40.2", "4.40", False), ("==4.40.2", "4.41", True), ("==4.40.2+cu1", "4.40.2", False)],
)
def test_a_short_version_is_out_only_if_every_reading_is(pin, has, out):
    files = PINS | {"requirements.txt": f"transformers{pin}"}
    assert bool(unmet(f"transformers {has}\n{CRASH}", files)) == out


def test_requirements_are_those_of_the_reporters_version():
    tags = {"v1.0": PINS | {"requirements.txt": "transformers>=4.45"}, "v2.0": PINS}
    assert unmet(f"widgets 1.0, transformers 4.45.0\n{CRASH}", tags=tags) == []
    assert unmet(f"widgets 0.9, transformers 4.45.0\n{CRASH}", tags=tags) == []
    assert unmet(f"widgets 2.0, transformers 4.45.0\n{CRASH}", tags=tags)


@pytest.mark.parametrize(
    ("files", "body", "found"),
    [
        (
            {"pyproject.toml": '[project]\nrequires-python = ">=3.10"'},
            "Python 3.8.10\n"
            + traceback(OURS, error="TypeError: 'type' object is not subscriptable"),
            [("python", "3.8.10", ">=3.10")],
        ),
        (
            {"pyproject.toml": '[project]\nrequires-python = ">=3.10"'},
            "Python 3.8.10\n" + CRASH,
            [],
        ),
        (
            {"package.json": '{"engines": {"node": "^18 || >=20"}}'},
            "node 16.20.0\n```\nReferenceError: fetch is not defined\n    at get (/a/b.js:1:1)\n```",
            [("node", "16.20.0", "^18 || >=20")],
        ),
        (
            {"package.json": '{"peerDependencies": {"webpack": "^5.0.0"}}'},
            "webpack@4.46.0\n```\nTypeError: a.b is not a function\n    at go (/a/node_modules/webpack/lib/x.js:1:1)\n```",
            [("webpack", "4.46.0", "^5.0.0")],
        ),
        (
            {"go.mod": "module example.com/widgets\n\ngo 1.21\n"},
            "go version go1.19.2 linux/amd64\n```\nmain.go:4:2: package slices is not in GOROOT (/usr/lib/go/src/slices)\n```",
            [("go", "1.19.2", ">=1.21")],
        ),
        (
            {"Cargo.toml": '[package]\nname = "widgets"\nrust-version = "1.74"'},
            "rustc 1.65.0\n```\nerror[E0658]: use of unstable library feature 'once_cell'\n```",
            [("rust", "1.65.0", ">=1.74")],
        ),
    ],
)
def test_toolchains_and_peers(files, body, found):
    assert unmet(body, files) == found


def missing(module, files):
    error = f"ModuleNotFoundError: No module named '{module}'"
    result = result_of(traceback(OURS, error=error), files | {"run.py": "fit(x)\n"})
    return " ".join(f"{cause.text} {cause.fix}" for cause in result.findings[0].causes)


@pytest.mark.parametrize(
    ("module", "files", "command"),
    [
        ("cv2", {"requirements.txt": "opencv-python-headless"}, "install opencv-python-headless`"),
        ("docx", {"requirements.txt": "python-docx>=1"}, 'install "python-docx>=1"`'),
        (
            "yaml",
            {
                "pyproject.toml": '[project]\nname = "widgets"\n[project.optional-dependencies]\nall = ["PyYAML", "rich"]\nconfig = ["PyYAML"]'
            },
            'install "widgets[config]"`',
        ),
    ],
)
def test_a_missing_module_gets_its_real_package(module, files, command):
    assert command in missing(module, files)


@pytest.mark.parametrize("module", ["ldm", "ldm.util", "ldm.gone"])
def test_the_projects_own_module_is_no_package_to_install(module):
    said = missing(module, {"ldm/util.py": ""})
    assert "not a package to install" in said
    assert "pip install" not in said


def test_a_package_from_an_address_is_not_installed_by_name():
    assert "pip install" not in missing(
        "clip", {"requirements.txt": "clip @ git+https://a.example/c"}
    )


def test_a_manifests_words_stay_out_of_commands():
    pyproject = (
        '[project]\nname = "a; rm x"\n[project.optional-dependencies]\n"@all $(x)" = ["rich"]'
    )
    error = "ModuleNotFoundError: No module named 'rich'"
    comment = result_of(traceback(OURS, error=error), {"pyproject.toml": pyproject}).comment
    assert "`python -m pip install rich`" in comment
    assert "@all" not in comment
    assert "rm x" not in comment


def test_a_lists_pin_binds_a_clone_but_not_an_installed_package():
    files = {
        "requirements.txt": "transformers==4.1",
        "setup.cfg": "[options]\ninstall_requires = transformers",
        "widgets/run.py": "fit(x)\n",
    }
    for folder, blamed in (("/home/me/widgets", True), (SITE, False)):
        crash = traceback((f"{folder}/widgets/run.py", *OURS[1:]), THEIRS)
        assert bool(unmet(f"transformers 4.45.0\n{crash}", files)) == blamed


def test_a_plugin_blames_the_peer_that_called_it():
    log = """webpack 4.46.0, sass 1.0.0
```
TypeError: this.getOptions is not a function
    at Object.loader (/app/node_modules/@acme/loader/dist/index.js:31:27)
    at run (/app/node_modules/webpack/lib/NormalModule.js:1:1)
```"""
    manifest = '{"name": "@acme/loader", "peerDependencies": {"webpack": "^5", "sass": "^2"}}'
    files = {"package.json": "{}", "packages/loader/package.json": manifest}
    assert unmet(log, files) == [("webpack", "4.46.0", "^5")]


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_a_manifest_reads_the_same_with_any_line_ends(end):
    text = "[options]\ninstall_requires =  # core\n    transformers<4.41\n".replace("\n", end)
    files = {"setup.cfg": text, "run.py": PINS["run.py"]}
    assert unmet(f"transformers 4.45.0\n{CRASH}", files) == [("transformers", "4.45.0", "<4.41")]


def test_a_malformed_manifest_is_named_and_the_others_are_read(caplog):
    assert unmet(f"transformers 4.45.0\n{CRASH}", PINS | {"package.json": '{"name": 1,}'})
    assert "'package.json' is malformed" in caplog.text and "line 1" in caplog.text
