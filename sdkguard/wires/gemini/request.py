"""generateContent requests."""

import copy
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from sdkguard.wires.base import Wire
from sdkguard.wires.blanks import GeminiBlanks
from sdkguard.wires.content import GeminiContent
from sdkguard.wires.gemini.kinds import KINDS, kind_of
from sdkguard.wires.gemini.reply import GeminiReplies
from sdkguard.wires.gemini.tooling import GeminiTooling
from sdkguard.wires.gemini_fields import get, parts_of, put, says_something, snake, spelled
from sdkguard.wires.kinds import Kind
from sdkguard.wires.outputs import as_object, distinct
from sdkguard.wires.signatures import is_real
from sdkguard.wires.signing import GeminiSigning
from sdkguard.wires.view import Call, Entry, Json, Result, Unreadable, label, mapping, without


class Gemini(Wire):
    name = "gemini-generate"
    key = "contents"
    named = True
    needs_ids = False
    takes_any_name = takes_data = True
    text_keys = ("systemInstruction", "system_instruction")
    server_keys = ("cachedContent", "cached_content")
    format_path = ("generationConfig",)
    has_json_schema = True
    kinds = KINDS
    content = GeminiContent()
    blanks = GeminiBlanks(content)
    signing = GeminiSigning()
    replies = GeminiReplies()
    tooling = GeminiTooling()

    def read(self, item: Json) -> Entry:
        calls: list[Call] = []
        results: list[Result] = []
        parts = item.get("parts") or ()
        if not isinstance(parts, list | tuple | dict):
            raise Unreadable("parts is not a list")
        if isinstance(parts, dict):
            parts = [parts]
        elif len(parts) > 1 and len(set(map(id, parts))) < len(parts):  # edits find a part by its identity
            parts = [copy.copy(part) for part in parts]
            item = {**item, "parts": parts}
        for part in parts:
            if not isinstance(part, dict):
                raise Unreadable("a part is not an object")
            call = part.get("functionCall") or part.get("function_call")
            # Nameless calls are the fragments of streamed arguments.
            if isinstance(call, dict) and (name := label(call.get("name"))):
                signature = label(part.get("thoughtSignature") or part.get("thought_signature"))
                calls.append(Call(label(call.get("id")), name, call.get("args"), part, signature))
            elif isinstance(result := part.get("functionResponse", part.get("function_response")), dict):
                results.append(Result(label(result.get("id")), label(result.get("name")), result.get("response"), part))
        role = item.get("role")
        if calls:
            for done in results:  # tools that the server ran are answered within the model's own turn
                if answered := next((call for call in calls if call.name == done.name), None):
                    calls.remove(answered)
            return Entry("model", item, calls)
        if results:
            return Entry("tool", item, (), results)
        if role in ("tool", "function"):  # a tool's text, which must not pass for the user's
            return Entry("other", item)
        return Entry("model" if role in ("model", "assistant") else "system" if role == "system" else "user", item)

    def pieces(self, item: Json) -> Sequence[Json]:
        return parts_of(item)

    def kind(self, piece: Json) -> Kind:
        return kind_of(piece)

    def text(self, item: Json) -> str:
        return "".join(part["text"] for part in parts_of(item) if _is_speech(part))

    def attachments(self, item: Json) -> list[Any]:
        return [part for part in parts_of(item) if "text" not in part and get(part, "functionResponse") is None]

    def user(self, text: str) -> Json:
        return {"role": "user", "parts": [{"text": text}]}

    def instructions_as_user(self, instructions: Any) -> Json:
        if isinstance(instructions, dict):
            return {"role": "user", "parts": parts_of(instructions)}
        return super().instructions_as_user(instructions)

    def call_items(self, pairs: Sequence[tuple[Call, Result]]) -> list[Json]:
        parts = []
        for call, _ in pairs:
            part: Json = {"functionCall": {**_address(call), "args": call.args or {}}}
            parts.append({**part, "thoughtSignature": call.signature} if call.signature else part)
        return [{"role": "model", "parts": parts}]

    def answer(self, call: Call, text: str, *, failed: bool = False) -> Json:
        return {"functionResponse": {**_address(call), "response": {"error" if failed else "output": text}}}

    def result_items(self, pieces: Sequence[Json]) -> list[Json]:
        return [{"role": "user", "parts": list(pieces)}] if pieces else []

    def with_value(self, result: Result, value: Any) -> Json:
        return put(result.piece, "functionResponse", {**get(result.piece, "functionResponse"), "response": value})

    def combined(self, results: Sequence[Result]) -> Json:
        responses = [get(result.piece, "functionResponse") for result in results]
        inner = {**responses[0], "response": as_object(distinct([result.value for result in results]))}
        if media := {repr(part): part for response in responses[1:] for part in parts_of(response)}:
            own = parts_of(inner)
            known = set(map(repr, own))
            inner["parts"] = [*own, *(part for key, part in media.items() if key not in known)]
        return put(results[0].piece, "functionResponse", inner)

    def with_fields(self, call: Call, **fields: Any) -> Json:
        spelt = {"args" if key == "arguments" else key: value for key, value in fields.items()}
        return put(call.piece, "functionCall", {**get(call.piece, "functionCall"), **spelt})

    def with_call(self, stand_in: Call, real: Call) -> Json:
        part = super().with_call(stand_in, real)
        return _signed(part, real.signature) if real.signature else part

    def addressed(self, result: Result, call: Call) -> Json:
        return put(result.piece, "functionResponse", {**get(result.piece, "functionResponse"), **_address(call)})

    def edited(self, entry: Entry, pieces: Mapping[int, Json | None]) -> list[Json]:
        parts = [piece for part in parts_of(entry.item) if (piece := pieces.get(id(part), part)) is not None]
        return [{**entry.item, "parts": parts}] if parts else []

    def without_calls(self, step: Sequence[Entry]) -> list[Json]:
        items = []
        for entry in step:
            parts = [part for part in parts_of(entry.item) if get(part, "functionCall") is None]
            if any(map(says_something, parts)):
                items.append({**entry.item, "parts": parts})
        return items

    def output_cap(self, body: Json) -> int | None:
        cap = get(mapping(get(body, "generationConfig")), "maxOutputTokens")
        return cap if isinstance(cap, int) else None

    def capped(self, body: Json, cap: int) -> Json:
        key = spelled(body, "generationConfig")
        return {key: put(mapping(body.get(key)), "maxOutputTokens", cap)}

    def state_of(self, step: Sequence[Entry], body: Json) -> Any:
        calls = [call.signature for entry in step for call in entry.calls]
        parts = [part for entry in step for part in parts_of(entry.item)]
        texts = [found for part in parts if _is_speech(part) and (found := get(part, "thoughtSignature"))]
        return {"calls": calls, "text": texts[-1] if texts else None} if texts or any(calls) else None

    def lacks_state(self, step: Sequence[Entry]) -> bool:
        for entry in step:
            if entry.calls:
                return not is_real(entry.calls[0].signature)
        return not any(map(is_real, self.signatures_and_ids(step)))

    def with_state(self, step: Sequence[Entry], state: Any, reasoning: bool) -> list[Json]:
        calls = [call for entry in step for call in entry.calls]
        pieces = {
            id(call.piece): _signed(call.piece, signature)
            for call, signature in zip(calls, state["calls"], strict=False)
            if signature and not is_real(call.signature)
        }
        speech = [part for entry in step for part in parts_of(entry.item) if _is_speech(part)]
        if state["text"] and speech and not any(is_real(get(part, "thoughtSignature")) for part in speech):
            pieces[id(speech[-1])] = _signed(speech[-1], state["text"])
        return [item for entry in step for item in self.edited(entry, pieces)] if pieces else [e.item for e in step]

    def with_rounds(self, step: Sequence[Entry], earlier: Sequence[Json], last: Sequence[Json]) -> list[Json]:
        issued = Counter(_kind(part) for item in (*earlier, *last) for part in parts_of(item))
        added = []
        for part in (part for entry in step for part in parts_of(entry.item)):
            if kind := _kind(part):
                issued[kind] -= 1
                added += [part] * (issued[kind] < 0)
        if not (added and last):
            return [*earlier, *last, *([{"role": "model", "parts": added}] if added else [])]
        return [*earlier, *last[:-1], {**last[-1], "parts": [*parts_of(last[-1]), *added]}]

    def signatures_and_ids(self, step: Sequence[Entry]) -> list[str]:
        found = (get(part, "thoughtSignature") for entry in step for part in parts_of(entry.item))
        return [signature for signature in found if isinstance(signature, str) and signature]


def _is_speech(part: Json) -> bool:
    return isinstance(part.get("text"), str) and not part.get("thought")


def _kind(part: Json) -> frozenset[str]:
    """The fields of a part that is neither text nor a call. The SDK respells their values, so only names count."""
    fields = {snake(key) for key, value in part.items() if value is not None} - {"thought", "thought_signature"}
    return frozenset(() if fields & {"text", "function_call"} else fields)


def _address(call: Call) -> Json:
    return {"id": call.id, "name": call.name} if call.id else {"name": call.name}


def _signed(part: Json, signature: str) -> Json:
    return {**without(part, "thought_signature"), "thoughtSignature": signature}
