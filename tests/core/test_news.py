"""When a crash earns a comment."""

import pytest

from bot import Attachment, Issue, triage
from bot.model import EarlierIssue
from tests.triaging import config_of, fenced, run

FRAME = 'Traceback (most recent call last):\n  File "run.py", line 9, in <module>\n    main()\n'
OOM = fenced(f"{FRAME}RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB")
VAGUE = fenced(f"{FRAME}ValueError: the cart holds no priced item")
UNKNOWN = fenced(f"{FRAME}shop.CartError: item 7 has no price")
EARLIER = [EarlierIssue(number=3, resolved=False)]
OWN = "rules: [{id: my.cart, match: has no price, title: No price, causes: [{text: Set one.}]}]"


@pytest.mark.parametrize("body", [VAGUE, UNKNOWN])
def test_with_no_news_a_crash_is_only_labelled(body):
    result = run(body)
    assert (result.comment, result.reason_code) == (None, "no-news")
    assert "crash" in result.labels and "needs-info" not in result.labels
    assert result.findings[0].causes == []


def test_a_catch_all_gives_the_cause_that_the_report_supports():
    log = f"{FRAME}AttributeError: 'NoneType' object has no attribute 'total'"
    assert "imread" not in str(run(fenced(log)).findings[0].causes)
    assert "imread" in run(fenced("img = cv2.imread(path)") + "\n" + fenced(log)).comment


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("I pass a huge shape on purpose.", "deliberate"),
        ("It worked in 1.2 and fails in 1.3.", "regression"),
        ("I found the cause: the cache is never emptied.", "cause-given"),
    ],
)
def test_someone_who_needs_no_advice_gets_labels_and_links(words, code):
    alone, linked = (run(f"{words}\n{OOM}", earlier=earlier) for earlier in ([], EARLIER))
    assert (alone.comment, alone.reason_code, alone.labels[0]) == (None, code, "crash")
    assert "#3" in linked.comment and linked.findings[0].causes == []


@pytest.mark.parametrize(
    "words",
    ["Is this a regression?", "Nothing fixes it.", "I train a logistic regression model."],
)
def test_a_doubt_or_a_denial_still_gets_advice(words):
    assert run(f"{words}\n{OOM}").findings[0].causes


HOMEWORK = [
    "It is due to the longer prompts.",
    "As a workaround I restart it.",
    "It works fine with 0.9 of the plugin.",
    "See https://github.com/shop/cart/blob/main/cart.py#L7",
    "Here is a minimal reproduction.",
    "怀疑是缓存没有清空。",
]


@pytest.mark.parametrize("words", HOMEWORK)
def test_a_usual_cause_is_no_news_to_someone_who_looked_into_it(words):
    result = run(f"{words}\n{OOM}")
    assert (result.reason_code, result.labels[0]) == ("looked-into", "crash")
    assert run(f"{words}\n{OOM}", config="comment_on: every-crash").findings[0].causes
    assert run(f"{words}\n{UNKNOWN}", config=OWN).reply


def test_a_sure_supported_cause_outlasts_one_sign_and_a_proven_one_all():
    unsure = fenced("Error: connect ECONNREFUSED ::1:4000")
    assert run(unsure).reply and not run(f"{HOMEWORK[1]}\n{unsure}").reply
    supported = fenced("Error: certificate has expired")
    assert len(run(f"{HOMEWORK[1]}\n{supported}").findings[0].causes) == 1
    assert not run(f"{HOMEWORK[1]} {HOMEWORK[4]}\n{supported}").reply
    proven = fenced(
        "Cuda compilation tools, release 11.1, V11.1.105\n"
        "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
    )
    assert "11.8" in run("\n".join([*HOMEWORK, proven])).comment


def test_a_programs_own_words_are_no_homework():
    assert run("The job failed: RuntimeError: CUDA out of memory due to a large batch").reply


def test_an_error_that_only_illustrates_another_topic_gets_no_usual_cause():
    shown = f"With this file:\n{fenced('workers = 2')}\nit ends so:\n{OOM}"
    assert not run(shown, "The workers setting is read only on the second start").reply
    assert run(shown, "Training stops with an error on the second start").reply
    assert run(OOM, "The workers setting is read only on the second start").reply


def test_a_step_that_the_program_printed_is_not_repeated():
    error = "CMake Error at CMakeLists.txt:9 (message):\n  Submodule 'x' is not up-to-date."
    assert "submodule update" in run(fenced(error)).comment
    assert not run(fenced(f"{error}\n  Run git submodule update --init --recursive")).reply


def test_a_message_told_in_full_is_enough_to_start():
    assert not run("When I pay I get `shop.CartError: item 7 has no price`, every time.").reply


def test_a_phones_crash_log_is_not_asked_for_a_failed_build():
    assert "logcat" not in run("Android 13", "Build fails on my machine").comment
    assert "logcat" in run("Android 13", "The app crashes on save").comment


def test_a_team_member_gets_only_the_repositorys_own_rules():
    assert triage(Issue(body=OOM, by_team=True)).reason_code == "team"
    assert triage(Issue(body=UNKNOWN, by_team=True), config_of(OWN)).reply


def test_what_was_tried_is_not_advised():
    def mentions_the_batch(body):
        return "batch size" in str(run(body).findings[0].causes)

    assert mentions_the_batch(f"I use a batch size of 8.\n{OOM}")
    assert not mentions_the_batch(f"I already set the batch size to 1.\n{OOM}")


def test_another_framework_is_not_mentioned():
    result = run("TensorFlow 2.13\n" + fenced("Graph failed to build: CUDNN_STATUS_BAD_PARAM"))
    assert result.findings
    assert "torch" not in (result.comment or "").lower()


def test_only_a_needed_answer_earns_needs_info():
    assert "needs-info" in run("", "The app crashes on save").labels
    result = run(fenced("CUDA error: no kernel image is available for execution on the device"))
    assert result.questions and "needs-info" not in result.labels


def test_nothing_is_asked_of_a_report_that_can_be_reproduced():
    steps = "### Steps to reproduce\n\n1. Open a file\n2. Press Save"
    assert run(steps, "The app crashes on save").reason_code == "no-news"


def test_a_linked_log_is_not_asked_for():
    link = "[run.log](https://github.com/user-attachments/files/1/run.log)"
    assert run(link, "The app crashes on save").reason_code == "no-news"


@pytest.mark.parametrize(("language", "why"), [("en", "by a password"), ("zh-Hans", "密码")])
def test_a_reply_says_which_file_was_not_read_and_why(language, why):
    file = Attachment(name="logs.zip", problem="protected by a password")
    comment = triage(Issue(title="I get an error", attachments=[file]), language=language).comment
    assert "logs.zip" in comment and why in comment


def test_every_crash_can_be_commented_on():
    for body in (VAGUE, UNKNOWN, f"I found the cause.\n{OOM}"):
        assert run(body, config="comment_on: every-crash").reply
    assert run(VAGUE, config="comment_on: every-crash").findings[0].causes


def test_only_own_rules_and_links_can_be_posted():
    config = f"comment_on: own-rules\n{OWN}"
    assert run(UNKNOWN, config=config).reply
    assert run(OOM, config=config).reason_code == "own-rules-only"
    assert "batch" not in run(OOM, config=config, earlier=EARLIER).comment


@pytest.mark.parametrize(("respond", "labelled"), [("label", True), ("nothing", False)])
def test_a_quiet_rule_uncovers_no_other(respond, labelled):
    rule = run(OOM).findings[0].rule
    result = run(OOM, config=f"rules: [{{id: {rule}, respond: {respond}}}]", earlier=EARLIER)
    assert (result.findings[0].rule, result.reply, bool(result.labels)) == (rule, False, labelled)


@pytest.mark.parametrize(
    ("rule", "body"), [("generic.exception", UNKNOWN), ("python.value", VAGUE)]
)
def test_an_overrides_causes_are_always_shown(rule, body):
    config = f"rules: [{{id: {rule}, labels: [bug], causes: [{{text: See the FAQ.}}]}}]"
    result = run(body, config=config)
    assert "See the FAQ." in result.comment and result.labels == ["crash", "bug"]


def test_a_crash_below_the_configs_confidence_keeps_its_finding():
    result = run(UNKNOWN, config="min_confidence: high")
    assert result.findings and (result.labels, result.reason_code) == ([], "low-confidence")


def test_a_line_logged_as_routine_gets_no_usual_cause():
    line = "Failed to fetch metadata: certificate verify failed"
    assert run(fenced(f"ERROR {line}"), "Sync fails").reply
    assert not run(fenced(f"DEBUG {line}"), "Sync fails").reply


def test_a_picture_is_not_asked_for_beside_a_long_account():
    picture = "I get this error:\n![image](https://example.com/a.png)"
    assert run(picture).reply
    assert not run(f"{picture}\n\n{'The list shows each row twice after a sync. ' * 5}").reply


def test_several_attempts_are_homework():
    assert run(f"I tried a restart.\n{OOM}").reply
    assert not run(f"I tried a restart. I also tried another card.\n{OOM}").reply


def test_no_tool_is_advised_that_the_platform_lacks():
    heap = "java.lang.OutOfMemoryError: Java heap space\n\tat {}.run(Main.java:3)"
    assert "-Xmx" in run(fenced(heap.format("shop.Main"))).comment
    assert "-Xmx" not in (run(fenced(heap.format("dalvik.system.VMRuntime"))).comment or "")
    missing = fenced("FileNotFoundError: [Errno 2] No such file or directory: 'nvcc'")
    assert "CUDA toolkit" in str(run(missing).findings[0].causes)
    assert "CUDA toolkit" not in str(run(f"torch 2.5.1+rocm6.2\n{missing}").findings[0].causes)


@pytest.mark.parametrize("card", ["gfx1103", "a 7900 XTX", "Radeon PRO W7600", "an MI50"])
def test_an_amd_card_that_is_named_is_not_asked_for(card):
    error = fenced("RuntimeError: HIP error: invalid device function")
    assert "gpu" in [question.about for question in run(error).questions]
    assert "gpu" not in [question.about for question in run(f"On {card}.\n{error}").questions]
