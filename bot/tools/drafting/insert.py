"""Add a rule to a config file's text, leaving every other byte as it is."""

import codecs
import json
import re
import shutil
import sys
import textwrap
from pathlib import Path
from typing import Any

import yaml

from bot.model import InputError
from bot.text.decoding import encoding_of
from bot.text.document import Document, InvalidFile

_LINE_END = re.compile(r"\r\n?|\n|\Z")
_BOMS = {
    codecs.BOM_UTF8: "utf_8",
    codecs.BOM_UTF16_LE: "utf_16_le",
    codecs.BOM_UTF16_BE: "utf_16_be",
}


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        # In single quotes, a pattern can be edited without a thought for YAML.
        style = "|" if "\n" in text else "'" if "\\" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def with_rule(data: bytes, rule: dict[str, Any], name: str = "the config") -> bytes:
    """The config with `rule` first under `rules:`, in its own encoding and line ends."""
    bom, encoding, text = _decoded(data, name)
    before = Document(name, text).data or {}
    try:
        new_text = _insert(text, rule)
        after = Document(name, new_text).data
        if after == before | {"rules": [rule, *(before.get("rules") or [])]}:
            return bom + new_text.encode(encoding)
    except (InvalidFile, yaml.YAMLError):
        pass
    except UnicodeEncodeError:
        raise InputError(
            f"{name}: the rule has characters that {encoding} lacks; save the file as UTF-8"
        ) from None
    raise InputError(
        f"{name}: no rule can be added safely to YAML of this layout; paste it under 'rules:'"
    )


def _decoded(data: bytes, name: str) -> tuple[bytes, str, str]:
    """Strictly, since a character that reading replaced would be lost on saving."""
    bom = next((bom for bom in _BOMS if data.startswith(bom)), b"")
    try:
        encoding = _BOMS.get(bom) or encoding_of(data)
        return bom, encoding, data[len(bom) :].decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        problem = f"{name}:{line}: a character here is not valid {encoding}; retype it"
    except InputError as error:
        problem = f"{name}: {error}; check that it is the config"
    raise InputError(f"{problem} and save the file as UTF-8")


def save(path: Path, data: bytes) -> None:
    """A full disk leaves the old file whole."""
    target = path.resolve()
    beside = target.with_name(f".{target.name}.new")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        beside.write_bytes(data)
        if target.exists():
            shutil.copymode(target, beside)
        beside.replace(target)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _insert(text: str, rule: dict[str, Any]) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"

    def item(indent: int) -> str:
        block = yaml.dump(
            [rule], Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize
        )
        return textwrap.indent(block, " " * indent).replace("\n", newline)

    root = yaml.compose(text, Loader=yaml.SafeLoader)
    pairs = root.value if isinstance(root, yaml.MappingNode) else []
    margin = pairs[0][0].start_mark.column if pairs else 0
    key, value = next((pair for pair in pairs if pair[0].value == "rules"), (None, None))
    if key is None or value is None:
        gap = newline * (bool(text) + (text[-1:] not in ("", "\n")))
        return f"{text}{gap}{' ' * margin}rules:{newline}{item(margin + 2)}"
    start, end = value.start_mark.index, value.end_mark.index
    if isinstance(value, yaml.SequenceNode) and value.value:
        if value.flow_style:
            inside = text.index("[", start) + 1
            return f"{text[:inside]}{json.dumps(rule, ensure_ascii=False)}, {text[inside:]}"
        dash = re.compile(r"^( *)-\s", re.MULTILINE).search(text, key.end_mark.index)
        indent = len(dash[1]) if dash else margin
    else:
        # `rules:`, `rules: []` or `rules: null`
        text, indent = text[:start].rstrip(" ") + text[end:], margin + 2
    line_end = next(_LINE_END.finditer(text, key.end_mark.index))
    return text[: line_end.start()] + newline + item(indent) + text[line_end.end() :]
