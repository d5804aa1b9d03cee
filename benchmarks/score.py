"""Scores triage on labelled issues, and shows which of them a change gained or lost.

A set is a YAML list, or JSONL, of cases. Fields not named here are ignored.

  id, title, body  the issue; or `file`, a Markdown file near the set, its title on the first line
  crash            false where the bot must stay silent; true by default
  decisive         texts, one of which is in the line that an expert would point at
  cause_terms      regular expressions, one of which any fair English account of the cause matches
  facts            the environment facts that the issue states
  language         of the reporter's prose: en, zh-Hans or zh-Hant

A case counts only for the measures that its labels can judge. Keywords also pass a stock list of
causes, so read the replies too. Of results from `crashbot triage --jsonl`, only English ones can be
judged for their cause.
"""

import argparse
import json
import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from bot import InputError, Issue, triage
from bot.text.decoding import read_text

CORPUS = Path(__file__).parent.parent / "tests" / "corpus" / "labels.yaml"
MAX_BYTES = 512 << 20
SHORT_CHARS = 1800
MEASURES = {
    "line": "The first finding quotes the decisive line",
    "answered": "... and a reply is posted",
    "specific": "... and it comes from a specific rule",
    "cause": "... and its title or first three causes name the real one",
    "confident": "A high-confidence first finding quotes the decisive line",
    "silent": "No reply and no label where nothing crashed",
    "language": "The reply is in the reporter's language",
    "facts": "Every stated fact is read",
    "no-reask": "Nothing stated is asked for again",
    "short": f"At most {SHORT_CHARS:,} characters are unfolded",
}

Json = dict[str, Any]
Verdicts = dict[str, dict[str, bool]]
"""By measure, then by case."""


class Case(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    title: str | None = None
    body: str | None = None
    crash: bool = True
    decisive: list[str] | None = None
    cause_terms: list[re.Pattern[str]] | None = None
    facts: dict[str, str] | None = None
    language: str | None = None


def read_cases(paths: Sequence[Path]) -> list[Case]:
    cases: dict[str, Case] = {}
    for path in paths:
        for number, row in enumerate(_rows(path), 1):
            if "file" in row:
                file = path.parent / str(row["file"])
                title, _, body = read_text(file, MAX_BYTES).partition("\n")
                row = {"id": file.stem, "title": title.strip(), "body": body} | row
            try:
                case = Case.model_validate(row)
            except ValidationError as invalid:
                error = invalid.errors()[0]
                place = f"{path}: case {number}: {error['loc'][0]}"
                raise InputError(f"{place}: {error['msg']}") from None
            if cases.setdefault(case.id, case) is not case:
                raise InputError(f"{path}: case {number}: the id {case.id} is used twice")
    return list(cases.values())


def read_results(path: Path, cases: Sequence[Case]) -> dict[str, Json]:
    results = {str(row.get("id")): row for row in _rows(path) if "findings" in row}
    if not any(case.id in results for case in cases):
        raise InputError(f"{path}: holds no result for any of these cases")
    return results


def _rows(path: Path) -> list[Json]:
    text = read_text(path, MAX_BYTES)
    try:
        if text.lstrip().startswith("{"):
            rows = [json.loads(line) for line in text.split("\n") if line.strip()]
        else:
            # Every scalar but null stays text, or Python 3.10 would be read as 3.1.
            rows = yaml.load(text, _TextLoader)
    except (ValueError, yaml.YAMLError) as error:
        raise InputError(f"{path}: neither YAML nor JSONL: {error}") from None
    if not (rows and isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
        raise InputError(f"{path}: expected a YAML list of objects, or one JSON object a line")
    return rows


class _TextLoader(yaml.SafeLoader):
    pass


for _kind in ("int", "float", "bool", "timestamp"):
    _TextLoader.add_constructor(f"tag:yaml.org,2002:{_kind}", _TextLoader.construct_yaml_str)


def run(case: Case) -> Json:
    issue = Issue(title=case.title or "", body=case.body)
    result = triage(issue).as_json()
    if result["language"] != "en":
        result["in_english"] = triage(issue, language="en").as_json()["findings"]
    return result


def judge(case: Case, result: Json) -> Iterator[tuple[str, bool]]:
    if not case.crash:
        yield "silent", not (result["reply"] or result["labels"])
        return
    if case.decisive:
        yield from _judge_diagnosis(case, result)
    if case.facts:
        read = result["environment"]
        yield "facts", all(_agree(value, read.get(name)) for name, value in case.facts.items())
    if not result["reply"]:
        return
    if case.language:
        yield "language", result["language"] == case.language
    if case.facts:
        yield "no-reask", not any(asked["about"] in case.facts for asked in result["questions"])
    yield "short", len(re.sub(r"(?s)<details>.*?</details>", "", result["comment"])) <= SHORT_CHARS


def _judge_diagnosis(case: Case, result: Json) -> Iterator[tuple[str, bool]]:
    first = result["findings"][0] if result["findings"] else {}
    quoted = [_plain(evidence["text"]) for evidence in first.get("evidence", [])[:2]]
    right = any(_plain(text) in line for text in case.decisive or () for line in quoted)
    yield "line", right
    yield "answered", right and result["reply"]
    yield "specific", right and not first["generic"]
    english = result["findings"] if result["language"] == "en" else result.get("in_english")
    if case.cause_terms and english is not None:
        told = "\n".join(map(_advice, english[:1]))
        yield "cause", right and any(re.search(t.pattern, told, re.I) for t in case.cause_terms)
    if first.get("confidence") == "high":
        yield "confident", right


def _advice(finding: Json) -> str:
    causes = (f"{cause['text']} {cause['fix'] or ''}" for cause in finding["causes"][:3])
    return "\n".join([finding["title"], *causes])


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def _agree(stated: str, read: str | None) -> bool:
    """What was read may say more, as 3.10.12 does for 3.10, but 3.1 is not 3.10."""
    return bool(re.search(rf"(?<![\d.]){re.escape(_plain(stated))}(?!\d)", _plain(read or "")))


def score(cases: Sequence[Case], results: Mapping[str, Json]) -> Verdicts:
    verdicts: Verdicts = {measure: {} for measure in MEASURES}
    for case in cases:
        for measure, passed in judge(case, results[case.id]) if case.id in results else ():
            verdicts[measure][case.id] = passed
    return verdicts


def _share(verdicts: Mapping[str, bool]) -> str:
    passed, total = sum(verdicts.values()), len(verdicts)
    return f"{passed / total:4.0%} ({passed} of {total})" if total else "   -"


def _print_table(now: Verdicts, before: Verdicts | None) -> None:
    for measure, meaning in MEASURES.items():
        was = f"was {_share(before[measure]):20}" if before else ""
        print(f"{measure:10}{_share(now[measure]):20}{was}{meaning}")


def _print_cases(heading: str, marks: Sequence[tuple[str, str]], results: dict[str, Json]) -> None:
    by_case: dict[str, list[str]] = {}
    for name, measure in marks:
        by_case.setdefault(name, []).append(measure)
    print(f"\n{heading}: {len(by_case)}")
    for name, measures in sorted(by_case.items()):
        print(f"  {name} [{', '.join(measures)}] {_summary(results[name])}")


def _summary(result: Json) -> str:
    if not result["findings"]:
        return str(result["reason"])
    first = result["findings"][0]
    return " ".join([f"{first['rule']}:", *(e["text"][:100] for e in first["evidence"][:1])])


def report(cases: Sequence[Case], results: dict[str, Json], earlier: dict[str, Json]) -> None:
    now, before = score(cases, results), score(cases, earlier)
    _print_table(now, before if earlier else None)
    marks = [(name, m, passed) for m in MEASURES for name, passed in now[m].items()]
    if not earlier:
        _print_cases("Missed", [(name, m) for name, m, passed in marks if not passed], results)
        return
    if absent := sum(case.id not in earlier for case in cases):
        print(f"\nCases that the earlier run lacks: {absent}")
    # A measure that did not apply was no miss: a new, wrong reply is a loss.
    gained = [
        (name, m)
        for m in MEASURES
        for name, passed in before[m].items()
        if not passed and now[m].get(name, True)
    ]
    lost = [
        (name, m)
        for name, m, passed in marks
        # No verdict on a cause means that the earlier run has no English text for it.
        if not passed and name in earlier and before[m].get(name, m != "cause")
    ]
    _print_cases("Gained", gained, results)
    _print_cases("Lost", lost, results)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "scripts/score", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("sets", nargs="*", type=Path, default=[CORPUS], metavar="SET", help="default: the corpus")
    add("--save", type=Path, metavar="FILE", help="keep this run's results")
    add("--against", type=Path, metavar="FILE", help="from --save or `crashbot triage --jsonl`")
    options = parser.parse_args(arguments)
    try:
        cases = read_cases(options.sets)
        if options.save and options.save.resolve() in map(Path.resolve, options.sets):
            raise InputError(f"{options.save}: the results would overwrite this set")
        earlier = read_results(options.against, cases) if options.against else {}
        results = {case.id: run(case) for case in cases}
        report(cases, results, earlier)
        if options.save:
            rows = (json.dumps({"id": name} | result) + "\n" for name, result in results.items())
            options.save.write_text("".join(rows))
    except (InputError, OSError) as error:
        print(f"score: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
