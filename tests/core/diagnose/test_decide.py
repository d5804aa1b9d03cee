import pytest

from bot import Issue, triage
from tests.triaging import fenced, run

TRACE = """Traceback (most recent call last):
  File "a.py", line 1, in <module>
    go()
shop.CartError: item 7 has no price"""


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Feature] Retry on failure", "Today it ends with `RuntimeError: CUDA out of memory`."),
        ("Add a crash reporter", "It would be nice to collect a segfault's backtrace."),
        ("v2.1.0 release notes", "- Fixed a segmentation fault on exit"),
        ("Wrong docstring", "The docs should say it raises ValueError: size must be positive"),
        ("Output is blurry", "There is no crash and no segmentation fault, only a blurry image."),
        ("Batch size", "Would a batch of 64 cause an OOM?"),
        ("Tidy up", fenced('if not path:\n    raise ValueError("path is empty")')),
        ("Catch CartException in the API", "We should map it to a 400."),
        (
            "What is this?",
            "2023-02-12 02:34:13.6: W loader.cc:64] libx.so.7: cannot open shared object file",
        ),
        (
            "Slow start",
            "<!-- If it crashes, paste the Traceback -->\n- [ ] It segfaults\nIt takes a minute.",
        ),
        ("建议增加自动保存", "避免程序崩溃时丢失数据"),
        ("可以收集崩溃日志吗", "想知道有没有这个功能"),
        ("输出不对", "没有报错，也没有闪退，只是结果是空的"),
        ("显存问题", "如果爆显存，应该调哪个参数？"),
        ("Viewer: please add a dump folder", "We see a few native crashes and want their files."),
        ("Dumps", "**Describe the solution you'd like**\nA folder for the crashes that we see."),
        ("Workers", "Is it planned to restart the worker after a crash?"),
        ("Replace assert with an exception", fenced("shop.CartError: item 7 has no price")),
        ("这道题的答案是内存溢出吗？", ""),
        ("Question", "Can the SDK report errors that end in crashes of native code?"),
        ("Typo in the chapter on out of memory errors", ""),
        ("Crash dialog button is cut off", ""),
        ("Privacy", "When the app crashes, the dump goes out unasked."),
        ("Give the job a retry count", "A worker crashed once, which gave me the idea."),
        ("Colour the stack traces", fenced("ZeroDivisionError: division by zero")),
        ("Next patch release?", "The segmentation fault was fixed in March."),
        ("Throw helpers", "A NullReferenceException should come from the runtime only."),
        ("Allocator", "Most allocators end in a core dump, by design."),
        ("Links", "See https://example.com/python-segmentation-fault for the API."),
        ("Wrong type in the docs", " * @throws KeyError: if the key is absent"),
        ("Is this safe to ignore?", fenced("ERROR: no icon theme was found")),
        ("Warnings at start-up", fenced("Could not load the icon theme") + "\nNo error is nicer."),
        ("Slow start", fenced("crash handler installed\nready in 40 s")),
        ("Misuse of KeyError", ""),
        ("The store should survive crashes", ""),
        ("Are native crashes captured?", ""),
        ("Fallbacks", "When the method throws CartException, the fallback runs."),
        ("Missing options are logged as errors", fenced("ERROR: no value for the colour")),
        ("Restarts", "It belongs in the pool, so that worker crashes are covered."),
        ("Resuming a crashed job", ""),
        ("How to collect core dumps", ""),
        ("Raise our own errors", "A name like `CartIsEmptyError:` is too long."),
        ("Odd line", fenced("(shop:7): Shop-CRITICAL **: shop_add: assertion 'n > 0' failed")),
        ("崩溃后自动恢复标签页", ""),
        ("KeyError 和 IndexError 的区别", ""),
        ("内存管理", "对象一直被引用，最终会导致内存溢出"),
        ("Save", "Nothing crashes, the colour is wrong."),
        ("Charts", "Two planes crashed that year, and the chart leaves them out."),
        ("Crop size", "### Issue type\n\nFeature Request\n\n### Log\n\n" + fenced(TRACE)),
        ("Crop size", "Type: <b>Feature Request</b>\n\n" + fenced(TRACE)),
        ("ci: flaky wallet test", fenced(TRACE)),
        ("DISABLED test_export (TestExport)", fenced(TRACE)),
        ("Links", "See https://example.com/search?q=KeyError: 'port'"),
        ("", None),
    ],
)
def test_silence_where_nothing_crashed(title, body):
    result = run(body, title)
    assert (result.reply, result.labels, result.comment) == (False, [], None)
    assert result.reason


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("App crashes on rotate", None),
        ("Question", "I did not change anything, but now I get a segmentation fault."),
        ("Checkout is broken", "Since 2.1 I get a CartException at checkout."),
        ("Remove button crashes the app", None),
        ("Container just stops", None),
        ("Keep getting a segfault", None),
        ("点击导出就闪退", ""),
        ("训练问题", "第二个 epoch 就爆显存了"),
        ("Segfault on exit", None),
        ("Version 2.1", "Opening a folder results in a crash for me, I think."),
        ("Version 2.1", "Segmentation fault"),
        ("Version 2.1", "./tool data.bin\nIllegal instruction"),
        ("Sign-in", "The script suddenly exits after login."),
        ("Deploy", "I got an OOM detected by the runner."),
        ("KeyError when saving", None),
        ("inference OOM", None),
        ("Crash report: it crashes on start", None),
        ("Export", "### Actual behaviour\n\nA crash with large files."),
        ("Export to PDF", "I pick a folder and the app crashes."),
        ("App crashes on save", "We should also check the path first."),
        ("Run the demo and get OOM", None),
        ("Notebook", fenced("The kernel appears to have died. It will restart automatically.")),
        ("导出", "选好目录以后直接闪退"),
        ("旋转/缩放图片就闪退", ""),
        ("增加图片尺寸后爆显存", ""),
        ("一打开就闪退，希望帮忙看看", ""),
        ("运行到第3天崩溃了", ""),
        ("更换优化器以后爆显存", ""),
        ("打包release版闪退", ""),
        ("Launch the app, error message", "I get this error:\n" + fenced("KeyError: 'port'")),
        ("Changelog generator crashes", fenced(TRACE)),
        ("[IDEA] plugin crashes on start", fenced(TRACE)),
        ("[Bug] 更新日志页面闪退", fenced(TRACE)),
        ("Save a project with an empty name", fenced(TRACE)),
        ("Add item to cart", fenced(TRACE)),
        ("添加商品报错", fenced(TRACE)),
        ("Crop size", "### Issue type\n\nBug\n\n### Log\n\n" + fenced(TRACE)),
        ("Beim Start", "Ich bekomme das:\n" + fenced("ERROR: ledger is sealed")),
        ("Cart total", "It fails. Any help would be great!\n" + fenced("ERROR: ledger is sealed")),
        ("Add to cart fails", fenced("shop.CartError: item 7 has no price")),
    ],
)
def test_a_crash_that_the_reporter_hit_is_found(title, body):
    assert "crash" in run(body, title).labels


@pytest.mark.parametrize(
    ("title", "body", "code", "words"),
    [
        ("[Feature] Retry", fenced(TRACE), "request", "[Feature]"),
        ("Flaky: test_cart", fenced(TRACE), "own-ci", "Flaky"),
        ("Output", "There is no segmentation fault.", "only-words", "no"),
    ],
)
def test_silence_has_a_code_and_the_words_that_decided(title, body, code, words):
    result = run(body, title)
    assert result.reason_code == code
    assert result.reason.endswith(f'("{words}")')


@pytest.mark.parametrize(
    ("line", "crashed"),
    [
        ("shop: DEBUG|unpack.rs:48: gzip: could not find executable in PATH", False),
        ("2026-01-05 10:41:07 [net] TRACE handshake failed", False),
        ("2026-01-05 10:41:07 [net] ERROR handshake failed", True),
        ("error: cannot use DEBUG together with release", True),
        ("require.NoError(t, cart.Total())", False),
        ("shop.CartError('item 7 has no price')", True),
    ],
)
def test_neither_debugging_output_nor_a_call_is_an_error_line(line, crashed):
    assert bool(run(f"```\n{line}\n```", "The results differ").findings) == crashed


def test_a_follow_up_cannot_change_the_purpose():
    issue = Issue(title="Cart", body=fenced(TRACE), comments=["Type: feature request"])
    assert triage(issue).findings
