"""Applies reply rules to chat replies and chunks."""

from collections.abc import Callable
from typing import Any

from sdkguard.wires.chat.assemble import gather, gathered
from sdkguard.wires.chat_fields import name_of
from sdkguard.wires.editing import Changes, Editor, Kind, Passage, Speech, ToolCall
from sdkguard.wires.view import Json, mapping, objects, without

REASONING = ("reasoning_content", "reasoning")  # some hosts send the same text under both
_OLD_STYLE = -1  # stands for the index of a deprecated `function_call`


class ChatEditor(Editor):
    def __init__(self, new_changes: Callable[[], Changes], body: Json) -> None:
        super().__init__(new_changes, body)
        tools = [*objects(body.get("tools")), *({"function": each} for each in objects(body.get("functions")))]
        self._declared = {name for tool in tools if isinstance(name := name_of(tool), str)}
        self._choices = {0: _Choice(self.new_changes(), self._declared)}
        self._head: Json = {}  # the fields that every chunk repeats

    @property
    def wants_text(self) -> bool:
        return self._choices[0].speech.wants_text

    def _choice(self, index: int) -> "_Choice":
        if index not in self._choices:
            self._choices[index] = _Choice(self.new_changes(), self._declared)
        return self._choices[index]

    def whole(self, reply: Json) -> Json:
        given = objects(reply.get("choices"))
        choices = [self._choice(at).whole(choice) for at, choice in enumerate(given)]
        return reply if choices == given else {**reply, "choices": choices}

    def feed(self, event: Json) -> list[Json]:
        given = objects(event.get("choices"))
        if not (given and all(isinstance(c.get("index"), int) and isinstance(c.get("delta"), dict) for c in given)):
            return [self.whole(event)]  # some hosts answer a request for a stream with a whole reply
        self._head = {key: event[key] for key in ("id", "object", "created", "model") if key in event}
        before: list[Json] = []
        choices: list[Json] = []
        for choice in given:
            edited = self._choice(choice["index"]).feed(choice)
            before += edited[:-1]
            choices += edited[-1:]
        if self.has_ended:
            finished = sum(state.finished for state in self._choices.values())
            all_done = finished >= max(len(self._choices), self.body["n"] if type(self.body.get("n")) is int else 1)
            # A stream that has come to its own end is read on, for its usage.
            self.stopped = all_done and any(state.is_cut_short for state in self._choices.values())
        last = [event] if choices == given else [{**event, "choices": choices}] if choices or event.get("usage") else []
        return [*({**self._head, "choices": [choice]} for choice in before), *last]

    def flush(self) -> list[Json]:
        rests = (state.flush(index) for index, state in self._choices.items() if not state.is_over)
        return [{**self._head, "choices": [choice]} for rest in rests for choice in rest]


class _Choice:
    """Edits one choice. A call is held until its name is whole, or until all of it is if a rule wants whole calls."""

    def __init__(self, changes: Changes, declared: set[str]) -> None:
        self.changes, self.speech, self._declared = changes, Speech(changes), declared
        self.finished = False
        self.is_cut_short = False  # a rule ended it while the model was still writing
        self._keys: dict[Kind, list[str]] = {"text": ["content"]}  # where this host puts each kind
        self._held: dict[Any, Json] = {}  # calls that have not gone out, by index
        self._flowing: dict[Any, tuple[str, Passage]] = {}  # calls that have: their type, and their arguments
        self._has_calls = False

    @property
    def is_over(self) -> bool:
        """Only a rule's ending is final: some hosts send more text after their finish reason."""
        return self.finished and self.changes.ending is not None

    def whole(self, choice: Json) -> Json:
        if not isinstance(given := choice.get("message"), dict):
            return choice
        message = self._said(given, closing=True)
        pieces = _calls_in(given)
        message = _with_calls(message, pieces, [call for piece in pieces if (call := self._whole_call(piece))])
        return {**choice, "message": message, **self._finish()}

    def feed(self, choice: Json) -> list[Json]:
        """The choice as it goes out: in no chunk, in one, or in two if its finish releases what was held."""
        if self.is_over:
            return []
        closing = bool(choice.get("finish_reason"))
        delta = self._delta(choice["delta"], closing=closing)
        self.is_cut_short = bool(self.changes.ending) and not (closing or self.finished)
        self.finished = self.finished or closing or self.is_cut_short
        if not self.changes.ending and (not closing or delta == choice["delta"]):
            return [{**choice, "delta": delta}]
        # Some applications read no content from the chunk that has the finish reason.
        last = {**choice, "delta": {}, **self._finish()}
        return [{"index": choice["index"], "delta": delta, "finish_reason": None}, last]

    def flush(self, index: int) -> list[Json]:
        delta = self._delta({}, closing=True)
        choice = {"index": index, "delta": delta, "finish_reason": None, **self._finish()}
        return [choice] if delta or self.changes.ending else []

    def _finish(self) -> Json:
        ending = self.changes.ending
        return {"finish_reason": "tool_calls" if ending == "stop" and self._has_calls else ending} if ending else {}

    def _delta(self, given: Json, *, closing: bool) -> Json:
        pieces = _calls_in(given)
        delta = self._said(given, closing=closing or bool(pieces))
        calls = [call for piece in pieces for call in self._call_delta(piece)]
        if closing:
            calls += self._release()
            rests = ((index, kind, passage("", True)) for index, (kind, passage) in self._flowing.items())
            calls += [{"index": index, kind: {_arguments_key(kind): rest}} for index, kind, rest in rests if rest]
        return _with_calls(delta, pieces, calls)

    def _said(self, given: Json, *, closing: bool) -> Json:
        """The message or delta with its reasoning and text edited."""
        edited = dict(given)
        said: list[tuple[Kind, str]] = []
        if keys := [key for key in REASONING if isinstance(given.get(key), str) and given[key]]:
            self._keys["reasoning"] = [key for key in keys if given[key] == given[keys[0]]]
            edited |= dict.fromkeys(self._keys["reasoning"], "")
            said += self.speech.say("reasoning", given[keys[0]])
        if isinstance(content := given.get("content"), str) and content:
            edited["content"] = ""
            said += self.speech.say("text", content)
        elif isinstance(content, list) and content:
            said += self.speech.close()
            edited["content"] = [self._part(part) for part in content]
        for kind, text in said + (self.speech.close() if closing else []):
            for key in self._keys[kind]:
                if isinstance(so_far := edited.get(key), list):
                    edited[key] = [{"type": "text", "text": text}, *so_far]
                else:
                    edited[key] = (so_far if isinstance(so_far, str) else "") + text
        return edited

    def _part(self, part: Any) -> Any:
        """Some hosts give content as a list. Each text in it is a passage."""
        text = mapping(part).get("text")
        return {**part, "text": self.changes.passage("text")(text, True)} if isinstance(text, str) else part

    def _whole_call(self, piece: Json) -> Json | None:
        kind, inner = _inner(piece)
        key, name = _arguments_key(kind), inner.get("name")
        arguments = inner.get(key) or ""
        if not (isinstance(name, str) and isinstance(arguments, str)):
            return None if self.changes.ending else piece
        if (call := self.changes.call(ToolCall(name, arguments, piece.get("id")), key)) is None:
            return None
        self._has_calls = True
        changed: Json = {} if call.arguments == arguments else {key: call.arguments}
        return {**piece, kind: {**inner, "name": call.name, **changed}}

    def _call_delta(self, piece: Json) -> list[Json]:
        index = repr(piece.get("index")) if not isinstance(piece.get("index"), int) else piece["index"]
        if self.changes.ending:
            return []
        if index in self._flowing:
            return [self._with_arguments(index, piece)]
        holds_whole = "calls" in self.changes.wants
        before = [] if holds_whole or index in self._held else self._release()
        if not holds_whole and index not in self._held and self._has_whole_name(piece):
            return [*before, self._opened(index, piece)]
        gather(self._held.setdefault(index, {}), piece)
        is_due = not holds_whole and self._has_whole_name(gathered(self._held[index]))
        return before + (self._release() if is_due else [])

    def _has_whole_name(self, piece: Json) -> bool:
        """A name can come in fragments. It is whole if arguments follow it, or if only one declared tool fits."""
        kind, inner = _inner(piece)
        if "names" not in self.changes.wants or inner.get(_arguments_key(kind)):
            return True
        name = str(inner.get("name"))
        return [each for each in self._declared if each.startswith(name)] == [name]

    def _release(self) -> list[Json]:
        held, self._held = self._held, {}
        if "calls" in self.changes.wants:
            return [call for piece in held.values() if (call := self._whole_call(gathered(piece)))]
        return [self._opened(index, gathered(piece)) for index, piece in held.items() if not self.changes.ending]

    def _opened(self, index: Any, piece: Json) -> Json:
        kind, inner = _inner(piece)
        self._flowing[index], self._has_calls = (kind, self.changes.passage(_arguments_key(kind))), True
        if isinstance(name := inner.get("name"), str):
            piece = {**piece, kind: {**inner, "name": self.changes.name(name)}}
        return self._with_arguments(index, piece)

    def _with_arguments(self, index: Any, piece: Json) -> Json:
        kind, inner = _inner(piece)
        if not isinstance(text := inner.get(_arguments_key(kind)), str):
            return piece
        return {**piece, kind: {**inner, _arguments_key(kind): self._flowing[index][1](text, False)}}


def _inner(piece: Json) -> tuple[str, Json]:
    kind = "custom" if isinstance(piece.get("custom"), dict) else "function"
    return kind, mapping(piece.get(kind))


def _arguments_key(kind: str) -> Kind:
    return "input" if kind == "custom" else "arguments"


def _calls_in(message: Json) -> list[Json]:
    old = message.get("function_call")
    return objects(message.get("tool_calls")) or ([{"index": _OLD_STYLE, "function": old}] if mapping(old) else [])


def _with_calls(message: Json, given: list[Json], calls: list[Json]) -> Json:
    if calls == given:
        return message
    message = without(message, "tool_calls", "function_call")
    if calls and calls[0].get("index") == _OLD_STYLE:
        whole: Json = {}
        for call in calls:
            gather(whole, call["function"])
        return {**message, "function_call": gathered(whole)}
    return {**message, "tool_calls": calls} if calls else message
