"""Where a chat reply or chunk holds what the model wrote, and how calls and reasoning are added to it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sdkguard.wires.chat.edit import REASONING
from sdkguard.wires.editing import ToolCall
from sdkguard.wires.rewriting import DONE, Numbering, Rewriter, Slot, new_id
from sdkguard.wires.view import Json, index_of, mapping, objects, without


class ChatRewriter(Rewriter):
    def __init__(self, body: Json, *, is_stream: bool) -> None:
        super().__init__(body, is_stream=is_stream)
        self._numberings: dict[int, Numbering] = defaultdict(Numbering)  # of each choice's calls
        self._added: list[tuple[int, Json]] = []  # calls for the event being changed, each with its choice
        self._filled: set[tuple[int, int | None]] = set()  # the places at which calls were added
        self._latest: Json = {}

    def slots(self, event: Json) -> Iterator[Slot]:
        self._latest = event
        for at, choice, message in _choices(event):
            is_whole = "delta" not in choice
            if key := next((key for key in REASONING if message.get(key) and isinstance(message[key], str)), None):
                yield Slot("reasoning", message, key, choice=at)
            if _is_parts(content := message.get("content")):
                yield from (Slot("text", part, "text", choice=at) for part in objects(content) if part.get("text"))
            elif content or content == {}:
                yield Slot("text", message, "content", choice=at)
            for index, function in self._calls(at, message, is_whole):
                if function is None:
                    yield Slot("other call", {}, "", index, choice=at)
                    continue
                if function.get("name"):
                    yield Slot("name", function, "name", index, choice=at)
                yield Slot("arguments", function, "arguments", index, choice=at)
            if is_whole or choice.get("finish_reason"):
                yield Slot("finish", choice, "finish_reason", is_copy=True, choice=at)

    def _calls(self, at: int, message: Json, is_whole: bool) -> Iterator[tuple[int, Json | None]]:
        for position, call in enumerate(objects(message.get("tool_calls"))):
            self._numberings[at].saw(index := position if is_whole else index_of(call, position))
            is_function = isinstance(call.get("function"), dict) and not call.get("custom")
            yield index, call["function"] if is_function else None
        if old := mapping(message.get("function_call")):
            yield -1, old

    def read(self, slot: Slot) -> object:
        value = super().read(slot)
        is_old_style = slot.field == "finish" and self.body.get("functions")
        return DONE if is_old_style and value in ("stop", "function_call") else value

    def write(self, slot: Slot, text: str) -> None:
        holder = slot.holder
        twins = [key for key in REASONING if holder.get(key) == holder[slot.key]] if slot.field == "reasoning" else []
        holder.update(dict.fromkeys([slot.key, *twins], (text or None) if slot.field == "finish" else text))

    def add_reasoning(self, event: Json, slot: Slot, text: str) -> None:
        for at, _, message in _choices(event):
            if at == slot.choice and text:
                _add_reasoning(message, text)

    def add_calls(self, event: Json, slot: Slot, calls: Sequence[ToolCall]) -> None:
        before = None if slot.field == "finish" else slot.item
        if (slot.choice, before) in self._filled:  # names and finish reasons can come more than once
            return
        self._filled.add((slot.choice, before))
        for call in calls:
            index = self._numberings[slot.choice].add(before)
            function = {"name": call.name, "arguments": call.arguments}
            made = {"index": index, "id": new_id("call"), "type": "function", "function": function}
            self._added.append((slot.choice, made))

    def written(self, event: Json) -> list[Json]:
        added, self._added = self._added, []
        early: list[Json] = []
        for at, choice, message in _choices(event):
            self._place_calls(choice, message, self._numberings[at], [call for own, call in added if own == at])
            if "delta" not in choice:
                if message.get("tool_calls") and message.get("content") == "":
                    message["content"] = None
            elif choice.get("finish_reason") and any(message.values()):
                # Some applications read nothing else from the chunk that has the finish reason.
                early.append(self._chunk(event, at, message, None))
                choice["delta"] = {}
        says = (choice.get("finish_reason") or any(message.values()) for _, choice, message in _choices(event))
        return (
            [*early, event]
            if event.get("usage") or any(says) or not (self.is_stream and event.get("choices"))
            else early
        )

    def _place_calls(self, choice: Json, message: Json, numbering: Numbering, added: list[Json]) -> None:
        is_whole = "delta" not in choice
        given = enumerate(objects(message.get("tool_calls")))
        placed = [(numbering.of(at if is_whole else index_of(call, at)), call) for at, call in given]
        placed += [(call["index"], without(call, "index")) for call in added]
        if placed and numbering.has_changed:
            placed.sort(key=lambda pair: pair[0])
            message["tool_calls"] = [
                call if is_whole and "index" not in call else {**call, "index": index} for index, call in placed
            ]

    def ending(self, choice: int) -> Json:
        return self._chunk(self._latest, choice, {}, "stop")

    def _chunk(self, like: Json, choice: int, delta: Json, finish: str | None) -> Json:
        head: Json = {key: like[key] for key in ("id", "object", "created", "model") if key in like}
        return {**head, "choices": [{"index": choice, "delta": delta, "finish_reason": finish}]}

    def joined(self, event: Json) -> Json:
        given = objects(event.get("choices"))
        choices = [_joined(choice) for choice in given]
        return event if choices == given else {**event, "choices": choices}


def _choices(event: Json) -> Iterator[tuple[int, Json, Json]]:
    """Each choice with its index, and its message or delta."""
    for position, choice in enumerate(objects(event.get("choices"))):
        if isinstance(message := choice.get("delta" if "delta" in choice else "message"), dict):
            yield index_of(choice, position) if "delta" in choice else position, choice, message


def _is_parts(content: object) -> bool:
    """Tells content parts from a JSON array that stands where its text should."""
    return isinstance(content, list) and any(
        isinstance(kind := part.get("type"), str) and (kind in part or kind == "reference") for part in objects(content)
    )


def _add_reasoning(message: Json, text: str) -> None:
    before = message.get("reasoning_content")
    message["reasoning_content"] = (before if isinstance(before, str) else "") + text


def _joined(choice: Json) -> Json:
    key = "delta" if "delta" in choice else "message"
    message = dict(mapping(choice.get(key)))
    if not _is_parts(parts := message.get("content")):
        return choice
    if any(part.get("type") not in ("text", "thinking") for part in objects(parts)):
        return choice  # an image or a reference has no place in a string
    if reasoning := "".join(_text_of(part.get("thinking")) for part in objects(parts)):
        _add_reasoning(message, reasoning)
    return {**choice, key: {**message, "content": _text_of(parts)}}


def _text_of(parts: object) -> str:
    if isinstance(parts, str):
        return parts
    return "".join(part["text"] for part in objects(parts) if isinstance(part.get("text"), str))
