"""The JSON Schema that editors check `.github/crashbot.yml` against."""

from typing import Any

from pydantic import Field
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from bot.rules.config.schema import MAX_RULES, Settings
from bot.rules.schema import Rule

_NULL = {"type": "null"}


class _File(Settings):
    rules: list[Rule] = Field(  # type: ignore[assignment]
        [], max_length=MAX_RULES, description=Settings.model_fields["rules"].description
    )


class _AsEditorsReadYaml(GenerateJsonSchema):
    """crashbot reads every scalar as text; an editor sees `1.4` as a number, `true` as a flag."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(self, schema: Any) -> JsonSchemaValue:
        """One text stands for a list of texts, or for a mapping of languages to texts."""
        full = self.generate_inner(schema["schema"])
        if full["type"] == "array":
            return _or_empty({"anyOf": [full["items"], full]})
        return {"anyOf": [full["additionalProperties"], full]}


def json_schema() -> dict[str, Any]:
    schema = _File.model_json_schema(schema_generator=_AsEditorsReadYaml)
    # An override gives only the fields that it changes.
    schema["$defs"]["Rule"]["required"] = ["id"]
    return (
        {"$schema": _AsEditorsReadYaml.schema_dialect}
        | schema
        | {
            "title": "crashbot.yml",
            "type": ["object", "null"],
            "properties": {name: _or_empty(field) for name, field in schema["properties"].items()},
        }
    )


def _or_empty(schema: JsonSchemaValue) -> JsonSchemaValue:
    """Allows a key with nothing after it."""
    notes = {key: schema[key] for key in ("description", "default") if key in schema}
    forms = schema.get("anyOf") or [{key: schema[key] for key in schema if key not in notes}]
    return notes | {"anyOf": [*(form for form in forms if form != _NULL), _NULL]}
