"""Validate part of a document, and word what is wrong for the person who wrote it."""

from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from bot.text.document import MAX_PROBLEMS, Document, InvalidFile, Location, did_you_mean

Model = TypeVar("Model", bound=BaseModel)

_FORMS = {
    "id": "letters, digits, dots and hyphens, such as myproject.stale-cache",
    "version": "a version such as 1.4",
    "links": "a URL that starts with https://",
}
_SHAPES = {
    "list_type": "a list; start each item with '- '",
    "dict_type": "a mapping of 'key: value' lines",
    "model_type": "a mapping of 'key: value' lines",
    "int_parsing": "a number, such as 123",
    "bool_parsing": "true or false",
    "string_type": "text; quote it if it holds ': ' or starts with [ or {",
}


def validate(
    model: type[Model], data: Any, document: Document, at: Location = (), context: Any = None
) -> Model:
    try:
        return model.model_validate(data, context=context)
    except ValidationError as invalid:
        problems = (
            document.problem([*at, *error["loc"]], _explain(error, model))
            for error in invalid.errors(include_url=False)[:MAX_PROBLEMS]
        )
        raise InvalidFile(*dict.fromkeys(problems)) from None


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    names = [step for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    field, kind = names[-1] if names else "", error["type"]
    if field == "en" and len(names) > 1 and kind != "extra_forbidden":
        # A plain text is read as {en: text}, a key that its writer never saw.
        field = names[-2]
    if kind == "extra_forbidden":
        known = _fields_at(model, names[:-1])
        advice = did_you_mean(field, known) or f"; the fields are {', '.join(known)}"
        return f"unknown field '{field}'{advice}"
    if kind == "missing":
        return f"'{field}' is missing; add it"
    if kind == "value_error":
        return error["msg"].removeprefix("Value error, ")
    if kind == "literal_error":
        expected = error["ctx"]["expected"]
        advice = did_you_mean(str(error["input"]), expected.split("'")[1::2])
        return f"'{field}' must be {expected}{advice}"
    if kind == "string_pattern_mismatch" and field in _FORMS:
        return f"'{field}' must be {_FORMS[field]}"
    subject = f"'{field}'" if field else "this"
    if error["loc"] and isinstance(error["loc"][-1], int):
        subject = f"item {error['loc'][-1] + 1} of {subject}"
    if kind in ("too_long", "string_too_long"):
        unit, advice = ("items", "remove some") if kind == "too_long" else ("characters", "cut it")
        return f"{subject} may have at most {error['ctx']['max_length']:,} {unit}; {advice}"
    if kind in ("too_short", "string_too_short") or error["input"] is None:
        return f"{subject} is empty; fill it in or remove it"
    if kind in _SHAPES:
        return f"{subject} must be {_SHAPES[kind]}"
    return f"{subject}: {error['msg'][0].lower()}{error['msg'][1:]}"


def _fields_at(model: type[BaseModel], names: list[str]) -> list[str]:
    for name in names:
        if name in model.model_fields:
            model = _model_in(model.model_fields[name].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, getattr(annotation, "__args__", ()))), None)
