"""What the App asks for, and what its installations have granted."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from bot.rules.config import CONFIG_PATH
from bot.tools.doctor.check import Check
from bot.tools.setup.manifest import CHECK_EVENTS, CHECK_PERMISSIONS, load_manifest

_LEVELS = {"read": 1, "write": 2, "admin": 3}
_ACCOUNTS_NAMED = 10
_WITHOUT_CONTENTS = "replies lack the project's code, requirements, forms and fixing releases"


class Account(BaseModel):
    login: str = "an enterprise"
    type: str | None = None


class Grant(BaseModel):
    permissions: dict[str, str] = {}
    events: list[str] = []
    html_url: str = ""

    def lacking(self, wanted: dict[str, str]) -> list[str]:
        # Every App has metadata, and the config file can be read through either of two.
        held = {"metadata": "read", "contents": self.permissions.get("single_file", "")}
        held |= self.permissions
        return [
            f"{name}: {level}"
            for name, level in wanted.items()
            if _LEVELS.get(held.get(name, ""), 0) < _LEVELS.get(level, 0)
        ]


class AppProfile(Grant):
    slug: str = ""
    owner: Account | None = None

    @property
    def organisation(self) -> str | None:
        return self.owner.login if self.owner and self.owner.type == "Organization" else None


class Installation(Grant):
    account: Account | None = None
    suspended_at: Any = None
    single_file_name: str | None = None
    single_file_paths: list[str] = []


def check_permissions(app: AppProfile, page: str) -> Check:
    if lacking := app.lacking(load_manifest()["default_permissions"]):
        mend = f"Grant that at {page}/permissions, then approve it in each installation."
        return Check("FAIL", "permissions", f"the App lacks {_listed(lacking)}", mend)
    held = ", ".join(f"{name}: {level}" for name, level in sorted(app.permissions.items()))
    return Check("ok", "permissions", held)


def check_events(app: AppProfile, page: str) -> Check:
    mend = f'Tick that under "Subscribe to events" at {page}/permissions.'
    if absent := [name for name in load_manifest()["default_events"] if name not in app.events]:
        return Check("FAIL", "events", f"the App does not receive {', '.join(absent)}", mend)
    absent = [name for name in CHECK_EVENTS if name not in app.events]
    if absent and not app.lacking(CHECK_PERMISSIONS):
        return Check("warn", "events", f"config checks need {', '.join(absent)}", mend)
    return Check("ok", "events", ", ".join(app.events))


def check_installations(
    app: AppProfile, installations: Sequence[Installation], page: str
) -> list[Check]:
    if not installations:
        mend = f"Install it at {app.html_url}/installations/new."
        return [Check("FAIL", "installations", "the App is not installed anywhere", mend)]
    faults = [fault for one in installations for fault in _faults(app, one, page)]
    accounts = ", ".join(map(_account, installations[:_ACCOUNTS_NAMED]))
    if len(installations) > _ACCOUNTS_NAMED:
        accounts += f" and {len(installations) - _ACCOUNTS_NAMED} more"
    return faults or [Check("ok", "installations", accounts)]


def _faults(app: AppProfile, installation: Installation, page: str) -> Iterator[Check]:
    name, account = "installations", _account(installation)
    if installation.suspended_at:
        mend = f"Its owner can resume it at {installation.html_url}."
        yield Check("warn", name, f"{account} is suspended", mend)
        return
    if pending := installation.lacking(app.permissions):
        needed = set(pending) & set(installation.lacking(load_manifest()["default_permissions"]))
        found = f"{account} has not approved {_listed(pending)}"
        mend = f"Its owner can approve that at {installation.html_url}."
        yield Check("FAIL" if needed else "warn", name, found, mend)
    narrowed = installation.permissions.keys() & {"contents", "single_file"} == {"single_file"}
    paths = (installation.single_file_name, *installation.single_file_paths)
    if narrowed and CONFIG_PATH not in paths:
        mend = f'Add that path under "Single file" at {page}/permissions, then approve it.'
        found = f"{account} does not let the App read {CONFIG_PATH}, so the defaults apply"
        yield Check("FAIL", name, found, mend)
    elif narrowed:
        mend = f'If you want those, set "Contents" to "Read-only" at {page}/permissions.'
        yield Check("warn", name, f"{account} grants no Contents, so {_WITHOUT_CONTENTS}", mend)


def _listed(lacking: Sequence[str]) -> str:
    unread = any(name.startswith(("contents:", "single_file:")) for name in lacking)
    lost = f", so {CONFIG_PATH} is not read and the defaults apply, and {_WITHOUT_CONTENTS}"
    return ", ".join(lacking) + lost * unread


def _account(installation: Installation) -> str:
    return (installation.account or Account()).login
