"""From a file's bytes to the texts in it. The bytes decide what it is, not the name."""

import re
from dataclasses import dataclass

from bot.files.archives import unpack
from bot.files.documents import visible_text
from bot.files.excerpt import read_log
from bot.model import Attachment, InputError
from bot.rules.config import Config

_IMAGE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.S)


@dataclass(frozen=True, slots=True)
class Picture:
    """An image that has yet to be read."""

    name: str
    data: bytes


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
