"""What one issue's files may cost. docs/attachments.md states the same numbers."""

from bot.model import InputError

MB = 1024 * 1024

MAX_POST_CHARACTERS = 262_144
"""Four times what GitHub allows. A longer post is not searched for links."""
MAX_POST_LINKS = 100
MAX_FILES = 6
"""Links read for one issue."""
MAX_FILE_BYTES = 25 * MB
"""GitHub's own limit on an upload."""
MAX_REDIRECTS = 4
DOWNLOAD_SECONDS = 30

MAX_UNPACKED_BYTES = 64 * MB
MAX_ARCHIVE_ENTRIES = 5000
MAX_MEMBERS = 5
"""Files read from one archive."""
MAX_DOCUMENT_BYTES = 25 * MB
"""A notebook or a web page, which is parsed whole."""

EXCERPT_LINES = 1500
EXCERPT_CHARACTERS = 100_000
"""Small enough that every member of every file together fits what triage reads."""
SEARCH_SECONDS = 20
"""Of processor time, after which a log is searched for failure words alone."""

MAX_IMAGE_BYTES = 10 * MB
MAX_PIXELS = 25_000_000
"""A whole 6K display fits."""
OCR_SECONDS = 60
OCR_IDLE_SECONDS = 120
OCR_MEMORY_BYTES = 3072 * MB


def check_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    if size > limit:
        raise InputError(f"larger than {limit // MB} MB")
