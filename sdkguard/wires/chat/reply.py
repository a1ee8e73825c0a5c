"""Chat Completions replies and stream chunks."""

import re

from sdkguard.view import Json, mapping, objects, without
from sdkguard.wires.chat.assemble import ChatAssembler
from sdkguard.wires.chat.edit import ChatEditor
from sdkguard.wires.chat.fields import choice_of
from sdkguard.wires.chat.mend import ChatMender
from sdkguard.wires.replies import STRING_BODY, Replies, decoded

_HISTORY_FIELDS = ("reasoning_content", "reasoning_details", "extra_content")
# A chunk whose one choice has a delta of text. Any other field must be null, or a plain value that means nothing here.
_IDLE = rb'"(?:\w++": ?null|(?!(?:error|usage|finish_reason|index|object)")\w++": ?(?:"[^"\\]*+"|\d++))'
_PLAIN = re.compile(
    rb"""data:\ ?\{ (?: (?: (?P<object>"object":\ ?"chat\.completion\.chunk") | %(idle)s | "choices":\ ?\[\{
        (?: (?: (?P<index>"index":\ ?0) | %(idle)s ) ,\ ? )*+
        "delta":\ ?\{ "content":\ ?"(?P<text>%(string)s)" (?: ,\ ?"\w++":\ ?null )*+ \}
        (?: ,\ ? (?: (?P<late_index>"index":\ ?0) | %(idle)s ) )*+
    \}\] ) (?: ,\ ? | \} ) )+ (?<=\}) \s++"""
    % {b"idle": _IDLE.replace(b" ", rb"\ "), b"string": STRING_BODY},
    re.VERBOSE,
)


class ChatReplies(Replies):
    mender, editor, assembler = ChatMender, ChatEditor, ChatAssembler
    done_frame = b"data: [DONE]\n\n"
    choices_key = "choices"
    usage_keys = ("usage", "prompt_tokens", "completion_tokens")

    def items(self, reply: Json) -> list[Json]:
        message = mapping(choice_of(reply).get("message"))
        if not message:
            return []
        item = {"role": "assistant", "content": message.get("content")}
        item |= {key: message[key] for key in _HISTORY_FIELDS if message.get(key)}
        if calls := objects(message.get("tool_calls")):
            item["tool_calls"] = [{"type": "function", **without(call, "index")} for call in calls]
        return [item]

    def plain_text(self, frame: bytes) -> str | None:
        found = _PLAIN.fullmatch(frame)
        return (
            decoded(found["text"])
            if found and found["text"] and found["object"] and (found["index"] or found["late_index"])
            else None
        )

    def is_output(self, event: Json) -> bool:
        deltas = (mapping(choice.get("delta")) for choice in objects(event.get("choices")))
        return any(value for delta in deltas for key, value in delta.items() if key != "role") or self.finishes(event)

    def finishes(self, event: Json) -> bool:
        return any(choice.get("finish_reason") for choice in objects(event.get("choices")))
