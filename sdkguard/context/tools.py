"""The hidden tools of `compress=True`. Their docstrings are what the model reads."""

import json
from typing import Any

from sdkguard.context import summaries
from sdkguard.context.estimate import is_media, of_text
from sdkguard.context.fitter import Fitter
from sdkguard.context.marks import tag
from sdkguard.context.search import search
from sdkguard.options import CONTEXT_TOOLS

_DEFAULT_ROOM = 2_000  # for a result, in estimated tokens, where no window is known
_MOST_HITS = 5
_MOST_LISTED = 30


class ContextTools:
    """Works on the request that the model has just answered. References count its units from 1."""

    def __init__(self, fitter: Fitter, asked: set[str]) -> None:
        assert fitter.outline
        self._fitter, self._outline, self._asked = fitter, fitter.outline, asked
        self._room = min(fitter.trigger / 8, 4 * _DEFAULT_ROOM) if fitter.trigger else _DEFAULT_ROOM
        count = len(self._outline.units)
        self._shown = [at for at in range(count) if fitter.cut.shows(self._outline, at, fitter.summarised)]

    def compress(self, start: int, end: int, summary: str) -> str:
        """Replace the old steps from ref `start` to ref `end` by your own summary, to free context.

        Keep every fact, name, number and decision that may be needed later. context_status lists the refs.
        """
        outline = self._outline
        first, last = max(start, 1) - 1, min(end, len(outline.units) - 1) - 1  # the latest step is protected
        protected = (outline.first_user, outline.question)
        freed = [
            at for at in self._shown if first <= at <= last and at not in protected and not outline.units[at].pinned
        ]
        if not freed:
            return f"Nothing was summarised: that range has no old steps that are still in view. {self._advice()}"
        if not summary.strip():
            return "Nothing was summarised: the summary is empty."
        if of_text(summary) >= sum(outline.units[at].size(self._fitter.cut.cap_at(at)) for at in freed):
            return f"Nothing was summarised: the summary is no shorter than those steps. {self._advice()}"
        self._shown = sorted(set(self._shown).difference(freed))
        return summaries.receipt(outline, freed[0], freed[-1])

    def decompress(self, start: int, end: int = 0, page: int = 1) -> str:
        """Read again the full text of the steps from ref `start` to ref `end` (or of `start` alone), in pages."""
        count = len(self._outline.units)
        end = min(end or start, count)
        if not 1 <= start <= end:
            return f"There is no such range: refs go from 1 to {count}."
        if repeated := self._repeated("decompress", start, end, page):
            return repeated
        text = self._range_text(start - 1, end)
        width = self._page_width(text)
        pages = -(-len(text) // width) or 1
        if not 1 <= page <= pages:
            return f"There is no such page: this range has {pages}."
        return f"Page {page} of {pages}.\n{text[(page - 1) * width : page * width]}"

    def search_context(self, query: str) -> str:
        """Search the earlier parts of this conversation that are no longer in view, for words or a phrase."""
        if repeated := self._repeated("search_context", query):
            return repeated
        units, cut, shown = self._outline.units, self._fitter.cut, set(self._shown)
        shortened = {at for at in shown if units[at].size(cut.cap_at(at)) < units[at].size()}
        texts = {at: self._range_text(at, at + 1) for at in range(len(units)) if at not in shown or at in shortened}
        if not texts:
            return "Nothing has been left out: the whole conversation is in view."
        hits, matches = search(query[:500], texts, _MOST_HITS, int(min(max(self._room, 120), 600)))
        if not hits:
            return "No match in what was left out. Try other words."
        lines, room = [f"{matches} steps match, best first. decompress shows a step in full."], self._room
        for at, position, excerpt in hits:
            page = position // self._page_width(texts[at]) + 1
            room -= of_text(excerpt)
            if room < 0 and len(lines) > 1:
                break
            lines.append(f"{tag(at)} page {page}: …{excerpt}…")
        return "\n".join(lines)

    def context_status(self) -> str:
        """Show how full the context window is, and the refs of the steps in view."""
        fitter, outline = self._fitter, self._outline
        size = fitter.cut.size(outline, fitter.summarised)
        fill = f", {size / fitter.trigger:.0%} of what fits" if fitter.trigger else ""
        lines = [
            f"About {fitter.scale.to_tokens(size):.0f} tokens are in use{fill}."
            f" {len(outline.units) - len(self._shown)} steps are out of view. {self._advice()}"
        ]
        listed = [at for at in self._shown if not outline.units[at].pinned]
        most = int(min(_MOST_LISTED, max(self._room / 30, 3)))
        for at in listed[:: -(-len(listed) // most) or 1]:
            lines.append(f"{tag(at)} {' '.join(self._text(at)[:60].split())}")
        return self._repeated("context_status", len(self._shown) - len(outline.units)) or "\n".join(lines)

    def _advice(self) -> str:
        span = summaries.suggested(self._outline, self._shown[:-1])
        if span is None:
            return "There is nothing worth summarising yet; carry on with the task."
        return f"A good range to summarise is start={span[0] + 1}, end={span[1] + 1}."

    def _repeated(self, *call: object) -> str | None:
        if repr(call) in self._asked:
            return "You have just made this very call, and the answer is the same. Carry on with the task."
        self._asked.add(repr(call))
        return None

    def _page_width(self, text: str) -> int:
        return max(int(len(text) * self._room / of_text(text)), 100)

    def _range_text(self, start: int, stop: int) -> str:
        return "\n".join(f"{tag(at)} {text}" for at in range(start, stop) if (text := self._text(at)))

    def _text(self, at: int) -> str:
        """A unit as plain text. System messages are never quoted, nor is what these tools have quoted before."""
        entries = [entry for entry in self._outline.units[at].entries if entry.role not in ("system", "other")]
        ours = [call for entry in entries for call in entry.calls if call.name in CONTEXT_TOOLS]
        ids = {call.id for call in ours if call.id}
        lines = []
        for entry in entries:
            if entry.role != "tool" and (text := self._outline.wire.text(entry.item)):
                lines.append(f"{entry.role}: {text}")
            calls = [call for call in entry.calls if call.name == "compress" or call not in ours]
            lines += [f"call {call.name}: {_plain(call.args)}" for call in calls]
            results = [r for r in entry.results if r.id not in ids and r.name not in CONTEXT_TOOLS and not r.foreign]
            lines += [f"result: {_plain(result.value)}" for result in results]
        return "\n".join(lines)


def _plain(value: Any) -> str:
    """JSON as text that can be searched: no escapes, and no media."""
    if isinstance(value, str) and "\\" in value and value.lstrip()[:1] in ("{", "["):
        try:
            return _plain(json.loads(value))
        except (ValueError, RecursionError):
            return value
    if is_media(value):
        return "[attachment]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_plain(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_plain, value)) + "]"
    return str(value)
