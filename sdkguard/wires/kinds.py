"""What a kind of item is. Each wire has a table of its kinds, which all code that handles a history reads."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from sdkguard.wires.view import Json, Role


class Stays(Enum):
    """When an item must stay, although a cut leaves out the steps around it."""

    NEVER = auto()
    ALWAYS = auto()
    IF_LATEST = auto()  # until later ones have set all that it sets
    UNTIL_ANSWERED = auto()  # if there is room. With it stays all that refers to it.


@dataclass(frozen=True, slots=True, eq=False)
class Kind:
    """One row of a table. Paths into an item are keys joined by dots."""

    # Which step it belongs to. A model's items make a step, and results belong to the step before them.
    # The keys in a store are hashes of roles, so a released kind keeps its role.
    role: Role
    # Whether the server runs the call or writes the item, within its reply. A function tells it from the item.
    by_server: bool | Callable[[Json], bool] = False

    # Pairing.
    partner: str = ""  # the kind of a call's result, or of a result's call
    holds_result: bool = False  # it is a hosted tool's call and its result in one
    id_key: str = "call_id"  # the field by which the two are paired
    repeats: tuple[str, ...] = ()  # the other fields that a call's result must have as the call has them
    filler: Callable[[str], Json] | None = None  # of a call: a result that says this text. None if none may be made up.
    stand_in: Json | None = None  # of a result: a call that may be put before it. None if none may be made up.

    # Sizing and trimming.
    text: str = ""  # the field that holds what the model reads
    chunks: tuple[str, ...] = ()  # if that is a list of objects of a fixed shape: their fields that hold text
    shortens: bool = False  # whether that text may be shortened
    stays: Stays = Stays.NEVER
    leads: bool = False  # what follows it in its reply is not valid without it
    refers: tuple[str, ...] = ()  # paths to the ids of other calls, without which it is not valid

    # Paths to the lists of tools that it makes available, that it puts in place of all, and that it takes away.
    adds: str = ""
    replaces: str = ""
    removes: str = ""

    @property
    def declares(self) -> bool:
        return bool(self.adds or self.replaces)

    def is_by_server(self, item: Json) -> bool:
        return self.by_server(item) if callable(self.by_server) else self.by_server


# What is not understood is never changed or left out.
UNKNOWN = Kind("other", by_server=True, stays=Stays.ALWAYS)
