"""The manifest's JSON Schema, which gives editors completion and checks."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from reportgen.manifest import limits
from reportgen.manifest.applicability import TASKS_OF_KEY
from reportgen.manifest.settings import Evaluation, ReportSettings
from reportgen.roles import TASK_ROLES, Kind

_ROLES = {
    "label": "The right answer: a class, a value, a rating or a relevance grade.",
    "prediction": "The predicted class, value or cluster.",
    "probability": "The probability of the positive class.",
    "confidence": "The probability of the predicted class, whichever that is.",
    "score": "A number that orders the rows, on any scale.",
    "probabilities": 'A pattern such as `"p_{class}"`, a map from class to column, or a vector.',
    "features": 'What was clustered: a list, a pattern such as `"x*"`, or a vector.',
    "distances": "The distance to each cluster: a list, a pattern or a vector.",
    "query": "The query that the row answers.",
    "user": "Who gave the rating.",
    "item": "What was rated or ranked.",
    "id": "Pairs rows across files.",
    "weight": "How much the row counts. Used only when named here.",
    "unit": "Rows that belong together, such as one patient's. Used only when named here.",
}


class _AsTyped(GenerateJsonSchema):
    """Leaves out what describes our classes and not the manifest."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        described = super().default_schema(schema)
        if described.get("default") in (None, []) or isinstance(described["default"], dict):
            described.pop("default", None)
        return described

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        described.pop("description", None)
        return described


def json_schema() -> dict[str, Any]:
    definitions = models_json_schema(
        [(ReportSettings, "validation"), (Evaluation, "validation")], schema_generator=_AsTyped
    )[1]["$defs"]
    report, evaluation = definitions.pop("ReportSettings"), definitions["Evaluation"]
    del evaluation["required"]  # Any of them may come from the top.
    definitions["Columns"] = _columns()
    for keys in (evaluation["properties"], definitions["Model"]["properties"]):
        keys["columns"] = {"$ref": "#/$defs/Columns", "description": keys["columns"]["description"]}
        for key in keys.keys() & TASKS_OF_KEY:
            keys[key]["x-tasks"] = list(TASKS_OF_KEY[key])
    evaluations = {
        "description": "Several evaluations in one report. Their keys at the top are defaults.",
        "type": "array",
        "items": {"$ref": "#/$defs/Evaluation"},
        "minItems": 1,
        "maxItems": limits.EVALUATIONS,
    }
    return {
        "$schema": _AsTyped.schema_dialect,
        "title": "reportgen manifest",
        "type": "object",
        "properties": report["properties"]
        | evaluation["properties"]
        | {"evaluations": evaluations},
        "additionalProperties": False,
        "anyOf": [{"required": ["task", "models"]}, {"required": ["evaluations"]}],
        "$defs": definitions,
    }


def _columns() -> dict[str, Any]:
    one = {"type": ["string", "number", "boolean", "null"]}
    shapes = {
        Kind.NUMBERS: {"anyOf": [one, {"type": "array", "items": one}]},
        Kind.PROBABILITIES: {"anyOf": [one, {"type": "object", "additionalProperties": one}]},
    }
    kinds = {role: kind for roles in TASK_ROLES.values() for role, kind in roles.kinds.items()}
    properties = {
        role: {
            **shapes.get(kinds[role], one),
            "description": _ROLES[role],
            "x-tasks": [task for task, roles in TASK_ROLES.items() if role in roles.kinds],
        }
        for role in sorted(kinds, key=list(_ROLES).index)
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}
