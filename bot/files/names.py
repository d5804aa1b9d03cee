"""What a file's name says about its contents."""

import re
from pathlib import PurePosixPath

_MAX_NAME = 120
_MAX_PATH = 255
"""Bounds what the patterns below can cost."""
_IMAGE = re.compile(r"\.(png|jpe?g|gif|webp|bmp)$", re.I)
# Source code and documents mention errors without being a record of one.
_NO_LOG = re.compile(
    r"\.(mp4|mov|webm|mp3|wav|svg|pdf|docx?|xlsx?|pptx?|od[tspgf]|rtf|dmp|cpuprofile|patch|diff"
    r"|7z|rar|zst|css|csv|tsv|sql|py|[jt]sx?|java|cs|c|cpp|h|sh|php)$",
    re.I,
)
_BUILD_INPUT = re.compile(r"cmake(lists|cache)|requirements|constraints|readme|licen[cs]e|changel")
_LOG_SUFFIX = re.compile(
    r"\.(log|txt|out|err|crash|ips|trace|stacktrace)([.-][\d.-]+)?(\.gz|\.xz|\.bz2)?$"
)
_REPORT = re.compile(r".*(crash|error|exception|traceback).*\.json")
_LOG_STEM = re.compile(r"[^.]*(log|stderr|stdout|output|crash|trace|tombstone)[^.]*(\.\d+)?")
_CRASH_WORD = re.compile(r"crash|err|fatal|panic|trace|tombstone|latest|错误|报错|崩溃")


def is_image(name: str) -> bool:
    return bool(_IMAGE.search(name))


def may_be_log(name: str) -> bool:
    return not _NO_LOG.search(name)


def promise(member: str) -> int:
    """How likely a file in an archive is to show the crash, from 0 (not worth reading) to 4."""
    path = PurePosixPath(member[-_MAX_PATH:].lower().replace("\\", "/"))
    foreign = {"__macosx", ".git", "node_modules", "site-packages"}.intersection(path.parts)
    if foreign or path.name.startswith("._") or _BUILD_INPUT.match(path.name):
        return 0
    if not (_LOG_SUFFIX.search(path.name) or _LOG_STEM.fullmatch(path.name)):
        return int(path.suffix == ".ipynb" or bool(_REPORT.fullmatch(path.name)))
    return 1 + ("log" in str(path)) + 2 * bool(_CRASH_WORD.search(path.name))


def printable(name: str) -> str:
    """`name` as one short line."""
    name = "".join(c if c.isprintable() else " " for c in name[-_MAX_NAME:]).strip()
    return name or "attachment"
