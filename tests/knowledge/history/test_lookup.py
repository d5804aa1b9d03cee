import pytest

from bot.knowledge.history.record import PastCrash
from tests.knowledge.history.threads import STALE, crash, linked, thread, traceback
from tests.triaging import run

NO_GET = "AttributeError: 'NoneType' object has no attribute 'get'"
NO_SHAPE = "AttributeError: 'NoneType' object has no attribute 'shape'"
NO_MODULE = "ModuleNotFoundError: No module named "
DEEP = ("main", "build", "setup", "load")
SIGNAL = 'Thread 5 "widgetd" received signal SIGSEGV, Segmentation fault.'
NO_SYMBOL = "dyld: Symbol not found: "
CLOSED = thread(closed=True)
TAUGHT = thread(("team", "Delete the index.\n/crashbot remember"), closed=True)
ANSWERED = thread(("team", "Delete the old index."), ("reporter", "That worked."), closed=True)


def unrelated(count):
    other = crash(9, "RuntimeError: camera is held by another process")
    return [other.model_copy(update={"number": number}) for number in range(10, 10 + count)]


def told_apart(first, second, talk=None, by=None):
    """Two reports that share nothing but what their logs do."""
    old = f"After the weekend my laptop shows this.\n\n```\n{first}\n```"
    new = f"Our cluster hit it during an export.\n\n```\n{second}\n```"
    return (
        crash(2000, new, "Nightly ledger export broken since the storage migration", by=by),
        crash(1, old, "Laptop boot stalls behind a blank splash screen", talk, by),
    )


def numbers(new, *old):
    return [earlier.number for earlier in linked(new, *old)]


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (traceback(STALE, "main", "load"), f"```\n{STALE.replace('3', '12')}\n```", True),
        (traceback(NO_GET, "main", "load"), traceback(NO_GET, "main", "load"), True),
        (traceback(NO_GET, "main", "load"), traceback(NO_GET, "main", "draw"), False),
        (traceback(NO_SHAPE, "load"), traceback(NO_SHAPE, "draw"), False),
        (NO_GET, NO_GET, False),
        (SIGNAL, SIGNAL, False),
        (NO_SYMBOL + "_clock_gettime", NO_SYMBOL + "_regex_traits", False),
        (NO_SYMBOL + "_clock_gettime", NO_SYMBOL + "_clock_gettime", True),
        (traceback("KeyError: 'colour'", "load"), traceback("KeyError: 'colour'", "load"), True),
        (traceback("KeyError: 'colour'", "load"), traceback(STALE, "load"), False),
        (traceback(NO_MODULE + "'yaml'", *DEEP), traceback(NO_MODULE + "'torch'", *DEEP), False),
        ("ImportError: No module named 'yaml'", "ImportError: No module named 'toml'", False),
        ("Segmentation fault (core dumped)", "Segmentation fault (core dumped)", False),
        (
            "RuntimeError: 词表文件已损坏，请重新生成",
            "RuntimeError: 詞表文件已損壞，請重新生成",
            True,
        ),
        ("RuntimeError: 词表文件已损坏，请重新生成", "RuntimeError: 摄像头被其他进程占用", False),
    ],
)
@pytest.mark.parametrize("talk", [thread(), CLOSED], ids=["open", "closed"])
def test_the_second_issue_links_only_to_the_same_crash(first, second, same, talk):
    old = crash(1, f"After the weekend my laptop shows this.\n\n{first}", "Stops at boot", talk)
    new = crash(2, f"Our cluster hit it during an export.\n\n{second}", "Export broken")
    assert numbers(new, old) == [1] * same


def test_only_older_issues_are_linked_and_the_index_may_hold_the_new_one():
    assert numbers(crash(2), crash(1), crash(2), crash(3)) == [1]


def test_what_a_line_introduces_tells_crashes_apart_and_a_debug_line_does_not():
    def log(name, chatter=""):
        return f"```\n{chatter}CMake Error: these variables are set to NOTFOUND:\n{name}\n```"

    chatter = "DEBUG error: mirror alpha beta gamma was skipped\n"
    assert run(log("ZLIB_DIR", chatter)).fingerprint == run(log("ZLIB_DIR")).fingerprint
    assert "zlib_dir" in crash(1, log("ZLIB_DIR")).terms.telling


def test_a_long_history_needs_more_than_the_message_unless_there_is_an_ending():
    others = unrelated(1990)
    first = "My laptop shows this after the weekend.\n\n" + traceback(STALE, "main", "load")
    title = "Nightly cluster export broken since migration"
    bare, traced = crash(2000, f"```\n{STALE}\n```", title), crash(2000, title=title)
    closed, taught = (crash(1, first, "Laptop boot stalls", talk) for talk in (CLOSED, TAUGHT))
    assert (numbers(bare, closed), numbers(bare, closed, *others)) == ([1], [])
    assert numbers(bare, taught, *others) == numbers(traced, closed, *others) == [1]


@pytest.mark.parametrize(
    "template",
    [
        "ld: lib{}.a: relocation R_X86_64_32 against .rodata can not be used; recompile with -fPIC",
        "pool.c:40:9: error: '{}' undeclared (first use in this function)",
        "error: TOML parse error at line 3, column 1\n  |\n3 | x = 1\n  | ^\nunknown field {}",
        "CMake Error: Some variables are set to NOTFOUND.\nPlease set them in these files:\n{}",
    ],
)
@pytest.mark.parametrize(("name", "same"), [("sprocket", True), ("flange", False)])
def test_one_template_with_another_name_in_it_is_another_crash(template, name, same):
    first, second = (f"```\n{template.format(word)}\n```" for word in ("sprocket", name))
    title = "Nightly cluster export broken since migration"
    assert numbers(crash(2, second, title), crash(1, first, title)) == [1] * same


@pytest.mark.parametrize(
    ("error", "alone"),
    [
        ("Error: could not connect to the widget registry", False),
        ("12:00:01 INFO pool.cpp:12 Exception: widgets::lease_expired", False),
        ("12:00:01 FATAL pool.cpp:12 Exception: widgets::lease_expired", True),
        ("TypeError: lease() got an unexpected keyword argument 'timeout'", True),
    ],
)
def test_a_symptom_or_a_caught_exception_needs_a_like_report_or_a_lesson(error, alone):
    others = unrelated(150)
    new, old = told_apart(error, error)
    assert numbers(new, old, *others) == [1] * alone
    assert numbers(*told_apart(error, error, TAUGHT), *others) == [1]
    assert numbers(new, new.model_copy(update={"number": 1, "reporter": None}), *others) == [1]


@pytest.mark.parametrize(("check", "same"), [("up007", True), ("pie800", False)])
def test_under_one_banner_the_titles_tell_the_bugs_apart(check, same):
    def report(number, check):
        log = f"$ lint --fix --select {check}\nerror: Fix produced unparsable output. Reverting."
        return crash(number, f"```\n{log}\n```", f"Fix for {check} fails")

    assert numbers(report(2, check), report(1, "up007")) == [1] * same


def test_an_old_answer_is_not_quoted_for_a_report_that_shares_only_the_message():
    new, old = told_apart(STALE, STALE, ANSWERED)
    assert old.answer and numbers(new, old) == [1]
    assert numbers(new, old, *unrelated(1000)) == []


def test_an_issue_that_the_reporter_names_is_linked_only_for_a_fix_or_a_lesson():
    new = crash(6, f"Much like #1, #2, #3 and #4.\n\n{traceback(STALE, 'main', 'load')}")
    old = [crash(1), crash(2, talk=TAUGHT), crash(3, talk=ANSWERED), crash(5)]
    assert numbers(new, *old, crash(4, talk=CLOSED, closer="abc1234")) == [2, 4, 5]


@pytest.mark.parametrize(("login", "known"), [("ada", True), ("ghost", False)])
def test_a_reporters_own_issue_is_linked_only_for_a_fix_or_as_a_repost(login, known):
    new, old = told_apart(STALE, STALE, by=login)
    assert numbers(new, old) == [1] * (not known)
    assert numbers(new, old.model_copy(update={"closer": "abc1234"})) == [1]
    assert numbers(crash(2, by=login), crash(1, by=login)) == [1]


def test_a_record_without_the_optional_fields_still_links():
    stored = crash(1).model_dump_json(exclude={"reporter": True, "terms": {"main", "role"}})
    assert numbers(crash(2), PastCrash.model_validate_json(stored)) == [1]


def test_a_fixed_issue_comes_first_and_closing_alone_is_no_fix():
    old = [crash(1), crash(2, talk=CLOSED), crash(3, talk=CLOSED, closer="abc1234")]
    statuses = [(earlier.number, earlier.status) for earlier in linked(crash(4), *old)]
    assert statuses == [(3, "fixed"), (1, "open"), (2, "closed")]


def test_reopening_forgets_the_fix():
    reopened = crash(1, closer="abc1234")
    assert (reopened.status, reopened.closer) == ("open", None)


def test_duplicates_lead_to_the_first_report_even_in_a_circle():
    first = crash(1, "Segmentation fault (core dumped)")
    second = crash(2, talk=CLOSED, duplicate_of=1)
    third = crash(3, talk=thread(("team", "Duplicate of #2"), closed=True))
    assert numbers(crash(4), first, second, third) == [1]
    assert numbers(crash(4), crash(2, talk=CLOSED, duplicate_of=3), third) == [2, 3]


def test_a_taught_answer_outlasts_any_number_of_repeats():
    repeat = crash(2)
    repeats = [repeat.model_copy(update={"number": number}) for number in range(2, 200)]
    best = linked(crash(200), crash(1, talk=TAUGHT), *repeats)[0]
    assert (best.number, best.answer, best.answer_url) == (1, "Delete the index.", "1/1")


def test_forget_also_works_on_an_issue_that_got_the_answer():
    forgetting = crash(2, talk=thread(("team", "/crashbot forget"), first_id=5))
    again = crash(3, talk=thread(("team", "/crashbot remember Upgrade."), first_id=9))
    taught = crash(1, talk=TAUGHT)
    assert [earlier.answer for earlier in linked(forgetting, taught)] == [None]
    assert [earlier.answer for earlier in linked(crash(4), taught, forgetting)] == [None, None]
    assert linked(crash(4), taught, forgetting, again)[0].answer == "Upgrade."


def test_a_record_is_redacted_and_survives_json():
    secret = "password=hunterzwei in /home/alice/x"
    talk = thread(("team", f"/crashbot remember Not {secret}"))
    made = crash(1, f"I set {secret}\n" + traceback(f"ValueError: {secret}", "go"), secret, talk)
    stored = made.model_dump_json()
    assert "hunterzwei" not in stored and "alice" not in stored
    assert PastCrash.model_validate_json(stored).model_dump() == made.model_dump()


def test_the_fingerprint_follows_the_frames_and_not_the_rule():
    rule = "rules: [{id: my.index, match: [be upgraded], title: Old, causes: [{text: Old.}]}]"
    body = traceback(STALE, "main", "load")
    fingerprint = run(body).fingerprint
    assert fingerprint.startswith("v1:")
    assert (
        run(body.replace("/srv", "/opt").replace("3", "7"), config=rule).fingerprint == fingerprint
    )
    assert run(traceback(STALE, "main", "draw")).fingerprint != fingerprint


def test_an_accent_is_the_same_however_it_is_composed():
    composed, apart = (traceback(f"KeyError: 'caf{e}'", "load") for e in ("\xe9", "e\u0301"))
    assert run(composed).fingerprint == run(apart).fingerprint
