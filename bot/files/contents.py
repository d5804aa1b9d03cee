"""From a file's bytes to the texts in it. The bytes decide what it is, not the name."""

import re
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bot.files import limits, names
from bot.files.archives import unpack
from bot.files.documents import visible_text
from bot.files.excerpt import read_log
from bot.files.ocr.process import OcrProcess
from bot.model import Attachment, InputError
from bot.rules.config import Config
from bot.text.decoding import read_bytes

_IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.S)


@dataclass(frozen=True, slots=True)
class Picture:
    """An image that has yet to be read."""

    name: str
    data: bytes


def read_local(path: Path, config: Config) -> tuple[Attachment, ...]:
    """Raises `InputError` if `path` cannot be opened. Bad contents give a `problem` instead."""
    name = names.printable(path.name)
    data = read_bytes(path, limits.MAX_FILE_BYTES)
    try:
        limits.check_size(len(data))
    except InputError as error:
        return (Attachment(name=name, problem=str(error)),)
    with closing(OcrProcess()) as ocr:
        return tuple(
            ocr.read(part.name, part.data) if isinstance(part, Picture) else part
            for part in open_file(name, data, config)
        )


def open_file(name: str, data: bytes, config: Config) -> list[Attachment | Picture]:
    try:
        return [_open_member(path, content, config) for path, content in unpack(name, data)]
    except InputError as error:
        return [Attachment(name=name, problem=str(error))]


def _open_member(name: str, content: bytes | InputError, config: Config) -> Attachment | Picture:
    if isinstance(content, InputError):
        return Attachment(name=name, problem=str(content))
    if _IMAGE.match(content):
        return Picture(name, content)
    try:
        return read_log(name, visible_text(name, content), config)
    except InputError as error:
        return Attachment(name=name, problem=str(error))
