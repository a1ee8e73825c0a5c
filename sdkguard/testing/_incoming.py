"""A request as the wires and the rules see it."""

from dataclasses import dataclass, field

from ._memory import Json, Memory


@dataclass(frozen=True)
class Settings:
    window: int | None
    max_output: int | None
    refused_images: tuple[str, ...]  # URLs and base64 data
    spread_calls: bool
    quirks: bool
    omit_events: frozenset[str]


@dataclass
class Incoming:
    route: str
    wire: str
    host: str
    model: str
    traits: frozenset[str]
    raw: bytes
    body: Json
    stream: bool
    settings: Settings
    memory: Memory
    items: list[Json] = field(default_factory=list)  # the messages, items, contents or steps that were sent
    held: list[Json] = field(default_factory=list)  # those before them, which the server holds
    dropped: int = 0  # how many of both, from the oldest, the server's truncation keeps from the model
    cache: Json = field(default_factory=dict)  # the body that made the cached content which this request continues
    tokens: int = 0
    cap: tuple[str, int] | None = None  # the output limit: its parameter and value

    @property
    def history(self) -> list[Json]:
        return (self.held + self.items)[self.dropped :]

    def has(self, who: str) -> bool:
        """``"a b+c+!d"`` means trait a, or else b and c without d."""
        return any(
            all((trait.lstrip("!") in self.traits) != trait.startswith("!") for trait in choice.split("+"))
            for choice in who.split()
        )
