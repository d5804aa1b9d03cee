import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def triage(arguments, stdout=subprocess.PIPE):
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m bot triage {arguments}', sys.executable],
        input="Segmentation fault",
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
    )
    return done.returncode, done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (">/dev/full", "cannot write the output: No space left on device"),
        ("--json >/dev/full", "cannot write the output: No space left on device"),
        (">&-", "standard output is closed"),
        ("<&-", "standard input: Bad file descriptor"),
    ],
)
def test_an_unusable_stream_gets_one_line(arguments, message):
    assert triage(arguments) == (2, f"crashbot: {message}\n")


def test_a_reader_that_has_left_is_no_error_to_show():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert triage("--json", pipe) == (1, "")
