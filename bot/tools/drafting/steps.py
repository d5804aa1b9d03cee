"""The steps of `crashbot rules new`, and what it says on the way."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.prompt import Prompt

from bot.knowledge.history.terms import is_vague
from bot.model import InputError
from bot.rules.config import Config, ConfigFile, load_config
from bot.text.patterns import PatternError
from bot.tools.backtest.changes import compare, displaced
from bot.tools.backtest.replay import replay
from bot.tools.backtest.report.summary import print_changes
from bot.tools.backtest.report.wording import counted, one_line
from bot.tools.drafting.error_line import ErrorLine, crash_in, line_matching
from bot.tools.drafting.insert import save, with_rule
from bot.tools.drafting.pattern import generalise, words_of
from bot.tools.drafting.rule import (
    MAX_EXAMPLES,
    Draft,
    cause_and_fix,
    check_draft,
    new_id,
    outranked,
)
from bot.tools.drafting.source import Source, mentioning

_OWN_PATTERN = "give a pattern of your own with --match"
_NARROW = "If unwanted, narrow it with --match."


@dataclass(frozen=True, slots=True, kw_only=True)
class Given:
    """The command's options. An empty text was not given."""

    id: str
    match: str
    title: str
    cause: str
    fix: str
    add: bool


def _few(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + f" and {len(names) - 3:,} more" * (len(names) > 3)


class Drafting:
    def __init__(self, source: Source, path: Path, local: ConfigFile | None) -> None:
        """`local` is the file at `path`, if there is one."""
        self._source, self._path = source, path
        # Without a local copy, the live file is the start: a push must not drop its settings.
        self._file = local or source.live.repository
        self._files = source.live.files(local)
        self._config = load_config(*self._files)
        self._console = Console(stderr=True, highlight=False, markup=False, emoji=False)

    def run(self, given: Given) -> bool:
        """Print the rule, and add it if asked to. False if it fails its check."""
        tested = check_draft(self._draft(given), self._files)
        draft = tested.draft
        sys.stdout.buffer.write(with_rule(b"", draft.entry()))
        sys.stdout.flush()
        if tested.problems or tested.config is None:
            for problem in tested.problems:
                self._say(problem)
            self._say("The draft fails its check" + ", and was not added" * given.add + ".")
            return False
        if rivals := outranked(draft.pattern, self._config):
            self._say(f"It also takes the examples of {_few(rivals)}. {_NARROW}")
        # The words in a pattern of the user's own may be optional.
        self._show_effect("" if given.match else draft.pattern, tested.config)
        if given.add:
            self._add(draft)
        elif draft.finished:
            self._say(f"The rule passes its check. --add puts it in {self._path}.")
        else:
            self._say("Fill in the title and the cause: a config with an empty one is refused.")
        return True

    def _draft(self, given: Given) -> Draft:
        taken = {*self._config.rules, *self._config.origins, *load_config().rules}
        if given.id in taken:
            raise InputError(f"the id '{given.id}' is taken; give another with --id")
        crashes = self._matching(given.match) if given.match else self._crashes()
        pattern = given.match or generalise([crash.message for crash in crashes])
        if not pattern:
            raise InputError(f"the error line has no words to match; {_OWN_PATTERN}")
        if not given.match and is_vague(words_of(pattern)):
            raise InputError(f"what the lines share is too vague: '{pattern}'; {_OWN_PATTERN}")
        self._say(f"From {counted(len(crashes), 'report')} of: {crashes[0].signature}")
        title, cause, fix = self._texts(given)
        return Draft(
            id=given.id or new_id([title, pattern], taken),
            pattern=pattern,
            examples=list(dict.fromkeys(crash.example for crash in crashes))[:MAX_EXAMPLES],
            title=title,
            cause=cause,
            fix=fix,
        )

    def _crashes(self) -> Sequence[ErrorLine]:
        found = (crash_in(issue, self._config) for issue in self._source.issues)
        if not (crashes := list(filter(None, found))):
            raise InputError(f"no error line found; {_OWN_PATTERN}")
        first = crashes[0]
        if first.rule in self._config.own_rule_ids:
            raise InputError(f"your rule {first.rule} already answers this crash; edit that one")
        if not any(crash.specific for crash in crashes):
            line = one_line(first.signature)
            raise InputError(f'"{line}" is too vague: unrelated crashes print it; {_OWN_PATTERN}')
        self._warn_of_outranking(first)
        return crashes

    def _matching(self, pattern: str) -> Sequence[ErrorLine]:
        try:
            found = [line_matching(pattern, issue) for issue in self._source.issues]
        except PatternError as error:
            raise InputError(f"--match: {error}") from None
        if not any(found):
            raise InputError("--match matches no line; patterns see one cleaned line at a time")
        if crash := crash_in(self._source.issues[0], self._config):
            self._warn_of_outranking(crash)
        return list(filter(None, found))

    def _warn_of_outranking(self, crash: ErrorLine) -> None:
        if crash.rule:
            self._say(f"{crash.rule} answers this crash now. Your rule will outrank it.")

    def _texts(self, given: Given) -> tuple[str, str, str]:
        title, cause, fix = given.title.strip(), given.cause.strip(), given.fix.strip()
        if self._source.answer and not cause:
            past, answer = self._source.answer
            cause, drafted_fix = cause_and_fix(answer, past.name)
            fix = fix or drafted_fix
            self._say(f"The cause and fix are from the answer in {past.name}. Check them: {answer}")
        if (title and cause) or not given.add:
            return title, cause, fix
        if not sys.stdin.isatty():
            raise InputError("--add needs --title and --cause: reporters will read them")
        while not title:
            title = self._ask("Title (what happened, in a few words)")
        while not cause:
            cause = self._ask("Cause (one sentence)")
        return title, cause, fix or self._ask("Fix (something safe to try; Enter for none)")

    def _show_effect(self, phrase: str, config: Config) -> None:
        """Only issues that mention `phrase` are replayed."""
        if history := self._source.history:
            issues = mentioning(phrase, history, config)
            before, after = replay(issues, self._config), replay(issues, config)
            changes = compare(before, after, self._config, config)
            self._say(f"It changes the reply to {counted(len(changes), 'past issue')}:")
            print_changes(self._console, changes, "that a backtest with --config shows")
            for rule, names in displaced(before, after, self._config).items():
                self._say(
                    f"Warning: in {_few(names)} it replaces the specific diagnosis {rule}. "
                    + _NARROW
                )

    def _add(self, draft: Draft) -> None:
        data = with_rule(self._file.data if self._file else b"", draft.entry(), str(self._path))
        load_config(*self._source.live.files(ConfigFile(str(self._path), data)))
        save(self._path, data)
        self._say(f"Added {draft.id} to {self._path}. It passes its check: commit and push it.")

    def _ask(self, question: str) -> str:
        return Prompt.ask(question, console=self._console).strip()

    def _say(self, text: str) -> None:
        self._console.print(one_line(text), soft_wrap=True)
