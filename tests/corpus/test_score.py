import json

import pytest

from benchmarks.score import CORPUS, Case, judge, main, read_cases, run
from tests.corpus.recording import ISSUES

OOM = "RuntimeError: CUDA out of memory. Tried to allocate 2.00 GiB"
SET = f"""
- {{id: oom, body: '{OOM}', decisive: [out of memory], cause_terms: [batch|VRAM]}}
- {{id: mislabelled, body: '{OOM}', crash: false}}
- {{id: 3, title: Add a dark theme, body: null, crash: false, notes: ignored}}
"""
RESULT = {
    "reply": True,
    "language": "en",
    "labels": ["crash"],
    "comment": f"Short <details>{'x' * 2000}</details>",
    "environment": {"python": "3.10.12", "gpu": "NVIDIA RTX 3090"},
    "questions": [{"about": "os"}],
    "findings": [
        {
            "generic": False,
            "title": "The CPU is too old",
            "confidence": "high",
            "evidence": [{"text": "非法指令（核心已转储）"}],
            "causes": [{"text": text, "fix": None} for text in ("AVX", "b", "c", "fourth")],
        }
    ],
}
RIGHT = {"decisive": ["非法指令 (核心已转储)"]}


@pytest.fixture
def cases(tmp_path):
    (tmp_path / "set.yaml").write_text(SET)
    return tmp_path / "set.yaml"


@pytest.mark.parametrize(
    ("labels", "measure", "passed"),
    [
        (RIGHT, "line", True),
        (RIGHT, "short", True),
        (RIGHT, "cause", None),
        (RIGHT | {"cause_terms": ["avx2?"]}, "cause", True),
        (RIGHT | {"cause_terms": ["cpu.*old"]}, "cause", True),
        (RIGHT | {"cause_terms": ["fourth"]}, "cause", False),
        ({"decisive": ["Killed"], "cause_terms": ["AVX"]}, "cause", False),
        ({"decisive": ["Killed"]}, "confident", False),
        ({"facts": {"python": "3.10", "gpu": "rtx3090"}}, "facts", True),
        ({"facts": {"python": "3.1"}}, "facts", False),
        ({"facts": {"os": "linux"}}, "no-reask", False),
        ({"language": "zh-Hans"}, "language", False),
        ({"crash": False}, "silent", False),
    ],
)
def test_a_result_is_judged_by_the_labels(labels, measure, passed):
    assert dict(judge(Case(id="a", **labels), RESULT)).get(measure) is passed


def test_the_cause_of_a_chinese_report_is_judged_in_english():
    labels = {"decisive": ["out of memory"], "cause_terms": ["batch size"], "language": "zh-Hans"}
    case = Case(id="a", title="训练的时候报错了", body=OOM, **labels)
    verdicts = dict(judge(case, run(case)))
    assert verdicts["cause"] and verdicts["language"]


def test_it_prints_the_measures_and_the_misses(cases, capsys):
    assert main([str(cases)]) == 0
    table, misses = capsys.readouterr().out.split("Missed: 1")
    assert "cause     100% (1 of 1)" in table
    assert "silent     50% (1 of 2)" in table
    assert "mislabelled [silent] cuda.memory.pytorch" in misses


def test_it_shows_what_changed_since_a_saved_run(cases, capsys):
    saved = cases.with_name("before.jsonl")
    main([str(cases), "--save", str(saved)])
    oom, _, request = map(json.loads, saved.read_text().splitlines())
    silent = [request | {"id": name} for name in (oom["id"], "mislabelled", 3)]
    saved.write_text("\n".join(map(json.dumps, silent)))
    main([str(cases), "--against", str(saved)])
    gained, lost = capsys.readouterr().out.partition("Gained: 1")[2].split("Lost: 1")
    assert "oom [line, answered, specific, cause]" in gained
    assert "mislabelled [silent]" in lost


def test_a_version_in_yaml_keeps_its_zero(cases):
    cases.write_text("- {id: a, facts: {python: 3.10}}")
    assert read_cases([cases])[0].facts == {"python": "3.10"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected a YAML list"),
        ('{"id": 1}\n{', "neither YAML nor JSONL"),
        ("- {id: a, cause_terms: ['(']}", "case 1: cause_terms"),
        ("- {id: a}\n- {id: a}", "used twice"),
        ("- {file: absent.md}", "absent.md"),
    ],
)
def test_an_unusable_set_is_refused_with_its_cause(cases, capsys, text, cause):
    cases.write_text(text)
    assert main([str(cases)]) == 2
    assert cause in capsys.readouterr().err


def test_a_set_is_not_taken_for_results_or_overwritten_by_them(cases):
    assert main([str(cases), "--against", str(cases)]) == 2
    assert main([str(cases), "--save", str(cases)]) == 2
    assert cases.read_text() == SET


def test_every_issue_of_the_corpus_is_labelled():
    assert {case.id for case in read_cases([CORPUS])} == {issue.stem for issue in ISSUES}
