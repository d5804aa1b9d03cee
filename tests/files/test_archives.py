import bz2
import gzip
import lzma
import struct
import tarfile
import tracemalloc
import zipfile

import pytest

from bot.files import limits
from bot.files.archives import unpack
from bot.model import InputError
from tests.files.samples import tarred, zipped

LOG = b"Segmentation fault\n"


def opened(data):
    return {n: c if isinstance(c, bytes) else str(c) for n, c in unpack("a", data)}


def outcome(data):
    try:
        return next(iter(opened(data).values()))
    except InputError as error:
        return str(error)


def tgz(members):
    return gzip.compress(tarred(members), 1)


def header(size, kind=tarfile.REGTYPE):
    entry = tarfile.TarInfo("run.log")
    entry.size, entry.type = size, kind
    return entry.tobuf(tarfile.GNU_FORMAT)


@pytest.mark.parametrize(
    "data", [LOG, gzip.compress(LOG), gzip.compress(LOG[:5]) + gzip.compress(LOG[5:]) + bytes(512)]
)
def test_a_single_file(data):
    assert opened(data) == {"a": LOG}


@pytest.mark.parametrize("pack", [zipped, tarred, tgz])
def test_logs_are_picked_from_a_project(pack):
    others = ["main.py", "requirements.txt", "logo.png", "__MACOSX/._a.log", "node_modules/a.log"]
    members = dict.fromkeys(["notes.txt", "./logs/run.log", "hs_err_pid7.log", *others], LOG)
    members |= {"empty.log": b"", "old.log.1.gz": gzip.compress(LOG)}
    assert list(opened(pack(members)).items()) == [
        (f"a/{name}", LOG)
        for name in ("hs_err_pid7.log", "logs/run.log", "old.log.1.gz", "notes.txt")
    ]


def test_only_the_newest_of_many_logs_are_read():
    members = {zipfile.ZipInfo(f"{day}.log", (2026, 1, day, 0, 0, 0)): LOG for day in range(1, 9)}
    assert list(opened(zipped(members))) == [f"a/{day}.log" for day in (8, 7, 6, 5, 4)]


@pytest.mark.parametrize("name", ["shot.png", "dump"])
def test_a_lone_file_is_read_whatever_its_name(name):
    assert opened(zipped({name: LOG})) == {f"a/{name}": LOG}


@pytest.mark.parametrize("members", [{}, {"main.py": LOG}, {"a.bin": LOG, "b.bin": LOG}])
def test_no_log(members):
    assert outcome(zipped(members)) == "an archive with no log in it"


def test_a_name_in_a_windows_code_page():
    data = zipped({"XXXXXXXX.log": LOG}).replace(b"XXXXXXXX", "错误日志".encode("gbk"))
    assert opened(data) == {"a/错误日志.log": LOG}


@pytest.mark.parametrize("form", [tarfile.PAX_FORMAT, tarfile.GNU_FORMAT])
def test_a_long_name_in_a_tar(form):
    name = "目录" * 20 + "/run.log"
    assert opened(tarred({name: LOG, "b.txt": b"b"}, form)) == {f"a/{name}": LOG, "a/b.txt": b"b"}


def test_a_name_is_one_short_line():
    (name,) = opened(zipped({"log" * 20_000 + "\n\x1b.log": LOG}))
    assert name.isprintable()
    assert len(name) == 120


def test_nothing_is_written_and_no_link_is_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "secret").write_text("secret")
    link = tarfile.TarInfo("link.log")
    link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "secret")
    assert opened(link.tobuf() + tarred({"run.log": LOG})) == {"a/run.log": LOG}
    assert [path.name for path in tmp_path.iterdir()] == ["secret"]


def test_a_bad_member_costs_no_other():
    data = zipped({"a.log": b"first", "b.log": LOG}, zipfile.ZIP_STORED).replace(b"first", b"FIRST")
    assert opened(data) == {"a/a.log": "a damaged archive", "a/b.log": LOG}


def test_a_password():
    data = bytearray(zipped({"a.log": LOG}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert outcome(bytes(data)) == "protected by a password"


def test_a_method_that_cannot_be_bounded():
    assert "other than Deflate" in outcome(zipped({"a.log": LOG}, zipfile.ZIP_BZIP2))


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(gzip.compress(LOG)[:-9], id="cut gzip"),
        pytest.param(bz2.compress(LOG)[:-9], id="cut bz2"),
        pytest.param(lzma.compress(LOG)[:30] + bytes(40), id="bad xz"),
        pytest.param(zipped({"a.log": LOG})[:-9], id="cut zip"),
        pytest.param(tarred({"a.log": LOG}).replace(b"a.log", b"b.log"), id="tar checksum"),
        pytest.param(header(-512), id="negative size"),
        pytest.param(gzip.compress(b"") * 200_000, id="endless members"),
        pytest.param(gzip.compress(LOG) + bytes(limits.MB), id="endless padding"),
    ],
)
def test_damage(data):
    assert outcome(data) == "a damaged archive"


def test_a_huge_extended_header_is_skipped():
    data = header(limits.MB, tarfile.XHDTYPE) + b"1" * limits.MB + tarred({"b.log": LOG})
    assert opened(data) == {"a/b.log": LOG}


def test_too_many_entries():
    count = limits.MAX_ARCHIVE_ENTRIES + 1
    for data in (header(0) * count, zipped({f"{n}.log": b"" for n in range(count)})):
        assert outcome(data) == "an archive of more than 5000 files"


def understated(data):
    at = data.index(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", 10) + data[at + 4 :]


@pytest.mark.parametrize(
    ("pack", "problem"),
    [
        (gzip.compress, "when unpacked"),
        (bz2.compress, "when unpacked"),
        (lambda zeros: lzma.compress(zeros, preset=0), "when unpacked"),
        (lambda zeros: zipped({"a.log": zeros}), "when unpacked"),
        (lambda zeros: tgz({"a.log": zeros}), "when unpacked"),
        (lambda zeros: zipped({"a.log.gz": gzip.compress(zeros)}), "when unpacked"),
        (lambda zeros: understated(zipped({"a.log": zeros})), "damaged"),
    ],
    ids=["gzip", "bz2", "xz", "zip", "tgz", "nested", "false size"],
)
def test_a_bomb_is_refused_before_it_is_unpacked(pack, problem, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", limits.MB)
    bomb = pack(bytes(8 * limits.MB))
    tracemalloc.start()
    try:
        assert problem in outcome(bomb)
        assert tracemalloc.get_traced_memory()[1] < 4 * limits.MB
    finally:
        tracemalloc.stop()


def test_members_share_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", len(LOG) + 1)
    first, second = opened(zipped({"a.log": LOG, "b.log": LOG})).values()
    assert (first, second) == (LOG, "larger than 64 MB when unpacked")


@pytest.mark.parametrize(("pack", "suffix"), [(bz2.compress, "bz2"), (lzma.compress, "xz")])
def test_other_compressions(pack, suffix):
    assert opened(pack(LOG[:5]) + pack(LOG[5:])) == {"a": LOG}
    assert opened(pack(tarred({"b.log": LOG}))) == {"a/b.log": LOG}
    members = {f"b.log.{suffix}": pack(LOG), "main.py": LOG}
    assert opened(zipped(members)) == {f"a/b.log.{suffix}": LOG}
    assert outcome(pack(b"") * 5001) == "an archive of more than 5000 files"


def test_error_reports_in_json():
    members = {"0/error.json": LOG, "1/error.json": LOG, "config.json": LOG}
    assert opened(zipped(members)).keys() == {"a/0/error.json", "a/1/error.json"}
