"""Describes a Python function as a tool. pydantic comes with either SDK, and is imported on first use."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sdkguard.view import Json

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


@dataclass(frozen=True, slots=True, eq=False)
class Tool:
    name: str
    function: Callable[..., Any]
    declaration: Json  # its name, description and parameters
    arguments: Any  # a pydantic model
    positional: int  # how many arguments can only be given by position

    def bind(self, args: Any) -> tuple[list[Any], Json]:
        """The validated arguments. Raises pydantic's ValidationError."""
        model = self.arguments
        # Always from text, so that a tool which changes its arguments does not change the call that is replayed.
        text = args.strip() if isinstance(args, str) else json.dumps(args)
        parsed = model.model_validate_json("{}" if text in ("", "null") else text)
        values = [(field.alias, getattr(parsed, name)) for name, field in model.model_fields.items()]
        return [value for _, value in values[: self.positional]], dict(values[self.positional :])


def describe(function: Callable[..., Any], *, method: bool = False) -> Tool:
    """With `method`, the function's first parameter is its instance, and is not the model's to give."""
    import inspect
    from typing import Annotated

    import pydantic
    from pydantic.json_schema import GenerateJsonSchema

    inner = getattr(function, "func", function)  # functools.partial
    name = getattr(inner, "__name__", "")
    if not _NAME.fullmatch(name):
        raise ValueError(f"tools: {function!r} needs a __name__ of up to 64 ASCII letters, digits, '_' or '-'")
    if inspect.isgeneratorfunction(inner) or inspect.isasyncgenfunction(inner):
        raise TypeError(f"tools: {name} is a generator; a hidden tool returns its result")

    class Untitled(GenerateJsonSchema):
        def field_title_should_be_set(self, schema: Any) -> bool:
            return False

    try:
        given = getattr(function, "keywords", {})  # what a partial has fixed is not the model's to change
        parameters = [p for p in inspect.signature(function, eval_str=True).parameters.values() if p.name not in given]
        fields: dict[str, Any] = {}
        for at, parameter in enumerate(parameters[method:]):
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                raise TypeError(f"it takes *{parameter.name}, and a model needs each parameter by name")
            hint = Any if parameter.annotation is parameter.empty else parameter.annotation
            default = ... if parameter.default is parameter.empty else parameter.default
            # Under an alias, any name will do, even one that pydantic uses itself.
            fields[f"p{at}"] = (Annotated[hint, pydantic.Field(alias=parameter.name)], default)
        model = pydantic.create_model(name, __config__=pydantic.ConfigDict(extra="forbid"), **fields)
        schema = model.model_json_schema(schema_generator=Untitled)
    except Exception as error:
        raise TypeError(f"tools: cannot describe {name} to a model: {str(error).splitlines()[0]}") from error
    schema = {key: value for key, value in schema.items() if key not in ("title", "additionalProperties")}
    declaration = {"name": name, "description": inspect.getdoc(inner) or name, "parameters": schema}
    return Tool(name, function, declaration, model, sum(p.kind is p.POSITIONAL_ONLY for p in parameters))
