"""What each wire must be able to read and write in a request.

No method changes its arguments. The defaults suit wires on which a call or a result is an item of its own.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from sdkguard.wires.blanks import Blanks
from sdkguard.wires.content import Content
from sdkguard.wires.declarations import declarations, has_required, undeferred
from sdkguard.wires.in_force import added_by, tools_in_force
from sdkguard.wires.kinds import UNKNOWN, Kind
from sdkguard.wires.outputs import as_content, distinct
from sdkguard.wires.replies import Replies
from sdkguard.wires.signing import Signing
from sdkguard.wires.text_map import Change, Fields, TextMap
from sdkguard.wires.tooling import Tooling
from sdkguard.wires.view import Call, Entry, Json, Result, Unreadable, mapping, objects, without

MOST_ITEMS = 200_000
# How a server says that it has lost the history that each of these parameters refers to.
_LOST_HISTORY = {
    "previous_response_id": r"previous[_ ]response",
    "previous_interaction_id": r"previous[_ ]interaction|entity was not found",
    "cachedContent": r"CachedContent not found|cache(d)? ?content.{0,80} expired",
}


class Wire(ABC):
    """One API's JSON, to read and to write. The attributes are the facts in which the four APIs differ."""

    name: ClassVar[str]
    key: ClassVar[str]  # where a body holds the history
    joined: ClassVar[bool] = True  # one reply may be several neighbouring items
    adjacent: ClassVar[bool] = True  # results must follow their calls directly
    named: ClassVar[bool] = False  # a result repeats its call's name
    needs_ids: ClassVar[bool] = True  # a call and its result must both have the id
    takes_any_name: ClassVar[bool] = False  # an earlier call is only refused if it has no name at all
    takes_data: ClassVar[bool] = False  # arguments and results are JSON values, not text
    text_keys: ClassVar[tuple[str, ...]] = ()  # the parameters besides the history that hold text for the model
    text_fields: ClassVar[Fields] = {}  # the fields that `TextMap` must read in another way than their names suggest
    server_keys: ClassVar[tuple[str, ...]] = ()  # the parameters that name history which the server holds
    previous_key: ClassVar[str] = ""  # the one of them that names the reply to continue from
    names_server_calls: ClassVar[bool] = False  # a result must name its call, even if the server holds that
    chains_replies: ClassVar[bool] = False  # hidden rounds can be continued on the server, by their ids
    cap_keys: ClassVar[tuple[str, ...]] = ()  # the parameters that limit the output tokens
    has_synonyms: ClassVar[bool] = False  # its hosts know some parameters under different names
    format_path: ClassVar[tuple[str, ...]] = ()  # the keys down to the object that holds the response schema
    has_json_schema: ClassVar[bool] = False  # schemas are in Gemini's subset, and a second field takes JSON Schema
    truncation: ClassVar[Mapping[str, str]] = {}  # the parameters that let the server cut the history which it holds
    kinds: ClassVar[Mapping[str, Kind]] = {}
    kind_key: ClassVar[str] = "type"  # the field that names an item's kind
    content: ClassVar[Content]
    blanks: ClassVar[Blanks]
    signing: ClassVar[Signing] = Signing()
    replies: ClassVar[Replies]
    tooling: ClassVar[Tooling]

    def entries(self, body: Json) -> list[Entry]:
        history = body.get(self.key)
        if isinstance(history, str):
            history = [self.user(history)]
        elif isinstance(history, dict):
            history = [history]
        elif history is None:
            history = ()
        elif not isinstance(history, list | tuple):
            raise Unreadable(f"{self.key} is not a list")
        if len(history) > MOST_ITEMS:
            raise Unreadable(f"{self.key} has more than {MOST_ITEMS:,} items")
        entries, read = [], self.read
        for index, item in enumerate(history):
            if not isinstance(item, dict):
                raise Unreadable(f"{self.key}[{index}] is not an object")
            entry = read(item)
            entry.origin = index
            entries.append(entry)
        return entries

    @abstractmethod
    def read(self, item: Json) -> Entry: ...

    def pieces(self, item: Json) -> Sequence[Json]:
        """The things in an item that have a kind: the item itself, or on Gemini its parts."""
        return (item,)

    def kind(self, piece: Json) -> Kind:
        return self.kinds.get(str(piece.get(self.kind_key)), UNKNOWN)

    def is_by_server(self, piece: Json) -> bool:
        return self.kind(piece).is_by_server(piece)

    def needs_result(self, call: Call) -> bool:
        """Whether the call is invalid without a result, and can be given a filler."""
        return not call.optional

    def needs_call(self, result: Result) -> bool:
        """Whether it is the result of such a call."""
        return self.may_be_misnamed(result)

    def awaited(self, step: Sequence[Entry]) -> list[Call]:
        """The calls of a reply that are left for the application to answer."""
        answered = {result.id for entry in step for result in entry.results if result.id}
        calls = (call for entry in step for call in entry.calls)
        return [c for c in calls if not (c.is_built_in and (c.id in answered or self.is_by_server(c.piece)))]

    def outputs(self, entry: Entry) -> Sequence[Result]:
        """What tools have put out in this entry, and may be shortened. `with_value` writes each back."""
        return [result for result in entry.results if not result.read_only and self.kind(result.piece).shortens]

    def tool_of(self, output: Result) -> str | None:
        """The name of the tool that has put this out, if the output itself tells."""
        return output.name

    def is_in_window(self, item: Json) -> bool:
        """Whether the model reads the item."""
        return True

    def parameters_in_window(self, body: Json) -> Json:
        """The parameters besides the history, without what takes no room in the model's window."""
        parameters = without(body, self.key)
        return (
            parameters | {"tools": undeferred(tools)}
            if isinstance(tools := body.get("tools"), list | tuple)
            else parameters
        )

    @cached_property
    def declaring_types(self) -> tuple[str, ...]:
        return tuple(name for name, kind in self.kinds.items() if kind.declares)

    def in_force(self, body: Json, declaring: Sequence[Json]) -> Json:
        """The parameters besides the history, as these items of it have left them."""
        parameters = without(body, self.key)
        if declaring:
            parameters["tools"] = tools_in_force(body.get("tools"), [(item, self.kind(item)) for item in declaring])
        return parameters

    def is_well_formed(self, history: list[Any]) -> bool:
        """Whether one quick pass proves the history sound. A `LookupError` also means that it does not."""
        return False

    def text(self, item: Json) -> str:
        """What the speaker said: no reasoning, calls or results."""
        content = item.get("content")
        if isinstance(content, str):
            return content
        if not content or item.get("type") == "reasoning":
            return ""
        return "".join(text for part in objects(content) if isinstance(text := part.get("text"), str))

    def attachments(self, item: Json) -> list[Any]:
        """Whatever else a user's item holds: images, files, audio."""
        content = item.get("content")
        if isinstance(content, str):
            return []
        return [part for part in objects(content) if "text" not in part] if isinstance(content, list) else [item]

    def map_item_text(self, item: Json, change: Change) -> Json:
        """The history item with `change` applied to all its text; the item itself if nothing changes."""
        return mapping(self._text_map(change).structure(item))

    def map_parameter_text(self, body: Json, change: Change) -> Json:
        """The parameters to set so that `change` is applied to all text outside the history."""
        walk = self._text_map(change).structure
        return {key: new for key in self.text_keys if (new := walk(body.get(key))) is not body.get(key)}

    def map_call_text(self, call: Call, change: Change) -> Call:
        """A call that is not in the history yet, with `change` applied to its arguments."""
        return replace(call, args=self._text_map(change).arguments(call.args))

    def _text_map(self, change: Change) -> TextMap:
        return TextMap(change, self.text_fields, takes_data=self.takes_data)

    def on_server(self, body: Json) -> Any:
        """The reference to history that the server holds, if there is one."""
        for key in self.server_keys:
            if found := body.get(key):
                return found
        return None

    def conversation_id(self, body: Json) -> Any:
        """The conversation on the server that the request adds to, if there is one."""
        return None

    def asks_for_compaction(self, body: Json) -> bool:
        return False

    def server_fields(self, call: Call) -> Json:
        """What a filler for this call needs of it once only the server holds it, and no refusal would tell."""
        return {}

    def lost_history(self, body: Json, error_text: str) -> str | None:
        """What to tell the caller, if the error says that the server cannot continue the conversation."""
        for key, wording in _LOST_HISTORY.items():
            if body.get(key) and re.search(wording, error_text, re.IGNORECASE):
                if body.get("previous_response_id") and body.get("conversation"):
                    return "previous_response_id and conversation cannot be combined. Pass only the one that you mean."
                return (
                    f"the server cannot continue from {key}, and leaving it out would silently forget the conversation."
                    f" Send the whole history as {self.key} instead."
                )
        return None

    def may_hold_call(self, entry: Entry) -> bool:
        """Whether the entry stands for an item on the server that could be a call."""
        return False

    def may_hold_result(self, entry: Entry) -> bool:
        return False

    def may_be_issued(self, entry: Entry) -> bool:
        """Whether an item without the model's role can still be part of a reply, as a hosted tool's output is."""
        return False

    def may_be_misnamed(self, result: Result) -> bool:
        """Whether the result is of a kind that can be given another id."""
        return not result.read_only

    def can_stand_in(self, result: Result) -> bool:
        """Whether a call can be made up for this result."""
        return True

    def may_answer(self, result: Result, call: Call) -> bool:
        """Whether the result is of the kind that the call needs."""
        return True

    def is_placeholder(self, entry: Entry) -> bool:
        """Whether the item is only there to carry a placeholder signature."""
        return False

    def takes_several(self, call: Call) -> bool:
        """Whether the API lets this call have more than one result."""
        return False

    def declared(self, body: Json) -> set[Any]:
        """The names of the request's functions, also of those that its history declares."""
        items = objects(body.get(self.key)) if self.declaring_types else ()
        added = (added_by(item, self.kind(item)) for item in items if item.get("type") in self.declaring_types)
        return self.tooling.names(body).union(*(self.tooling.names({"tools": tools}) for tools in added))

    def needing_arguments(self, body: Json) -> set[Any]:
        """The functions that have required parameters, on wires where a stand-in is named after its result."""
        return {str(each.get("name")) for each in declarations(body) if has_required(each)} if self.named else set()

    def user(self, text: str) -> Json:
        return {"role": "user", "content": text}

    def instructions_as_user(self, instructions: Any) -> Json:
        """A user message that says what the parameter for system instructions held."""
        if isinstance(instructions, list | tuple):
            instructions = "\n\n".join(map(self.text, objects(instructions)))
        return self.user(str(instructions))

    @abstractmethod
    def call_items(self, pairs: Sequence[tuple[Call, Result]]) -> list[Json]:
        """A model step that makes these calls, each of the kind that its result answers."""

    @abstractmethod
    def answer(self, call: Call, text: str, *, failed: bool = False) -> Json:
        """The piece that gives `call` a result."""

    def step_items(self, no_text: str | None, calls: list[Json]) -> list[Json]:
        """A model step that has only the calls with these pieces."""
        return calls

    def result_items(self, pieces: Sequence[Json]) -> list[Json]:
        return list(pieces)

    def with_value(self, result: Result, value: Any) -> Json:
        return {**result.piece, self.content.result_key: value}

    def combined(self, results: Sequence[Result]) -> Json:
        """The first result's piece, with all that the others add."""
        values = distinct([result.value for result in results])
        return self.with_value(results[0], as_content(values, self.content.text_part))

    def is_function(self, call: Call) -> bool:
        """Whether the call's arguments are JSON. Custom tools take free text."""
        return True

    def with_fields(self, call: Call, **fields: Any) -> Json:
        """The call's piece with another `name` or other `arguments`."""
        return {**call.piece, **fields}

    def with_id(self, call: Call, id: str) -> Json:
        return {**call.piece, "id": id}

    def with_ids(self, entry: Entry, ids: Mapping[Call, str]) -> Json:
        """The item with new ids for some of its calls, also where its other fields refer to them."""
        return self.edited(entry, {id(call.piece): self.with_id(call, new) for call, new in ids.items()})[0]

    def with_call(self, stand_in: Call, real: Call) -> Json:
        """The stand-in's piece, with the real call's name, arguments and signature."""
        return self.with_fields(stand_in, name=real.name, arguments=real.args or {})

    def addressed(self, result: Result, call: Call) -> Json:
        """The result's piece, made to name `call`."""
        return {**result.piece, "call_id": call.id}

    def edited(self, entry: Entry, pieces: Mapping[int, Json | None]) -> list[Json]:
        """What is left of the entry once its pieces, by `id()`, are replaced or (with None) removed."""
        piece = pieces.get(id(entry.item), entry.item)
        return [] if piece is None else [piece]

    def without_calls(self, step: Sequence[Entry]) -> list[Json]:
        """What is left of a model step once its calls are gone."""
        return [item for entry in step for item in self.edited(entry, {id(call.piece): None for call in entry.calls})]

    def output_cap(self, body: Json) -> int | None:
        return next((cap for key in self.cap_keys if isinstance(cap := body.get(key), int)), None)

    def capped(self, body: Json, cap: int) -> Json:
        """The parameters to set so that the output cap is `cap`."""
        return {key: cap for key in self.cap_keys if isinstance(body.get(key), int)}

    # Reply state: the signatures and reasoning that a reply carries, and that the provider wants back on later turns.

    @abstractmethod
    def state_of(self, step: Sequence[Entry], body: Json) -> Any:
        """The opaque state that a reply carries, as JSON; None if it has none worth putting back."""

    def reads_old_state(self, body: Json, reply: Json) -> bool:
        """Whether the model reads the state of finished turns, so that a reply without calls needs its own back."""
        return True

    @abstractmethod
    def lacks_state(self, step: Sequence[Entry]) -> bool:
        """Whether `with_state` could add anything."""

    def names_state(self, step: Sequence[Entry]) -> bool:
        """Whether the step has the ids under which the server holds its state."""
        return False

    @abstractmethod
    def with_state(self, step: Sequence[Entry], state: Any, reasoning: bool) -> list[Json]:
        """The step's items with `state` put back wherever no real value stands.

        Plain-text reasoning is only put back with `reasoning`: some hosts demand it, and others refuse it.
        """

    def with_rounds(self, step: Sequence[Entry], earlier: Sequence[Json], last: Sequence[Json]) -> list[Json]:
        """The items that replace the reply `step`: its `earlier` and `last` rounds, and what the caller added to it."""
        return [*earlier, *last]

    def items_in_state(self, state: Any) -> Sequence[Json] | None:
        """The items of the whole reply, if `state` holds them all."""
        return None

    def partial_forms(self, step: Sequence[Entry]) -> list[Sequence[Entry]]:
        """The parts of a reply that applications often keep in its place, and that may hash differently."""
        return []

    def signatures_and_ids(self, step: Sequence[Entry]) -> list[str]:
        """The signatures and item ids that the provider made up for this reply. Call ids are not among them."""
        return [call.signature for entry in step for call in entry.calls if call.signature]
