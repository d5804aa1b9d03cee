"""What triage makes of each issue in `issues/`, in a form that reads well in a diff.

An issue is a Markdown file whose first line is the title. Running this module records them all.
"""

from pathlib import Path

import yaml

from bot import Issue, triage

FOLDER = Path(__file__).parent / "issues"
ISSUES = sorted(FOLDER.glob("*.md"))


class _Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def recording_of(issue):
    return issue.with_suffix(".yaml")


def record(issue):
    title, _, body = issue.read_text(encoding="utf-8").partition("\n")
    result = triage(Issue(title=title, body=body)).as_json()
    shown = {
        "reason": result["reason"],
        "language": result["language"],
        "labels": ", ".join(result["labels"]),
        "questions": ", ".join(question["about"] for question in result["questions"]),
        "environment": result["environment"],
        # Servers have stored these: one that changes no longer links to earlier issues.
        "signature": result["signature"],
        "findings": [_finding(finding) for finding in result["findings"]],
        "comment": result["comment"],
    }
    return yaml.dump(_filled(shown), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=999)


def _finding(finding):
    evidence, frames = finding["evidence"], finding.get("frames") or ()
    shown = {
        "rule": finding["rule"],
        "confidence": finding["confidence"],
        "evidence": [{f"{e['source']} {e['line']}": e["text"]} for e in evidence],
        "frames": [f"{f['path'] or '?'}:{f['line'] or '?'} {f['function'] or '?'}" for f in frames],
    }
    return _filled(shown)


def _filled(fields):
    return {name: value for name, value in fields.items() if value}


def main():
    for stale in set(FOLDER.glob("*.yaml")) - set(map(recording_of, ISSUES)):
        stale.unlink()
    for issue in ISSUES:
        path, text = recording_of(issue), record(issue)
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.write_text(text, encoding="utf-8")
            print(f"recorded {issue.stem}")


if __name__ == "__main__":
    main()
