"""A request as short hashes and sizes, in the order in which providers build the prompt. It holds no text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import chain, islice
from typing import Any

from sdkguard.context.estimate import of_value
from sdkguard.history.request import Request
from sdkguard.state.route import digest
from sdkguard.wires.base import Wire
from sdkguard.wires.prompt import as_read, formats_of, instructions_of, tools_of
from sdkguard.wires.view import Entry, Json

TOOLS, FORMAT, INSTRUCTIONS, HISTORY = SECTIONS = "tools", "format", "instructions", "history"
HEAD = TOOLS, FORMAT, INSTRUCTIONS
BLOCK = 200  # characters of a system text that share a hash
_MOST_BLOCKS, _MOST_SKETCHES = 1_000, 8
_DIGITS = re.compile(r"\d+")


@dataclass
class Prompt:
    """Its fields are stored as JSON. A hash begins with the first letter of its item's role."""

    model: str
    sent: dict[str, list[str]]  # by section: the hash of each part that the host got,
    sizes: dict[str, list[int]]  # and its estimated tokens
    is_chained: bool  # the server holds the history
    originals: dict[str, list[str]] = field(default_factory=dict)  # the caller's own, where they differ
    origins: list[int] = field(default_factory=list)  # each sent item's index in the caller's history, if it differs
    paths: dict[str, list[str]] = field(default_factory=dict)  # of the caller's parts outside the history
    sketches: dict[str, Json] = field(default_factory=dict)  # of system texts, by their hash
    rules: dict[str, str] = field(default_factory=dict)  # by name: a hash of what each did
    billed: int = 0  # the input tokens that the host reported

    def asked(self, section: str) -> list[str]:
        """The hashes of the caller's own request."""
        return self.originals.get(section, self.sent[section])

    def origin(self, at: int) -> int:
        return self.origins[at] if self.origins else at

    def beginning(self, items: int | None = None) -> str:
        """Names all that was sent before this item of the history."""
        return digest(self.model, *map(self.sent.get, HEAD), "".join(self.sent[HISTORY][:items]))

    def without_history(self) -> "Prompt":
        """All that a request needs which continues this one on the server."""
        sizes = self.sizes | {HISTORY: [sum(self.sizes[HISTORY])]}
        return replace(
            self, sent=self.sent | {HISTORY: []}, sizes=sizes, originals=self.originals | {HISTORY: []}, origins=[]
        )


def is_chained(wire: Wire, body: Json) -> bool:
    """A Gemini cache does not count, since the turns after it are still resent."""
    return bool(wire.previous_key and wire.on_server(body))


def prompt_of(request: Request, body: Json, entries: Sequence[Entry]) -> Prompt:
    """`request` is what the host got. `body` and `entries` are the caller's own."""
    wire, own_head, head = request.wire, _head(body), _head(request.body)
    own = [_hash(entry.item, entry.role) for entry in entries]
    known = {id(entry.item): each for entry, each in zip(entries, own, strict=True)}
    sent, asked = _hashes(head), _hashes(own_head) | {HISTORY: own}
    sent[HISTORY] = [known.get(id(entry.item)) or _hash(entry.item, entry.role) for entry in request.entries]
    sizes = {section: [round(of_value(value)) for value in parts.values()] for section, parts in head.items()}
    sizes[HISTORY] = [round(of_value(entry.item)) for entry in request.entries]

    prompt = Prompt(digest(request.model)[:8], sent, sizes, is_chained(wire, request.body))
    prompt.originals = {section: asked[section] for section in SECTIONS if asked[section] != sent[section]}
    prompt.origins = [entry.origin for entry in request.entries] if HISTORY in prompt.originals else []
    prompt.paths = {section: list(parts) for section, parts in own_head.items()}
    instructions = zip(
        asked[INSTRUCTIONS], map(wire.instructions_as_user, own_head[INSTRUCTIONS].values()), strict=True
    )
    messages = ((each, entry.item) for each, entry in zip(own, entries, strict=True) if entry.role == "system")
    systems = islice(chain(instructions, messages), _MOST_SKETCHES)
    prompt.sketches = {each: _sketch(wire.text(item)) for each, item in systems}
    done = defaultdict(list)
    for finding in request.findings:
        done[finding.rule].append(finding)
    prompt.rules = {rule: digest(*findings)[:8] for rule, findings in done.items()}
    return prompt


def _head(body: Json) -> dict[str, Json]:
    """The parts before the history, by section and path."""
    return {TOOLS: dict(tools_of(body)), FORMAT: dict(formats_of(body)), INSTRUCTIONS: dict(instructions_of(body))}


def _hashes(head: dict[str, Json]) -> dict[str, list[str]]:
    return {section: [_hash(value, "system") for value in parts.values()] for section, parts in head.items()}


def _hash(value: Any, role: str) -> str:
    return role[0] + sha256(as_read(value)).hexdigest()[:8]


def _sketch(text: str) -> Json:
    """Enough to tell later about where a text has changed, and whether only in its digits."""
    starts = range(0, len(text), BLOCK)[:_MOST_BLOCKS]
    blocks = [digest(text[start : start + BLOCK])[:4] for start in starts]
    return {"length": len(text), "blocks": blocks, "words": digest(_DIGITS.sub("0", text))[:8]}
