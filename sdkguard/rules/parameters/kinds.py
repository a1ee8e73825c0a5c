"""What each parameter means for the answer, and the form of a lesson about one. Names are as `folded` gives them."""

import json
import re
from typing import Any

from sdkguard.rules.clues import HISTORIES
from sdkguard.rules.clues.paths import folded
from sdkguard.wires.view import Json, value_at

NEVER = {
    *("model", "agent", *HISTORIES, "prompt", "stream", "background", "tools", "functions"),
    *("instructions", "systeminstruction", "system", "previousresponseid", "conversation", "previousinteractionid"),
    *("cachedcontent", "responseformat", "text", "format", "responsemimetype", "responseschema", "responsejsonschema"),
    *("generationconfig", "safetysettings", "moderation", "provider", "strict", "schema", "type", "name"),
}
PART_OF_THE_QUESTION = {
    *("n", "candidatecount", "logprobs", "toplogprobs", "responselogprobs", "toolchoice", "toolconfig", "functioncall"),
    *("modalities", "responsemodalities", "audio", "websearchoptions", "guidedjson", "guidedregex", "guidedchoice"),
    *("grammar", "guidedgrammar", "jsonschema", "structuredoutputs", "documents", "datasources", "safeprompt"),
    *("enablesearch", "searchparameters"),
}
SAMPLING = {
    *("temperature", "topp", "topk", "minp", "seed", "logitbias"),
    *("presencepenalty", "frequencypenalty", "repetitionpenalty"),
}
THINKING = {
    "reasoningeffort",
    "reasoning",
    "thinking",
    "thinkingconfig",
    "enablethinking",
    "thinkingbudget",
    "verbosity",
}
# These are for the host's records, cache and bill. The model never sees them.
BOOKKEEPING = {
    "metadata",
    "user",
    "safetyidentifier",
    "promptcachekey",
    "promptcacheretention",
    "streamoptions",
    "labels",
}
# The values that leave a feature off.
OFF = {"n": 1, "candidatecount": 1} | dict.fromkeys(
    ("presencepenalty", "frequencypenalty", "logprobs", "toplogprobs", "responselogprobs"), 0
)
NEEDS = {"paralleltoolcalls": "tools", "toolchoice": "tools", "streamoptions": "stream"}  # idle without the other
RENAMED = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
EFFORTS = ("none", "minimal", "low", "medium", "high", "xhigh", "max")
_AS_IF_UNSET = (("stop", ""), ("responseformat", {"type": "text"}))
_INSIDE = re.compile(r"\b(messages|input|contents|tools|functions)\.?[.\[]\d|response_?schema|response_format\.")


def lesson(path: str, **conditions: Any) -> str:
    """A detail of `unsupported-parameter`.

    `when` holds the `gist` that each of some parameters must have, `unless` is a value that the host does take,
    `beside` is a parameter without which it is taken, `use` is what to send instead, and `most` is a list's limit.
    """
    return json.dumps({"path": path, **conditions}, sort_keys=True)


def name_of(path: str) -> str:
    return folded(path.rpartition(".")[2])


def gist(value: Any) -> Any:
    """What a lesson may store of a value: a number or a short text, and otherwise only whether it is set."""
    return value if isinstance(value, int | float) or (isinstance(value, str) and len(value) < 20) else bool(value)


def is_empty(value: Any) -> bool:
    return value is None or value in ([], {})


def is_switch(name: str, value: Any) -> bool:
    """An empty object turns a search on, with its default settings."""
    return value == {} and "search" in name


def is_kept(path: str, *, empty: bool) -> bool:
    """Whether the rule leaves this parameter alone whatever the host says. `empty` is about its value."""
    return path in HISTORIES or bool(_INSIDE.search(path)) or (name_of(path) in NEVER and not empty)


def has_no_effect(body: Json, path: str) -> bool:
    """Whether the request asks the same without this parameter."""
    value, name = value_at(body, path), name_of(path)
    if name in NEEDS and not body.get(NEEDS[name]):
        return True
    if name == "store":
        return value is False and "messages" in body  # the other APIs store by default
    if is_switch(name, value):
        return False
    return is_empty(value) or (name in OFF and value == OFF[name]) or (name, value) in _AS_IF_UNSET


def nearest_effort(value: Any, offered: list[str]) -> str | None:
    """Never `none`, which would turn reasoning off."""
    efforts = [effort for effort in EFFORTS[1:] if effort in map(str.lower, offered) and effort != str(value).lower()]
    if not efforts or str(value).lower() not in EFFORTS:
        return None
    return min(efforts, key=lambda effort: abs(EFFORTS.index(effort) - EFFORTS.index(value.lower())))
