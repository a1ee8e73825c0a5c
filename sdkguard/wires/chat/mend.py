"""Mends chat chunks for openai's accumulator, which joins every repeated string and files calls by index."""

import re
from dataclasses import dataclass, field
from io import StringIO
from typing import Any

from sdkguard.wires.rewriting import new_id
from sdkguard.wires.steps import Mender
from sdkguard.wires.view import Json, mapping, objects, without

CHUNK = "chat.completion.chunk"
_NESTING = re.compile(r'\\.|["{}]', re.DOTALL)


class _Arguments:
    """Tells whether a call's arguments are a complete object. However often it is asked, it reads them only once."""

    def __init__(self) -> None:
        self._unread = StringIO()
        self._last = ""  # the latest character
        self._depth = 0
        self._in_string = False

    def add(self, text: str) -> None:
        self._unread.write(text)
        self._last = text[-1]

    def is_complete(self) -> bool:
        if self._last != "}":  # so the text is never read up to the middle of an escape
            return False
        text, self._unread = self._unread.getvalue(), StringIO()
        for token in _NESTING.findall(text):
            if token == '"':
                self._in_string = not self._in_string
            elif not self._in_string:
                self._depth += (token == "{") - (token == "}")
        return self._depth == 0 and not self._in_string


@dataclass(slots=True)
class _OpenCall:
    index: int
    id: str
    given_id: Any
    name: str = ""
    arguments: _Arguments | None = None  # None until some have come


@dataclass(slots=True)
class _Choice:
    has_role: bool = False
    calls: list[_OpenCall] = field(default_factory=list)
    by_index: dict[int, _OpenCall] = field(default_factory=dict)  # by the index that the host gave
    by_id: dict[str, _OpenCall] = field(default_factory=dict)
    details: list[Json] = field(default_factory=list)


class ChatMender(Mender):
    def __init__(self, *, accumulated: bool = False) -> None:
        super().__init__(accumulated=accumulated)
        self._choices: dict[int, _Choice] = {}

    @property
    def wants_text(self) -> bool:
        return not (0 in self._choices and self._choices[0].has_role)

    def mend(self, event: Json) -> Json:
        given = event.get("choices")
        if event.get("error") or not (given or event.get("usage") or event.get("object") == CHUNK):
            return event
        if given is not None and (not isinstance(given, list) or len(objects(given)) < len(given)):
            return event
        if any("delta" not in choice and "message" in choice for choice in given or ()):
            return event  # a whole reply, not a chunk
        mended = {**event, "choices": [self._choice(choice, at) for at, choice in enumerate(given or ())]}
        if given is None:
            self.found("a chunk had no choices")
        if event.get("object") != CHUNK and event.get("object") in (None, "", "chat.completion"):
            self.found("a chunk had no object type")
            mended["object"] = CHUNK
        return event if mended == event else mended

    def _choice(self, choice: Json, position: int) -> Json:
        choice = dict(choice)
        if not isinstance(choice.get("index"), int):
            self.found("a choice had no index")
            choice["index"] = position
        if not isinstance(choice.get("delta"), dict):
            self.found("a choice had no delta")
        state = self._choices.setdefault(choice["index"], _Choice())
        delta = choice["delta"] = dict(mapping(choice.get("delta")))
        if state.has_role and delta.get("role"):
            self.found("the role was repeated")
            del delta["role"]
        elif not state.has_role and not delta.get("role") and any(delta.values()):
            self.found("the role was missing")
            delta["role"] = "assistant"
        state.has_role = state.has_role or bool(delta.get("role"))
        if pieces := objects(delta.get("tool_calls")):
            delta["tool_calls"] = [self._call(piece, state) for piece in pieces]
        if self.accumulated and (details := objects(delta.get("reasoning_details"))):
            delta["reasoning_details"] = [self._detail(detail, state) for detail in details]
        return choice

    def _call(self, piece: Json, state: _Choice) -> Json:
        kind = "custom" if isinstance(piece.get("custom"), dict) else "function"
        inner = mapping(piece.get(kind))
        name = inner.get("name") if isinstance(inner.get("name"), str) else None
        given_id = piece.get("id") if isinstance(piece.get("id"), str) else None
        given_index = piece.get("index") if isinstance(piece.get("index"), int) else None
        arguments = inner.get("arguments") or inner.get("input")
        arguments = arguments if isinstance(arguments, str) else ""
        call = _continued(state, given_index, given_id, name, arguments)
        if call is None:
            call, mended = self._open(piece, kind, given_id, state)
        else:
            mended = self._follow(piece, kind, name, call)
        if given_index is not None:
            state.by_index[given_index] = call
        if name and mapping(mended.get(kind)).get("name"):
            call.name += name
        if arguments:
            call.arguments = call.arguments or _Arguments()
            call.arguments.add(arguments)
        if not isinstance(piece.get(kind), dict):
            self.found("a call's delta had no function")
            mended[kind] = {}
        if given_index != call.index:
            self.found("a call's index was missing or wrong")
            mended["index"] = call.index
        return mended

    def _open(self, piece: Json, kind: str, given_id: str | None, state: _Choice) -> tuple[_OpenCall, Json]:
        mended = dict(piece)
        if not given_id or given_id in state.by_id:
            self.found("a call had no id of its own")
            mended["id"] = new_id("call")
        if not piece.get("type"):
            self.found("a call had no type")
            mended["type"] = kind
        call = _OpenCall(len(state.calls), mended["id"], given_id)
        state.calls.append(call)
        state.by_id[given_id or call.id] = call
        return call, mended

    def _follow(self, piece: Json, kind: str, name: str | None, call: _OpenCall) -> Json:
        mended = dict(piece)
        if piece.get("id"):
            self.found("a call's id was repeated")
            del mended["id"]
        if name and name == call.name:
            self.found("a call's name was repeated")
            mended[kind] = without(piece[kind], "name")
        return mended

    def _detail(self, detail: Json, state: _Choice) -> Json:
        """Only under the SDK's helper: applications that collect the entries themselves need each one whole."""
        last = state.details[-1] if state.details else None
        if last and "data" not in detail and all(last.get(key) == detail.get(key) for key in ("type", "index")):
            mended = without(detail, *(key for key in ("format", "id") if last.get(key)))
        else:
            state.details.append(detail)
            mended = detail
        mended = {**mended, "index": len(state.details) - 1}
        if mended != detail:
            self.found("reasoning details would have been fused")
        return mended


def _continued(state: _Choice, index: int | None, id: str | None, name: str | None, arguments: str) -> _OpenCall | None:
    """The call that a delta goes on with; None if it opens one."""
    if not state.calls:
        return None
    indexed = state.by_index.get(index) if index is not None else None
    known, last = state.by_id.get(id or ""), state.calls[-1]
    if not name:
        if indexed is None and id and known is None and index is not None and not arguments:
            return None  # its name is still to come
        return (indexed if indexed and indexed.given_id == id else known) or indexed or last
    if indexed is None and not last.name and not last.arguments:
        return last  # only its id or its signature has come so far
    if index is not None and indexed is None:
        return None
    call = indexed or known
    if call is None:
        return last if not id and not last.arguments and last.name == name and arguments else None
    if id and call.given_id and id != call.given_id:
        return None
    if call.arguments is None:
        return call
    # A repeated name means a second call only if a new object begins after a complete one.
    return None if name != call.name or (arguments.startswith("{") and call.arguments.is_complete()) else call
