"""However a log is pasted, it reads like the clean one."""

import html
import json
import textwrap

import pytest

from tests.triaging import fenced, first

ERROR = "ModuleNotFoundError: No module named 'yaml'"
LOG = f"""Traceback (most recent call last):
  File "/srv/app/train.py", line 3, in <module>
    import yaml
{ERROR}"""


def prefixed(prefix, suffix=""):
    return "\n".join(prefix + line + suffix for line in LOG.splitlines())


PASTES = {
    "bare": LOG,
    "fenced": fenced(LOG),
    "tildes": f"~~~\n{LOG}\n~~~",
    "fence glued to the log": f"```{LOG}```",
    "fence never closed": f"```python\n{LOG}",
    "fence never opened": f"{LOG}\n```\nAny ideas?",
    "single backticks": f"`{LOG}`",
    "indented": textwrap.indent(LOG, "    "),
    "quoted": prefixed("> "),
    "quoted fence": textwrap.indent(fenced(LOG), "> "),
    "details": f"<details><summary>Log</summary>\n\n{fenced(LOG)}\n\n</details>",
    "pre": f"<pre><code>{html.escape(LOG)}</code></pre>",
    "br": LOG.replace("\n", "<br>"),
    "bold": LOG.replace(ERROR, f"**{ERROR}**"),
    "one line": " ".join(LOG.split()),
    "crlf": LOG.replace("\n", "\r\n"),
    "cr": LOG.replace("\n", "\r"),
    "colours": prefixed("\x1b[1;31m", "\x1b[0m"),
    "colours without escapes": prefixed("[31m", "[0m"),
    "progress bar": LOG.replace(ERROR, f" 45%|████▌     | 9/20 [00:03<00:04,  2.61it/s]{ERROR}"),
    "timestamps": prefixed("2025-03-01T10:22:31.1234567Z "),
    "compose": prefixed("web-1  | "),
    "rank": prefixed("[rank3]: "),
    "ray": prefixed("(RayWorker pid=4411, ip=10.0.0.2) "),
    "buildkit": prefixed("#12 3.141 "),
    "syslog": prefixed("Oct 04 13:19:39 box app[394]: "),
    "json log": json.dumps({"level": "error", "exc_info": LOG}),
    "escaped newlines": repr(LOG.replace("'", '"')).replace('"yaml"', "'yaml'")[1:-1],
    "boxed": f"╭── Traceback (most recent call last) ──╮\n│ ❱ 3 import yaml │\n╰──╯\n{ERROR}",
    "notebook": "ModuleNotFoundError      Traceback (most recent call last)\n"
    f"Cell In[1], line 1\n----> 1 import yaml\n\n{ERROR}",
    "non-breaking spaces": LOG.replace(" ", "\xa0"),
    "issue form": f"### What happened?\n\n_No response_\n\n### Log\n\n{LOG}\n\n### Checks\n\n- [x] I searched",
}


@pytest.mark.parametrize("body", PASTES.values(), ids=PASTES)
def test_the_finding_and_its_line_stay(body):
    finding = first(body)
    assert (finding.rule, finding.evidence[0].text) == (first(ERROR).rule, ERROR)


def test_full_width_punctuation_matches_and_is_quoted_as_written():
    finding = first("段错误（核心已转储）")
    assert (finding.rule, finding.evidence[0].text) == ("native.segfault", "段错误（核心已转储）")


def test_a_console_wrap_in_mid_word_is_rejoined():
    error = "./viewer: error while loading shared libraries from the bundle: libfoo.so.3: cannot open shared object file: No such file or directory"
    assert first(f"{error[:80]}\n{error[80:]}").evidence[0].text == error


def test_repeated_asserts_on_one_line_are_quoted_once():
    line = '/src/ScatterGatherKernel.cu:115: operator(): block: [9,0,0], thread: [{},0,0] Assertion `idx_dim >= 0 && idx_dim < index_size && "index out of bounds"` failed.'
    assert first(" ".join(map(line.format, range(4)))).evidence[0].text == line.format(0)


def test_evidence_gives_the_line_of_the_body():
    evidence = first(f"Hello,\n\n{fenced(LOG)}").evidence[0]
    assert (evidence.source, evidence.line) == ("body", 7)


def test_an_error_in_the_title_alone_is_found():
    assert first(None, title=ERROR).evidence[0].source == "title"


def test_an_error_deep_in_a_huge_line_is_quoted_briefly():
    text = first("step ok " * 5000 + ERROR + " done" * 5000).evidence[0].text
    assert ERROR in text
    assert len(text) <= 400


def test_html_inside_a_fence_does_not_close_it():
    assert first(fenced(f"<h1>500</h1></pre>\n<!-- {ERROR} -->")).evidence[0].line == 3


def test_split_accents_read_like_whole_ones():
    split, whole = (first(f"KeyError: 'caf{accent}'") for accent in ("e\u0301", "é"))
    assert split == whole
