"""Chat Completions replies and stream chunks."""

from sdkguard.wires.chat.assemble import ChatAssembler
from sdkguard.wires.chat.edit import ChatEditor
from sdkguard.wires.chat.mend import ChatMender
from sdkguard.wires.chat.plain import PlainChunks
from sdkguard.wires.chat.rewrite import ChatRewriter
from sdkguard.wires.chat_fields import choice_of
from sdkguard.wires.replies import Replies, TextReader
from sdkguard.wires.view import Json, mapping, objects, without

_HISTORY_FIELDS = ("reasoning_content", "reasoning_details", "extra_content")


class ChatReplies(Replies):
    rewriter = ChatRewriter
    mender, editor, assembler = ChatMender, ChatEditor, ChatAssembler
    done_frame = b"data: [DONE]\n\n"
    choices_key = "choices"
    usage_keys = ("usage", "prompt_tokens", "completion_tokens")

    def is_structured(self, body: Json) -> bool:
        return mapping(body.get("response_format")).get("type") in ("json_schema", "json_object")

    def items(self, reply: Json) -> list[Json]:
        message = mapping(choice_of(reply).get("message"))
        if not message:
            return []
        item = {"role": "assistant", "content": message.get("content")}
        item |= {key: message[key] for key in _HISTORY_FIELDS if message.get(key)}
        if calls := objects(message.get("tool_calls")):
            item["tool_calls"] = [{"type": "function", **without(call, "index")} for call in calls]
        return [item]

    def text_reader(self) -> TextReader:
        return PlainChunks().text

    def is_output(self, event: Json) -> bool:
        deltas = (mapping(choice.get("delta")) for choice in objects(event.get("choices")))
        return any(value for delta in deltas for key, value in delta.items() if key != "role") or self.finishes(event)

    def finishes(self, event: Json) -> bool:
        return any(choice.get("finish_reason") for choice in objects(event.get("choices")))
