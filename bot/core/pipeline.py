"""The pure path from an issue to a reply: analyse it, then compose."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.core.diagnose.diagnosis import Diagnosis, diagnose
from bot.core.diagnose.fingerprint import fingerprint
from bot.core.diagnose.match import Code, Reason
from bot.core.diagnose.questions import MAX_QUESTIONS, Asked, topics
from bot.core.diagnose.signature import is_specific
from bot.core.project import VERSION_FACT, Project, Source
from bot.core.read.facts.own import explain_own_facts
from bot.core.read.forms import empty_field
from bot.core.read.issue import read, read_each, text_length
from bot.core.read.language import chinese_script, other_language
from bot.core.read.report import Report
from bot.core.render import source as from_source
from bot.core.render.comment import Comment
from bot.core.render.earlier import MAX_EARLIER_ISSUES, may_be_regression
from bot.core.render.escape import fill_markdown
from bot.core.render.finding import Worded, quote
from bot.core.render.translate import phrase, translated
from bot.model import Candidate, EarlierIssue, Issue, Language, Question, Result
from bot.rules.config import Config, load_config
from bot.rules.config.labels import CRASH, NEEDS_INFO, REGRESSION
from bot.rules.config.roles import is_maintainers
from bot.rules.generic import UNREAD

_LEVELS = ("low", "medium", "high")
_BATCH_CHARS = 200_000


@dataclass(frozen=True, slots=True)
class Analysis:
    """What an issue shows by itself. A job looks things up with it, and then composes."""

    issue: Issue
    config: Config
    project: Project
    report: Report
    diagnosis: Diagnosis

    @property
    def signature(self) -> str | None:
        """The first finding's, if it is specific enough to link two issues."""
        first = next(iter(self.diagnosis.findings), None)
        return first.signature if first and is_specific(first.hit, first.signature) else None

    @property
    def version(self) -> str | None:
        """The reporter's version of the project."""
        return self.diagnosis.facts.get(VERSION_FACT)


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
    earlier = sorted(earlier, key=lambda issue: (not issue.resolved, -issue.number))
    linked = earlier if analysis.signature else ()
    return compose(analysis, language=language, earlier=linked, explain=explain)


def analyse(issue: Issue, config: Config, project: Project | None = None) -> Analysis:
    project = project or Project()
    report = read(issue, config.settings.facts, project)
    diagnosis = diagnose(report, config, project, issue)
    return Analysis(issue, config, project, report, diagnosis)


def analyse_each(issues: Iterable[Issue], config: Config) -> Iterator[Analysis]:
    """Quicker than one by one: a step takes many issues while it is in the processor's cache."""
    project = Project()
    for batch in _batches(issues):
        reports = read_each(batch, config.settings.facts, project)
        yield from [
            Analysis(issue, config, project, report, diagnose(report, config, project, issue))
            for issue, report in zip(batch, reports, strict=True)
        ]


def _batches(issues: Iterable[Issue]) -> Iterator[list[Issue]]:
    """A very long issue goes alone, so that refusing it loses none of those before it."""
    batch: list[Issue] = []
    length = 0
    for issue in issues:
        if (length := length + text_length(issue)) > _BATCH_CHARS:
            yield batch
            batch, length = [], text_length(issue)
        batch.append(issue)
    yield batch


def compose(
    analysis: Analysis,
    *,
    language: Language | None = None,
    earlier: Sequence[EarlierIssue] = (),
    source: Source | None = None,
    explain: bool = False,
) -> Result:
    """`earlier` are the issues to link, best first."""
    config, diagnosis, source = analysis.config, analysis.diagnosis, source or Source()
    spoken = _spoken_language(analysis)
    written = language or _reply_language(spoken, analysis)
    result = Result(
        reply=False,
        reason=None,
        language=written,
        findings=[],
        environment=diagnosis.facts,
        questions=[],
        labels=[],
        comment=None,
        signature=analysis.signature,
        candidates=_candidates(diagnosis) if explain else (),
        fact_patterns=explain_own_facts(analysis.report, config.settings.facts) if explain else (),
    )
    if not diagnosis.findings:
        assert diagnosis.silence
        return _silenced(result, _why_config_forbids(config) or diagnosis.silence)
    rule = diagnosis.findings[0].hit.rule
    earlier = [one for one in earlier if one.number != rule.known_issue][:MAX_EARLIER_ISSUES]
    # A maintainer's own words stand alone, and who needs no advice needs none from a manifest.
    advised = Source() if diagnosis.silence or is_maintainers(rule, config) else source
    worded = [
        Worded(finding, diagnosis.facts, written, advised if place == 0 else Source())
        for place, finding in enumerate(diagnosis.findings)
    ]
    questions, needed = _questions(analysis, advised, written)
    findings = [finding.finding() for finding in worded]
    has_news = bool(findings[0].causes or needed or earlier or is_maintainers(rule, config))
    has_news = has_news or from_source.is_news(advised)
    reason = _why_unrecorded(analysis) or _why_no_comment(analysis, has_news=has_news)
    labels = [
        # An unread picture may show anything, so it is not yet called a crash.
        *[CRASH] * (rule.id != UNREAD.id),
        *rule.labels,
        *[REGRESSION] * may_be_regression(earlier, analysis.version),
        *[NEEDS_INFO] * (needed and not reason),
    ]
    names = [*map(config.label_name, labels), *source.labels]
    names.append(config.settings.language_labels.get(spoken))
    result = replace(
        result,
        findings=findings,
        questions=questions,
        labels=[] if _why_unrecorded(analysis) else list(dict.fromkeys(filter(None, names))),
        fingerprint=fingerprint(analysis.report, diagnosis),
        earlier=earlier,
        code=source.code,
        mismatches=source.mismatches,
    )
    if reason:
        return _silenced(result, reason)
    unread = [file for file in analysis.issue.attachments if file.problem]
    comment = Comment(
        findings=worded,
        questions=questions,
        facts=diagnosis.facts,
        earlier=earlier,
        source=source,
        unread=unread,
        footer=config.settings.footer,
    )
    return replace(result, reply=True, comment=comment.markdown())


def _silenced(result: Result, reason: Reason) -> Result:
    return replace(result, reason=str(reason), reason_code=reason.code.value)


def _why_config_forbids(config: Config) -> Reason | None:
    return Reason(Code.MODE, "the config's mode is off") if config.mode == "off" else None


def _why_unrecorded(analysis: Analysis) -> Reason | None:
    """Why a crash gets not even a label."""
    rule, config = analysis.diagnosis.findings[0].hit.rule, analysis.config
    confidence, least = rule.confidence, config.settings.min_confidence
    if forbidden := _why_config_forbids(config):
        return forbidden
    if _LEVELS.index(confidence) < _LEVELS.index(least):
        text = f"the confidence is {confidence}, and the config asks for {least}"
        return Reason(Code.LOW_CONFIDENCE, text)
    if rule.respond == "nothing":
        return Reason(Code.RULE_IS_QUIET, f"{rule.id} is set to say nothing")
    return None


def _why_no_comment(analysis: Analysis, *, has_news: bool) -> Reason | None:
    rule, config = analysis.diagnosis.findings[0].hit.rule, analysis.config
    if config.mode == "labels":
        return Reason(Code.MODE, "the config's mode is labels")
    if rule.respond == "label":
        return Reason(Code.RULE_IS_QUIET, f"{rule.id} is set to label only")
    if has_news or config.settings.comment_on == "every-crash":
        return None
    diagnosis = analysis.diagnosis
    if diagnosis.silence:
        return diagnosis.silence
    if diagnosis.homework:
        text = "the reporter has looked into it, and no cause is sure enough to add"
        return Reason(Code.LOOKED_INTO, text, diagnosis.homework[0])
    no_news = "no cause fits this report, no earlier issue matches, and nothing needed is missing"
    return Reason(Code.NO_NEWS, no_news)


def _questions(analysis: Analysis, source: Source, language: str) -> tuple[list[Question], bool]:
    """And whether nobody could start without one of the answers."""
    questions = {one.about: one for one in from_source.questions(source, language)}
    settled = source.unmet or source.missing
    asked = [
        one
        for one in analysis.diagnosis.questions
        if not settled or one.topic in analysis.config.settings.ask
    ]
    # Whoever must come back to the form anyway can fill in its version too.
    if any(one.needed for one in asked) and len(asked) < MAX_QUESTIONS and not analysis.version:
        unfilled = empty_field(analysis.report, analysis.project, VERSION_FACT)
        own = analysis.config.settings.questions
        if unfilled and (wording := own.get(VERSION_FACT, topics()[VERSION_FACT]["text"])):
            asked.append(Asked(VERSION_FACT, wording, needed=False))
    for one in asked:
        text = translated(one.text, language)
        if label := empty_field(analysis.report, analysis.project, one.topic):
            text = fill_markdown(phrase("empty-field", language), {"label": label}) + text
        questions.setdefault(one.topic, Question(about=one.topic, text=text))
    return list(questions.values()), any(one.needed for one in asked)


def _spoken_language(analysis: Analysis) -> str:
    findings = analysis.diagnosis.findings
    if chinese := chinese_script(analysis.report):
        return chinese
    if not findings:
        return "en"
    useful = {*findings[0].hit.rule.title, *analysis.config.settings.language_labels}
    return other_language(analysis.report) if useful - {"zh-Hans", "zh-Hant", "en"} else "en"


def _reply_language(spoken: str, analysis: Analysis) -> str:
    findings, chosen = analysis.diagnosis.findings, analysis.config.settings.language
    if chosen != "auto":
        return chosen
    translations = findings[0].hit.rule.title if findings else ()
    return spoken if spoken.startswith("zh") or spoken in translations else "en"


def _candidates(diagnosis: Diagnosis) -> list[Candidate]:
    places = {finding.hit: place for place, finding in enumerate(diagnosis.findings)}
    candidates = []
    for hit in sorted(diagnosis.hits, key=lambda hit: (places.get(hit, len(places)), -hit.score)):
        won = "the strongest evidence" if places.get(hit) == 0 else "a separate crash"
        why = won if hit in places else str(hit.rejection)
        evidence = quote(hit.line, hit.span)
        candidates.append(
            Candidate(rule=hit.rule.id, evidence=evidence, won=hit in places, why=why)
        )
    return candidates
