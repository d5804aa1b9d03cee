import pytest

from bot.rules.schema import RuleFile
from bot.text.document import Document, InvalidFile
from bot.text.validation import validate

FIELDS = {"id": "a.b", "match": "boom", "title": "Boom", "causes": "[{text: Why}]"}


def problems(**changes):
    fields = {name: value for name, value in (FIELDS | changes).items() if value is not None}
    document = Document(
        "f", "rules:\n-\n" + "".join(f"  {name}: {value}\n" for name, value in fields.items())
    )
    with pytest.raises(InvalidFile) as caught:
        validate(RuleFile, document.data, document)
    return [(problem.line, problem.message) for problem in caught.value.problems]


@pytest.mark.parametrize(
    ("changes", "line", "message"),
    [
        ({"titel": "x"}, 7, "unknown field 'titel'; did you mean 'title'?"),
        ({"causes": "[{text: a, fixes: b}]"}, 6, "unknown field 'fixes'; did you mean 'fix'?"),
        (
            {"fixed_in": "{fact: a, version: 1, zzz: b}"},
            7,
            "unknown field 'zzz'; the fields are fact, version",
        ),
        ({"title": None}, 3, "'title' is missing; add it"),
        ({"title": ""}, 5, "'title' is empty; fill it in or remove it"),
        ({"title": "''"}, 5, "'title' is empty; fill it in or remove it"),
        ({"title": "[a, b]"}, 5, "'title' must be a mapping of 'key: value' lines"),
        ({"match": "[]"}, 4, "'match' is empty; fill it in or remove it"),
        (
            {"match": "[a, {b: c}]"},
            4,
            "item 2 of 'match' must be text; quote it if it holds ': ' or starts with [ or {",
        ),
        ({"causes": "Why"}, 6, "'causes' must be a list; start each item with '- '"),
        ({"causes": "[Why]"}, 6, "item 1 of 'causes' must be a mapping of 'key: value' lines"),
        (
            {"confidence": "hihg"},
            7,
            "'confidence' must be 'high', 'medium' or 'low'; did you mean 'high'?",
        ),
        (
            {"id": "my rule"},
            3,
            "'id' must be letters, digits, dots and hyphens, such as myproject.stale-cache",
        ),
        ({"links": "[example.com]"}, 7, "'links' must be a URL that starts with https://"),
        ({"known_issue": "'#12'"}, 7, "'known_issue' must be a number, such as 123"),
        ({"last_output": "maybe"}, 7, "'last_output' must be true or false"),
        ({"note": "x" * 2001}, 7, "'note' may have at most 2,000 characters; cut it"),
    ],
)
def test_wording(changes, line, message):
    assert problems(**changes) == [(line, message)]


def test_all_of_a_rules_problems_are_reported():
    assert [line for line, _ in problems(id="a b", role="x", confidence="y")] == [3, 7, 8]
