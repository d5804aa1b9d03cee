"""Logs and archives for the tests."""

import io
import tarfile
import zipfile

from bot.core.pipeline import triage
from bot.model import Issue

DECISIVE = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
CRASH = f"""Traceback (most recent call last):
  File "train.py", line 88, in <module>
    loss.backward()
{DECISIVE}
"""


def steps(count, template="step {} loss 0.5\n"):
    return "".join(map(template.format, range(count)))


def first_evidence(*files):
    line = triage(Issue(attachments=files)).findings[0].evidence[0]
    return line.source, line.line, line.text


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def tarred(members, form=tarfile.PAX_FORMAT):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w", format=form) as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return file.getvalue()
