"""Applies reply rules to Responses replies and events.

A stream gives each text up to five times: in deltas, and then whole when it, its part, its item and the response are
done. The rules see it once, and every later copy is replaced by what they made of it.
"""

from collections.abc import Callable
from io import StringIO
from typing import Any, NamedTuple, TypeAlias

from sdkguard.wires.editing import Changes, Editor, Kind, Passage, ToolCall
from sdkguard.wires.responses.events import ENDINGS, ITEM_ADDED, ITEM_DONE, OPENINGS, beside
from sdkguard.wires.view import Json, mapping, objects, without

_Place: TypeAlias = tuple[int, str, int]  # an item's index, one of its fields, and a position in that field
_INCOMPLETE = {"length": "max_output_tokens", "content_filter": "content_filter"}


class _Source(NamedTuple):
    """A kind of text: the events `{event}.delta` and `{event}.done` bring it, and an item keeps it in `field`."""

    event: str
    kind: Kind
    field: str


PARTS = {
    "output_text": _Source("response.output_text", "text", "content"),
    "reasoning_text": _Source("response.reasoning_text", "reasoning", "content"),
    "summary_text": _Source("response.reasoning_summary_text", "reasoning", "summary"),
}
_CALLS = {
    "function_call": _Source("response.function_call_arguments", "arguments", "arguments"),
    "custom_tool_call": _Source("response.custom_tool_call_input", "input", "input"),
}
BY_EVENT = {source.event: source for source in (*PARTS.values(), *_CALLS.values())}
PART_EVENTS = {"response.content_part": "content", "response.reasoning_summary_part": "summary"}


class _Text:
    """One text of the reply: what the host has sent of it, and what the caller has been given."""

    def __init__(self, passage: Passage) -> None:
        self._passage: Passage | None = passage
        self.given, self.shown = StringIO(), StringIO()
        self.delta: Json | None = None  # its latest delta event, as the pattern for one more

    def feed(self, text: str, *, last: bool = False) -> str:
        if self._passage is None:
            return ""
        shown = self._passage(text, last)
        self._passage = None if last else self._passage
        self.given.write(text)
        self.shown.write(shown)
        return shown


class ResponsesEditor(Editor):
    def __init__(self, new_changes: Callable[[], Changes], body: Json) -> None:
        super().__init__(new_changes, body)
        self._changes = self.new_changes()
        self._texts: dict[_Place, _Text] = {}
        self._calls: dict[int, ToolCall | None] = {}  # what the rules made of whole calls, by index
        self._held: dict[int, tuple[Json, StringIO]] = {}  # unfinished calls: the opening event and the arguments
        self._early: list[Json] = []  # events that must go out before the one being edited
        # To end the stream itself, the editor needs the response so far and the closing events that are still due.
        self._response: Json = {}
        self._items: dict[int, Json] = {}
        self._due: dict[tuple[str, _Place], Json] = {}

    @property
    def wants_text(self) -> bool:
        return bool(self._changes.wants - {"names"} or self._changes.ending)

    def whole(self, reply: Json) -> Json:
        edited = self._edited_response(reply)
        return reply if edited == reply else edited

    def feed(self, event: Json) -> list[Json]:
        kind = event.get("type")
        if self.stopped or not isinstance(kind, str):
            return [] if self.stopped else [event]
        edited = self._edited(kind, event)
        events = [*self._taken(event), *([event] if edited == event else [edited] if edited else [])]
        if self._changes.ending and kind not in ENDINGS:
            events += self._ended(event)
        return events

    def flush(self) -> list[Json]:
        for place in self._texts:
            self._close(place, "")
        for index, (added, arguments) in list(self._held.items()):
            self._call(index, {**added["item"], _CALLS[added["item"]["type"]].field: arguments.getvalue()}, done=False)
        return self._taken({})

    def _taken(self, event: Json) -> list[Json]:
        early, self._early = self._early, []
        return [beside(event, each) for each in early]

    def _edited(self, kind: str, event: Json) -> Json | None:
        """The event as it goes out; None if it does not."""
        if isinstance(response := event.get("response"), dict) and (kind in OPENINGS or kind in ENDINGS):
            if kind in OPENINGS:
                self._response = response
                return {**event, "response": self._with_names(response)}
            self._early += [] if response.get("output") else self.flush()
            edited = self._edited_response(response)
            is_ours = self._changes.ending and kind != "response.failed"
            return {**event, "type": f"response.{edited['status']}" if is_ours else kind, "response": edited}
        if not isinstance(index := event.get("output_index"), int):
            return event
        if kind in (ITEM_ADDED, ITEM_DONE):
            return self._item_event(index, event) if isinstance(event.get("item"), dict) else event
        stem, _, stage = kind.rpartition(".")
        if stem in PART_EVENTS and isinstance(event.get("part"), dict):
            return self._part_event(_place(event, PART_EVENTS[stem]), stem, stage, event)
        if stem in BY_EVENT and stage in ("delta", "done"):
            return self._text_event(BY_EVENT[stem], stage, event)
        return event

    def _item_event(self, index: int, event: Json) -> Json | None:
        item, place = event["item"], (index, "", 0)
        self._items[index] = item
        if event["type"] == ITEM_DONE:
            self._due = {key: each for key, each in self._due.items() if key[1][0] != index}
            edited = self._item(index, item, final=True)
            return edited and {**event, "item": edited}
        if _source(_CALLS, item) and "calls" in self._changes.wants:
            self._held[index] = event, StringIO()
            return None
        self._due[ITEM_DONE, place] = {**event, "type": ITEM_DONE}
        return {**event, "item": self._item(index, item, final=False)}

    def _part_event(self, place: _Place, stem: str, stage: str, event: Json) -> Json:
        index, field, at = place
        part, item = event["part"], self._items.get(index, {})
        parts = objects(item.get(field))
        self._items[index] = {**item, field: [*parts[:at], part, *parts[at + 1 :]]}
        self._due.pop((event["type"], place), None)
        if stage == "added":
            self._due[f"{stem}.done", place] = {**event, "type": f"{stem}.done"}
            if source := _source(PARTS, part):
                done = {**without(event, "part"), "type": f"{source.event}.done", "text": "", "logprobs": []}
                self._due[done["type"], place] = done
        return {**event, "part": self._part(place, part, final=stage == "done") or part}

    def _text_event(self, source: _Source, stage: str, event: Json) -> Json | None:
        place = _place(event, source.field)
        is_call = source in _CALLS.values()
        key = "delta" if stage == "delta" else source.field if is_call else "text"
        if not isinstance(text := event.get(key), str):
            return event
        if is_call and place[0] in self._held:
            self._held[place[0]][1].write(text if stage == "delta" else "")
            return None
        self._due.pop((event["type"], place), None)
        edited = {**event, key: self._text(place, source.kind, text, final=stage == "done") or ""}
        if stage == "delta" and place in self._texts:
            self._texts[place].delta = event
        return {**edited, "name": self._changes.name(event["name"])} if isinstance(event.get("name"), str) else edited

    def _edited_response(self, response: Json) -> Json:
        indexes = {name: index for index, item in self._items.items() for name in _names(item)}
        output: list[Json] = []
        for position, item in enumerate(given := objects(response.get("output"))):
            index = next((indexes[name] for name in _names(item) if name in indexes), position)
            output += filter(None, [self._item(index, item, final=True)])
        edited = self._with_names(response)
        if output != given:
            edited = {**without(edited, "output_text"), "output": output}
        if (ending := self._changes.ending) and response.get("status") != "failed":
            details = {"reason": _INCOMPLETE[ending]} if ending in _INCOMPLETE else None
            edited = {**edited, "status": "incomplete" if details else "completed", "incomplete_details": details}
        return edited

    def _item(self, index: int, item: Json, *, final: bool) -> Json | None:
        """None if the reply was ended before the item."""
        if source := _source(_CALLS, item):
            place = index, source.field, 0
            if final and place not in self._texts:
                return self._call(index, item, done=True)
            edited = {**item, "name": self._changes.name(item["name"])} if isinstance(item.get("name"), str) else item
            if isinstance(text := item.get(source.field, ""), str):
                shown = self._text(place, source.kind, text, final=final) or ""
                edited = edited if shown == text else {**edited, source.field: shown}
            return edited
        if self._changes.ending and index not in self._items:
            return None
        for field in ("summary", "content"):
            if given := objects(item.get(field)):
                parts = (self._part((index, field, at), part, final=final) for at, part in enumerate(given))
                item = {**item, field: list(filter(None, parts))}
        return item

    def _part(self, place: _Place, part: Json, *, final: bool) -> Json | None:
        source = _source(PARTS, part)
        if source is None or not isinstance(part.get("text"), str):
            return part
        text = self._text(place, source.kind, part["text"], final=final)
        return None if text is None else {**part, "text": text}

    def _text(self, place: _Place, kind: Kind, text: str, *, final: bool) -> str | None:
        """What goes out for a new piece of a text or, if `final`, for all of it. None if it lies past the ending."""
        if not self.wants_text:
            return text
        known = self._texts.get(place)
        if self._changes.ending:
            return None if known is None else known.shown.getvalue() if final else ""
        if known is None or (final and not text.startswith(known.given.getvalue())):  # the host's copies disagree
            known = self._texts[place] = _Text(self._changes.passage(kind))
        if not final:
            return known.feed(text)
        self._close(place, text[known.given.tell() :])
        return known.shown.getvalue()

    def _close(self, place: _Place, rest: str) -> None:
        known = self._texts[place]
        if (shown := known.feed(rest, last=True)) and known.delta:
            logprobs: Json = {"logprobs": []} if "logprobs" in known.delta else {}
            self._early.append({**known.delta, "delta": shown, **logprobs})

    def _call(self, index: int, item: Json, *, done: bool) -> Json | None:
        """Gives the rules a whole call. If its events were held, they are written anew from the outcome."""
        source = _CALLS[item["type"]]
        name, arguments = item.get("name"), item.get(source.field) or ""
        held = self._held.pop(index, None)
        if isinstance(name, str) and isinstance(arguments, str):
            if index not in self._calls:
                self._calls[index] = self._changes.call(ToolCall(name, arguments, item.get("call_id")), source.kind)
            if (call := self._calls[index]) is None:
                return None
            item = {
                **item,
                "name": call.name,
                **({} if call.arguments == arguments else {source.field: call.arguments}),
            }
        if held:
            named = {"name": item.get("name")}
            at, text = {"item_id": item.get("id"), "output_index": index}, item.get(source.field)
            self._early.append({**held[0], "item": {**held[0]["item"], **named, source.field: ""}})
            self._early.append({"type": f"{source.event}.delta", **at, "delta": text})
            self._early += [{"type": f"{source.event}.done", **at, **named, source.field: text}] * done
        return item

    def _ended(self, latest: Json) -> list[Json]:
        """The events that close the stream where a rule has ended it."""
        self.stopped = True
        events: list[Json] = []
        for index in self._held:
            self._calls[index] = None
        self._held = {}
        for (kind, (index, _, _)), event in reversed(list(self._due.items())):
            if kind == ITEM_DONE:
                item = self._items[index]
                status = "completed" if self._changes.ending == "stop" else "incomplete"
                event = {**event, "item": {**item, "status": status} if "status" in item else item}
            events += filter(None, [self._edited(kind, event)])
        output = [self._items[index] for index in sorted(self._items)]
        events += filter(None, [self._edited(ENDINGS[0], {"response": {**self._response, "output": output}})])
        self._early += events
        return self._taken(latest)

    def _with_names(self, response: Json) -> Json:
        """Every response echoes the request's tools."""
        if "names" not in self._changes.wants:
            return response
        return response | {key: self._renamed(response[key]) for key in ("tools", "tool_choice") if key in response}

    def _renamed(self, node: Any) -> Any:
        if isinstance(node, list):
            return list(map(self._renamed, node))
        if isinstance(mapping(node).get("name"), str):
            node = {**node, "name": self._changes.name(node["name"])}
        return {**node, "tools": self._renamed(node["tools"])} if "tools" in mapping(node) else node


def _source(sources: dict[str, _Source], holder: Json) -> _Source | None:
    return sources.get(kind) if isinstance(kind := holder.get("type"), str) else None


def _place(event: Json, field: str) -> _Place:
    at = event.get(f"{field}_index")
    return event["output_index"], field, at if isinstance(at, int) else 0


def _names(item: Json) -> list[str]:
    return [name for name in (item.get("call_id"), item.get("id")) if isinstance(name, str)]
