import pytest

from bot.text.document import MAX_DEPTH, Document, InvalidFile


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a: [off, no, 1.10, 010, 2024-01-02]", {"a": ["off", "no", "1.10", "010", "2024-01-02"]}),
        (
            "a:\nb: ~\nc: null\nd: 'null'\ne: ''",
            {"a": None, "b": None, "c": None, "d": "null", "e": ""},
        ),
        ("---\na: b\n---\n", {"a": "b"}),
        ("a: &x [b]\nc: *x", {"a": ["b"], "c": ["b"]}),
        (
            "a: 1\n<<: [{a: 2, b: 2}, {b: 3, c: 3, d: 3}]\nd: 1",
            {"a": "1", "b": "2", "c": "3", "d": "1"},
        ),
        ("a: !!str 1.4", {"a": "1.4"}),
        ("a: !!python/object/apply:os.getcwd []", {"a": []}),
        ("a: b # 12 is a comment\nc: 'see #12' #13\n#14", {"a": "b", "c": "see #12"}),
        ("a: >\n  see\n  #12\n", {"a": "see #12\n"}),
    ],
)
def test_values(text, data):
    assert Document("f", text).data == data


@pytest.mark.parametrize(
    ("location", "line"),
    [
        ([], 1),
        (["a"], 2),
        (["a", 1], 4),
        (["a", 1, "d"], 5),
        (["a", 1, "missing"], 4),
        (["a", 0, 3], 3),
    ],
)
def test_a_location_gives_the_deepest_line_that_exists(location, line):
    assert Document("f", "# top\na:\n  - b\n  - c: 1\n    d: 2\n").line(location) == line


@pytest.mark.parametrize(
    ("second_line", "advice"),
    [
        ("a: again", "already given on line 1"),
        ('b: "\\d+"', "single quotes"),
        ("b: Error: boom", "quote a text that holds ': '"),
        ("\tb: c", "indent with spaces"),
        ("b: `code` first", "quote a text that starts with `"),
        ("b: 'open\nc: d\ne: f", "quotes and brackets"),
        ("b: [c, d\ne: f", "quotes and brackets"),
        ("b: *.log", "starts with *"),
        ("b: *missing", "no anchor &missing"),
        ("b: &self [*self]", "no anchor &self"),
        ("b: {{name}}", "starts with {"),
        ("b: \x1b[31m", "remove it"),
        ("<<: b", "takes a mapping"),
        ("--- {b: c}", "second YAML document"),
        ("b: >=2.0", "such as '>=2.0'"),
        ("b: >8", "such as '>8'"),
        ("b: !=2.0", "starts with !"),
        ("b: !%C0%80 c", "starts with !"),
        ("b: {c: d [e]}", "quote each text"),
        ("b: #123", "write the number without #"),
        ("b: 请看 😀 #123 first", "takes '#123' for a comment"),
    ],
)
def test_a_mistake_has_its_line_and_advice(second_line, advice):
    with pytest.raises(InvalidFile) as caught:
        Document("f", f"a: '中文'\n{second_line}\n")
    [problem] = caught.value.problems
    assert (problem.file, problem.line) == ("f", 2)
    assert advice in problem.message


def nested(depth, inner="x"):
    return "[" * depth + inner + "]" * depth


@pytest.mark.parametrize(
    "make",
    [
        nested,
        lambda depth: f"- &a {nested(5)}\n- &b {nested(5, '*a')}\n- {nested(depth - 11, '*b')}",
    ],
)
def test_depth_is_limited_with_or_without_aliases(make):
    assert Document("f", make(MAX_DEPTH)).data
    with pytest.raises(InvalidFile, match="levels deep"):
        Document("f", make(MAX_DEPTH + 1))
