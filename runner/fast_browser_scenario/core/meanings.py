"""What a model's fields mean, from the docstrings under them.

pydantic can read these itself, but does so for every class at import, which was a fifth of the time to start.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise
from pathlib import Path

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema


@cache
def meanings(model: type[BaseModel]) -> dict[str, str]:
    """By each field's key as it is written in a file."""
    by_name: dict[str, str] = {}
    for base in reversed(model.__mro__[: model.__mro__.index(BaseModel)]):
        for field, below in pairwise(_classes(inspect.getfile(base))[base.__name__].body):
            match field, below:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    by_name[name] = inspect.cleandoc(text)
    return {field.alias or name: by_name[name] for name, field in model.model_fields.items() if name in by_name}


@cache
def _classes(source: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(Path(source).read_bytes())
    return {node.name: node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


class WithMeanings(GenerateJsonSchema):
    """Gives each property its description."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        generated = super().model_schema(schema)
        model: type[BaseModel] = schema["cls"]
        for key, meaning in meanings(model).items():
            if key in generated.get("properties", {}):
                generated["properties"][key] = {**generated["properties"][key], "description": meaning}
        return generated
