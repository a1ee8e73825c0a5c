"""How one request is fitted to the window, and the edits that carry that out."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import pairwise

from sdkguard.context.cut import UNCUT, Cut
from sdkguard.context.mask import masked
from sdkguard.context.outline import Outline
from sdkguard.context.shorten import shortened
from sdkguard.history.memo import once
from sdkguard.history.request import Request
from sdkguard.replies.context_tags import note_tag, ref
from sdkguard.wires.view import Entry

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
    outline, nudged = fit.outline, set(fit.nudges)
    if fit.cut.until or fit.summarised:
        shown = fit.cut.shown(outline, fit.summarised)
        _leave_out(fit, request, shown)
        _reduce_results(fit, request, shown)
        nudged.intersection_update(shown)
    for at in sorted(nudged):
        request.insert_before(outline.entries(outline.head(at))[0], request.wire.user(fit.nudges[at]))
        request.report("reminded the model that the window is filling", outline.entries(at)[0])
    if fit.output_cap:
        request.update(request.wire.capped(request.body, fit.output_cap))
        request.report("lowered the output cap to what the window leaves", lossy=True)


def _leave_out(fit: Fit, request: Request, shown: Sequence[int]) -> None:
    outline, cut, count = fit.outline, fit.cut, len(fit.outline.units)
    holes = [range(before + 1, at) for before, at in pairwise([-1, *shown, count]) if at > before + 1]
    if not holes:
        return
    request.keep_only(list(_entries_around(outline, holes)))
    # Holes share one note, up to the next unit that may have a message before it.
    start, gap = outline.head(cut.start), []
    for hole, following in pairwise([*holes, range(count, count)]):
        gap.append(hole)
        units = range(max(hole.stop, start), following.start)
        if (at := next((at for at in units if at not in outline.pinned or at == count - 1), None)) is not None:
            text = _gap_note(gap, fit.summarised) if outline.searchable else GAP
            request.insert_before(outline.entries(at)[0], request.wire.user(text))
            _report_gap(fit, request, gap)
            gap = []
    if gap:
        if gap[-1][-1] in cut.skipped and gap[-1][-1] > outline.latest:
            request.append(request.wire.user(_TOO_LONG))
        _report_gap(fit, request, gap)


def _places(outline: Outline, hole: range) -> range:
    return range(outline.units[hole[0]].start, outline.units[hole[-1]].end)


def _entries_around(outline: Outline, holes: Sequence[range]) -> Iterator[Entry]:
    history, start = outline.history, 0
    for places in (_places(outline, hole) for hole in holes):
        yield from history[start : places.start]
        # An unknown kind of step outlives the reply that it is part of.
        yield from (history[place] for place in _lasting_among(outline, places))
        start = places.stop
    yield from history[start:]


def _lasting_among(outline: Outline, places: range) -> list[int]:
    return outline.lasting[bisect_left(outline.lasting, places.start) : bisect_left(outline.lasting, places.stop)]


def _gap_note(gap: Sequence[range], summarised: Set[int]) -> str:
    how = "summarised in a compress call" if gap[-1][-1] in summarised else "left out to fit the context window"
    return note_tag(f"{ref(gap[0][0])} to {ref(gap[-1][-1])} were {how}. search_context finds text in them.")


def _report_gap(fit: Fit, request: Request, gap: Sequence[range]) -> None:
    outline = fit.outline
    count = sum(len(places) - len(_lasting_among(outline, places)) for places in (_places(outline, h) for h in gap))
    why = "that the model has summarised" if gap[0][0] in fit.summarised else "to fit the window"
    request.report(f"left out {_counted(count, 'old item')} {why}", outline.entries(gap[0][0])[0], lossy=True)


def _reduce_results(fit: Fit, request: Request, shown: Sequence[int]) -> None:
    outline, cut, wire = fit.outline, fit.cut, request.wire
    with_mask: list[Entry] = []
    for at in shown:
        if cut.spares(at):
            continue
        outputs, cap, is_old = outline.sizes(at).outputs, cut.cap_at(at), at < cut.masked
        if not any((is_old and output.note) or output.size > cap for output in outputs):
            continue
        measured = iter(outputs)
        for entry in outline.entries(at):
            pieces = {}
            for result in wire.outputs(entry):
                output, chunks = next(measured), wire.kind(result.piece).chunks
                if is_old and output.note:
                    value = masked(result.value, output.note, chunks)
                    with_mask.append(entry)
                elif output.size > cap:
                    value = once(shortened, result.value, cap, chunks)
                    request.report("shortened a tool result to fit the window", entry, lossy=True)
                else:
                    continue
                pieces[id(result.piece)] = wire.with_value(result, value)
            if pieces:
                request.replace(entry, *wire.edited(entry, pieces))
    if with_mask:
        message = f"masked {_counted(len(with_mask), 'old tool result')} to fit the window"
        request.report(message, with_mask[0], lossy=True)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
