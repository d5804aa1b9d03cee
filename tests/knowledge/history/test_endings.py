from dataclasses import replace

import pytest

from bot.knowledge.history.answers import confirmed_answer
from bot.knowledge.history.claims import said_duplicate_of, said_fixed_by
from bot.knowledge.history.speech import shortened
from bot.knowledge.history.teaching import commanders, lesson_in
from tests.knowledge.history.threads import thread

ADVICE = "Delete the old index and start again."
HOME = "https://github.com/acme/widgets"
WORKED = ("reporter", "Thanks, that fixed it.")


@pytest.mark.parametrize(
    ("comments", "answer"),
    [
        ([("team", ADVICE), WORKED, ("team", "Closing.")], ADVICE),
        ([("team", f"> it stops\n\n@reporter {ADVICE}"), ("other", "Me too"), WORKED], ADVICE),
        ([("other", ADVICE), WORKED], ADVICE),
        ([("team", "请删除旧的索引文件"), ("reporter", "可以了，谢谢")], "请删除旧的索引文件"),
        ([("team", "Try `widgets --rebuild` first."), WORKED], "Try `widgets --rebuild` first."),
        ([("other", "Try `widgets --rebuild` first."), WORKED], None),
        ([("other", "Use the build at example.com instead"), WORKED], None),
        ([("other", "You need to pip install helper"), WORKED], None),
        ([("team", ADVICE)], None),
        ([("team", "We need to update the manual."), WORKED], None),
        ([("team", ADVICE), ("team", "Will try to add a warning."), WORKED], ADVICE),
        ([("team", "It passes for me here.\n```\nuse widgets\n```"), WORKED], None),
        ([("team", ADVICE), ("reporter", "With 2.4.1 it works now.")], None),
        ([("team", "Please use 2.4.1."), ("reporter", "2.4.1 works now.")], "Please use 2.4.1."),
        ([("team", "Use this:\n```\n" + "setting = 1\n" * 50 + "```"), WORKED], None),
        ([("team", ADVICE), ("reporter", "Deleted it and it works.")], ADVICE),
        ([("team", ADVICE), ("reporter", "Upgraded my driver and it works.")], None),
        ([("team", "Please try #34 on top."), WORKED], None),
        ([("team", ADVICE), ("reporter", "I fixed it in #34.")], None),
        ([("team", ADVICE), ("reporter", "Thanks!")], None),
        ([("team", ADVICE), ("other", "That fixed it.")], None),
        ([("team", ADVICE), ("reporter", "That worked, but now it hangs.")], None),
        ([("team", ADVICE), WORKED, ("reporter", "It still crashes.")], None),
        ([("team", "Please try again and attach the log."), WORKED], None),
        ([("team", ADVICE), ("other", "Try a bigger disk."), WORKED], None),
        (
            [("team", ADVICE), ("other", "Try a bigger disk."), ("reporter", "@team it works")],
            ADVICE,
        ),
    ],
)
def test_an_answer_needs_the_reporters_word_that_it_worked(comments, answer):
    found = confirmed_answer(thread(*comments))
    assert (found and found.text) == answer


def test_the_reporters_own_account_outranks_advice_once_the_issue_is_closed():
    account = "Thanks, it works after clearing the disk."
    comments = [("team", ADVICE), ("reporter", account)]
    assert confirmed_answer(thread(*comments)) is None
    assert confirmed_answer(thread(*comments, closed=True)).text == account


@pytest.mark.parametrize(
    ("account", "quoted"),
    [
        ("Upgraded the driver to 3, works fine.", True),
        ("已解决，把驱动升级一下就好了", True),
        ("Turned out to be me being silly. It works now.", False),
        ("不知道怎么，更新以后就好了", False),
        ("Fixed by upgrading to the commit above.", False),
        ("Solved by installing helper-tool.", False),
    ],
)
def test_an_own_account_must_name_a_remedy_that_is_safe_to_pass_on(account, quoted):
    assert bool(confirmed_answer(thread(("reporter", account), closed=True))) == quoted


def test_thanks_for_advice_are_no_account_of_their_own():
    advice = "Try clearing the disk."
    thanks = ("reporter", "Thanks for the tip! It works after clearing it.")
    assert confirmed_answer(thread(("team", advice), thanks, closed=True)).text == advice


def test_a_long_answer_loses_its_preamble_and_not_its_advice():
    preamble = "The format of the index is older than the reader. " * 12
    assert confirmed_answer(thread(("team", preamble + ADVICE), WORKED)).text == f"… {ADVICE}"


def test_a_hidden_comment_is_no_answer():
    talk = thread(("team", ADVICE), WORKED)
    advice, worked = talk.comments
    assert confirmed_answer(replace(talk, comments=[replace(advice, hidden=True), worked])) is None


@pytest.mark.parametrize(
    ("comments", "taught"),
    [
        ([("team", f"{ADVICE}\r\n\r\n/crashbot remember")], ADVICE),
        ([("team", f"/crashbot remember {ADVICE}")], ADVICE),
        ([("team", "/crashbot remember Old."), ("team", "/crashbot remember New.")], "New."),
        ([("team", "/crashbot remember Old."), ("team", "/crashbot remember")], "Old."),
        ([("team", "/crashbot remember Old."), ("other", "/crashbot forget")], "Old."),
        ([("team", "/crashbot remember Old."), ("team", "/crashbot forget")], None),
        ([("other", f"/crashbot remember {ADVICE}")], None),
        ([("team", f"{ADVICE}\n> /crashbot remember")], None),
        ([("team", f"{ADVICE}\n```\n/crashbot remember\n```")], None),
        ([("team", f"{ADVICE}\n<!--\n/crashbot remember\n-->")], None),
    ],
)
def test_remember_and_forget(comments, taught):
    found, _ = lesson_in(thread(*comments), {"team"})
    assert (found and found.text) == taught


def test_only_those_who_gave_a_command_need_their_rights_checked():
    assert commanders(thread(("team", "Hello"), ("other", "/crashbot forget"))) == {"other"}


@pytest.mark.parametrize(
    ("comment", "duplicate", "fix"),
    [
        ("Closing as a dupe of #12.", 12, None),
        ("与 #12 重复", 12, None),
        ("Maybe a duplicate of #12", None, None),
        ("Duplicate of other/project#12", None, None),
        ("Fixed by #34, thanks.", None, "#34"),
        ("Thanks, PR #34 fixes the issue.", None, "#34"),
        ("other/project#34 fixes the issue.", None, None),
        (f"Fixed in {HOME}/pull/34", None, "#34"),
        (f"Fixed in {HOME}/commit/1a2b3c4d", None, "1a2b3c4d"),
        (f"Fixed in {HOME}-gui/pull/34", None, None),
        (f"{HOME}-gui/commit/1a2b3c4d fixes it", None, None),
        (f"Duplicate of {HOME}/issues/12", 12, None),
        ("Is this fixed by #34?", None, None),
        ("> Fixed in 1a2b3c4d", None, None),
    ],
)
def test_what_is_said_on_closing(comment, duplicate, fix):
    talk, address = thread(("team", comment)), f"{HOME}/issues/40"
    assert (said_duplicate_of(talk, address), said_fixed_by(talk, address)) == (duplicate, fix)


def test_a_long_answer_is_not_cut_inside_a_command():
    assert shortened("Clear it.\n```\ncd cache\nrm -r ./old/index\n```", 32) == "Clear it. …"
