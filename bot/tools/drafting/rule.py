"""A drafted rule, as YAML, and the test that it must pass."""

import itertools
import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.core.check.run import check_config
from bot.core.render.escape import code_block
from bot.knowledge.history.answers import advice_start
from bot.rules.config import Config, ConfigFile, InvalidFile, load_config
from bot.text.folding import fold
from bot.text.patterns import compiled
from bot.tools.drafting.insert import with_rule

MAX_EXAMPLES = 2
_ID_WORDS = 4
_MENTION = re.compile(r"(?<![\w/`])@(?=[\w-]+(?![\w/-]))")
_PLACEHOLDER_OPENS = re.compile(r"\{(?=\w+[|}])")


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    id: str
    pattern: str
    examples: Sequence[str]
    title: str = ""
    cause: str = ""
    fix: str = ""

    @property
    def finished(self) -> bool:
        """An unfinished draft has empty texts, which the loader refuses: none can be posted."""
        return bool(self.title and self.cause)

    def entry(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "match": [self.pattern],
            "title": self.title,
            "causes": [{"text": self.cause} | ({"fix": self.fix} if self.fix else {})],
            "examples": {"match": list(self.examples)},
        }


@dataclass(frozen=True, slots=True)
class Tested:
    draft: Draft
    problems: Sequence[str]
    config: Config | None = None
    """With the rule in it."""


def new_id(texts: Sequence[str], taken: Container[str]) -> str:
    """From the first of `texts` that has words in ASCII."""
    spelled = (re.findall(r"(?<![\\\w])[a-z][a-z0-9]{1,19}", text.lower()) for text in texts)
    stem = "project." + "-".join(next(filter(None, spelled), ["crash"])[:_ID_WORDS])
    ids = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(rule_id for rule_id in ids if rule_id not in taken)


def cause_and_fix(answer: str, issue_name: str) -> tuple[str, str]:
    """What comes before an answer's first advice is its cause, and the rest is its fix."""
    # Braces would be placeholders, and a mention would notify with every reply.
    text = _PLACEHOLDER_OPENS.sub("{ ", _MENTION.sub("", answer))
    start = advice_start(text)
    cause, fix = text[:start].strip(), text[start:].strip()
    return cause or f"This is the crash of {issue_name}.", fix


def outranked(pattern: str, config: Config) -> list[str]:
    """The rules with an example that the pattern matches, which hints that it is too wide."""
    search = compiled(pattern).search
    rules = config.rules.values()
    return [rule.id for rule in rules if any(search(fold(text)) for text in rule.examples.match)]


def check_draft(draft: Draft, under: Sequence[ConfigFile]) -> Tested:
    """What `rules check` would newly say of the config files with the rule added."""
    known = {problem.message for problem in check_config(load_config(*under))}
    # Some lines read as a log only in a code block.
    fenced = replace(draft, examples=[code_block(example) for example in draft.examples])
    tested = _check(draft, under, known)
    if tested.problems and not (second := _check(fenced, under, known)).problems:
        return second
    return tested


def _check(draft: Draft, under: Sequence[ConfigFile], known: set[str]) -> Tested:
    # The pattern and examples can be tested before the texts are written.
    worded = draft if draft.finished else replace(draft, title="-", cause="-")
    try:
        config = load_config(*under, ConfigFile("the draft", with_rule(b"", worded.entry())))
    except InvalidFile as invalid:
        return Tested(draft, [problem.message for problem in invalid.problems])
    problems = [problem.message for problem in check_config(config)]
    return Tested(draft, [message for message in problems if message not in known], config)
