"""How one request is fitted to the window, and the edits that carry that out."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from sdkguard.context.cut import UNCUT, Cut
from sdkguard.context.estimate import of_result
from sdkguard.context.outline import Outline
from sdkguard.context.shorten import shortened
from sdkguard.context.units import Unit
from sdkguard.history.request import Request
from sdkguard.replies.context_tags import note_tag, ref

GAP = "[Earlier messages were left out to fit the context window.]"
_TOO_LONG = note_tag("Your last call was too long for the context window, and was left out. Carry on with the task.")


@dataclass(frozen=True, slots=True)
class Fit:
    """What the model is shown of one request. With only an outline, that is all of it."""

    outline: Outline
    cut: Cut = UNCUT
    summarised: Set[int] = frozenset()  # the units that the model's own summaries replace
    cut_threshold: float | None = None  # the estimated size at which the window counts as full
    nudges: Mapping[int, str] = field(default_factory=dict)  # by the unit that each stands before
    output_cap: int | None = None  # set if the request's own has to be lowered

    @property
    def is_repair(self) -> bool:
        """False if it holds only summaries and nudges, which the application asked for with `compress=True`."""
        return bool(self.cut.until or self.output_cap)


def apply_fit(fit: Fit, request: Request) -> None:
    outline, cut, summarised, nudges = fit.outline, fit.cut, fit.summarised, fit.nudges
    searchable = request.options.compress and "search_context" in request.wire.declared(request.body)
    gap: list[int] = []
    shown, start = set(cut.shown(outline, summarised)), outline.head(cut.start)
    for at, unit in enumerate(outline.units):
        if at not in shown:
            gap.append(at)
            for entry in unit.entries:
                if entry not in outline.lasting:  # an unknown kind of step outlives the reply that it is part of
                    request.replace(entry)
            continue
        if gap and at >= start and (not unit.pinned or at == len(outline.units) - 1):
            text = _gap_note(gap, summarised) if searchable else GAP
            request.insert_before(unit.entries[0], request.wire.user(text))
            _report_gap(request, outline, gap, summarised)
            gap = []
        if at in nudges:
            request.insert_before(outline.units[outline.head(at)].entries[0], request.wire.user(nudges[at]))
            request.report("reminded the model that the window is filling", unit.entries[0])
        if (cap := cut.cap_at(at)) is not None and any(size > cap for size in unit.results):
            _shorten(request, unit, cap)
    if gap:
        if gap[-1] in cut.skipped and gap[-1] > outline.latest:
            request.append(request.wire.user(_TOO_LONG))
        _report_gap(request, outline, gap, summarised)
    if fit.output_cap:
        request.update(request.wire.capped(request.body, fit.output_cap))
        request.report("lowered the output cap to what the window leaves", lossy=True)


def _gap_note(gap: list[int], summarised: Set[int]) -> str:
    how = "summarised in a compress call" if gap[-1] in summarised else "left out to fit the context window"
    return note_tag(f"{ref(gap[0])} to {ref(gap[-1])} were {how}. search_context finds text in them.")


def _report_gap(request: Request, outline: Outline, gap: list[int], summarised: Set[int]) -> None:
    entries = [entry for at in gap for entry in outline.units[at].entries if entry not in outline.lasting]
    why = "that the model has summarised" if gap[0] in summarised else "to fit the window"
    request.report(
        f"left out {len(entries)} old {'item' if len(entries) == 1 else 'items'} {why}", entries[0], lossy=True
    )


def _shorten(request: Request, unit: Unit, cap: float) -> None:
    wire = request.wire
    for entry in unit.entries:
        large = [output for output in wire.outputs(entry) if of_result(output.value) > cap]
        if large:
            values = {each: shortened(each.value, cap, wire.kind(each.piece).chunks) for each in large}
            pieces = {id(output.piece): wire.with_value(output, value) for output, value in values.items()}
            request.replace(entry, *wire.edited(entry, pieces))
            request.report("shortened a tool result to fit the window", entry, lossy=True)
