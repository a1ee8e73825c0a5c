"""One side of a comparison: a conversation's entries as HTML, each call joined to its result."""

from sdkguard.history.pairing import calls_by_result, pair
from sdkguard.notebook.markup import Html, clipped, counted, tag
from sdkguard.wires.base import Wire
from sdkguard.wires.signatures import is_real
from sdkguard.wires.view import Call, Entry, Json, Result, mapping

MOST_TEXT = 280
MOST_PIECES = 8  # of one entry


class Side:
    def __init__(self, wire: Wire, body: Json) -> None:
        self.wire, self.entries = wire, wire.entries(body)
        pairing = pair(wire, self.entries, bool(wire.on_server(body)))
        self._faults = {*(call for _, call in pairing.unanswered), *(placed.result for _, placed in pairing.orphans)}
        self._repeats = {repeat.result for _, repeat in pairing.repeats}
        self._places = {piece: at for at, entry in enumerate(self.entries) for piece in (*entry.calls, *entry.results)}
        calls = calls_by_result(wire, self.entries, pairing)
        spare = self._repeats | {filler.result for filler in pairing.fillers.values()}
        self._calls = {result: call for result, call in calls.items() if result not in spare}
        self._results = {call: result for result, call in self._calls.items()}

    def entry(self, at: int, *chips: Html) -> list[Html]:
        entry = self.entries[at]
        speaker = clipped(entry.item.get("role") or entry.item.get("type") or entry.role)
        lines = [tag("div", "", tag("span", "sg-dim sg-code", f"[{at}]"), tag("b", "", speaker), *chips)]
        if not any(result.piece is entry.item for result in entry.results) and (text := self.wire.text(entry.item)):
            lines.append(tag("div", "sg-text", clipped(text, MOST_TEXT)))
        pieces: list[Call | Result] = [*entry.calls, *entry.results]
        # Of a wide step, the faults are what there is to see.
        shown = sorted(pieces, key=lambda piece: piece not in self._faults) if len(pieces) > MOST_PIECES else pieces
        lines += [self._call(p) if isinstance(p, Call) else self._result(p) for p in shown[:MOST_PIECES]]
        if len(pieces) > MOST_PIECES:
            lines.append(tag("div", "sg-dim", f"and {len(pieces) - MOST_PIECES:,} more"))
        if attached := self._attachments(entry):
            lines.append(tag("div", "sg-dim", f"{counted(len(attached), 'attachment')}:", clipped(", ".join(attached))))
        return lines

    def _attachments(self, entry: Entry) -> list[str]:
        """Only their kinds: showing an image would fetch its address."""
        parts = map(mapping, self.wire.attachments(entry.item)) if entry.role == "user" else ()
        return [str(part.get("type") or next(iter(part), "empty")) for part in parts if part is not entry.item]

    def _call(self, call: Call) -> Html:
        result = self._results.get(call)
        signature = "signed" if is_real(call.signature) else "placeholder signature"
        return tag(
            "div",
            "",
            tag("span", "sg-code", f"{clipped(call.name or 'call')}({clipped(call.args or '', MOST_TEXT // 2)})"),
            tag("span", "sg-dim sg-code", clipped(call.id or "", 40)),
            tag("span", "sg-dim", f"→ result in [{self._places[result]}]") if result else "",
            tag("span", "sg-fault", "no result") if call in self._faults else "",
            tag("span", "sg-chip", signature) if call.signature else "",
        )

    def _result(self, result: Result) -> Html:
        call = self._calls.get(result)
        return tag(
            "div",
            "sg-result",
            tag("span", "sg-dim", f"← {clipped(call.name or 'call')} in [{self._places[call]}]") if call else "",
            tag("span", "sg-dim sg-code", clipped(result.id or result.name or "", 40)),
            tag("span", "sg-fault", "no call") if result in self._faults else "",
            tag("span", "sg-fault", "repeated") if result in self._repeats else "",
            tag("div", "sg-text", clipped(result.value, MOST_TEXT)),
        )
