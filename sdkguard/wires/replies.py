"""What each wire must be able to read in a reply, whole or streamed, and which steps it has for the pipeline."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import IntEnum
from typing import Any, ClassVar, TypeAlias

from sdkguard.wires.attempts import Filler, Joiner
from sdkguard.wires.editing import Editor
from sdkguard.wires.rewriting import Rewriter
from sdkguard.wires.steps import Assembler, Mender
from sdkguard.wires.view import Json, objects

# Gives the text of a frame that is sound and holds only text of the first choice. When it is unsure, None.
TextReader: TypeAlias = Callable[[Any], str | None]


class Carries(IntEnum):
    """The most that an event or a reply brings the caller."""

    NOTHING = 0  # an opening, or a plain ending
    BLANK = 1  # white space. By itself it can be the answer; beside reasoning it is only the template's.
    REASONING = 2
    OUTPUT = 3  # text, a call, an ending that explains itself such as a filter's, and whatever we do not know


def text_carries(text: object) -> Carries:
    if not text:
        return Carries.NOTHING
    return Carries.BLANK if isinstance(text, str) and text.isspace() else Carries.OUTPUT


class Replies(ABC):
    filler: ClassVar[type[Filler] | None] = None
    joiner: ClassVar[type[Joiner]] = Joiner
    mender: ClassVar[type[Mender]] = Mender
    editor: ClassVar[type[Editor]]
    rewriter: ClassVar[type[Rewriter]]
    assembler: ClassVar[type[Assembler]]
    event_key: ClassVar[str | None] = None  # the field that a frame's `event:` line repeats
    done_frame: ClassVar[bytes | None] = None  # what follows a stream's last event
    choices_key: ClassVar[str | None] = None  # where a reply lists its choices, if it can have several
    resume_key: ClassVar[str | None] = None  # the parameter by which a request goes on with a paused reply
    usage_keys: ClassVar[tuple[str, str, str]]  # the usage object, and its input and output counts

    @abstractmethod
    def is_structured(self, body: Json) -> bool:
        """Whether the request asks for structured output."""

    @abstractmethod
    def items(self, reply: Json) -> list[Json]:
        """The reply's first choice as history, ready to be sent back."""

    def other_choices(self, reply: Json) -> list[Json]:
        """Each choice after the first, as a reply of its own."""
        key = self.choices_key
        choices = reply.get(key) if key else None
        return [{**reply, key: [choice]} for choice in choices[1:]] if key and isinstance(choices, list) else []

    def has_unfinished_choice(self, reply: Json) -> bool:
        """Whether one of several choices has no finish reason."""
        choices = objects(reply.get(self.choices_key or ""))
        return len(choices) > 1 and not all(self.finishes({self.choices_key or "": [each]}) for each in choices)

    def joined(self, beginning: Json | None, reply: Json) -> Json:
        """One reply, of a paused one and what went on from it."""
        if not beginning:
            return reply
        assembler = self.assembler()
        assembler.add(beginning)
        assembler.add(reply)
        return assembler.reply()

    def usage(self, reply: Json) -> tuple[int, int] | None:
        """Input and output tokens."""
        holder, given, made = self.usage_keys
        usage = reply.get(holder)
        if isinstance(usage, dict) and isinstance(usage.get(given), int):
            return usage[given], usage.get(made) or 0
        return None

    def failure(self, event: Json) -> object:
        """The error that an event, or a whole reply with status 200, reports."""
        return event.get("error")

    def has_program_calls(self, reply: Json) -> bool:
        """Whether a program that the server runs has made calls in it."""
        return False

    def pause_token(self, reply: Json) -> str | None:
        """What a reply that has only paused gives the caller to go on with."""
        return None

    @abstractmethod
    def carries(self, event: Json) -> Carries: ...

    def whole_carries(self, reply: Json) -> Carries:
        return self.carries(reply)

    def is_malformed(self, ending: Json) -> bool:
        """Whether a whole reply, or the event that finishes one, says that the host could not parse the generation."""
        return False

    def is_repeatable(self, body: Json) -> bool:
        """False if a request that was not seen to fail may have left something on the server, or be running there."""
        return not body.get("background")

    def stored_id(self, event: Json) -> str | None:
        """For a stream's last event: the id by which the next request can continue, if the stream may show another."""
        return None

    def text_reader(self) -> TextReader:
        """A quick reader for the frames of one stream, so that plain text can go round the pipeline."""
        return lambda frame: None

    @abstractmethod
    def is_opening(self, event: Json) -> bool:
        """Whether the event only announces the reply."""

    def finishes(self, event: Json) -> bool:
        """Whether the event says that the model has stopped."""
        return self.is_last(event)

    def is_last(self, event: Json) -> bool:
        """Whether nothing of the reply can follow the event."""
        return False

    def may_be_last(self, event: Json) -> bool:
        """Whether a stream that closes after the event is whole, although it has not said that the model stopped."""
        return False
