"""Reads an error that refuses a parameter by name. Its lesson is shared, so it says no more than the error does."""

import re
from collections.abc import Iterable, Iterator

from sdkguard.history.declared import declaring
from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues, parameter_paths
from sdkguard.rules.clues.paths import folded
from sdkguard.rules.parameters.kinds import OFF, gist, is_empty, is_kept, lesson, name_of, nearest_effort
from sdkguard.rules.refusal import wording_pattern
from sdkguard.wires.view import Json, value_at

NULL = "Value is not a string: null"
WITH_REASONING = "Function tools with reasoning_effort are not supported"
# Errors that name a feature, and the parameters that turn it on.
FEATURES = {
    "Penalty is not enabled": ("presencepenalty", "frequencypenalty"),
    "Logprobs … not enabled": ("logprobs", "toplogprobs", "responselogprobs"),
    "logprobs are not supported": ("logprobs", "toplogprobs"),
    "returning log probs is not supported": ("logprobs", "toplogprobs"),
    "Multiple candidates is not enabled": ("n", "candidatecount"),
    "'n' : number must be at most 1": ("n",),
    "only n = 1 is supported": ("n",),
    "Thinking is not enabled": ("thinkingconfig", "reasoningeffort"),
    "thinking is not supported by this model": ("thinkingconfig", "reasoningeffort"),
    "does not support thinking": ("thinkingconfig", "reasoningeffort", "think"),
    "must be verified to generate reasoning summaries": ("summary",),
    "Thinking level is not supported": ("thinkinglevel",),
}
# Errors that are about the value of a parameter, whose other values may be fine.
VALUES = {
    "Thinking mode does not support this tool_choice": ("toolchoice",),
    "The tool_choice parameter does not support being set to": ("toolchoice",),
    "Unsupported tool_choice": ("toolchoice",),
    "This model only works in thinking mode": ("thinkingbudget",),
    "does not support setting thinking_budget to": ("thinkingbudget",),
    "Thinking level … is not supported": ("thinkinglevel",),
}
_EFFORT_PATHS = ("reasoning_effort", "reasoning.effort")
_THINKING_PATHS = (*_EFFORT_PATHS, "thinking.type", "enable_thinking")
_WITHOUT_REASONING = ("temperature", "topp", "logprobs", "toplogprobs")  # newer models take these while it is off
_ONLY_WITH = re.compile(r"'(\w+)'(?: parameter)? is only allowed when '(\w+)'")
_NOT_BOTH = re.compile(r"`(\w+)` and `(\w+)` cannot both be specified")
_ONLY = re.compile(r"[Oo]nly (?:the default \()?(\d{1,3}(?:\.\d{1,3})?)\)? (?:value is supported|is allowed)")
_THIS_VALUE = "empty array|is too short|Unsupported value"


def refused_parameters(clues: Clues, request: Request) -> list[str]:
    lessons = list(_from_wordings(clues.text, request.body)) or _from_updates(clues, request)
    for line in () if lessons else clues.lines():
        if line.refuses_by_name or line.says(_THIS_VALUE) or _ONLY.search(line.text):
            paths = (
                path for path in line.parameters if not is_kept(path, empty=is_empty(value_at(request.body, path)))
            )
            lessons += [_lesson_from(line, path, request.body) for path in paths]
    return lessons


def _from_wordings(text: str, body: Json) -> Iterator[str]:
    if NULL in text:
        yield lesson("*")
    if WITH_REASONING in text:
        yield lesson("reasoning_effort", when={"tools": True}, use="none")
    for name, other in _ONLY_WITH.findall(text):
        yield lesson(name, when={other: False})
    for other, name in _NOT_BOTH.findall(text):
        yield lesson(name, beside=other)
    for wording, names in FEATURES.items():
        if wording_pattern(wording, 20).search(text):
            yield from _feature_lessons(body, _found(body, names))
    mode = {at: gist(value_at(body, at)) for at in _THINKING_PATHS} if "thinking mode" in text.lower() else {}
    for wording, names in VALUES.items():
        if wording_pattern(wording, 20).search(text):
            yield from (lesson(path, when={**mode, path: gist(value_at(body, path))}) for path in _found(body, names))


def _from_updates(clues: Clues, request: Request) -> list[str]:
    """An effort that a configuration update sets is refused in the same words as the request's own."""
    for entry in declaring(request):
        effort = value_at(entry.item, path := "reasoning.effort")
        if isinstance(effort, str) and clues.quotes(effort) and effort not in clues.allowed:
            if nearest := nearest_effort(effort, clues.allowed):
                return [lesson(path, when={path: gist(effort)}, use=nearest)]
    return []


def _found(body: Json, names: Iterable[str]) -> list[str]:
    """The path of each of these parameters that the request has."""
    paths = sorted(parameter_paths(body), key=lambda path: path.count("."))
    found = (next((p for p in paths if name in (name_of(p), folded(p).replace(".", ""))), None) for name in names)
    return list(dict.fromkeys(path for path in found if path))


def _feature_lessons(body: Json, paths: list[str]) -> list[str]:
    """A value that leaves the feature off is assumed to be valid, until a request with only such values is refused."""
    off = {path: OFF.get(name_of(path)) for path in paths}
    is_on = any(value_at(body, path) not in (None, off[path]) for path in paths)
    return [lesson(path, unless=off[path]) if is_on and off[path] is not None else lesson(path) for path in paths]


def _lesson_from(line: Clues, path: str, body: Json) -> str:
    value = value_at(body, path)
    when = {at: gist(value_at(body, at)) for at in _EFFORT_PATHS} if name_of(path) in _WITHOUT_REASONING else {}
    if only := _ONLY.search(line.text):
        return lesson(path, when=when, unless=float(only[1]))
    if line.says(_THIS_VALUE) or line.quotes(value):
        when[path] = gist(value)
        if path in _EFFORT_PATHS and (nearest := nearest_effort(value, line.allowed)):
            return lesson(path, when=when, use=nearest)
    return lesson(path, when=when) if when else lesson(path)
