"""Taking the logs out of compressed files and archives, in memory."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import IO

from bot.files import limits, names
from bot.model import InputError
from bot.text.decoding import decode

_TOO_LARGE = f"larger than {limits.MAX_UNPACKED_BYTES // limits.MB} MB when unpacked"
_TOO_MANY = f"an archive of more than {limits.MAX_ARCHIVE_ENTRIES} files"
_GZIP = b"\x1f\x8b"
_XZ = b"\xfd7zXZ\0"
_BZIP2 = re.compile(rb"BZh[1-9](?:1AY&SY|\x17rE8P\x90)")
_TAR = (b"ustar\x00", b"ustar  \x00")
_LONGEST_HEADER = 4096
_PAX_PATH = re.compile(rb"\d path=(.*)\n")
_PIECE = 1 << 18
_ZIP_ENTRY = b"PK\x01\x02"
_ZIP_ENCRYPTED = 0x1
_ZIP_UTF8_NAME = 0x800


@dataclass(frozen=True, slots=True)
class _Member:
    name: str
    size: int
    modified: tuple[float, ...]
    read: Callable[[], bytes]


def unpack(name: str, data: bytes) -> Iterator[tuple[str, bytes | InputError]]:
    """The name and bytes of a plain file itself, or of the likeliest logs in an archive.

    A member that cannot be read gives its error in place of bytes, and costs no other member.
    """
    # Taken out first, so that the archive is not held beside a log that is being searched.
    files = deque(_files(name, data))
    while files:
        yield files.popleft()


def _files(name: str, data: bytes) -> Iterator[tuple[str, bytes | InputError]]:
    with _damage_reported():
        data = _decompress(data, limits.MAX_UNPACKED_BYTES)
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            members = _zip_members(data)
        elif data.startswith(_TAR, 257):
            members = _tar_members(data)
        else:
            members = None
    if members is None:
        yield name, data
        return
    room = limits.MAX_UNPACKED_BYTES
    for member in _worth_reading(members):
        path = names.printable(f"{name}/{member.name.removeprefix('./')}")
        try:
            if member.size > room:
                raise InputError(_TOO_LARGE)
            with _damage_reported():
                content = _decompress(member.read(), room)  # it may be a rotated log
        except InputError as error:
            yield path, InputError(str(error))  # its traceback would hold the archive
        else:
            room -= len(content)
            yield path, content


def _worth_reading(members: list[_Member]) -> list[_Member]:
    members = [member for member in members if member.size and "__MACOSX/" not in member.name]
    chosen = [member for member in members if names.promise(member.name)]
    chosen.sort(key=lambda member: (names.promise(member.name), member.modified), reverse=True)
    # A few files were packed one by one, so each matters. Many are a project with its icons.
    if not chosen and len(members) <= limits.MAX_MEMBERS:
        chosen = [member for member in members if names.is_image(member.name)]
    if not chosen and len(members) == 1 and names.may_be_log(members[0].name):
        chosen = members
    if not chosen:
        raise InputError("an archive with no log in it")
    return chosen[: limits.MAX_MEMBERS]


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (
        EOFError,
        IndexError,
        MemoryError,  # an xz header can ask for gigabytes
        NotImplementedError,
        OSError,
        OverflowError,
        ValueError,
        lzma.LZMAError,
        tarfile.TarError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise InputError("a damaged archive") from error


class _FewReads(io.BytesIO):
    """gzip takes headers and padding a byte at a time, and a file can consist of nothing else."""

    _left = 30_000
    """The largest sound file takes 8,000."""

    def read(self, size: int | None = -1, /) -> bytes:
        self._left -= 1
        if self._left < 0:
            raise gzip.BadGzipFile
        return super().read(size)


def _decompress(data: bytes, room: int) -> bytes:
    """What is not compressed is returned as it is."""
    file: io.BufferedIOBase
    if data.startswith(_GZIP):
        file, streams = gzip.GzipFile(fileobj=_FewReads(data)), 1
    elif data.startswith(_XZ):
        file, streams = lzma.LZMAFile(io.BytesIO(data)), data.count(_XZ)  # noqa: SIM115
    elif _BZIP2.match(data):
        file, streams = bz2.BZ2File(io.BytesIO(data)), data.count(b"BZh")
    else:
        return data
    if streams > limits.MAX_ARCHIVE_ENTRIES:  # each costs a new decompressor, even if empty
        raise InputError(_TOO_MANY)
    return _read(file, room)


def _read(file: IO[bytes] | io.BufferedIOBase, room: int) -> bytes:
    """In pieces, as one large read holds its result two or three times over."""
    content = io.BytesIO()
    with file:
        while piece := file.read(_PIECE):
            content.write(piece)
            if content.tell() > room:
                raise InputError(_TOO_LARGE)
    return content.getvalue()


def _zip_members(data: bytes) -> list[_Member]:
    # Counted first, because opening the archive builds an object for every entry.
    if data.count(_ZIP_ENTRY) > limits.MAX_ARCHIVE_ENTRIES:
        raise InputError(_TOO_MANY)
    archive = zipfile.ZipFile(io.BytesIO(data))
    return [
        _Member(_zip_name(entry), entry.file_size, entry.date_time, partial(_unzip, archive, entry))
        for entry in archive.infolist()
    ]


def _zip_name(entry: zipfile.ZipInfo) -> str:
    if not entry.flag_bits & _ZIP_UTF8_NAME and not entry.filename.isascii():
        # Windows writes names in the system's code page, which zipfile takes for CP437.
        with suppress(ValueError):
            return decode(entry.filename.encode("cp437"))
    return entry.filename


def _unzip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & _ZIP_ENCRYPTED:
        raise InputError("protected by a password")
    # zipfile cannot bound what the other methods unpack in one step.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("compressed with a method other than Deflate")
    return _read(archive.open(entry), entry.file_size)


def _tar_members(data: bytes) -> list[_Member]:
    entries = list(islice(_tar_entries(data), limits.MAX_ARCHIVE_ENTRIES + 1))
    if len(entries) > limits.MAX_ARCHIVE_ENTRIES:
        raise InputError(_TOO_MANY)
    return [
        _Member(entry.name, entry.size, (entry.mtime,), partial(_untar, data, entry))
        for entry in entries
        if entry.type in (tarfile.REGTYPE, tarfile.AREGTYPE)
    ]


def _untar(data: bytes, entry: tarfile.TarInfo) -> bytes:
    return data[entry.offset_data : entry.offset_data + entry.size]


def _tar_entries(data: bytes) -> Iterator[tarfile.TarInfo]:
    """Every header, the extended ones too, in time that depends on their number alone.

    Before Python 3.11.10, a megabyte of extended header hangs `tarfile.open` for hours.
    """
    offset, long_name = 0, b""
    while any(header := data[offset : offset + tarfile.BLOCKSIZE]):
        entry = tarfile.TarInfo.frombuf(header, "utf-8", "replace")
        if entry.size < 0:
            raise tarfile.ReadError("a negative size")
        entry.name = long_name.decode(errors="replace") or entry.name
        entry.offset_data = start = offset + tarfile.BLOCKSIZE
        long_name = _next_name(entry, data[start : start + min(entry.size, _LONGEST_HEADER)])
        offset = start + entry.size + -entry.size % tarfile.BLOCKSIZE
        yield entry


def _next_name(entry: tarfile.TarInfo, content: bytes) -> bytes:
    if entry.type == tarfile.GNUTYPE_LONGNAME:
        return content.rstrip(b"\0")
    path = _PAX_PATH.search(content) if entry.type == tarfile.XHDTYPE else None
    return path[1] if path else b""
