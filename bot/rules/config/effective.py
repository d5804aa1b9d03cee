"""The settings and rules that apply to one repository."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from bot.rules.config.labels import OTHER_STYLE, STYLES
from bot.rules.config.schema import Mode, Settings
from bot.rules.ruleset import Origin, Ruleset
from bot.rules.schema import Rule
from bot.text.document import Document


def selects(glob: str, rule_id: str) -> bool:
    """A bare pack name, `jvm`, means `jvm.*`."""
    return fnmatchcase(rule_id, glob) or rule_id.startswith(f"{glob}.")


def deciding_switch(rule_id: str, switches: Sequence[tuple[str, bool]]) -> tuple[str, bool]:
    return next((last for last in reversed(switches) if selects(last[0], rule_id)), ("*", True))


def is_enabled(rule_id: str, switches: Sequence[tuple[str, bool]]) -> bool:
    return deciding_switch(rule_id, switches)[1]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Config:
    """Made by `load_config`."""

    settings: Settings
    rules: Mapping[str, Rule]
    """The rules that are on."""
    rulesets: Sequence[Ruleset]
    own_rule_ids: frozenset[str] = frozenset()
    switches: Sequence[tuple[str, bool]] = ()
    """Each `disable` and `enable` glob; the last that selects a rule decides."""
    documents: Sequence[Document] = ()
    origins: Mapping[str, Origin] = field(default_factory=dict)
    """For each rule that a config file gives or overrides, the last place that does."""

    @property
    def mode(self) -> Mode:
        return self.settings.mode

    def skip_reason(self, author: str, labels: Iterable[str]) -> str | None:
        skip = self.settings.skip
        if author.casefold() in {login.removeprefix("@").casefold() for login in skip.authors}:
            return "the config skips this author"
        if set(map(str.casefold, labels)) & set(map(str.casefold, skip.labels)):
            return "the config skips one of this issue's labels"
        return None

    def label_name(self, label: str) -> str | None:
        return self.settings.labels.get(label, label)

    def label_style(self, name: str) -> tuple[str, str]:
        """The colour and description of a label, by its name after renaming."""
        styles = (style for label, style in STYLES.items() if self.label_name(label) == name)
        return next(styles, OTHER_STYLE)
