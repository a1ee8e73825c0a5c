"""Finds the conversations in a document, and the messages in it that cannot be read.

Batch files, logs, traces and cassettes wrap a history in records of their own, under any key, and often as text.
"""

import re
from dataclasses import replace
from typing import Any

from sdkguard.cli.check.conversation import Conversation, Held, Unread, wire_at
from sdkguard.cli.check.formats import langchain, spans, tables
from sdkguard.cli.check.formats.converted import Converted
from sdkguard.cli.check.formats.unread import Gap, api_of, first_gap, not_read, why_unread
from sdkguard.cli.check.limits import MOST_DEPTH, TOO_DEEP, BadInput
from sdkguard.cli.check.messages import MENTION, is_history, is_message, is_users, says_something
from sdkguard.cli.check.placing import continued, placed
from sdkguard.cli.check.rows import OUTSIDE_A_LIST
from sdkguard.cli.check.values import Values, as_json, json_in
from sdkguard.cli.check.where import MOST_KEY, Where
from sdkguard.wires import CHAT, INTERACTIONS, WIRES
from sdkguard.wires.base import Wire
from sdkguard.wires.detect import wire_of, wire_of_items
from sdkguard.wires.interactions.assemble import MEDIA
from sdkguard.wires.view import Json, mapping, objects, without

_KEYS = ("messages", "contents", "input")
# A request's own schemas and instructions may give messages as examples.
_PARAMETERS = ("tools", "functions", "response_format", "text", "instructions", "generationConfig", "generation_config")
_OPENS_AS_DATA = re.compile(r"\s*[\[{]")


class Search:
    def __init__(self, document: Any, wire: str | None) -> None:
        self._wire = wire
        self._texts: list[tuple[Any, Any, Any, list[Held]]] = []  # a holder, its key, the JSON there and what it holds
        self.held = self._value(document, Where())

    def write_back(self) -> bool:
        """JSON that was a string stays one after a repair. Says whether anything in the document has changed."""
        for holder, key, value, held in self._texts:
            if not _any_changed(held):
                continue
            if key == "body" and "headers" in holder:
                _put_recorded(holder, value)
            else:
                holder[key] = as_json(value)
        return _any_changed(self.held)

    def _value(self, value: Any, where: Where) -> list[Held]:
        if where.depth > MOST_DEPTH:
            return [Unread(where.place[:MOST_KEY], f"this value is {TOO_DEEP}")]
        if isinstance(value, dict):
            return self._record(value, where.within(value))
        if is_history(value):
            return self._history(value, where)
        if not isinstance(value, list) or not value:
            return []
        if spans.is_attribute_list(value):
            return self._value(spans.attributes(value), where._replace(read_only="a list of attributes"))
        where = where._replace(span=None)
        held = [each for index in range(len(value)) for each in self._member(value, index, where)]
        # The members of a list are of one kind.
        if not all(each.is_doubtful for each in held) or sum(isinstance(each, Unread) for each in held) > 1:
            for each in held:
                each.is_doubtful = False
        return held

    def _record(self, record: Json, where: Where) -> list[Held]:
        if where.place and is_message(record) and says_something(record):
            if where.in_reply or not is_users(record):
                return []
            return [Unread(where.place, why_unread([record], OUTSIDE_A_LIST), is_doubtful=True)]
        held: list[Held] = []
        passed: tuple[object, ...] = ()
        if key := _history_key(record, where):
            held, passed = self._body(record, key, where), (key, *_PARAMETERS)
        elif isinstance(record.get("body"), str | bytes) and record["body"] and wire_at(where.url):
            held, passed = self._recorded(record, where.inside("body")), ("body",)
        for name in record:
            if name not in passed:
                inner = where._replace(span=record) if name == spans.MESSAGES else where
                held += self._member(record, name, inner) or _missed(record, name, where)
        sequels = [each for each in held if isinstance(each, Conversation) and each.is_sequel]
        held = [each for each in held if not (isinstance(each, Conversation) and each.is_sequel)]
        held = [each for each in held if not each.is_doubtful] or self._numbered(record, where) or held
        return [*held, *(sequels if where.in_reply else continued(held, sequels))]

    def _member(self, holder: Any, key: Any, where: Where) -> list[Held]:
        value = holder[key]
        if isinstance(value, dict | list):
            return self._value(value, where.inside(key)) if value else []
        if isinstance(value, bytes):
            return self._text(value.decode(errors="replace"), where.inside(key))
        if not isinstance(value, str):
            return []
        if not _OPENS_AS_DATA.match(value):
            return self._text(value, where.inside(key)) if "gen_ai" in value or MENTION.search(value) else []
        if (inner := where.inside(key)).in_reply and not (MENTION.search(value) or "tool_calls" in value):
            return []
        if (parsed := json_in(value)) is None:
            return self._text(value, inner)
        if held := self._value(parsed, inner):
            self._texts.append((holder, key, parsed, held))
        return held

    def _text(self, text: str, where: Where) -> list[Held]:
        """Text that is not JSON as a whole: a log's message, a repr, or a value that a tracer has cut off."""
        if spans.EVENT.fullmatch(text):
            why = "these are OpenTelemetry's older events, one for each message, which sdkguard does not read"
            return [Unread(where.place, why, is_doubtful=True)]
        if where.in_reply or not MENTION.search(text):
            return []
        inner = where._replace(read_only="the text of a field", depth=where.depth + 1)
        try:
            held = [each for value, _ in Values(text) for each in self._value(value, inner)]
        except BadInput as error:
            held = [Unread(where.place, f"this text holds messages that cannot be read: {error}")]
        held = held or [Unread(where.place, "this text holds messages in a format that is not read")]
        return held if _OPENS_AS_DATA.match(text) else [replace(each, is_doubtful=True) for each in held]

    def _recorded(self, request: Json, where: Where) -> list[Held]:
        text = request["body"]
        try:
            body = mapping(Values((text.decode() if isinstance(text, bytes) else text).strip()).at(0)[0])
        except (BadInput, UnicodeError) as error:
            return [Unread("", f"{where.place} is not JSON: {error}")]
        held: list[Held] = [_conversation(body, WIRES[self._wire or str(wire_at(where.url))], where)]
        self._texts.append((request, "body", body, held))
        return held

    def _body(self, body: Json, key: str, where: Where) -> list[Held]:
        """A record with a wire's key is a request, unless what stands there is in another format."""
        stated, history = self._wire or wire_at(where.url), body[key]
        wire = WIRES[stated] if stated else wire_of(without(body, *{"messages", "contents"} - {key}), guess=True)
        if not (stated or where.in_reply) and (api := api_of(body)):
            return [Unread(where.place, not_read(api))]
        if not stated and key == "input" and history and _is_bare_content(history):
            wire = INTERACTIONS
        whole = _conversation(body, wire, where)
        if not is_history(history):
            return [] if where.in_reply or where.is_elsewhere else [whole]
        if not wire_at(where.url) and (whole.gap or wire.key != key or _may_be_langchains(history)):
            held = self._history(history, where.inside(key))
            for each in held:
                if isinstance(each, Unread) or each.converted_from:
                    return held
                # Where the wire is certain, another's items are a fault of the request.
                if each.wire != wire.name and not (key == "messages" and "model" in body):
                    return held
        return placed(whole, history, where, is_request="model" in body)

    def _history(self, history: list[Any], where: Where) -> list[Held]:
        if self._wire in (None, CHAT.name):
            if converted := spans.read(history, where.span or {}) or langchain.read(history):
                return placed(_converted(converted, where), history, where)
        wires = [WIRES[self._wire]] if self._wire else dict.fromkeys((wire_of_items(objects(history)), *WIRES.values()))
        readings = []
        for wire in wires:
            readings.append(reading := replace(_conversation({wire.key: history}, wire, where), bare=history))
            if not reading.gap:
                return placed(reading, history, where)
        return placed(max(readings, key=lambda each: each.gap.at if each.gap else 0), history, where)

    def _numbered(self, span: Json, where: Where) -> list[Held]:
        try:
            found = None if where.in_reply else spans.numbered(span, is_cut=where.is_cut)
        except BadInput as error:
            return [Unread(where.place, str(error))]
        return [_converted(found[1], where.inside(found[0]))] if found else []


def _history_key(record: Json, where: Where) -> str | None:
    for key in _KEYS:
        history = record.get(key)
        if is_history(history) or (key == "contents" and "parts" in mapping(history)):  # it takes a single content too
            return key
        # A tracer's row has a model and an input too, but its text is the saved history.
        is_prompt = isinstance(history, str) and (
            key == "messages" or wire_at(where.url) or not (_OPENS_AS_DATA.match(history) and _holds_messages(history))
        )
        if "model" in record and (is_prompt or _is_bare_content(history)):
            return key
    return None


def _is_bare_content(history: Any) -> bool:
    """Interactions takes that for a user's step. An empty list counts too."""
    return isinstance(history, list) and all(mapping(part).get("type") in ("text", *MEDIA) for part in history)


def _holds_messages(text: str) -> bool:
    return bool(MENTION.search(text) or is_history(json_in(text)) or text.lstrip().startswith('[{"'))


def _may_be_langchains(history: list[Any]) -> bool:
    return any(map(langchain.is_message, objects(history)))


def _missed(record: Json, key: Any, where: Where) -> list[Held]:
    """Nothing was found under this key. That is a fault if the key promises messages."""
    if not where.in_reply and tables.is_flattened(record, key):
        return [Unread(where.inside(key).place, tables.FLATTENED)]
    is_wires = key in _KEYS and "model" in record and (key != "input" or bool(objects(record[key])))  # no embedding
    is_promised = is_wires or key in (spans.MESSAGES, f"{spans.MESSAGES}_ref")
    if not is_promised or where.in_reply or record[key] in (None, "", "[]", []):
        return []
    return [Unread(where.inside(key).place, "this is no list of messages in a format that is read")]


def _conversation(body: Json, wire: Wire, where: Where) -> Conversation:
    gap = first_gap(wire, body)
    return Conversation(
        body, wire.name, where.place, where.url, where.model, gap, read_only=where.read_only, has_reply=where.in_reply
    )


def _converted(converted: Converted, where: Where) -> Conversation:
    conversation = _conversation({CHAT.key: converted.messages}, CHAT, where)
    if (gap := conversation.gap) and converted.origins:
        at = converted.origins[gap.at]
        conversation.gap = Gap(at, gap.why.replace(f"[{gap.at}]", f"[{at}]", 1))
    return replace(conversation, converted_from=converted.format, origins=converted.origins)


def _any_changed(held: list[Held]) -> bool:
    return any(isinstance(each, Conversation) and each.is_changed for each in held)


def _put_recorded(request: Json, body: Json) -> None:
    request["body"] = text = as_json(body, ensure_ascii=True, separators=(",", ":"))
    headers = mapping(request.get("headers"))
    for name, value in headers.items():
        if str(name).lower() == "content-length":
            headers[name] = [str(len(text))] if isinstance(value, list) else str(len(text))
