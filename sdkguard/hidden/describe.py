"""Describes a Python function as a tool. pydantic comes with either SDK, and is imported on first use."""

import json
import re
import sys
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any, get_type_hints

from sdkguard.config.tool import Tool

_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


def describe(function: Callable[..., Any], *, method: bool = False) -> Tool:
    """With `method`, the function's first parameter is its instance, and is not the model's to give."""
    import inspect
    from typing import Annotated

    import pydantic
    from pydantic.json_schema import GenerateJsonSchema

    layers = _layers(function)
    inner = layers[-1]
    # A decorator copies a partial's own name and docstring, which say nothing about the tool.
    named = next((each for each in layers if hasattr(each, "__name__") and each.__doc__ != partial.__doc__), inner)
    name = getattr(named, "__name__", "")
    if not _NAME.fullmatch(name):
        raise ValueError(f"tools: {function!r} needs a __name__ of up to 64 ASCII letters, digits, '_' or '-'")
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError(f"tools: {name} is a generator; a hidden tool returns its result")

    class Untitled(GenerateJsonSchema):
        def field_title_should_be_set(self, schema: Any) -> bool:
            return False

        def default_schema(self, schema: Any) -> Any:
            described = super().default_schema(schema)
            try:
                json.dumps(described.get("default"), allow_nan=False)
            except ValueError:  # infinity is a common default, and no JSON
                del described["default"]
            return described

    try:
        # What a partial has fixed is not the model's to change, under however many decorators it lies.
        given = {key for layer in layers if isinstance(layer, partial) for key in layer.keywords}
        parameters = [p for p in inspect.signature(function).parameters.values() if p.name not in given]
        hints = _hints(inner, parameters)
        fields: dict[str, Any] = {}
        for at, parameter in enumerate(parameters[method:]):
            if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
                raise TypeError(f"it takes *{parameter.name}, and a model needs each parameter by name")
            hint = hints.get(parameter.name, Any)
            default = ... if parameter.default is parameter.empty else parameter.default
            # Under an alias, any name will do, even one that pydantic uses itself.
            fields[f"p{at}"] = (Annotated[hint, pydantic.Field(alias=parameter.name)], default)
        model = pydantic.create_model(name, __config__=pydantic.ConfigDict(extra="forbid"), **fields)
        schema = model.model_json_schema(schema_generator=Untitled)
    except Exception as error:
        raise TypeError(f"tools: cannot describe {name} to a model: {str(error).splitlines()[0]}") from error
    schema = {key: value for key, value in schema.items() if key not in ("title", "additionalProperties")}
    declaration = {"name": name, "description": inspect.getdoc(named) or name, "parameters": schema}
    return Tool(name, function, declaration, model, sum(p.kind is p.POSITIONAL_ONLY for p in parameters))


def _layers(function: Any) -> list[Any]:
    """The function, and each one below it through partials and decorators."""
    layers = [function]
    while len(layers) < 100:
        below = function.func if isinstance(function, partial) else getattr(function, "__wrapped__", None)
        if below is None:
            break
        layers.append(function := below)
    return layers


def _hints(function: Any, parameters: list[Any]) -> dict[str, Any]:
    """Only these parameters' hints are evaluated: the others may name types that are imported for checking only."""
    written = {each.name: each.annotation for each in parameters if each.annotation is not each.empty}
    names = getattr(function, "__globals__", None) or vars(sys.modules[function.__module__])
    return get_type_hints(SimpleNamespace(__annotations__=written), names, include_extras=True)
