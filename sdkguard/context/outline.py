"""A conversation as units, with what a cut must know of them."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise

from sdkguard.context.sizes import Sizes, parameters_size, unit_sizes
from sdkguard.context.units import digest_of, divided
from sdkguard.history.request import Request
from sdkguard.wires.tool_choice import tool_choice
from sdkguard.wires.view import Entry

_ANSWER_AND_QUESTION = 2  # so many units may follow a result that is still what the conversation is about


class Outline:
    """Units are named by their index. Only the entries of those that are asked for are read."""

    def __init__(self, request: Request) -> None:
        self.wire, self.history = request.wire, request.entries
        self.searchable = request.options.compress and "search_context" in self.wire.tooling.names(request.body)
        self._division = division = divided(request.beginnings, searchable=self.searchable)
        self.units, self.digests, self.compressing = division.units, division.digests, division.compressing
        for at in range(request.beginnings.preamble):  # their sizes must not outlast this request
            self.units[at] = replace(self.units[at], sizes=None)
        self.overhead = parameters_size(request)
        self.first_question = division.questions[0] if division.questions else None
        self.last_question = division.questions[-1] if division.questions else None
        lasting = division.staying.lasting()
        self.lasting = sorted(lasting)  # the places of the entries that no cut leaves out
        self.pinned = {unit for place, unit in lasting.items() if self.units[unit].start == place}
        if self.units and self.history[0].role == "tool":  # it answers calls that the server holds
            self.pinned.add(0)
        # The application's own latest message or step. Any after it are settings, or the hidden rounds of this call.
        steps = (at for at in reversed(range(len(self.units))) if at not in self.pinned)
        self.latest = next((at for at in steps if not all(entry.ours for entry in self.entries(at))), 0)
        self.always_shown = frozenset({*self.pinned, *division.questions[-1:], *([self.latest] if self.units else ())})
        self._groups, self._inside = division.groups(self.pinned), division.inside(self.pinned)
        self._loaders, of_tool = division.staying.loaders_of_unit, division.staying.loader_of_tool
        chosen = [("", name) for name in tool_choice(request.body).names] if of_tool else []
        # These are only left out if nothing else makes the request fit.
        self.wanted = division.staying.running() | {of_tool[key] for key in chosen if key in of_tool}
        self._places: dict[str, list[int]] | None = None
        self._joined_digests = "".join(self.digests).encode()

    def entries(self, at: int) -> Sequence[Entry]:
        return self.history[self.units[at].start : self.units[at].end]

    def sizes(self, at: int) -> Sizes:
        unit = self.units[at]
        if unit.sizes is None:
            unit.sizes = unit_sizes(self.wire, self.entries(at), at if self.searchable else None)
        return unit.sizes

    def newest_result(self) -> int:
        """The unit with the result that the model is working on; or else the latest one."""
        recent = range(self.latest, max(self.latest - _ANSWER_AND_QUESTION, 0) - 1, -1)
        return next((at for at in recent if self.sizes(at).outputs), self.latest)

    def completed(self, places: Iterable[int], *, bare: bool) -> set[int]:
        """These units, those that are tied to them, and unless `bare` the searches that loaded their tools."""
        found = self._with_groups(set(places))
        if bare or not self._loaders:
            return found
        return found | self._with_groups({each for at in found for each in self._loaders.get(at, ())})

    def _with_groups(self, places: set[int]) -> set[int]:
        groups = {id(group): group for at in places if (group := self._groups.get(at))} if self._groups else {}
        return places.union(*groups.values())

    def head(self, at: int) -> int:
        """The nearest unit, from this one back, before which a message may be put."""
        while at in self._inside:
            at -= 1
        return at

    @property
    def places(self) -> dict[str, list[int]]:
        """The units that have each digest."""
        if self._places is None:
            places, units = defaultdict(list), self.units
            for at, digest in enumerate(self.digests):
                places[digest].append(at)
            # Cuts and summaries in stores may name a whole stretch from a call to its late result.
            for start, end in pairwise([*self._division.stretches, len(units)]):
                if end - start > 1:
                    places[digest_of(self.wire, self.history[units[start].start : units[end - 1].end])].append(start)
            self._places = dict(places)
        return self._places

    def locator(self, at: int) -> str:
        return f"{at}:{self.digests[at]}"

    def locate(self, locator: str) -> int | None:
        """Where the unit of a locator is now. Of identical units, the nearest to its old place."""
        number, _, digest = locator.partition(":")
        if self.digests[(was := int(number)) : was + 1] == [digest]:
            return was
        places = self.places.get(digest, [])
        after = bisect_left(places, was)
        return min(places[max(after - 1, 0) : after + 1], key=lambda at: abs(at - was), default=None)

    def prefix_digest(self, count: int) -> str:
        """Names the conversation that the first `count` units make up."""
        return sha256(self._joined_digests[: 16 * count]).hexdigest()[:32]
