"""Parameters that a host or a model does not take."""

import json
from functools import lru_cache
from typing import Any

from sdkguard.history.declared import declaring
from sdkguard.history.request import Request
from sdkguard.rules.clues import parameter_paths
from sdkguard.rules.parameters import refused
from sdkguard.rules.parameters.guesses import GUESSES
from sdkguard.rules.parameters.kinds import (
    NEVER,
    PART_OF_THE_QUESTION,
    RENAMED,
    THINKING,
    gist,
    has_no_effect,
    is_empty,
    is_switch,
    lesson,
    name_of,
)
from sdkguard.rules.rule import rule
from sdkguard.wires.declarations import rewritten_declarations
from sdkguard.wires.view import Json, value_at, with_path, without

_DEFAULTS = (1, "auto", ["text"], ["TEXT"])


@rule(
    errors=[
        "Unsupported parameter: '{}' is not supported with this model",
        "Unsupported value: '{}' does not support",
        "Unsupported value: '…' is not supported with the",
        "Unknown parameter: '{}'",
        "Unrecognized request argument…supplied",
        "is only allowed when '",
        "`…` and `…` cannot both be specified",
        refused.WITH_REASONING,
        "Invalid '{}': empty array",
        "invalid {}: only … is allowed for this model",
        "Extra inputs are not permitted",
        "property '{}' is unsupported",
        "does not support parameter {}",
        'Invalid JSON payload received. Unknown name "{}"',
        refused.NULL,
        *refused.FEATURES,
        *refused.VALUES,
    ],
    reads=refused.refused_parameters,
    guesses=GUESSES,
    names_parameter=True,
    loses="the parameter's effect",
    evidence="recorded traffic",
)
def unsupported_parameter(request: Request) -> None:
    """The host or the model does not take a parameter, or not with this value or beside another one.

    Renames `max_tokens` and `max_completion_tokens` into each other, takes the nearest value that the error allows,
    and leaves out the rest. Turning reasoning off, and leaving out a forced tool choice, `n`, log probabilities,
    modalities, a grammar, documents, `safe_prompt` or web search, need `degrade=True`. Tools, instructions, a response
    format, Gemini's safety settings, references to history on the server and `store=False` on Responses and
    Interactions are never left out.
    """
    if not (lessons := _lessons_for(tuple(request.details), tuple(request.body))):
        return
    body = given = without(request.body, request.wire.key)
    for each in lessons:
        path = each["path"]
        if "beside" in each and None in (body.get(path), body.get(each["beside"])):
            continue
        if path == "*":
            body = _without_nulls(request, body)
        elif all(
            was in (gist(value_at(given, at)), gist(value_at(body, at))) for at, was in each.get("when", {}).items()
        ):
            if "use" in each:
                body = _replaced(request, body, path, each["use"])
            elif "most" in each:
                body = _shortened(request, body, path, each["most"])
            elif path in parameter_paths(body) and ("unless" not in each or value_at(body, path) != each["unless"]):
                body = _removed(request, body, path)
    request.update({key: value for key, value in body.items() if key not in given or given[key] is not value})
    for key in given.keys() - body.keys():
        request.remove(key)
    if replacing := [each for each in lessons if "use" in each and each["path"] in each.get("when", ())]:
        _replace_in_updates(request, replacing)


def _replace_in_updates(request: Request, lessons: list[Json]) -> None:
    for entry in declaring(request):
        item = entry.item
        for each in lessons:
            if (value := value_at(item, each["path"])) is not None and gist(value) == each["when"][each["path"]]:
                item = _replaced(request, item, each["path"], each["use"])
        if item is not entry.item:
            request.replace(entry, item)


@lru_cache(maxsize=256)
def _lessons_for(details: tuple[str, ...], keys: tuple[str, ...]) -> list[Json]:
    """The lessons that can apply to a request with these parameters. A renamed one can be refused in its turn."""
    names = {"*", *keys, *(RENAMED.get(key) for key in keys)}
    return [each for each in map(json.loads, details) if "use" in each or each["path"].partition(".")[0] in names]


def _replaced(request: Request, body: Json, path: str, value: Any) -> Json:
    is_off = value in ("none", False) and name_of(path.removesuffix(".effort")) in THINKING
    if value_at(body, path) == value or (is_off and not request.may_degrade("turning reasoning off")):
        return body
    if name_of(path) in PART_OF_THE_QUESTION and not isinstance(value, str):  # a text is a synonym
        if not request.may_degrade(f"changing {path}"):
            return body
    request.report(f"set {path} to {json.dumps(value)}, which the model takes", path, lossy=True)
    return with_path(body, path, value)


def _shortened(request: Request, body: Json, path: str, most: int) -> Json:
    value = value_at(body, path)
    if not isinstance(value, list | tuple) or len(value) <= most:
        return body
    request.report(f"kept the first {most} of {path}, which is all that the host takes", path, lossy=True)
    return with_path(body, path, value[:most])


def _removed(request: Request, body: Json, path: str) -> Json:
    value, name = value_at(body, path), name_of(path)
    is_blank = is_empty(value)
    other = RENAMED.get(path) or ("random_seed" if path == "seed" and "mistral" in request.host else None)
    if other and not is_blank and request.wire.has_synonyms and lesson(other) not in request.details:
        if (given := body.get(other)) is None:
            request.report(f"renamed {path} to {other}", path)
        elif path in RENAMED and isinstance(given, int) and isinstance(value, int):
            value = min(given, value)
            request.report(f"left out {path}, and gave {other} the lower of the two caps", path)
        else:
            request.report(f"left out {path}, since {other} is given too", path, lossy=given != value)
            value = given
        return {**without(body, path), other: value}
    if not (is_idle := has_no_effect(body, path)):
        if name in NEVER or (name == "store" and not value and request.wire.server_keys):
            return body
        asks = is_switch(name, value) or (value and (value is True or value not in _DEFAULTS))
        if name in PART_OF_THE_QUESTION and asks and not request.may_degrade(f"leaving out {path}"):
            return body
    request.report(f"left out {path}, which the host does not take here", path, lossy=not is_idle)
    return _cut(body, path)


def _cut(holder: Json, path: str) -> Json:
    key, _, rest = path.partition(".")
    inner = _cut(holder[key], rest) if rest else None
    return {**holder, key: inner} if inner else without(holder, key)


def _without_nulls(request: Request, body: Json) -> Json:
    def filled(holder: Json, path: str | None) -> Json:
        nulls = [key for key, value in holder.items() if value is None]
        for key in nulls:
            request.report("left out a field that is null", path or key)
        return without(holder, *nulls) if nulls else holder

    request.update(tools := rewritten_declarations(request.body, filled))
    return filled(body | tools, None)
