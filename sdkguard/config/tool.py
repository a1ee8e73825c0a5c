"""A hidden tool, as the `tools` option holds it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True, eq=False)
class Tool:
    name: str
    function: Callable[..., Any]
    declaration: dict[str, Any]  # its name, description and parameters
    arguments: Any  # a pydantic model
    positional: int  # how many arguments can only be given by position

    def bind(self, args: Any) -> tuple[list[Any], dict[str, Any]]:
        """The validated arguments. Raises pydantic's ValidationError."""
        model = self.arguments
        # Always from text, so that a tool which changes its arguments does not change the call that is replayed.
        text = args.strip() if isinstance(args, str) else json.dumps(args)
        parsed = model.model_validate_json("{}" if text in ("", "null") else text)
        values = [(field.alias, getattr(parsed, name)) for name, field in model.model_fields.items()]
        return [value for _, value in values[: self.positional]], dict(values[self.positional :])
