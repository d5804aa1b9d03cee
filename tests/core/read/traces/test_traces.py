import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import Attachment
from bot.core.read.traces import continues_a_trace
from tests.core.read.traces.samples import LOGS, check_traces, report_of
from tests.triaging import fenced

NO_JSON = "Expecting value: line 1 column 1 (char 0)"
UNWRAP = "called `Result::unwrap()` on an `Err` value: ParseIntError { kind: InvalidDigit }"
CART = "shop::Cart::operator()"
# The root's runtime, exception, start of message and number of frames, and its innermost own frame.
ROOTS = {
    "asan": ("native", "heap-use-after-free", "heap-use-after-free on", 5, ("/srv/shop/crash.cpp", 5, CART)),
    "gdb": ("native", "SIGSEGV", "Segmentation fault", 10, ("crash.cpp", 5, CART)),
    "gdb-abort": ("native", "SIGABRT", "Aborted", 13, ("crash.cpp", 5, "shop::Cart::at")),
    "glibc": ("native", None, "", 4, ("./crash", None, "main")),
    "go": ("go", None, "runtime error: invalid memory", 2, ("/srv/shop/main.go", 4, "main.(*Shop).Count")),
    "ipython": ("python", "JSONDecodeError", NO_JSON, 4, (None, 4, "load")),
    "jvm": ("java", "java.lang.NumberFormatException", 'For input string: "x"', 4, ("Main.java", 3, "com.shop.Main.port")),
    "lldb": ("native", "SIGSEGV", "invalid address", 10, ("crash.cpp", 5, "shop::Cart::operator")),
    "lua": ("lua", None, "attempt to index a nil value", 4, ("main.lua", 2, "count")),
    "mono": ("dotnet", "System.FormatException", "Input string was", 5, ("/srv/shop/Main.cs", 2, "Shop.App.Port")),
    "node": ("node", "Error", "ENOENT: no such file", 10, ("/srv/shop/main.js", 1, "load")),
    "php": ("php", "JsonException", "Syntax error", 6, ("/srv/shop/main.php", 2, "json_decode")),
    "pytest": ("python", "json.decoder.JSONDecodeError", NO_JSON, 5, ("test_load.py", 3, "load")),
    "pytest-short": ("python", "json.decoder.JSONDecodeError", NO_JSON, 5, ("test_load.py", 3, "load")),
    "python-chain": ("python", "json.decoder.JSONDecodeError", NO_JSON, 4, ("/srv/shop/chain.py", 4, "load")),
    "python-faulthandler": ("python", None, "Segmentation fault", 3, ("/srv/shop/fault.py", 4, "peek")),
    "python-group": ("python", "KeyError", "'host'", 1, ("/srv/shop/group.py", 3, "fetch")),
    "python-syntax": ("python", "SyntaxError", "invalid syntax", 1, ("/srv/shop/syntax.py", 1, None)),
    "rich": ("python", "JSONDecodeError", NO_JSON, 4, ("/srv/shop/chain.py", 4, "load")),
    "ruby": ("ruby", "JSON::ParserError", "859: unexpected token", 6, ("main.rb", 3, "load")),
    "rust": ("rust", None, UNWRAP, 7, ("./main.rs", 1, "main::port")),
    "rust-bare": ("rust", None, UNWRAP, 1, ("main.rs", 1, None)),
}  # fmt: skip


def each_line(prefix):
    return lambda log: "\n".join(prefix + line for line in log.splitlines())


PASTES = {
    "fenced": fenced,
    "unfenced": str,
    "quoted": each_line("> "),
    "logged": lambda log: fenced(each_line("web_1  | 2024-05-01T10:00:00.123Z ")(log)),
    "double spaced": lambda log: log.replace("\n", "\r\n\r\n"),
    "as JSON": lambda log: fenced(json.dumps({"stack": log})),
    "among words": lambda log: (
        f"I ran it and got this:\n{fenced(log)}\nI think KeyError: is to blame."
    ),
}


def place(frame):
    return frame.path, frame.line, frame.function


def root_of(body, **fields):
    return report_of(body, **fields).traces[0].root


def assert_root(root, name):
    runtime, exception, message, count, own = ROOTS[name]
    assert (root.runtime, root.exception, len(root.frames)) == (runtime, exception, count)
    assert root.message.startswith(message)
    assert next(place(frame) for frame in root.frames if frame.owner == "application") == own


@pytest.mark.parametrize("paste", PASTES)
@pytest.mark.parametrize("name", LOGS)
def test_a_real_trace_is_read_however_it_is_pasted(name, paste):
    assert_root(root_of(PASTES[paste](LOGS[name])), name)


@pytest.mark.parametrize("name", ["python-chain", "jvm", "mono", "php"])
def test_a_trace_that_lost_its_line_breaks(name):
    assert_root(root_of(" ".join(LOGS[name].split())), name)


@pytest.mark.parametrize("name", ["python-chain", "ipython", "rich", "pytest", "pytest-short"])
def test_python_frames_have_their_source(name):
    sources = [frame.source for frame in root_of(fenced(LOGS[name])).frames]
    assert sources[2:4] == ["return _default_decoder.decode(s)", "return json.loads(text)"]


@pytest.mark.parametrize(
    "name", ["python-chain", "jvm", "gdb", "gdb-abort", "mono", "rust", "asan"]
)
def test_a_trace_that_a_console_wrapped(name):
    rows = (
        line[at : at + 80] for line in LOGS[name].splitlines() for at in range(0, len(line), 80)
    )
    assert_root(root_of(fenced("\n".join(rows))), name)


def test_a_word_after_a_traceback_that_is_cut_off_is_no_exception():
    root = root_of('  File "a.py", line 1, in f\n    go()\nNote: it ends here')
    assert (root.exception, root.head, root.frames[0].source) == (None, None, "go()")


@pytest.mark.parametrize(("where", "count"), [("", 4), (", src/ty.rs:8", 5)])
def test_an_old_rust_failure_has_the_native_backtrace_under_it(where, count):
    root = root_of(fenced(f"rust: task failed at 'no impl'{where}\n{LOGS['glibc']}"))
    assert (root.runtime, root.message, len(root.frames)) == ("rust", "no impl", count)


def test_a_loggers_prefix_is_not_part_of_the_source():
    root = root_of(fenced(each_line("INTERNALERROR> ")(LOGS["python-chain"])))
    assert root.frames[-1].source == "return json.loads(text)"


@pytest.mark.parametrize(
    ("name", "outermost"),
    [
        ("python-chain", "RuntimeError"),
        ("ipython", "RuntimeError"),
        ("jvm", "java.lang.IllegalStateException"),
        ("mono", "System.InvalidOperationException"),
        ("node", "Error"),
        ("php", "RuntimeException"),
        ("ruby", "ArgumentError"),
    ],
)
def test_the_outer_exception_keeps_its_own_frames(name, outermost):
    trace = report_of(fenced(LOGS[name])).traces[0]
    assert (trace.exception, trace.message, trace.cause) == (outermost, "bad settings", trace.root)
    assert trace.frames and trace.frames != trace.root.frames


def test_an_exception_that_was_being_handled_is_no_cause():
    during = "During handling of the above exception, another exception occurred:"
    [trace] = report_of(re.sub("The above.*", during, LOGS["python-chain"])).traces
    assert (trace.root.exception, trace.context.message) == ("RuntimeError", NO_JSON)


def test_the_crashing_thread_need_not_be_printed_first():
    start, crashed, waiting = LOGS["gdb"].split("\n\n")[1:]
    assert_root(root_of(fenced(f"{start}\n{waiting}\n{crashed}")), "gdb")


@pytest.mark.parametrize(
    ("log", "exception", "message", "places"),
    [
        (
            "task 'rustc' failed at 'no impl found', /src/librustc/ty.rs:88\nThe backtrace:\n"
            "   1:  0x10b409a79 - rt::backtrace::imp::write::h3c35a4a1c39e4b39xOq::v0.11.pre\n"
            "   2:  0x10b40ce1f - <unknown>",
            None, "no impl found",
            [("/src/librustc/ty.rs", 88, None), (None, None, "rt::backtrace::imp::write"), (None, None, None)],
        ),
        (
            "thread 'main' panicked at 'assertion failed: `(left == right)`\n  left: `1`,\n right: `2`', src\\main.rs:2:5",
            None, "assertion failed: `(left == right)`", [("src\\main.rs", 2, None)],
        ),
        (
            "thread 'main' panicked at 'no shelf'\nstack backtrace:\n   0: shop::open",
            None, "no shelf", [(None, None, "shop::open")],
        ),
        (
            "未经处理的异常:  System.FormatException: 输入字符串的格式不正确。\n"
            "   在 Shop.App.Port(String s) 位置 D:\\我的 專案\\Main.cs:行号 12\n   在 Shop.App.Main()",
            "System.FormatException", "输入字符串的格式不正确。",
            [("D:\\我的 專案\\Main.cs", 12, "Shop.App.Port"), (None, None, "Shop.App.Main")],
        ),
        (
            "E/AndroidRuntime( 812): java.lang.IllegalStateException: closed\n"
            "E/AndroidRuntime( 812): \tat com.shop.Cart.add(SourceFile:41)\n"
            "E/AndroidRuntime( 812): \tat dalvik.system.NativeStart.main(Native Method)",
            "java.lang.IllegalStateException", "closed",
            [(None, 41, "com.shop.Cart.add"), (None, None, "dalvik.system.NativeStart.main")],
        ),
        (
            "F/DEBUG: signal 11 (SIGSEGV), code 1 (SEGV_MAPERR)\nF/DEBUG: backtrace:\n"
            "F/DEBUG:     #00 pc 0001a2b4  /data/app/libshop.so (shop::add(int)+12) (BuildId: 1f)\n"
            "F/DEBUG:     #01 pc 000e1818  /system/lib/libart.so",
            "SIGSEGV", "code 1 (SEGV_MAPERR)",
            [("/data/app/libshop.so", None, "shop::add"), ("/system/lib/libart.so", None, None)],
        ),
        (
            "Exception Type:  EXC_BAD_ACCESS (SIGSEGV)\n\nThread 0:\n"
            "0   libsystem_kernel.dylib  0x00007fff8c1a24de mach_msg_trap + 10\n1   Shop  0x0000000100001170 main + 4\n\n"
            "Thread 1 Crashed:\n0   Shop  0x0000000100001a49 -[Cart add:] + 40 (Cart.m:31)\n1   Shop  0x0000000100001b00 0x100000000 + 6912",
            "EXC_BAD_ACCESS", "(SIGSEGV)", [("Cart.m", 31, "-[Cart add:]"), ("Shop", None, None)],
        ),
        (
            "#0  0x00000000008122e1 in void shop::add<int> (cart=0x0,\n    count=2)\n    at C:/shop/cart.h:69\n#1  <signal handler called>",
            None, "", [("C:/shop/cart.h", 69, "shop::add<int>"), (None, None, "<signal handler called>")],
        ),
        (
            "TypeError: cart is null\nadd@https://shop.example/main.js?v=2:3:254\n@https://shop.example/main.js:9:1",
            "TypeError", "cart is null",
            [("https://shop.example/main.js?v=2", 3, "add"), ("https://shop.example/main.js", 9, None)],
        ),
        (
            "TypeError: no cart at async Shop.add [as put] (C:\\Program Files (x86)\\a.js:3:9)".replace(" at ", "\n at "),
            "TypeError", "no cart", [("C:\\Program Files (x86)\\a.js", 3, "Shop.add")],
        ),
        (
            "Traceback (most recent call last):\n\t2: from main.rb:7:in `<main>'\n\t1: from main.rb:5:in `start'\n"
            "main.rb:2:in `load': no cart (KeyError)",
            "KeyError", "no cart", [("main.rb", 2, "load"), ("main.rb", 5, "start"), ("main.rb", 7, "<main>")],
        ),
        (
            "PHP Fatal error:  Call to undefined function cart() in /srv/shop/main.php on line 4",
            None, "Call to undefined function cart()", [("/srv/shop/main.php", 4, None)],
        ),
        (
            "[/content/shop.py](https://localhost:8080/#) in add(cart)\n      3     x = 1\n----> 4     cart.add()\nshop.Empty: no cart",
            "shop.Empty", "no cart", [("/content/shop.py", 4, "add")],
        ),
        (
            '  File "train.py", line 3, in <module>\n    fit()\nRuntimeError: CUDA error: out of memory\n'
            "frame #0: c10::Error::Error(std::string) + 0x42 (0x7f2c in /lib/libc10.so)",
            "RuntimeError", "CUDA error: out of memory", [("train.py", 3, "<module>")],
        ),
    ],
)  # fmt: skip
def test_other_forms(log, exception, message, places):
    root = root_of(fenced(log))
    assert (root.exception, root.message) == (exception, message)
    assert [place(frame) for frame in root.frames] == places


def test_a_screenshot_that_lost_its_spaces():
    text = (
        'Traceback(most recent call last):\nFile"D:\\shop\\a.py",line 12,in load\ngo()\nKeyError:3'
    )
    root = root_of("", attachments=[Attachment(name="a.png", text=text, image=True)])
    assert (root.exception, place(root.frames[0])) == ("KeyError", ("D:\\shop\\a.py", 12, "load"))


@pytest.mark.parametrize(
    ("frame", "owner", "package"),
    [
        ('File "C:\\Python311\\Lib\\site-packages\\keras\\a.py", line 1, in f', "library", "keras"),
        ('File "C:\\Users\\a\\anaconda3\\lib\\copy.py", line 1, in f', "runtime", None),
        ('File "/srv/shop/lib/copy.py", line 1, in f', "application", None),
        ("at f (/a/node_modules/.pnpm/x@1/node_modules/@babel/core/a.js:1:2)", "library", "@babel/core"),
        ("at f (node:internal/timers:1:2)", "runtime", None),
        ("at org.springframework.web.Servlet.run(Servlet.java:1)", "library", "springframework"),
        ("x.F()\n/go/pkg/mod/github.com/spf13/cobra@v1.8.0/command.go:9 +0x1", "library", "github.com/spf13/cobra"),
        ("net/http.serve()\n/usr/local/go/src/net/http/server.go:9 +0x1", "runtime", None),
        ("0: tokio::run\nat /a/.cargo/registry/src/index-6f/tokio-util-0.7.1/src/a.rs:1:2", "library", "tokio-util"),
        ("/usr/lib/ruby/gems/3.1.0/gems/rack-test-2.1.0/lib/a.rb:1:in `f'", "library", "rack-test"),
        ("#0 /srv/vendor/symfony/console/App.php(3): run()", "library", "symfony/console"),
    ],
)  # fmt: skip
def test_whose_frame_it_is(frame, owner, package):
    [found] = root_of(fenced(frame)).frames
    assert (found.owner, found.package) == (owner, package)


@pytest.mark.parametrize(
    "text",
    [
        "src/main.rs:3:5: error: mismatched types",
        "Call Stack (most recent call first):\n  CMakeLists.txt:12 (include)",
        "See #12 (the fix) and the steps:\n1: open it\n2: close it",
        "KeyError: 'host'",
    ],
)
def test_what_is_no_trace(text):
    assert report_of(text).traces == []


def test_a_logs_frames_continue_a_trace_and_its_other_lines_do_not():
    assert all(map(continues_a_trace, LOGS["jvm"].splitlines()[2:]))
    assert continues_a_trace('[rank0]:   File "a.py", line 1, in f')
    assert not continues_a_trace("INFO saved at step 3")


LINES = st.sampled_from([line for log in LOGS.values() for line in log.splitlines()])
CUT = st.builds(lambda line, at: line[:at], LINES, st.integers(0, 60))
RUNS = st.builds(
    lambda log, start, size: "\n".join(log.splitlines()[start : start + size]),
    st.sampled_from(list(LOGS.values())),
    st.integers(0, 20),
    st.integers(1, 12),
)


@settings(deadline=None, max_examples=200)
@given(st.lists(RUNS | LINES | CUT | st.text(max_size=9), max_size=12), st.sampled_from("\n "))
def test_any_mixture_of_traces_is_read_consistently(pieces, gap):
    check_traces(gap.join(pieces))


def test_two_runtimes_frames_under_one_message_are_all_in_its_span():
    check_traces(
        "#2  0x0000555555557666 in run () at /src/run.c:61\n"
        "#3  0x0000555555557699 PHP Fatal error:  Uncaught JsonException: bad in /srv/main.php:2"
    )
