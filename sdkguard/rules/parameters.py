"""Parameters that a host or a model does not take."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from sdkguard.history.request import Request
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import rule
from sdkguard.wires.declarations import rewritten_declarations
from sdkguard.wires.view import Json, mapping, without

# Names are compared in the form that `_folded` gives, since hosts spell them in camelCase and in snake_case.
HISTORIES = ("messages", "input", "contents")
_NEVER = {
    *("model", "agent", *HISTORIES, "prompt", "stream", "background", "tools", "functions"),
    *("instructions", "systeminstruction", "previousresponseid", "conversation", "previousinteractionid"),
    *("cachedcontent", "responseformat", "text", "format", "responsemimetype", "responseschema", "responsejsonschema"),
    *("generationconfig", "safetysettings", "moderation", "provider", "strict", "schema", "type", "name"),
}
_PART_OF_THE_QUESTION = {
    *("n", "candidatecount", "logprobs", "toplogprobs", "responselogprobs", "toolchoice", "toolconfig", "functioncall"),
    *("modalities", "responsemodalities", "audio", "websearchoptions", "guidedjson", "guidedregex", "guidedchoice"),
}
_DEFAULTS = (1, "auto", ["text"], ["TEXT"])
_RENAMED = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_HOLDERS = ("generationconfig", "thinkingconfig", "reasoning", "text", "streamoptions")
_SAMPLING = ("temperature", "topp", "logprobs", "toplogprobs")
_EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
_EFFORT_PATHS = ("reasoning_effort", "reasoning.effort")
_INSIDE = re.compile(r"\b(messages|input|contents|tools|functions)\.?[.\[]\d|response_?schema|response_format\.")
_ONLY_WITH = re.compile(r"'(\w+)'(?: parameter)? is only allowed when '(\w+)'")
_NOT_BOTH = re.compile(r"`(\w+)` and `(\w+)` cannot both be specified")
_THINKING_PATHS = (*_EFFORT_PATHS, "thinking.type", "enable_thinking")
_NULL = "Value is not a string: null"
_WITH_REASONING = "Function tools with reasoning_effort are not supported"
# Errors that name a feature, and the parameters that turn it on.
_FEATURES = {
    "Penalty is not enabled": ("presencepenalty", "frequencypenalty"),
    "Logprobs is not enabled": ("logprobs", "toplogprobs", "responselogprobs"),
    "Logprobs are not enabled": ("logprobs", "toplogprobs"),
    "logprobs are not supported": ("logprobs", "toplogprobs"),
    "returning log probs is not supported": ("logprobs", "toplogprobs"),
    "Multiple candidates is not enabled": ("n", "candidatecount"),
    "'n' : number must be at most 1": ("n",),
    "only n = 1 is supported": ("n",),
    "Thinking is not enabled": ("thinkingconfig", "reasoningeffort"),
    "thinking is not supported by this model": ("thinkingconfig", "reasoningeffort"),
    "does not support thinking": ("thinkingconfig", "reasoningeffort", "think"),
    "Thinking level is not supported": ("thinkinglevel",),
}
# The values that leave such a feature off.
_OFF = {"n": 1, "candidatecount": 1} | dict.fromkeys(
    ("presencepenalty", "frequencypenalty", "logprobs", "toplogprobs", "responselogprobs"), 0
)
# Errors that are about the value of a parameter, whose other values may be fine.
_VALUES = {
    "Thinking mode does not support this tool_choice": ("toolchoice",),
    "The tool_choice parameter does not support being set to": ("toolchoice",),
    "Unsupported tool_choice": ("toolchoice",),
    "This model only works in thinking mode": ("thinkingbudget",),
    "does not support setting thinking_budget to": ("thinkingbudget",),
    "Thinking level … is not supported": ("thinkinglevel",),
}


def lesson(path: str, **conditions: Any) -> str:
    """A detail of `unsupported-parameter`.

    `when` holds the `_gist` that each of some parameters must have, `unless` is a value that the host does take,
    `beside` is a parameter without which it is taken, and `use` is what to send instead.
    """
    return json.dumps({"path": path, **conditions}, sort_keys=True)


def _folded(name: str) -> str:
    return name.replace("_", "").lower()


def is_kept(path: str, *, empty: bool) -> bool:
    """Whether the rule leaves this parameter alone whatever the host says. `empty` is about its value."""
    name = _folded(path.rpartition(".")[2])
    return path in HISTORIES or bool(_INSIDE.search(path)) or (name in _NEVER and not empty)


def _is_empty(value: Any) -> bool:
    return value is None or value in ([], {})


def _gist(value: Any) -> Any:
    """What a lesson may store of a value: a number or a short text, and otherwise only whether it is set."""
    return value if isinstance(value, int | float) or (isinstance(value, str) and len(value) < 20) else bool(value)


def _at(body: Json, path: str) -> Any:
    value: Any = body
    for step in path.split("."):
        value = mapping(value).get(step)
    return value


def _paths(holder: Json, prefix: str = "") -> Iterator[str]:
    for key, value in holder.items():
        yield f"{prefix}{key}"
        if isinstance(value, dict) and _folded(str(key)) in _HOLDERS:
            yield from _paths(value, f"{prefix}{key}.")


def _found(body: Json, names: Iterable[str]) -> list[str]:
    """The path of each parameter that the request has. Errors give a whole path, or only its end."""
    paths = sorted(_paths(body), key=lambda path: path.count("."))
    found = (next((path for path in paths if _is_named(_folded(path), _folded(name))), None) for name in names)
    return list(dict.fromkeys(path for path in found if path))


def _is_named(path: str, name: str) -> bool:
    return f".{path}".endswith(f".{name}") or path.replace(".", "") == name


def _learn(refusal: Refusal, request: Request, words: list[str]) -> Iterator[str]:
    body, text = request.body, refusal.text
    if _NULL in text:
        yield lesson("*")
    if _WITH_REASONING in text:
        yield lesson("reasoning_effort", when={"tools": True}, use="none")
    for name, other in _ONLY_WITH.findall(text):
        yield lesson(name, when={other: False})
    for other, name in _NOT_BOTH.findall(text):
        yield lesson(name, beside=other)
    for wording, names in _FEATURES.items():
        if wording.lower() in text.lower():
            yield from _feature_lessons(body, _found(body, names))
    mode = {at: _gist(_at(body, at)) for at in _THINKING_PATHS} if "thinking mode" in text.lower() else {}
    for wording, names in _VALUES.items():
        if re.search(wording.replace("…", r"\w+"), text):
            yield from (lesson(path, when={**mode, path: _gist(_at(body, path))}) for path in _found(body, names))
    for line in text.splitlines():
        if not _INSIDE.search(line) and not _ONLY_WITH.search(line):
            for path in _found(body, _named(line, words, body)):
                if not is_kept(path, empty=_is_empty(_at(body, path))):
                    yield _lesson_from(line, path, body)


def _feature_lessons(body: Json, paths: list[str]) -> list[str]:
    """A value that leaves the feature off is assumed to be valid, until a request with only such values is refused."""
    off = {path: _OFF.get(_folded(path.rpartition(".")[2])) for path in paths}
    is_on = any(_at(body, path) not in (None, off[path]) for path in paths)
    return [lesson(path, unless=off[path]) if is_on and off[path] is not None else lesson(path) for path in paths]


def _named(line: str, words: list[str], body: Json) -> list[str]:
    """The parameters that one line of an error refuses."""
    if line.startswith(("forbidden: ", "loc: ")):
        return [line.partition(" ")[2].removeprefix("body.")] if line.startswith("forbidden") else []
    if listed := re.search(r"(?:request arguments? supplied|extra fields|unknown fields?): ([\w, ]+)", line):
        return listed[1].replace(",", " ").split()
    if value := re.search(r"Unsupported value: '(\w+)' is not supported with", line):
        return [path for path in _paths(body) if _at(body, path) == value[1]]
    if " " not in line.strip():  # a code or a `param`, which the message has said already
        return []
    return [
        word for word in words if word in re.findall(r"[\w.]*\w", line.partition(" instead")[0].partition("Use '")[0])
    ]


def _lesson_from(line: str, path: str, body: Json) -> str:
    value, name = _at(body, path), _folded(path.rpartition(".")[2])
    # Newer reasoning models take sampling parameters while reasoning is off.
    when = {at: _gist(_at(body, at)) for at in _EFFORT_PATHS} if name in _SAMPLING else {}
    if only := re.search(
        r"[Oo]nly (?:the default \()?(\d{1,3}(?:\.\d{1,3})?)\)? (?:value is supported|is allowed)", line
    ):
        return lesson(path, when=when, unless=float(only[1]))
    if re.search("empty array|is too short|Unsupported value", line):
        when[path] = _gist(value)
        offered = [effort for effort in _EFFORTS[1:] if f"'{effort}'" in line.partition("Supported values")[2]]
        if path in _EFFORT_PATHS and value in _EFFORTS and offered:
            nearest = min(offered, key=lambda effort: abs(_EFFORTS.index(effort) - _EFFORTS.index(value)))
            return lesson(path, when=when, use=nearest)
    return lesson(path, when=when) if when else lesson(path)


@rule(
    errors=[
        "Unsupported parameter: '{}' is not supported with this model",
        "Unsupported parameter: {}",
        "Unsupported value: '{}' does not support",
        "Unsupported value: '…' is not supported with the",
        "Unknown parameter: '{}'",
        "Unrecognized request argument…supplied",
        "Model incompatible request argument supplied",
        "is only allowed when '",
        "`…` and `…` cannot both be specified",
        _WITH_REASONING,
        "Invalid '{}': empty array",
        "[] is too short - '{}'",
        "invalid {}: only … is allowed for this model",
        "Extra inputs are not permitted",
        "Extra inputs are not permitted, field: '{}'",
        "{}: Extra inputs are not permitted",
        "property '{}' is unsupported",
        "`{}` is not supported with this model",
        "`{}` is deprecated for this model",
        "does not support parameter {}",
        "does not support the parameter `{}`",
        "Argument not supported on this model: {}",
        'Invalid JSON payload received. Unknown name "{}"',
        _NULL,
        *_FEATURES,
        *_VALUES,
    ],
    learn=_learn,
    names_parameter=True,
    loses="the parameter's effect",
    evidence="recorded traffic",
)
def unsupported_parameter(request: Request) -> None:
    """The host or the model does not take a parameter, or not with this value or beside another one.

    Renames `max_tokens` and `max_completion_tokens` into each other, takes the nearest reasoning effort, and leaves
    out the rest. Turning reasoning off, and leaving out a forced tool choice, `n`, log probabilities, modalities or
    web search, need `degrade=True`. Tools, instructions, a response format, safety settings, references to history
    on the server and `store=False` on Responses and Interactions are never left out.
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
        elif all(gist in (_gist(_at(given, at)), _gist(_at(body, at))) for at, gist in each.get("when", {}).items()):
            if "use" in each:
                body = _replaced(request, body, path, each["use"])
            elif path in _paths(body) and ("unless" not in each or _at(body, path) != each["unless"]):
                body = _removed(request, body, path)
    request.update({key: value for key, value in body.items() if key not in given or given[key] is not value})
    for key in given.keys() - body.keys():
        request.remove(key)


@lru_cache(maxsize=256)
def _lessons_for(details: tuple[str, ...], keys: tuple[str, ...]) -> list[Json]:
    """The lessons that can apply to a request with these parameters. A renamed one can be refused in its turn."""
    names = {"*", *keys, *(_RENAMED.get(key) for key in keys)}
    return [each for each in map(json.loads, details) if "use" in each or each["path"].partition(".")[0] in names]


def _replaced(request: Request, body: Json, path: str, value: str) -> Json:
    if _at(body, path) == value or (value == "none" and not request.may_degrade("turning reasoning off")):
        return body
    request.report(f'set {path} to "{value}", which the model takes', path, lossy=True)
    key, _, inner = path.partition(".")
    return {**body, key: {**body[key], inner: value} if inner else value}


def _removed(request: Request, body: Json, path: str) -> Json:
    value, name = _at(body, path), _folded(path.rpartition(".")[2])
    is_empty = _is_empty(value)
    other = _RENAMED.get(path) or ("random_seed" if path == "seed" and "mistral" in request.host else None)
    if other and not is_empty and request.wire.has_synonyms and lesson(other) not in request.details:
        if (given := body.get(other)) is None:
            request.report(f"renamed {path} to {other}", path)
        elif path in _RENAMED and isinstance(given, int) and isinstance(value, int):
            value = min(given, value)
            request.report(f"left out {path}, and gave {other} the lower of the two caps", path)
        else:
            request.report(f"left out {path}, since {other} is given too", path, lossy=given != value)
            value = given
        return {**without(body, path), other: value}
    if not is_empty:
        if name in _NEVER or (name == "store" and not value and request.wire.server_keys):
            return body
        asks = value and (value is True or value not in _DEFAULTS) and (name != "toolchoice" or body.get("tools"))
        if name in _PART_OF_THE_QUESTION and asks and not request.may_degrade(f"leaving out {path}"):
            return body
    has_no_effect = is_empty or (name in ("paralleltoolcalls", "toolchoice") and not body.get("tools"))
    request.report(f"left out {path}, which the host does not take here", path, lossy=not has_no_effect)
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
