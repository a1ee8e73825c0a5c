"""Cures for calls that the model wrote as text. `replies/markup/` finds them; here it is decided what they are.

Gemini's notation has no quotes. Where it can be read in two ways, the reply is asked for once more.

A server that holds the history keeps the markup. If it refuses the result of a call that was made here,
`result-without-call` sends a stand-in for that call, which costs one refused request.
"""

import json
import re
from dataclasses import replace

from sdkguard.events.event import HIDDEN_TOOL
from sdkguard.replies.curing.draft import Draft
from sdkguard.replies.curing.parts import Call, Text
from sdkguard.replies.curing.sources import given_texts
from sdkguard.replies.markup import Markup, WrittenCall, is_echo
from sdkguard.rules.replies.markup_watch import Found, MarkupWatch
from sdkguard.rules.replies.rule import ReplyCure, When, reply_cure
from sdkguard.wires.rewriting import as_json
from sdkguard.wires.sse import parse_json
from sdkguard.wires.view import Json

_SPACE = re.compile(r"\s*+")
_QUOTING = re.compile(r"\s*+>.*|(?: {4}|\t)\s*+|.*<(?:pre|code)\b[^<>]{0,200}>\s*+")  # the line up to the markup


_NOT_PARSED = When(
    "where the request declares tools, but not on OpenAI or Azure OpenAI, nor for Gemini on Google's hosts, since"
    " those parse their own models' calls",
    lambda asked: asked.has_tools and not asked.host.parses_markup,
)


@reply_cure(MarkupWatch, _NOT_PARSED)
def call_as_text(draft: Draft) -> None:
    """The model wrote a tool call in its own markup, such as `<tool_call>…</tool_call>`, and the server passed that on
    as the answer or as the end of the reasoning.

    Makes real calls of it, with the types that the schema gives. The markup must be closed, not quoted, and last in
    the reply. It must name tools that the request lets the model call, and must not repeat a tool result or a user
    message. Calls are made all together or not at all, so there is none if text stands between two, or if there are
    several under `parallel_tool_calls=False`. Markup that only repeats a real call is dropped. No call is added under
    the deprecated `functions`, or for a custom or namespaced tool. [The manual](replies.md#calls-written-as-text) has
    the models and the risks.
    """
    field = "text" if draft.has_answer else "reasoning"
    part = next((each for each in reversed(draft.texts) if each.field == field and each.has_words), None)
    if not (part and (watch := part.watch(MarkupWatch)) and watch.last):
        return
    if draft.calls or draft.has_other_calls:
        real = {_gist(draft, call.name.text, parse_json(call.arguments.text)) for call in draft.calls}
        copies = [found for found in watch.last if field == "text" and _is_copy(draft, found.markup, real)]
        if copies:
            _take_out(part, watch, copies)
            draft.report("dropped markup that repeated a real call")
    elif not (draft.is_cut or _is_quoted(part, watch.last[0])) and (calls := _to_run(draft, watch)):
        _take_out(part, watch, watch.last)
        draft.calls += calls
        draft.finish.set("tool_calls")
        draft.report(f"made {len(calls)} call{'s' * (len(calls) > 1)} of markup in the {field}")


def _is_quoted(part: Text, found: Found) -> bool:
    """In a quotation, an indented block or HTML's code. The reader knows of fences and inline code."""
    before = part.given.getvalue()[: found.start]
    line, latest = before.rpartition("\n")[2], before.rstrip().rpartition("\n")[2]
    return bool(before.strip()) and bool(_QUOTING.fullmatch(line) or latest.endswith(("<pre>", "<code>")))


def _to_run(draft: Draft, watch: MarkupWatch) -> list[Call]:
    """All of the last markup's calls or none, since a later call may rest on an earlier one. Each is made once."""
    if not _is_meant(draft, watch.last):
        return []
    markups = [found.markup for found in watch.last]
    draft.is_unusable = any(markup.is_ambiguous and not markup.is_sound for markup in markups)
    calls = _distinct(draft, watch.last)
    lacks_a_step = _distinct(draft, watch.earlier).keys() - calls.keys() and _is_meant(draft, watch.earlier)
    if lacks_a_step or not all(markup.is_sound for markup in markups):
        return []
    made = [Call.added(draft.asked.tools.meant_by(c.name) or "", as_json(c.arguments)) for c in calls.values()]
    return made if len(made) == 1 or draft.asked.allows_several else []


def _is_meant(draft: Draft, found: list[Found]) -> bool:
    """Whether it has calls that the model may make, and has not just copied."""
    asked, calls = draft.asked, tuple(call for each in found for call in each.markup.calls)
    if not (calls and asked.callable.issuperset(asked.tools.meant_by(call.name) for call in calls)):
        return False
    sources = given_texts(asked.request.entries, draft.hosted)
    return not is_echo(replace(found[0].markup, calls=calls), sources, asked.tools)


def _distinct(draft: Draft, found: list[Found]) -> dict[str, WrittenCall]:
    return {_gist(draft, call.name, call.arguments): call for each in found for call in each.markup.calls}


def _is_copy(draft: Draft, markup: Markup, real: set[str]) -> bool:
    return markup.is_sound and all(_gist(draft, call.name, call.arguments) in real for call in markup.calls)


def _gist(draft: Draft, name: str, arguments: Json | None) -> str:
    """Equal for two calls that differ only in spelling, or in values that one has in quotes."""
    name = draft.asked.tools.meant_by(name) or name
    schema = draft.asked.tools.schema(name)
    typed = {k: schema.member(k).from_text(v) if isinstance(v, str) else v for k, v in (arguments or {}).items()}
    return json.dumps([name, typed], sort_keys=True)


def _take_out(part: Text, watch: MarkupWatch, spans: list[Found]) -> None:
    """With the white space that follows each, and with what stands in front if that is all that is left."""
    text = part.given.getvalue()
    for found in spans:
        space = _SPACE.match(text, found.end)
        part.take_out(found.start, space.end() if space else found.end)
    if part.field == "text" and not watch.has_words and not part.kept(text).strip():
        part.take_out(0, len(text))


def _remove_hidden(draft: Draft) -> None:
    for part in draft.texts:
        if (watch := part.watch(MarkupWatch)) and watch.hidden:
            left = part.kept(text := part.given.getvalue())
            _take_out(part, watch, watch.hidden)
            if part.kept(text) != left:
                draft.report("removed markup that named a hidden tool", lossy=True)


# No rule of its own: it is a part of hidden tools, and cannot be disabled. It acts on every host, even on markup that
# is quoted or cut off.
HIDDEN_MARKUP = ReplyCure(HIDDEN_TOOL, watch=MarkupWatch, applies=lambda asked: bool(asked.hidden), cure=_remove_hidden)
