"""What a refusal has shown, and how far that may be believed.

One key serves many users, one model name hides several upstreams, and hosts have bad minutes. So no rule chooses how
far its lessons go: `reach_of` does, from what the repair really lost.
"""

from dataclasses import dataclass
from enum import Enum

HOUR = 3600


class Reach(Enum):
    """Who a lesson holds for."""

    CALL = "call"  # it is used to get this call answered, and then forgotten
    CONVERSATION = "conversation"  # histories that continue the refused one, in its scope and on its route
    ROUTE = "route"  # every conversation on the route


# After this many seconds a request goes out once without the repair, to see whether the host still refuses it.
LIFETIME = {Reach.CALL: 0, Reach.CONVERSATION: HOUR, Reach.ROUTE: 24 * HOUR}


@dataclass(frozen=True, slots=True)
class Lesson:
    """A host refuses the variant `detail` of the defect that `rule` repairs. That is believed `until` a time."""

    rule: str
    detail: str  # reaches the rule as one of `request.details`
    reach: Reach
    until: float
    is_guess: bool = False  # it was shared as part of a guess, and the host may never have needed it
