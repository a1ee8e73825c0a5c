"""Fields of a declared tool, outside its schema, that a host does not take."""

from collections.abc import Iterator
from typing import Any

from sdkguard.history.declared import rewrite_in_history, tools_of
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import rule
from sdkguard.wires.declarations import tool_holders, with_tool_holders
from sdkguard.wires.gemini_fields import snake
from sdkguard.wires.view import Json, without

_NULLS, _SPARE, _STRICT = "null fields", "spare fields", "strict"
_ESSENTIAL = {
    *("type", "function", "custom", "name", "description", "format"),
    *("parameters", "parameters_json_schema", "input_schema"),
}
_PART_OF_THE_QUESTION = (_STRICT, "allowed_callers", "async", "behavior")
_DEFINED = ("defer_loading", "output_schema", "response", "response_json_schema")  # only an error's word removes these


def _named_fields(clues: Clues, request: Request) -> Iterator[str]:
    keys = {key for holder in tool_holders(tools_of(request)) for key in holder if isinstance(key, str)}
    is_about_tools = clues.says("tool|function")
    for key in sorted(keys - {_STRICT}):
        # One word alone, such as `response`, may be the error's own.
        is_marked = "_" in snake(key) or (key.isalpha() and clues.says(rf"""['"`.]{key}(?![\w.\[])"""))
        if snake(key) not in _ESSENTIAL and is_marked and (is_about_tools or "_" in key) and clues.names(key):
            yield key


@rule(
    guesses=[
        Guess(Rung.POINTED, _named_fields),
        Guess(Rung.PLAIN, [_NULLS]),
        Guess(Rung.SPARE, [_SPARE]),
        Guess(Rung.DEGRADED, [_STRICT], cue=r"\bstrict\b"),
    ],
    loses="the field; with `degrade=True`, strict mode",
    runs="as a guess",
)
def extra_tool_field(request: Request) -> None:
    """A declared tool has a field that the host does not take, such as `strict`, `cache_control` or `defer_loading`.

    Removes that field from every function. Removing one that binds the model, as `strict: true` does, needs
    `degrade=True`.
    """

    def trimmed(holder: Json, path: str) -> Json:
        keys = [key for key, value in holder.items() if _is_refused(request, str(key), value)]
        if not keys:
            return holder
        lossy = any(holder[key] for key in keys)
        request.report("removed fields of a tool that this host does not take", path, lossy=lossy)
        return without(holder, *keys)

    request.update(with_tool_holders(request.body, trimmed))
    rewrite_in_history(request, trimmed)


def _is_refused(request: Request, key: str, value: Any) -> bool:
    details, name = request.details, snake(key)
    if value is None:
        return key in details or _NULLS in details
    if name in _ESSENTIAL:
        return False
    if name in _PART_OF_THE_QUESTION:
        return key in details and (not value or request.may_degrade(f"removing {name} from the tools"))
    return key in details or (_SPARE in details and name not in _DEFINED)
