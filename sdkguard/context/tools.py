"""The hidden tools of `compress=True`. Their docstrings are what the model reads.

The declarations take about 430 tokens of each request. Refs appear only in notes, masks and these tools' results, never
on the caller's messages. The model's echoes of them are removed from its text, but not from arguments or reasoning.
"""

from bisect import bisect_right

from sdkguard.context import summaries
from sdkguard.context.estimate import of_text
from sdkguard.context.fit import Fit
from sdkguard.context.search import search
from sdkguard.context.transcript import page_starts, text_of
from sdkguard.context.window_estimator import WindowEstimator
from sdkguard.replies.context_tags import ref_tag

_DEFAULT_ROOM = 2_000  # for a result, in estimated tokens, where no window is known
_MOST_HITS = 5
_MOST_LISTED = 30


class ContextTools:
    """The tools' view of the request that the model has just answered. Refs count its units from 1."""

    def __init__(self, fit: Fit, estimator: WindowEstimator, asked: set[str]) -> None:
        """`asked` has the model's calls of these tools, over all rounds of the application's call."""
        self._fit, self._outline, self._scale, self._asked = fit, fit.outline, estimator.scale, asked
        # From the window and not from what is left of it, so that a page is the same on every call.
        self._room = min(estimator.limit / 8, 4 * _DEFAULT_ROOM) if estimator.limit else _DEFAULT_ROOM
        self._shown = fit.cut.shown(fit.outline, fit.summarised)

    def compress(self, start: int, end: int, summary: str) -> str:
        """Replace old steps, from ref `start` to ref `end`, by your summary. Use it when the context window fills up.

        Keep every fact, name, number and decision that may be needed later.
        """
        outline = self._outline
        freed = [at for at in summaries.summarisable(outline, self._shown) if start <= at + 1 <= end]
        if not freed:
            why = self._repeated("compress", start, end) or "That range has no old steps that are still in view."
            return f"Nothing was summarised. {why} {self._advice()}"
        if repeated := self._repeated("compress", start, end, summary):
            return repeated
        if not summary.strip():
            return "Nothing was summarised: the summary is empty."
        if of_text(summary) >= sum(self._fit.cut.size_of(outline, at) for at in freed):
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
        text = "\n".join(f"{ref_tag(at)} {said}" for at in range(start - 1, end) if (said := self._text(at)))
        starts = page_starts(text, self._room)
        if not 1 <= page <= len(starts):
            return f"There is no such page: this range has {len(starts)}."
        return f"Page {page} of {len(starts)}.\n{text[starts[page - 1] : [*starts, len(text)][page]]}"

    def search_context(self, query: str) -> str:
        """Search the earlier parts of this conversation that are no longer in view, for words or a phrase."""
        if repeated := self._repeated("search_context", query):
            return repeated
        outline, cut = self._outline, self._fit.cut
        whole = {at for at in self._shown if cut.size_of(outline, at) > outline.sizes(at).whole - 1}
        texts = {at: self._text(at) for at in range(len(outline.units)) if at not in whole}
        if not texts:
            return "Nothing has been left out: the whole conversation is in view."
        hits, matches = search(query[:500], texts, _MOST_HITS, int(min(max(self._room, 120), 600)))
        if not hits:
            return "No match in what was left out. Try other words."
        lines, room = [f"{matches} steps match, best first. decompress shows a step in full."], self._room
        for at, position, excerpt in hits:
            page = bisect_right(page_starts(f"{ref_tag(at)} {texts[at]}", self._room), len(ref_tag(at)) + 1 + position)
            room -= of_text(excerpt)
            if room < 0 and len(lines) > 1:
                break
            lines.append(f"{ref_tag(at)} page {page}: …{excerpt}…")
        return "\n".join(lines)

    def context_status(self) -> str:
        """Show how full the context window is, and the refs of the steps in view."""
        fit, outline = self._fit, self._outline
        size = fit.cut.size(outline, fit.summarised)
        fill = f", {size / fit.cut_threshold:.0%} of what fits" if fit.cut_threshold else ""
        lines = [
            f"About {self._scale.to_tokens(size):.0f} tokens are in use{fill}."
            f" {len(outline.units) - len(self._shown)} steps are out of view. {self._advice()}"
        ]
        listed = [at for at in self._shown if at not in outline.pinned]
        most = int(min(_MOST_LISTED, max(self._room / 30, 3)))
        for at in listed[:: -(-len(listed) // most) or 1]:
            lines.append(f"{ref_tag(at)} {' '.join(self._text(at)[:60].split())}")
        return self._repeated("context_status", len(self._shown) - len(outline.units)) or "\n".join(lines)

    def _advice(self) -> str:
        span = summaries.suggested_range(self._outline, self._shown)
        if span is None:
            return "There is nothing worth summarising yet; carry on with the task."
        return f"A good range to summarise is start={span[0] + 1}, end={span[1] + 1}."

    def _repeated(self, *call: object) -> str | None:
        if repr(call) in self._asked:
            return "You have just made this very call, so do not make it again."
        self._asked.add(repr(call))
        return None

    def _text(self, at: int) -> str:
        return text_of(self._outline.wire, self._outline.entries(at))
