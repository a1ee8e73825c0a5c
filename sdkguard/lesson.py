"""What a refusal has shown, and how far that may be believed.

One key serves many users, one model name hides several upstreams, and hosts have bad minutes. So no rule chooses how
far its lessons go: `reach_of` does, from what the repair really lost.
"""

from dataclasses import dataclass
from enum import Enum

from sdkguard.errors import Refusal

HOUR = 3600


class Reach(Enum):
    CALL = "call"  # it is used to get this call answered, and then forgotten
    CONVERSATION = "conversation"  # histories that continue the refused one, in its scope and on its route
    ROUTE = "route"  # every conversation on the route


# After this many seconds a request goes out once without the repair, to see whether the host still refuses it.
LIFETIME = {Reach.CALL: 0, Reach.CONVERSATION: HOUR, Reach.ROUTE: 24 * HOUR}


@dataclass(frozen=True, slots=True)
class Lesson:
    rule: str
    detail: str  # reaches the rule as one of `request.details`
    reach: Reach
    until: float


def reach_of(refusal: Refusal, *, lossy: bool, named: bool = False, maybe_quoted: bool = False) -> Reach:
    """`named`: the host has refused a parameter by its name. `maybe_quoted`: the request has the same words."""
    if refusal.is_passing:
        # Some servers answer every fault of a request with a 500, and a repair that loses nothing is safe to repeat.
        return Reach.CONVERSATION if refusal.is_lasting or not lossy else Reach.CALL
    return Reach.CONVERSATION if maybe_quoted or (lossy and not named) else Reach.ROUTE
