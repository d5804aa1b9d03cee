"""The pure path from an issue to a reply: read, diagnose, render."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.diagnose.diagnosis import Diagnosis, diagnose
from bot.core.diagnose.generic import UNREAD
from bot.core.diagnose.signature import is_specific
from bot.core.read.issue import read
from bot.core.read.language import chinese_script, other_language
from bot.core.read.report import Report
from bot.core.render.comment import Comment
from bot.core.render.finding import Worded, quote
from bot.core.render.translate import translated
from bot.model import Candidate, EarlierIssue, Issue, Language, Question, Result
from bot.rules.config import Config, load_config
from bot.rules.config.labels import CRASH, NEEDS_INFO


@dataclass(frozen=True, slots=True)
class Analysis:
    """What an issue shows by itself. A job looks things up with it, and then composes."""

    config: Config
    report: Report
    diagnosis: Diagnosis

    @property
    def signature(self) -> str | None:
        """The first finding's, if it is specific enough to link two issues."""
        first = next(iter(self.diagnosis.findings), None)
        return first.signature if first and is_specific(first.hit, first.signature) else None


def triage(
    issue: Issue,
    config: Config | None = None,
    *,
    language: Language | None = None,
    earlier: Sequence[EarlierIssue] = (),
    explain: bool = False,
) -> Result:
    """Diagnose an issue and write the reply to it. Does no I/O.

    `earlier` are the issues that share this one's `Result.signature`. With `explain`, the result
    lists every rule that matched and why it won or lost.
    """
    analysis = analyse(issue, config or load_config())
    return compose(analysis, language=language, earlier=earlier, explain=explain)


def analyse(issue: Issue, config: Config) -> Analysis:
    report = read(issue, config.settings.facts)
    return Analysis(config, report, diagnose(report, config))


def compose(
    analysis: Analysis,
    *,
    language: Language | None = None,
    earlier: Sequence[EarlierIssue] = (),
    explain: bool = False,
) -> Result:
    config, report, diagnosis = analysis.config, analysis.report, analysis.diagnosis
    spoken = _spoken_language(report, diagnosis, config)
    written = language or _reply_language(spoken, diagnosis, config)
    worded = [Worded(finding, diagnosis.facts, written) for finding in diagnosis.findings]
    findings = [finding.finding() for finding in worded]
    questions = [
        Question(about=topic, text=translated(text, written))
        for topic, text in diagnosis.questions.items()
    ]
    earlier = earlier if analysis.signature else ()
    reason = _why_no_comment(diagnosis, earlier, config)
    comment = None
    if not reason:
        footer = config.settings.footer
        comment = Comment(worded, questions, diagnosis.facts, earlier, footer).markdown()
    return Result(
        reply=not reason,
        reason=reason,
        language=written,
        findings=findings,
        environment=diagnosis.facts,
        questions=questions,
        labels=_labels(diagnosis, spoken, config, asked=bool(comment and questions)),
        comment=comment,
        signature=analysis.signature,
        candidates=_candidates(diagnosis) if explain else (),
    )


def _spoken_language(report: Report, diagnosis: Diagnosis, config: Config) -> str:
    if chinese := chinese_script(report):
        return chinese
    if not diagnosis.findings:
        return "en"
    useful = {*diagnosis.findings[0].hit.rule.title, *config.settings.language_labels}
    return other_language(report) if useful - {"zh-Hans", "zh-Hant", "en"} else "en"


def _reply_language(spoken: str, diagnosis: Diagnosis, config: Config) -> str:
    if config.settings.language != "auto":
        return config.settings.language
    translations = diagnosis.findings[0].hit.rule.title if diagnosis.findings else ()
    return spoken if spoken.startswith("zh") or spoken in translations else "en"


def _why_no_comment(
    diagnosis: Diagnosis, earlier: Sequence[EarlierIssue], config: Config
) -> str | None:
    if config.mode == "off":
        return "the config's mode is off"
    if diagnosis.silence:
        return diagnosis.silence
    if config.mode == "labels":
        return "the config's mode is labels"
    if not (diagnosis.findings[0].causes or diagnosis.questions or earlier):
        return "no rule knows a cause for this crash, and there is nothing to ask"
    return None


def _labels(diagnosis: Diagnosis, spoken: str, config: Config, *, asked: bool) -> list[str]:
    if config.mode == "off" or not diagnosis.findings:
        return []
    rule = diagnosis.findings[0].hit.rule
    # An unread picture may show anything, so it is not yet called a crash.
    labels = [*([] if rule is UNREAD else [CRASH]), *rule.labels, *([NEEDS_INFO] if asked else [])]
    names = [*map(config.label_name, labels), config.settings.language_labels.get(spoken)]
    return list(dict.fromkeys(filter(None, names)))


def _candidates(diagnosis: Diagnosis) -> list[Candidate]:
    places = {finding.hit: place for place, finding in enumerate(diagnosis.findings)}
    candidates = []
    for hit in sorted(diagnosis.hits, key=lambda hit: (places.get(hit, len(places)), -hit.score)):
        won = "the strongest evidence" if places.get(hit) == 0 else "a separate crash"
        why = won if hit in places else hit.rejection or diagnosis.silence or ""
        evidence = quote(hit.line, hit.span)
        candidates.append(
            Candidate(rule=hit.rule.id, evidence=evidence, won=hit in places, why=why)
        )
    return candidates
