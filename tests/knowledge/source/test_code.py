import pytest

from bot.model import Code
from tests.knowledge.source.projects import HEAD, SITE, result_of, source_of, traceback

LOAD = 'import os\n\n\ndef load(options):\n    return options["size"]\n\n\ndef save():\n    pass\n'
LINE = 'return options["size"]'
FILES = {
    "pyproject.toml": '[project]\nname = "widgets"\n',
    "src/widgets/__init__.py": "",
    "src/widgets/utils.py": LOAD,
}
OURS = (f"{SITE}/widgets/utils.py", 5, "load", LINE)


def place(body, files=FILES, **options):
    code = source_of(body, files, **options).code
    return code and (code.path, code.line)


@pytest.mark.parametrize(
    "path",
    [
        f"{SITE}/widgets/utils.py",
        f"{SITE}/widgets-1.0-py3.11.egg/widgets/utils.py",
        r"C:\Users\me\AppData\Local\Programs\Python\Python311\Lib\site-packages\widgets\utils.py",
        r"D:\code\widgets-main\src\widgets\utils.py",
        "/home/runner/work/widgets/widgets/src/widgets/utils.py",
        "/app/widgets/utils.py",
        "./src/widgets/../widgets/utils.py",
    ],
)
def test_finds_the_file_wherever_it_was_put(path):
    assert place(traceback((path, 5, "load", LINE))) == ("src/widgets/utils.py", 5)


@pytest.mark.parametrize(
    "path",
    [f"{SITE}/requests/utils.py", f"{SITE}/utils.py", "/usr/lib/python3.11/email/utils.py"],
)
def test_a_dependencys_file_of_the_same_name_is_not_ours(path):
    assert place(traceback((path, 5, "load", LINE))) is None


def test_a_reporters_script_of_the_same_name_is_not_ours():
    files = {"train.py": LOAD}
    assert place(traceback(("/home/me/mine/train.py", 5, "load", "go(1)")), files) is None
    assert place(traceback(("/home/me/mine/train.py", 5, "load", LINE)), files) == ("train.py", 5)


def test_links_the_innermost_own_frame_and_says_who_raised():
    inside = source_of(traceback(OURS, (f"{SITE}/yaml/utils.py", 9, "get", "x[k]")), FILES)
    assert (inside.code, inside.raised_here) == (
        Code(path="src/widgets/utils.py", line=5, ref=HEAD),
        False,
    )
    assert source_of(traceback(OURS, ("/usr/lib/python3.11/os.py", 9, "f", "x")), FILES).raised_here


@pytest.mark.parametrize("folder", ["_vendor", "packages"])
def test_vendored_code_is_passed_over(folder):
    files = FILES | {f"src/widgets/{folder}/six.py": LOAD}
    body = traceback(OURS, (f"{SITE}/widgets/{folder}/six.py", 5, "load", LINE))
    assert place(body, files) == ("src/widgets/utils.py", 5)


@pytest.mark.parametrize(
    ("between", "found"),
    [
        ("\nThe above exception was the direct cause of the following exception:\n\n", True),
        ("", True),
        ("```\nAnd I once saw this, which is another matter:\n```\n", False),
    ],
)
def test_the_project_is_found_among_the_callers_of_a_wrapped_error(between, found):
    theirs = (f"{SITE}/yaml/utils.py", 9, "get", "x[k]")
    root = traceback(theirs, error="ModuleNotFoundError: No module named 'yaml.fast'")
    outer = traceback(OURS, theirs, error="RuntimeError: the worker failed")
    body = root.removesuffix("```\n") + between + outer.removeprefix("```\n")
    assert place(body) == (("src/widgets/utils.py", 5) if found else None)


def test_a_lone_trace_is_linked_though_another_line_decided():
    config = "rules: [{id: my.stale, match: [stale cache], title: Stale, causes: [{text: Old.}]}]"
    body = f"{traceback(OURS)}\nThe other window has this:\n```\nERROR stale cache\n```"
    source = source_of(body, FILES, config=config)
    assert (source.code.line, source.raised_here) == (5, None)


def test_a_line_that_does_not_match_links_the_file():
    source = source_of(traceback((OURS[0], 9, "load", LINE)), FILES)
    assert source.permalink == f"https://github.com/acme/widgets/blob/{HEAD}/src/widgets/utils.py"


def test_an_ambiguous_file_links_nothing():
    files = {"a/core/utils.py": LOAD, "b/core/utils.py": LOAD, "main.py": "load(options_given)\n"}
    outer = ("main.py", 1, "<module>", "load(options_given)")
    assert place(traceback(outer, ("core/utils.py", 5, "load", LINE)), files) is None


@pytest.mark.parametrize(
    ("log", "path", "text"),
    [
        (
            "java.lang.IllegalStateException: no\n\tat org.other.Store.load(Store.java:9)\n\tat com.acme.Store.load(Store.java:2)",
            "core/src/main/java/com/acme/Store.java",
            "  void load() {\n    go();\n  }\n",
        ),
        (
            "TypeError: x is not iterable\n    at Store.load (/app/node_modules/widgets/lib/store.js:2:3)",
            "lib/store.js",
            "function load() {\n  go();\n}\n",
        ),
        (
            "panic: boom\n\ngoroutine 1 [running]:\ngithub.com/acme/widgets/db.(*Store).load(0x0)\n\t/root/go/pkg/mod/github.com/acme/widgets@v1.0.0/db/store.go:2 +0x1d",
            "db/store.go",
            "func (s *Store) load() {\n\tgo1()\n}\n",
        ),
        (
            "Program received signal SIGSEGV, Segmentation fault.\n#0  0x0000555555555139 in db::Store<int>::load (this=0x0) at /build/x/src/db/store.cpp:2",
            "src/db/store.cpp",
            "void Store<T>::load() {\n  go();\n}\n",
        ),
    ],
)
def test_other_runtimes(log, path, text):
    files = {path: text, "go.mod": "module github.com/acme/widgets\n"}
    assert place(f"```\n{log}\n```", files) == (path, 2)


def test_without_a_source_line_the_line_must_be_in_its_function():
    log = "```\njava.lang.IllegalStateException: no\n\tat com.acme.Store.load(Store.java:5)\n```"
    text = "  void load() {\n    go();\n  }\n  void save() {\n    go();\n  }\n"
    assert place(log, {"com/acme/Store.java": text}) == ("com/acme/Store.java", None)


@pytest.mark.parametrize(
    ("said", "ref"),
    [
        ("widgets 1.2.0", "v1.2.0"),
        ("I am using v1.2", "v1.2.0"),
        ("widgets==2.0rc1", "widgets-2.0.0-rc.1"),
        ("widgets v1.2.0-3-gaaaaaaa", "a" * 39 + "0"),
        ("widgets 3.0.0", HEAD),
        ("widgets 1.2.0.dev0", HEAD),
        ("", HEAD),
    ],
)
def test_reads_the_code_at_the_reporters_version(said, ref):
    tags = dict.fromkeys(["v1.2.0", "widgets-2.0.0-rc.1", "plugin-3.0.0"], FILES)
    source = source_of(f"{said}\n{traceback(OURS)}", FILES, tags=tags)
    assert (source.code.ref, source.at_version) == (ref, ref != HEAD)


@pytest.mark.parametrize(
    ("later", "changed_in"),
    [
        (LOAD.replace('["size"]', '.get("size")'), "v1.3"),
        ("# A comment\n" + LOAD.replace("pass", "return"), None),
    ],
)
def test_an_old_version_matters_only_if_the_function_changed(later, changed_in):
    tags = {"v1.2": FILES, "v1.3": FILES | {"src/widgets/utils.py": later}, "v1.4rc1": FILES}
    assert source_of(f"widgets 1.2\n{traceback(OURS)}", FILES, tags=tags).changed_in == changed_in


@pytest.mark.parametrize(
    ("new_line", "error", "reply", "said"),
    [
        ('return options.get("size")', "KeyError: 'size'", True, True),
        (f"check()\n    {LINE}", "KeyError: 'size'", False, False),
        ("return 0", "RuntimeError: CUDA out of memory. Tried to allocate 2 GiB", True, False),
    ],
)
def test_an_old_version_is_news_if_the_failing_line_was_rewritten(new_line, error, reply, said):
    tags = {"v1.2": FILES, "v1.3": FILES | {"src/widgets/utils.py": LOAD.replace(LINE, new_line)}}
    result = result_of(f"widgets 1.2\n{traceback(OURS, error=error)}", FILES, tags=tags)
    assert (result.reply, "v1.3" in (result.comment or "")) == (reply, said)


@pytest.mark.parametrize(("function", "found"), [("load", ("src/db.ts", None)), ("other", None)])
def test_compiled_javascript_links_the_file_that_defines_its_function(function, found):
    log = (
        f"TypeError: x is not iterable\n    at {function} (/a/node_modules/widgets/dist/db.js:2:3)"
    )
    assert place(f"```\n{log}\n```", {"src/db.ts": "function load() {\n  go();\n}\n"}) == found


@pytest.mark.parametrize(
    "above",
    [
        "acme/log.Fatal()\n\t/widgets/common/log/log.go:1 +0x1",
        "acme/db.guard()\n\t/widgets/db/guard.go:1 +0x1\npanic({0x1})\n\t/go/src/runtime/panic.go:9",
    ],
)
def test_what_reported_a_panic_is_not_where_it_happened(above):
    log = f"panic: boom\n\ngoroutine 1 [running]:\n{above}\nacme/db.load()\n\t/widgets/db/db.go:1"
    files = {"common/log/log.go": "func Fatal() {\n}", "db/guard.go": "func guard() {\n}"}
    assert place(f"```\n{log}\n```", files | {"db/db.go": "func load() {\n}"}) == ("db/db.go", 1)


def test_a_permalink_rides_on_a_comment_and_earns_none():
    assert not result_of(traceback(OURS), FILES).reply
    comment = result_of(traceback(OURS), FILES, config="comment_on: every-crash").comment
    assert "default branch" in comment
    assert f"\n\nhttps://github.com/acme/widgets/blob/{HEAD}/src/widgets/utils.py#L5\n\n" in comment


def test_a_files_name_stays_text_in_its_link():
    path = "src/widgets/@all (x).py"
    body = traceback((f"/home/me/widgets/{path}", 5, "load", LINE))
    assert source_of(body, {path: LOAD}).permalink.endswith("/%40all%20%28x%29.py#L5")


@pytest.mark.parametrize(
    ("glob", "selected"),
    {
        **dict.fromkeys(
            ["src/widgets/", "/src", "src/**", "**/utils.py", "*.py", "widgets/"], True
        ),
        **dict.fromkeys(["docs/*", "src/*.py", "src/widget", "/utils.py", "(+"], False),
    }.items(),
)
def test_components_label_the_file(glob, selected):
    labels = result_of(traceback(OURS), FILES, config=f"components: {{'{glob}': core}}").labels
    assert ("core" in labels) == selected


def test_the_setting_turns_it_off():
    assert place(traceback(OURS), config="source: false") is None


def test_a_signals_handler_is_not_where_it_crashed():
    log = """```
Program terminated with signal SIGSEGV, Segmentation fault.
#0  0x0000555555555139 in on_crash (signal=11) at /build/widgets/src/util.cpp:1
#1  <signal handler called>
#2  0x0000555555555239 in load (n=1) at /build/widgets/src/store.cpp:1
```"""
    files = {"src/util.cpp": "void on_crash() {\n}", "src/store.cpp": "void load() {\n}"}
    assert place(log, files) == ("src/store.cpp", 1)
