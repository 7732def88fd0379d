"""The JSON Schema that editors use. policies/pickgate.schema.json is a copy of it."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from bot.policy.loading import default_document
from bot.policy.schema import Policy


class _ForToml(GenerateJsonSchema):
    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        result = super().default_schema(schema)
        return {key: value for key, value in result.items() if value is not None}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        array = super().tuple_schema(schema)
        if "$ref" in array["items"]:
            return array
        return {"anyOf": [array, {"type": "string"}]}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema() -> str:
    schema: dict[str, Any] = Policy.model_json_schema(schema_generator=_ForToml)
    del schema["required"]
    for name, defaults in default_document().items():
        table = schema["$defs"][name.capitalize()]
        del table["required"]
        for key, default in defaults.items():
            table["properties"][key]["default"] = default
    return json.dumps({"$schema": _ForToml.schema_dialect} | schema, indent=2) + "\n"


if __name__ == "__main__":
    print(json_schema(), end="")
