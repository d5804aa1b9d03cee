"""The rule format. docs/rules.md describes it."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from bot.model import Confidence
from bot.text import versions
from bot.text.patterns import compiled

Role = Literal["cause", "broad", "symptom", "wrapper", "words", "warning", "harmless"]
Check = Literal[
    "gpu-toolkit",
    "gpu-torch",
    "driver-cuda",
    "torch-toolkit",
    "torch-torchvision",
    "cuda-gcc",
    "glibcxx",
    "glibc",
    "class-file",
    "node-abi",
]

TRUSTED = {"trusted": True}
"""Validation context for the built-in rules, whose patterns the tests have compiled."""

PLACEHOLDER = re.compile(r"(?<![$%])\{([A-Za-z_]\w*)(?:\|([^{}]*))?\}", re.ASCII)
_LANGUAGE_CODE = re.compile(r"[a-z]{2}|zh-Han[st]")


def _listed(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str) else value


def _in_english(value: Any) -> Any:
    return {"en": value} if isinstance(value, str) else value


def check_language_code(code: str) -> str:
    if code == "zh" or not _LANGUAGE_CODE.fullmatch(code):
        raise ValueError(
            f"'{code}' is not a language code such as en, zh-Hans, zh-Hant or de; "
            "inside {...}, quote a text that holds a comma"
        )
    return code


def _check_pattern(pattern: str, info: ValidationInfo) -> str:
    if info.context is not TRUSTED and compiled(pattern).search(""):
        raise ValueError("this pattern matches every line; make it need some text")
    return pattern


def _check_value(value: str) -> str:
    if versions.is_range(value):
        versions.bounds(value)
    return value


def _check_condition(condition: dict[str, list[str]], info: ValidationInfo) -> dict[str, list[str]]:
    for key, values in condition.items():
        for value in values:
            if key == "seen":
                _check_pattern(value, info)
            else:
                _check_value(value)
    return condition


Pattern = Annotated[str, Field(max_length=2000), AfterValidator(_check_pattern)]
Patterns = Annotated[
    list[Pattern], BeforeValidator(_listed, json_schema_input_type=str | list[str])
]
Strings = Annotated[list[str], BeforeValidator(_listed, json_schema_input_type=str | list[str])]
Label = Annotated[str, Field(min_length=1, max_length=50)]
Text = Annotated[
    dict[
        Annotated[str, AfterValidator(check_language_code)],
        Annotated[str, Field(min_length=1, max_length=2000)],
    ],
    Field(min_length=1),
    BeforeValidator(_in_english, json_schema_input_type=str | dict[str, str]),
]
Condition = Annotated[dict[str, Strings], AfterValidator(_check_condition)]


class Strict(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=False
    )


class RuleCause(Strict):
    text: Text = Field(description="The cause, in one sentence.")
    fix: Text | None = Field(None, description="Something safe to try.")
    when: Condition = Field({}, description="Show the cause only if all of this holds.")
    unless: Condition = Field({}, description="Drop the cause if any of this holds.")
    check: Check | None = Field(None, description="A compatibility check that tests the cause.")
    ask: Strings = Field([], description="Topics to ask about when the cause is shown.")


class FixedIn(Strict):
    fact: str = Field(description="The fact that holds the reporter's version.")
    version: str = Field(pattern=r"^v?[0-9]+(\.[0-9]+)*$", max_length=40)


class Examples(Strict):
    match: Strings = Field([], description="Issue bodies whose first finding is this rule.")
    no_match: Strings = Field([], description="Near misses that must not fire it.")
    source: str | None = Field(None, description="Where the first example came from.")


class Rule(Strict):
    id: str = Field(
        pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]*$",
        max_length=100,
        description="Words joined by dots. A built-in id overrides that rule.",
    )
    match: Patterns = Field(min_length=1, description="RE2 patterns; any one fires the rule.")
    title: Text = Field(description="What happened, in a few words.")
    causes: list[RuleCause] = Field([], description="Likely causes, commonest first.")
    note: Text | None = Field(None, description="What to know before reading the causes.")
    ignore: Patterns = Field([], description="A line that matches one does not fire the rule.")
    when: Condition = Field({}, description="Fire only if all of this holds.")
    unless: Condition = Field({}, description="Do not fire if any of this holds.")
    role: Role = Field("cause", description="How the rule ranks.")
    catch_all: bool | None = Field(
        None, description="Show only causes that the report supports. Default: broad and words."
    )
    respond: Literal["comment", "label", "nothing"] = Field(
        "comment", description="What to do when this is the first finding."
    )
    explains: Strings = Field([], description="Rules that are only symptoms of this one.")
    confidence: Confidence = Field("high", description="How surely the line says what failed.")
    last_output: bool = Field(False, description="Also quote what was logged just before.")
    ask: Strings = Field([], description="Topics to ask about, most useful first.")
    labels: Annotated[
        list[Label], BeforeValidator(_listed, json_schema_input_type=str | list[str])
    ] = Field([], description="Labels to add beside 'crash'.")
    links: list[Annotated[str, Field(pattern=r"^https?://[^\s<>]+$", max_length=500)]] = []
    known_issue: int | None = Field(None, gt=0, description="An issue in the same repository.")
    fixed_in: FixedIn | None = Field(None, description="The release that fixes it.")
    examples: Examples = Examples.model_construct()

    @property
    def needs_causes(self) -> bool:
        return self.role != "harmless" and self.respond == "comment"

    @model_validator(mode="after")
    def _has_causes(self) -> Self:
        if self.needs_causes and not self.causes:
            raise ValueError("'causes' is missing; give at least one, each with a 'text'")
        return self


class RuleFile(Strict):
    rules: list[Rule]
