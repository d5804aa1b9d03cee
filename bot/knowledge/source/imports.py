"""Which module each name in a Python file was imported from."""

import re

# Not `ast`: the file may be for another Python than ours.
_IMPORT = re.compile(
    r"^[ \t]*+(?:from (?P<module>\w++)[\w.]*+ )?import (?P<names>\([^()]*+\)|.++)", re.MULTILINE
)
_COMMENT = re.compile(r"#.*")


def imported_names(text: str) -> dict[str, str]:
    """Each name with its top module. The project's relative imports are left out."""
    names = {}
    for found in _IMPORT.finditer(text):
        for words in map(str.split, _COMMENT.sub("", found["names"]).strip("()").split(",")):
            if words:
                names[words[-1]] = found["module"] or words[0].partition(".")[0]
    return names
