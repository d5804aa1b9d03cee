"""The format of `.github/crashbot.yml`. docs/configure.md describes it."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from bot.model import Confidence
from bot.rules.schema import Label, Patterns, Strict, Strings, Text, check_language_code

MAX_RULES = 200
MAX_FACTS = 20

Mode = Literal["comment", "labels", "shadow", "off"]


def _check_name(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or name == "seen":
        raise ValueError(f"'{name}' cannot be a name; use letters, digits and _, as in my_app")
    return name


Name = Annotated[str, Field(max_length=40), AfterValidator(_check_name)]


class Skip(Strict):
    authors: Strings = Field([], description="Logins whose issues are left alone.")
    labels: Strings = Field([], description="An issue with one of these labels is left alone.")


class Settings(Strict):
    mode: Mode = Field("comment", description="'labels' posts no comment; 'shadow' only records.")
    language: Literal["auto", "en", "zh-Hans", "zh-Hant"] = Field(
        "auto", description="The language of replies; 'auto' follows the reporter."
    )
    min_confidence: Confidence = Field("low", description="Stay silent below this.")
    comment_on: Literal["news", "every-crash", "own-rules"] = Field(
        "news", description="What earns a comment. 'own-rules' includes links to earlier issues."
    )
    labels: dict[str, Label | None] = Field({}, description="Rename labels; null drops one.")
    language_labels: dict[Annotated[str, AfterValidator(check_language_code)], Label] = Field(
        {}, description="A label for crash reports written in each language."
    )
    disable: Strings = Field([], description="Ids or globs of rules to turn off.")
    enable: Strings = Field([], description="Ids or globs of disabled rules to turn back on.")
    skip: Skip = Field(Skip.model_construct(), description="Issues to leave alone.")
    facts: dict[Name, Patterns] = Field(
        {}, max_length=MAX_FACTS, description="Patterns whose first group is the fact's value."
    )
    questions: dict[Name, Text | None] = Field(
        {}, description="What to ask for, by topic; null drops a question."
    )
    ask: Strings = Field([], description="Topics to ask about in every reply.")
    history: bool = Field(True, description="Remember past crashes, and link to them.")
    source: bool = Field(True, description="Read the project's code, manifests and issue forms.")
    components: dict[str, Label] = Field(
        {}, description="A label for crashes in the files that each glob selects."
    )
    footer: Text | None = Field(None, description="Markdown for the end of every reply.")
    rules: list[dict[str, Any]] = Field(
        [], max_length=MAX_RULES, description="Your own rules, and overrides of built-in ones."
    )
