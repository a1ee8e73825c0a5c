"""What the guard writes for a missing result (a filler) and for a missing call (a stand-in).

Applications may save a repaired history. Both are then recognised, and give way to the real result or call.
"""

from collections.abc import Sequence
from dataclasses import replace

from sdkguard.wires.signatures import is_real
from sdkguard.wires.view import Call, Entry, Result, mapping

NO_RESULT = "No result was recorded for this call. It may or may not have run."
NO_OUTPUT = "(no output)"
UNKNOWN_TOOL = "unknown_tool"


class BuiltInFiller(Result):
    """The filler of a built-in tool's call. Each kind has a shape of its own, so its wire has to recognise it."""

    __slots__ = ()


def is_filler(result: Result) -> bool:
    if result.read_only:
        return type(result) is BuiltInFiller
    value = result.value
    return (value if type(value) is str else only_text(value)) == NO_RESULT


def only_text(value: object) -> object:
    """The text of a result that holds nothing else, in any wire's wrapping; otherwise the value itself."""
    if isinstance(value, dict) and len(value) == 1:
        return value.get("error", value.get("output", value))
    if isinstance(value, list | tuple) and len(value) == 1:
        return mapping(value[0]).get("text", value)
    return value


def is_bare(call: Call) -> bool:
    """Whether the call says no more than a stand-in does. So does a real call to a tool without parameters."""
    return (not call.args or call.args == "{}") and not is_real(call.signature)


def is_stand_in(call: Call) -> bool:
    return call.name == UNKNOWN_TOOL and is_bare(call)


def without_placeholders(span: Sequence[Entry]) -> Sequence[Entry]:
    """The span as it read before fillers and stand-ins were added; `span` itself if it has none."""
    for entry in span:
        if any(map(is_filler, entry.results)) or any(map(is_stand_in, entry.calls)):
            break
    else:
        return span
    kept = []
    for entry in span:
        calls = [call for call in entry.calls if not is_stand_in(call)]
        results = [result for result in entry.results if not is_filler(result)]
        if calls or results or not (entry.calls or entry.results):
            kept.append(replace(entry, calls=calls, results=results))
    return kept
