"""Reading a file on disk as if it were attached to the issue."""

from contextlib import closing
from pathlib import Path

from bot.files import limits, names
from bot.files.contents import Picture, open_file
from bot.files.ocr.process import OcrProcess
from bot.model import Attachment, InputError
from bot.rules.config import Config
from bot.text.decoding import read_bytes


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
