"""JSON Schemas, generated from the models: one for each model, and the published one that joins them."""

from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from ..core.meanings import WithMeanings
from ..steps import STEPS
from .settings import STEP_LISTS, Flow, ProjectSettings, Scenario

Schema = dict[str, Any]

VARIABLE_PATTERN = r"^\$\{[^{}]+\}$"


class _AsPeopleWrite(GenerateJsonSchema):
    """Any scalar may be meant as text, any value may be a `${variable}`, and an empty value is never allowed."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return _or_variable(super().bool_schema(schema))

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return _or_variable(super().int_schema(schema))

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return _or_variable(super().float_schema(schema))

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        choices = list(schema["expected"])
        if not isinstance(choices[0], str):
            return {"enum": choices}
        return {"anyOf": [{"enum": choices}, {"type": "string", "pattern": VARIABLE_PATTERN}]}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        default = schema.get("default")
        return {**inner, "default": default} if isinstance(default, str | int) else inner

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _or_variable(schema: JsonSchemaValue) -> JsonSchemaValue:
    return {**schema, "type": [schema["type"], "string"], "pattern": VARIABLE_PATTERN}


class _Described(WithMeanings, _AsPeopleWrite):
    pass


@cache
def schema_of(model: type[BaseModel], described: bool = False) -> Schema:
    return model.model_json_schema(schema_generator=_Described if described else _AsPeopleWrite)


def published_schema(model: type[BaseModel] = Scenario) -> Schema:
    """The whole schema of a scenario, a flow or `fast-browser.yaml`, for editors and other tools."""
    models = [model, *STEPS.values()]
    _, joined = models_json_schema([(each, "validation") for each in models], schema_generator=_Described)
    definitions = joined["$defs"]
    root = definitions.pop(model.__name__)
    for holder in filter(None, [root, definitions.get("Environment")]):
        for name in holder["properties"].keys() & STEP_LISTS:
            holder["properties"][name]["items"] = {"$ref": "#/$defs/Step"}
    # Each verb's key picks its own schema: a oneOf over all verbs would make errors into noise.
    definitions["Step"] = {
        "type": ["object", "string"],
        "if": {"type": "string"},
        "then": {"enum": [verb for verb, step in STEPS.items() if step.stands_alone]},
        "else": {
            "properties": {
                verb: {"description": definitions[step.__name__]["description"]} for verb, step in STEPS.items()
            },
            "anyOf": [{"required": [verb]} for verb in STEPS],
            "allOf": [
                {"if": {"required": [verb]}, "then": {"$ref": f"#/$defs/{step.__name__}"}}
                for verb, step in STEPS.items()
            ],
        },
    }
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": definitions}


PUBLISHED: dict[str, type[BaseModel]] = {"scenario": Scenario, "flow": Flow, "settings": ProjectSettings}
