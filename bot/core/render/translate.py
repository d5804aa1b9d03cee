"""Pick a text's translation, and the reply's own phrases."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from bot.text.document import Document

# Where OpenCC's Taiwanese vocabulary is not what programmers there write.
_TAIWAN_USAGE = {
    "視訊記憶體": "顯示記憶體",
    "引數": "參數",
    "許可權": "權限",
    "擴充套件": "擴充模組",
    "“": "「",
    "”": "」",
}


def translated(text: Mapping[str, str], language: str) -> str:
    if language in text:
        return text[language]
    if language == "zh-Hant" and "zh-Hans" in text:
        return _traditional(text["zh-Hans"])
    return text.get("en") or next(iter(text.values()))


def phrase(name: str, language: str) -> str:
    return translated(_phrases()[name], language)


def join_sentences(language: str, *sentences: str | None) -> str:
    return ("" if language.startswith("zh") else " ").join(filter(None, sentences))


@cache
def _phrases() -> Any:
    paths = Path(__file__).parent.glob("*.yaml")
    files = (Document(path.name, path.read_text("utf-8")).data for path in paths)
    return {name: text for phrases in files for name, text in phrases.items()}


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("s2twp")


@lru_cache(maxsize=2048)
def _traditional(text: str) -> str:
    converted: str = _converter().convert(text)
    for literal, usual in _TAIWAN_USAGE.items():
        converted = converted.replace(literal, usual)
    return converted
