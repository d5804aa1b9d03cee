"""Which line of a log is the decisive one."""

import pytest

from tests.triaging import fenced, first, run

FRAME = 'Traceback (most recent call last):\n  File "run.py", line 9, in <module>\n    main()\n'

LOGS = {
    "python: raised from": (
        f"{FRAME}shop.CartError: item 7 has no price\n\n"
        "The above exception was the direct cause of the following exception:\n\n"
        f"{FRAME}shop.CheckoutError: checkout did not finish",
        "item 7 has no price",
    ),
    "python: routine error being handled": (
        f"{FRAME}KeyError: 'eu'\n\n"
        "During handling of the above exception, another exception occurred:\n\n"
        f"{FRAME}shop.RegionError: region eu is not configured",
        "region eu is not configured",
    ),
    "python: ignored at exit": (
        f"{FRAME}shop.CartError: item 7 has no price\n"
        f"Exception ignored in: <function Pool.__del__ at 0x7f>\n{FRAME}"
        "AttributeError: 'NoneType' object has no attribute 'close'",
        "item 7 has no price",
    ),
    "torchrun": (
        f"{FRAME}KeyError: 'input_ids'\n"
        "ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: 1) local_rank: 0\n"
        f"{FRAME}torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\n"
        "============\ntrain.py FAILED",
        "KeyError: 'input_ids'",
    ),
    "another rank's timeout": (
        "[rank1]:[E ProcessGroupNCCL.cpp:563] [Rank 1] Watchdog caught collective operation timeout: "
        "WorkNCCL(SeqNum=9, OpType=ALLREDUCE, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.\n"
        f"{FRAME}torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
        "CUDA out of memory",
    ),
    "pip": (
        "  error: subprocess-exited-with-error\n"
        "      src/m.c:1:10: fatal error: Python.h: No such file or directory\n"
        "      error: command '/usr/bin/gcc' failed with exit code 1\n"
        "  ERROR: Failed building wheel for m",
        "Python.h",
    ),
    "jvm": (
        'Exception in thread "main" org.shop.StartException: could not start\n'
        "\tat org.shop.Main.main(Main.java:9)\n"
        "Caused by: org.shop.BeanException: bean 'cart' is broken\n\tat org.shop.B.make(B.java:2)\n"
        "Caused by: org.shop.PriceException: no price list\n\tat org.shop.P.load(P.java:4)\n\t... 2 more",
        "no price list",
    ),
    "dotnet": (
        "Unhandled exception. System.TypeInitializationException: The type initializer for 'Shop' threw an exception.\n"
        " ---> Shop.PriceException: no price list\n   at Shop.Prices.Load(String path)\n"
        "   --- End of inner exception stack trace ---\n   at Shop.Program.Main()",
        "no price list",
    ),
    "dotnet: a frame that names an exception": (
        "Exception Info: Shop.PriceException\n   at Shop.Prices.Throw(System.Exception)",
        "Shop.PriceException",
    ),
    "go": (
        "panic: price list is empty\n\ngoroutine 1 [running]:\nmain.main()\n\t/src/main.go:9 +0x1d\nexit status 2",
        "price list is empty",
    ),
    "node": (
        "/srv/shop.js:3\n    throw new PriceError('no price list');\n    ^\n\n"
        "PriceError: no price list\n    at load (/srv/shop.js:3:11)\nnpm ERR! code ELIFECYCLE",
        "PriceError: no price list",
    ),
    "first compiler error": (
        "a.cpp:3:9: warning: unused variable 'n'\na.cpp:7:1: error: expected ';' before '}' token\n"
        "a.cpp:9:5: error: 'total' was not declared in this scope\nmake: *** [Makefile:2: a] Error 1",
        "expected ';'",
    ),
    "a warning never wins": (
        "lib.py:3: UserWarning: Failed to load image extension: libjpeg.so.9: cannot open shared object file\n"
        f"{FRAME}shop.CartError: item 7 has no price",
        "item 7 has no price",
    ),
    "cause before symptom": (
        "free(): double free detected in tcache 2\nAborted (core dumped)",
        "double free",
    ),
}


@pytest.mark.parametrize("wrap", [str, fenced])
@pytest.mark.parametrize(("log", "decisive"), LOGS.values(), ids=LOGS)
def test_the_decisive_line_is_quoted_first(log, decisive, wrap):
    assert decisive in first(wrap(log)).evidence[0].text


def test_a_rust_panic_is_quoted_with_the_message_below_it():
    finding = first("thread 'main' panicked at src/main.rs:4:5:\nprice list is empty")
    assert "price list is empty" in [evidence.text for evidence in finding.evidence[:2]]


def test_an_explained_symptom_is_no_second_finding():
    log = (
        'ScatterGatherKernel.cu:115: Assertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.\n'
        f"{FRAME}RuntimeError: CUDA error: device-side assert triggered"
    )
    assert [finding.rule for finding in run(log).findings] == ["cuda.assert.gather-index"]


def test_independent_crashes_are_all_kept():
    body = (
        fenced(f"{FRAME}ModuleNotFoundError: No module named 'yaml'")
        + "\nI installed it, and now I get this:\n"
        + fenced(f"{FRAME}ZeroDivisionError: division by zero")
    )
    quoted = {finding.evidence[0].text.partition(":")[0] for finding in run(body).findings}
    assert quoted == {"ModuleNotFoundError", "ZeroDivisionError"}


def test_the_title_says_which_crash_hurts():
    body = fenced(f"{FRAME}MemoryError") + "\nThen I got:\n" + fenced(f"{FRAME}KeyError: 'cart'")
    assert first(body, title="KeyError: 'cart'").evidence[0].text == "KeyError: 'cart'"


def test_explain_says_why_each_candidate_lost():
    log = "free(): double free detected in tcache 2\nAborted (core dumped)"
    winner, *losers = run(log, explain=True).candidates
    assert winner.won
    assert losers
    assert all(not loser.won and loser.why for loser in losers)


def test_an_unknown_crash_gets_no_guessed_cause():
    result = run("shop.CartError: item 7 has no price")
    assert (result.reply, result.findings[0].generic, result.findings[0].causes) == (True, True, [])


def test_an_unknown_crash_with_nothing_to_ask_gets_no_comment():
    result = run(f"Python 3.12 on Linux\n{FRAME}shop.CartError: item 7 has no price")
    assert (result.comment, result.labels) == (None, ["crash"])


@pytest.mark.parametrize(
    ("log", "decisive"),
    [
        ("opening books\nFatal: the ledger is sealed\nAborted (core dumped)", "ledger is sealed"),
        (
            f"{FRAME}shop.PriceError: no price list\n\n"
            "During handling of the above exception, another exception occurred:\n\n"
            f"{FRAME}AttributeError: 'PriceError' object has no attribute 'message'",
            "no price list",
        ),
    ],
)
def test_the_error_that_came_first_is_the_telling_one(log, decisive):
    assert decisive in first(fenced(log), "It fails").evidence[0].text


def test_a_symptom_in_the_title_does_not_beat_a_traceback():
    title = "SyntaxError: Unexpected token < in JSON at position 0"
    assert first(fenced(f"{FRAME}KeyError: 'cart'"), title).evidence[0].text == "KeyError: 'cart'"


def test_a_log_that_is_said_to_be_unrelated_comes_last():
    body = (
        f"These are probably unrelated.\n{fenced(f'{FRAME}KeyError: 1')}\n"
        f"I get this one on saving:\n{fenced(f'{FRAME}KeyError: 2')}"
    )
    assert first(body).evidence[0].text == "KeyError: 2"


def test_an_error_that_the_program_survived_loses_to_its_death():
    steps = "".join(f"synced block {number}\n" for number in range(30))
    log = f"bash: mail: command not found\n{steps}Segmentation fault (core dumped)"
    assert first(fenced(log)).rule == "native.segfault"


def test_a_signal_with_its_backtrace_beats_a_stray_line():
    log = """Program received signal SIGSEGV, Segmentation fault.
bash: notify: command not found
#0  0x00000000008122e1 in cart_total (cart=0x0) at src/cart.c:69
#1  0x00000000007fa83d in main () at src/main.c:13"""
    assert first(fenced(log)).rule == "native.segfault"
