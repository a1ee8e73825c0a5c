"""Cures for a call's arguments. None changes arguments that were cut off."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sdkguard.replies.argument_scan import ArgumentScan, Fault
from sdkguard.replies.curing.draft import Draft, DraftWatch
from sdkguard.replies.curing.parts import Call, Part
from sdkguard.replies.schema import Schema
from sdkguard.rules.replies.rule import WITH_TOOLS, reply_cure
from sdkguard.wires.rewriting import as_json
from sdkguard.wires.sse import parse_json

_RULES = {
    "no object": ("empty-arguments", "arguments-encoded-twice"),
    "raw character": ("unescaped-arguments",),
    "bad escape": ("unescaped-arguments",),
    "more": ("joined-calls",),
    "type": ("argument-type",),
}
_SCALAR = re.compile(r'"(?:[^"\\]++|\\.)*+"|-?(?:0|[1-9]\d*+)(?=\s*+[,\]}])', re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_MOST_LAYERS = 4  # of strings that hold JSON with such strings in it


class ArgumentWatch(DraftWatch):
    """Arguments flow up to their first fault."""

    fields = ("arguments",)

    def __init__(self, draft: Draft, part: Part, call: Call | None) -> None:
        super().__init__(draft, part, call)
        assert call
        self._call, self._part = call, part
        self.scan: ArgumentScan | None = None
        self._fault: int | None = None
        self._checked = 0  # faults
        self._has_begun = False

    @property
    def doubt(self) -> int | None:
        if not self._has_begun:  # white space in front of a fault must not go out
            return 0 if self._part.given.tell() or _takes_nothing(self.draft, self._call) else None
        assert self.scan
        if self._fault is None and self.scan.unread:
            return self._part.given.tell() - len(self.scan.unread)
        return self._fault

    def feed(self, text: str, last: bool) -> None:
        self._has_begun = self._has_begun or bool(text.strip())
        self.scan = self.scan or ArgumentScan(schema_of(self.draft, self._call))
        self.scan.feed(text)
        if self._fault is None:
            new, self._checked = self.scan.faults[self._checked :], len(self.scan.faults)
            self._fault = next((fault.at for fault in new if any(map(self.draft.is_on, _RULES[fault.kind]))), None)


def schema_of(draft: Draft, call: Call) -> Schema:
    tools = draft.asked.tools
    return tools.schema(tools.meant_by(call.name.text) or "")


def _takes_nothing(draft: Draft, call: Call) -> bool:
    return draft.asked.tools.meant_by(call.name.text) is not None and schema_of(draft, call).fits({})


def _suspects(draft: Draft) -> list[Call]:
    return [call for call in draft.calls if call.item is None or call.arguments.doubt is not None]


def _complete(draft: Draft) -> Iterator[tuple[Call, str, ArgumentScan]]:
    for call in _suspects(draft):
        if (scan := ArgumentScan(schema_of(draft, call), text := call.arguments.text)).is_complete:
            yield call, text, scan


def _replaced(text: str, edits: Iterable[tuple[int, int, str]]) -> str:
    pieces, at = [], 0
    for start, end, new in edits:
        pieces += [text[at:start], new]
        at = end
    return "".join(pieces) + text[at:]


@reply_cure(ArgumentWatch, WITH_TOOLS, evidence="recorded traffic")
def empty_arguments(draft: Draft) -> None:
    """A call's arguments are missing, an empty string or `null`, none of which loads as an object.

    Makes them `{}`, if the tool requires nothing and the reply was not cut off in that call.
    """
    for call in _suspects(draft):
        is_cut = draft.is_cut and call is draft.calls[-1]
        if call.arguments.text.strip() in ("", "null") and not is_cut and _takes_nothing(draft, call):
            if call.arguments.set("{}"):
                draft.report("gave a call without arguments an empty object")


@reply_cure(ArgumentWatch, WITH_TOOLS)
def arguments_encoded_twice(draft: Draft) -> None:
    """A call's arguments load as a string, and that string holds the object.

    Gives the call that inner text.
    """
    for call in _suspects(draft):
        text = call.arguments.text
        for _ in range(_MOST_LAYERS):
            text = _string(text) or text
        if text != call.arguments.text and ArgumentScan(Schema(), text).is_complete and call.arguments.set(text):
            draft.report("decoded arguments that were encoded twice")


@reply_cure(ArgumentWatch, WITH_TOOLS)
def unescaped_arguments(draft: Draft) -> None:
    r"""A string in the arguments has a raw line break or tab, or a backslash that JSON does not allow, as in `\d+`.

    Escapes them. A string that has bad escapes beside good ones is left alone, since `C:\new\dir` could mean two
    things. So is one with `\'`, where the backslash may or may not be meant. Unescaped quotes are not mended.
    """
    for call, text, scan in _complete(draft):
        faults = [fault for fault in scan.faults if fault.kind in ("raw character", "bad escape")]
        if faults and not any(_is_ambiguous(found[0]) for found in _SCALAR.finditer(text)):
            mended = _replaced(text, ((at, at + 1, json.dumps(text[at])[1:-1]) for _, at, _ in faults))
            if call.arguments.set(mended):
                draft.report("escaped line breaks or backslashes in a call's arguments")


def _is_ambiguous(string: str) -> bool:
    escaped = {each if len(each) == 1 else "n" for each in _ESCAPE.findall(string)} - {'"'}
    good = escaped & set("\\/bfnrt")
    return "'" in escaped or bool(good and escaped - good)


@reply_cure(ArgumentWatch, WITH_TOOLS)
def joined_calls(draft: Draft) -> None:
    """One call holds the arguments of several, as `{…}{…}`.

    Makes a call of each object, if every one of them fits that tool's required and declared keys. An object that only
    repeats another is dropped, so that nothing runs twice.
    """
    more: dict[Call, list[Call]] = {}
    for call, text, scan in _complete(draft):
        name = draft.asked.tools.meant_by(call.name.text)
        pieces = [text[start:end] for start, end in pairwise([0, *scan.ends])]
        values = [parse_json(piece) for piece in pieces]
        schema = schema_of(draft, call)
        if len(pieces) < 2 or name is None or not all(each is not None and schema.fits(each) for each in values):
            continue
        spelled = {json.dumps(value, sort_keys=True): piece for value, piece in zip(values, pieces, strict=True)}
        _, *others = spelled.values()
        if others and not (name in draft.asked.callable and draft.asked.allows_several and not draft.is_broken):
            continue
        if others and "{}" in spelled:
            continue  # some gateways open every call with an empty object, which is no call of its own
        if call.arguments.set(text[: max(scan.ends[0], call.arguments.sent)]):
            more[call] = [Call.added(name, each.strip()) for each in others]
            draft.report("split a call that held several" if others else "dropped a repeat of a call's arguments")
    draft.calls = [each for call in draft.calls for each in (call, *more.get(call, ()))]


@reply_cure(ArgumentWatch, WITH_TOOLS, evidence="recorded traffic")
def argument_type(draft: Draft) -> None:
    """A value has a type that the tool's schema rules out, as in `"days": "2"` or `"legs": "[…]"`.

    Converts a string if all of it reads as a type that the schema allows, and a whole number where only a string will
    do. A value that the schema lets be a string is never touched, whatever it looks like.
    """
    for call, text, scan in _complete(draft):
        for _ in range(_MOST_LAYERS):
            edits = [edit for fault in scan.faults if (edit := _converted(text, fault))]
            if not (edits and parse_json(text) is not None and call.arguments.set(_replaced(text, edits))):
                break
            draft.report("converted a value to the type that the tool's schema gives it")
            if not (scan := ArgumentScan(schema_of(draft, call), text := call.arguments.text)).is_complete:
                break


def _converted(text: str, fault: Fault) -> tuple[int, int, str] | None:
    if fault.schema is None or not (found := _SCALAR.match(text, fault.at)):
        return None
    if (string := _string(found[0])) is None:
        return (*found.span(), f'"{found[0]}"') if found[0][0] != '"' else None
    value = fault.schema.from_text(string)
    return None if isinstance(value, str) else (*found.span(), as_json(value))


def _string(text: str) -> str | None:
    """The string that a JSON text spells; None if it spells anything else."""
    try:
        return str(json.loads(text, strict=False)) if text.lstrip().startswith('"') else None
    except ValueError:
        return None
