"""Messages, parts and lists that hold nothing."""

from collections.abc import Iterable

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.foreign import REASONING_FIELDS, has_unknown_fields, is_foreign
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import GOOGLES_MODELS, OPENAIS_OWN, is_for, likeliest, says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, rule
from sdkguard.rules.turns import OPENING
from sdkguard.wires.blanks import BLANK_PART, BLANK_WITH_CALLS, NULL, NULL_WITH_CALLS, NULLABLE
from sdkguard.wires.view import Entry, without

NO_MESSAGES, _INSTRUCTIONS = "no messages", "instructions"
BLANK = tuple(f"blank {role}" for role in ("system", "user", "model", "tool"))
_EMPTY = (
    r"empty|blank|null|\bnil\b|\bNone|at least|content.{0,40}(required|missing)|(required|missing).{0,40}content|为空"
)


@rule(
    wires=(CHAT,),
    errors=[
        "Invalid '….tool_calls': empty array",
        "Empty tool_calls is not supported in message",
        "[] is too short - '….tool_calls'",
        "tool_calls' : minimum number of items is 1",
    ],
    guesses=[Guess(Rung.PLAIN, cue="tool.?calls")],
)
def empty_tool_calls(request: Request) -> None:
    """An assistant message has `tool_calls: []`, as some compatible servers write it.

    Removes the field.
    """
    for entry in request.entries:
        if (calls := entry.item.get("tool_calls")) is not None and not calls:
            request.replace(entry, without(entry.item, "tool_calls"))
            request.report("removed an empty list of calls", entry)


def _faults(request: Request, entry: Entry) -> list[str | None]:
    if is_foreign(request, entry) or (entry.role == "other" and has_unknown_fields(entry)):
        return []
    return request.wire.blanks.faults(entry)


def _has_empty_instructions(request: Request) -> bool:
    instructions = request.wire.blanks.instructions(request.body)
    return instructions is not None and any(_faults(request, Entry("system", instructions)))


def _only_instructions(request: Request) -> bool:
    return request.wire.blanks.only_instructions(request.body, request.entries, request.on_server)


def _what_is_empty(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    found = {fault for entry in request.entries for fault in _faults(request, entry)}
    if _has_empty_instructions(request):
        found.add(_INSTRUCTIONS)
    if _only_instructions(request):
        found.add(NO_MESSAGES)
    if {NULL_WITH_CALLS, BLANK_WITH_CALLS} & set(request.details):
        found -= {NULL_WITH_CALLS, BLANK_WITH_CALLS}
    if says(refusal, "null", "<nil>", "Missing required", "must contain either"):
        return likeliest(found, [NULL], [NULLABLE], [NULL_WITH_CALLS])
    named = Clues(refusal, request).entry
    first = [fault for fault in _faults(request, named) if fault and fault != NULL_WITH_CALLS] if named else []
    if not first and says(refusal, "assistant"):
        first = [NULL, "blank model"]
    elif says(refusal, "system_instruction"):
        first = [_INSTRUCTIONS]
    elif not first and says(refusal, "block", "text parameter"):
        first = [BLANK_PART, BLANK_WITH_CALLS, "blank user", "blank model"]
    blanks = [*BLANK, BLANK_PART, NULLABLE, _INSTRUCTIONS]
    return likeliest(found, first, [NULL, NO_MESSAGES], blanks, [BLANK_WITH_CALLS])


def wants_null(request: Request) -> bool:
    return is_for(request, f"claude|{GOOGLES_MODELS}")


def _other_blank(clues: Clues, request: Request) -> Iterable[str]:
    """Beside calls, some hosts want null and others an empty text. This gives the one that was not sent."""
    both = (NULL_WITH_CALLS, BLANK_WITH_CALLS)
    if is_for(request, OPENAIS_OWN) and not clues.says("content"):
        return []
    if set(both) & set(request.lessons.get(empty_content.name, ())):
        return []
    found = (fault for entry in request.entries if entry.calls for fault in _faults(request, entry))
    return likeliest(found, [] if wants_null(request) else [NULL_WITH_CALLS], [BLANK_WITH_CALLS])


@rule(
    errors=[
        "Invalid value for 'content': expected a string, got null",
        "Invalid type for '….content': expected … but got null",
        "Invalid type for '….output': expected … but got null",
        "Missing required parameter: '….content'",
        "Missing required parameter: '….output'",
        "Invalid '….content': empty array",
        "None is not of type 'string' - '….content'",
        "the message at position … must not be empty",
        "Assistant message must have either content or tool_calls, but not none",
        "Assistant message must contain either 'content' or 'tool_calls'",
        "Invalid assistant message: content or tool_calls must be set",
        "All non-assistant messages must contain 'content'",
        "Each message must have at least one content element",
        "An empty message was provided",
        "invalid message content type: <nil>",
        "text content blocks must be non-empty",
        "text content blocks must contain non-whitespace text",
        "messages must have non-empty content",
        "text content is empty",
        "The text field in the ContentBlock object at … is blank",
        "The content field in the Message object at … is empty",
        "messages: at least one message is required",
        "contents.parts must not be empty",
        "required oneof field 'data' must have one initialized field",
        "contents is not specified",
        "it must include at least one parts field",
        "it has an empty text parameter",
        "it must have a text parameter",
        "at least one contents field is required",
    ],
    learn=_what_is_empty,
    loses="the reasoning of an assistant message that says nothing",
    evidence="recorded traffic",
    guesses=[
        Guess(Rung.PLAIN, [NULL, NULLABLE, BLANK_PART, *BLANK, _INSTRUCTIONS, NO_MESSAGES], cue=_EMPTY),
        Guess(Rung.PLAIN, _other_blank, cue=rf"{_EMPTY}|content.{{0,40}}string|attribute .content", suits=wants_null),
    ],
)
def empty_content(request: Request) -> None:
    """A message, a part or a tool result is null or empty, or there are only system instructions.

    Removes empty parts, then messages that carry nothing. An empty tool result, and an empty user message that the
    model has to answer, get a short placeholder, and so does a message with fields that sdkguard does not know.
    Instructions alone get a short user message. Signatures stay. A message in another API's format is left alone.
    """
    kinds, blanks = set(request.details), request.wire.blanks
    faulty = {entry for entry in blanks.suspects(request.entries, kinds) if kinds.intersection(_faults(request, entry))}
    before: Entry | None = None  # the latest entry that stays
    for entry in request.entries if faulty else ():
        if entry in faulty:
            needs_answer = entry.role == "user" and (before is None or before.role not in ("user", "tool"))
            item = blanks.filled(entry, kinds, stays=needs_answer or has_unknown_fields(entry))
            request.replace(entry, *([item] if item else []))
            lossy = not item and any(map(entry.item.get, REASONING_FIELDS))
            request.report("mended empty content" if item else "removed an empty message", entry, lossy=lossy)
            if not item:
                continue
        before = entry
    if _INSTRUCTIONS in kinds and _has_empty_instructions(request):
        for key, mended in blanks.mended_instructions(request.body).items():
            if mended:
                request.set(key, mended)
            else:
                request.remove(key)
            request.report("removed empty system instructions", key)
    if NO_MESSAGES in kinds and _only_instructions(request):
        request.append(request.wire.user(OPENING))
        request.report("added a user message to a request that has only instructions", request.wire.key)
