"""Hidden tools in chat streams."""

from collections.abc import Collection
from typing import Any

from sdkguard.wires.chat_fields import choice_of, detail_signatures, name_of, signature_of
from sdkguard.wires.steps import Splicer
from sdkguard.wires.view import Json, mapping, objects, without


class ChatSplicer(Splicer):
    """Calls that open after a hidden one are withheld, and sent whole at the end.

    Only then is it known whether the first of them has a signature of its own, which may come in a later delta.
    """

    def __init__(self, hidden: Collection[str]) -> None:
        super().__init__(hidden)
        self._head: Json = {}  # the fields that every chunk repeats
        self._has_role = False
        self._is_signed = False  # the message's own signature has gone out
        self._details = 0  # how many entries of reasoning_details earlier rounds have sent
        self._begin()

    def _begin(self) -> None:
        self._sent: dict[Any, bool] = {}  # the calls that went out as they came, and whether each had a signature
        self._opening: dict[Any, tuple[str, bool]] = {}  # the call whose name may not be whole yet, and the same
        self._withholding = False
        self._waiting: list[Json] = []  # chunks with a name or a signature that may turn out to be a hidden call's
        self._details_now = 0  # how many this round has sent,
        self._sent_sealed: list[tuple[Any, Any]] = []  # and the data and id of the encrypted ones
        self._usage_chunk = False

    @property
    def wants_text(self) -> bool:
        return self.active or bool(self._waiting)

    def feed(self, event: Json) -> list[Json]:
        if not self._head.get("id"):
            self._head = {key: event[key] for key in ("id", "object", "created", "model") if key in event}
        choice = choice_of(event)
        delta = mapping(choice.get("delta"))
        for piece in objects(delta.get("tool_calls")):
            index = piece.get("index")
            if index not in self._opening:
                self._decide()
            if index in self._sent:
                self._sent[index] = self._sent[index] or bool(signature_of(piece))
            elif not self._withholding:
                name, is_signed = self._opening.get(index, ("", False))
                self._opening[index] = name + str(name_of(piece) or ""), is_signed or bool(signature_of(piece))
                if mapping(piece.get("function")).get("arguments") or not self._may_be_hidden():
                    self._decide()
        self._waiting.append(event)
        if choice.get("finish_reason") or event.get("error"):
            self._decide()
        elif any(map(delta.get, ("content", "reasoning"))):  # text does not wait for the rest of a name
            self._decide(doubtful=True)
        elif self._opening or (detail_signatures(delta) and not (self._sent or self._withholding)):
            return []
        return self._flush()

    def _may_be_hidden(self) -> bool:
        """A name can come in fragments, so it is only known to be whole when something follows it."""
        return any(hidden.startswith(name) for name, _ in self._opening.values() for hidden in self.hidden)

    def _decide(self, *, doubtful: bool = False) -> None:
        for index, (name, is_signed) in self._opening.items():
            if doubtful or name in self.hidden:
                self._withholding = self.active = True
            else:
                self._sent[index] = is_signed
        self._opening = {}

    def _flush(self) -> list[Json]:
        events, self._waiting = self._waiting, []
        return [passed for each in events if (passed := self._pass(each)) is not None]

    def _pass(self, event: Json) -> Json | None:
        choice = choice_of(event)
        delta = dict(mapping(choice.get("delta")))
        details = objects(delta.get("reasoning_details"))
        if self.active and not event.get("error"):
            self._usage_chunk = self._usage_chunk or (not choice and bool(event.get("usage")))
            delta = without(delta, "tool_calls", "reasoning_details", *(["role"] if self._has_role else []))
            if calls := [piece for piece in objects(choice.get("delta", {}).get("tool_calls")) if self._passes(piece)]:
                delta["tool_calls"] = calls
            details = [detail for detail in details if not (self._withholding and "data" in detail)]
            if details:
                delta["reasoning_details"] = [self._renumbered(detail) for detail in details]
            if not any(delta.values()):
                return None
            event = {
                **without(event, "usage"),
                **self._head,
                "choices": [{**choice, "delta": delta, "finish_reason": None}],
            }
        self._has_role = self._has_role or bool(delta.get("role"))
        self._is_signed = self._is_signed or bool(signature_of(delta))
        for detail in details:
            if isinstance(detail.get("index"), int):
                self._details_now = max(self._details_now, detail["index"] + 1)
            if "data" in detail:
                self._sent_sealed.append((detail["data"], detail.get("id")))
        return event

    def _passes(self, piece: Json) -> bool:
        return piece.get("index") in self._sent

    def _renumbered(self, detail: Json) -> Json:
        """The SDK fuses entries that share an index, and each round counts from zero."""
        return {**detail, "index": detail["index"] + self._details} if isinstance(detail.get("index"), int) else detail

    def next_round(self, reply: Json) -> None:
        super().next_round(reply)
        self._details += self._details_now
        self._begin()

    def close(self, merged: Json, *, finished: bool) -> list[Json]:
        self._decide(doubtful=not finished)
        events = self._flush()
        if not self.active:
            return events
        choice = choice_of(merged)
        if delta := self._withheld(choice["message"]):
            events.append({**self._head, "choices": [{"index": 0, "delta": delta, "finish_reason": None}]})
        if not finished:
            return events
        events.append({**self._head, "choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]})
        if merged.get("usage"):
            if self._usage_chunk:
                events.append({**self._head, "choices": []})
            events[-1]["usage"] = merged["usage"]
        return events

    def _withheld(self, message: Json) -> Json:
        delta: Json = {} if self._has_role else {"role": "assistant"}
        calls = [{**call, "index": at} for at, call in enumerate(objects(message.get("tool_calls")))]
        pieces = calls[len(self._sent) :]
        if self._sent and calls and signature_of(calls[0]) and not next(iter(self._sent.values())):
            pieces.insert(0, {"index": 0, "extra_content": calls[0]["extra_content"]})
        if pieces:
            delta["tool_calls"] = pieces
        if self._withholding:
            # One that went out before its call was known to be hidden goes out again, for the call that inherits it.
            sent = self._sent_sealed
            details = objects(message.get("reasoning_details"))
            details = [
                detail for detail in details if "data" in detail and (detail["data"], detail.get("id")) not in sent
            ]
            first = self._details + self._details_now
            if details:
                delta["reasoning_details"] = [{**detail, "index": at} for at, detail in enumerate(details, first)]
        if signature_of(message) and not self._is_signed:
            delta["extra_content"] = message["extra_content"]
        if message.get("content") == "" and not calls:
            delta["content"] = ""
        return delta
