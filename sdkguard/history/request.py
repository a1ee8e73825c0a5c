"""A request as the rules see and edit it. The caller's objects are never changed: an edit puts in new ones."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, Protocol

from sdkguard.config.options import Options
from sdkguard.events.event import Finding
from sdkguard.events.exceptions import RuleMistake
from sdkguard.history.beginnings import Beginnings
from sdkguard.history.pairing import Pairing, pair
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Call, Entry, Json

_REMOVED: Any = object()


class Destination(Protocol):
    """The part of a `Route` that a request needs. `Route` itself is in a room above this one."""

    @property
    def wire(self) -> Wire: ...
    @property
    def host(self) -> str: ...
    @property
    def model(self) -> str: ...


class Request:
    """One request, as a rule reads and edits it.

    Edits are staged, and take effect together when the rule returns. If it raises, none does. Each retry and each
    round of hidden tools starts again from the application's request, with hidden tools and remembered state put in.

    Items, calls and results are in the wire's own form. A call's `args` are JSON text on OpenAI's wires. Only Gemini's
    wires give a result a `name`. On `gemini-generate` a result's `value` is an object, and a field's name can be in
    camelCase or in snake_case. Only the names that docs/own-rules.md lists are public.
    """

    def __init__(
        self,
        route: Destination,
        options: Options,
        body: Json,
        entries: Sequence[Entry],
        lessons: Mapping[str, Sequence[str]],
        pairing: Pairing | None = None,
        beginnings: Beginnings | None = None,
    ) -> None:
        self.wire, self.host, self.model, self.options = route.wire, route.host, route.model, options
        self.entries = entries
        self.lessons = lessons  # by rule: what this host and model are known to refuse
        self.findings: list[Finding] = []
        self.withheld: list[str] = []  # repairs that only `degrade=True` would allow
        self.inverses: list[tuple[str, Callable[[Any], object]]] = []  # reply rules for this request alone, by name
        self.lost_calls: Mapping[int, Call] = {}  # the remembered call of a result that has none, by its piece's id()
        self.server_calls: Mapping[str, Sequence[Call]] = {}  # the calls that a stored reply ends in, by its id
        self._body, self._stale, self._pairing = body, False, pairing
        self._beginnings = beginnings
        self._mapped_calls: Mapping[int, Call] | None = None  # staged in place of `lost_calls`
        self.begin("")

    @property
    def body(self) -> Json:
        """The whole request. It is the caller's own object until something is changed."""
        if self._stale:
            self._body, self._stale = {**self._body, self.wire.key: [entry.item for entry in self.entries]}, False
        return self._body

    def get(self, key: str) -> Any:
        """A parameter, without rebuilding the history."""
        return self._body.get(key)

    @property
    def on_server(self) -> bool:
        """Whether the server holds earlier history, as with `previous_response_id`."""
        return bool(self.wire.on_server(self._body))

    @property
    def details(self) -> Sequence[str]:
        """What is known for the running rule, from the table of hosts and from refusals."""
        return self.lessons.get(self._rule, ())

    @property
    def pairing(self) -> Pairing:
        if self._pairing is None:
            self._pairing = pair(self.wire, self.entries, self.on_server)
        return self._pairing

    @property
    def beginnings(self) -> Beginnings:
        if self._beginnings is None or self._beginnings.entries is not self.entries:
            self._beginnings = Beginnings(self.wire, self.entries)
        return self._beginnings

    def text(self, entry: Entry) -> str:
        """What the speaker said, without reasoning, calls or results."""
        return self.wire.text(entry.item)

    def question(self) -> int:
        """The index of the caller's latest user message, or -1."""
        entries = self.entries
        return next((i for i in reversed(range(len(entries))) if entries[i].role == "user" and not entries[i].ours), -1)

    def current_turn(self) -> int:
        """The index at which the current turn begins, as the provider counts it: after the last user message."""
        entries = self.entries
        return next((i for i in reversed(range(len(entries))) if entries[i].role == "user"), -1) + 1

    def replace(self, entry: Entry, *items: Json) -> None:
        """Puts `items` in the entry's place. With none, removes it."""
        self._replaced[entry] = items

    def replace_run(self, run: Sequence[Entry], *items: Json) -> None:
        """Puts `items` in the place of several neighbouring entries."""
        self._replaced |= {**dict.fromkeys(run, ()), run[0]: items}

    def keep_only(self, entries: Sequence[Entry]) -> None:
        """Removes all other entries, without reading them."""
        self._only: Sequence[Entry] | None = entries

    def insert_before(self, entry: Entry, *items: Json) -> None:
        self._before.setdefault(entry, []).extend(items)

    def insert_after(self, entry: Entry, *items: Json) -> None:
        self._after.setdefault(entry, []).extend(items)

    def prepend(self, *items: Json) -> None:
        (self._before.setdefault(self.entries[0], []) if self.entries else self._appended).extend(items)

    def append(self, *items: Json) -> None:
        self._appended += items

    def set(self, key: str, value: Any) -> None:
        """Sets a parameter other than the history."""
        self._params[key] = value

    def update(self, params: Json) -> None:
        self._params |= params

    def remove(self, key: str) -> None:
        self._params[key] = _REMOVED

    def map_text(self, change: Callable[[str], str]) -> None:
        r"""Applies `change` to each text that the model reads in the conversation, also in the edits staged so far.

        The instructions come first, and then the history in order: what was said, plain reasoning, tool results, and
        the texts of hosted tools' and unknown items. Each string in arguments, or in a result that is an object, comes
        by itself and without its escapes, keys too. File names, `prediction` and prompt variables are also mapped.

        Tool declarations, response schemas, other parameters, ids, roles, names, numbers, URLs, media, signatures, and
        signed or encrypted reasoning are left alone. So is an edit that is staged later.

        A result that is a string comes as it stands, even if it holds JSON. A line break in it may be the two
        characters `\n`, so a secret's pattern should not begin with `\b`.
        """
        wire = self.wire
        known = self.lost_calls if self._mapped_calls is None else self._mapped_calls
        moved: dict[int, int] = {}  # a remembered call is found by its result's id(), which a change replaces

        def mapped(item: Json) -> Json:
            new = wire.map_item_text(item, change)
            if known and new is not item:
                pairs = zip(wire.read(item).results, wire.read(new).results, strict=False)
                moved.update((id(old.piece), id(result.piece)) for old, result in pairs)
            return new

        self._params |= wire.map_parameter_text(self._parameters(), change)
        for entry in self.entries:  # in the order of the conversation, so that numbered masks last from turn to turn
            if entry in self._before:
                self._before[entry] = [mapped(item) for item in self._before[entry]]
            if entry in self._replaced:
                self._replaced[entry] = [mapped(item) for item in self._replaced[entry]]
            elif (item := mapped(entry.item)) is not entry.item:
                self._replaced[entry] = [item]
            if entry in self._after:
                self._after[entry] = [mapped(item) for item in self._after[entry]]
        self._appended[:] = [mapped(item) for item in self._appended]
        self._mapped_calls = {moved.get(key, key): wire.map_call_text(call, change) for key, call in known.items()}

    def on_reply(self, rule: Callable[[Any], object]) -> None:
        """Gives the reply to this request a reply rule, a function that takes a `Reply`: say, to undo an edit.

        It runs under this rule's name, and only if this rule's edits were sent. Of several, the last given runs first.
        """
        if not callable(rule):
            raise RuleMistake("on_reply takes a function of a Reply")
        self._inverses.append((self._rule, rule))

    def report(self, message: str, at: Entry | str | None = None, *, lossy: bool = False) -> None:
        """Says what was changed, and at which entry or parameter. `message` must not quote the conversation."""
        path = f"{self.wire.key}[{at.origin}]" if isinstance(at, Entry) else at
        if isinstance(at, Entry) and at.ours:
            message += " (in an item that sdkguard added there)"
        self._reports.append(Finding(self._rule, message, path, lossy))

    def may_degrade(self, repair: str) -> bool:
        """Whether a repair that changes the question is allowed. If not, the SDK's error will name it."""
        if not self.options.degrade:
            self.withheld.append(repair)
        return self.options.degrade

    def branch(self, lessons: Mapping[str, Sequence[str]]) -> "Request":
        """The request as it stands, for a trial under other lessons. What rules do to that one does not show here."""
        trial = copy(self)
        trial._body, trial._stale = self.body, False
        trial.lessons, trial.findings, trial.withheld, trial.inverses = lessons, [], [], []
        trial.begin("")
        return trial

    def begin(self, rule: str) -> None:
        """Starts a rule, and forgets whatever was staged."""
        self._rule = rule
        self._only = None
        self._replaced: dict[Entry, Sequence[Json]] = {}
        self._before: dict[Entry, list[Json]] = {}
        self._after: dict[Entry, list[Json]] = {}
        self._appended: list[Json] = []
        self._params: Json = {}
        self._mapped_calls = None
        self._reports: list[Finding] = []
        self._inverses: list[tuple[str, Callable[[Any], object]]] = []

    def commit(self) -> None:
        """Applies what the running rule has staged."""
        edited = self._replaced or self._before or self._after or self._appended or self._only is not None
        if self.wire.key in self._params:
            raise RuleMistake(f"edit {self.wire.key} with replace, insert_before, insert_after or append")
        if edited:
            self.entries, self._stale, self._pairing = self._edited(), True, None
        if self._params:
            self._body = self._parameters()
            self._pairing = None if self._params.keys() & set(self.wire.server_keys) else self._pairing
        if self._mapped_calls is not None:
            self.lost_calls = self._mapped_calls
        self.inverses += self._inverses
        if self._reports:
            self.findings += self._reports
        elif edited or self._params:
            self.findings.append(Finding(self._rule, "changed the request"))

    def _parameters(self) -> Json:
        return {key: value for key, value in (self._body | self._params).items() if value is not _REMOVED}

    def _edited(self) -> list[Entry]:
        moved = {id(entry.item): entry for entry in self._replaced}
        touched = {*self._replaced, *self._before, *self._after}
        unmet = set(touched)
        entries: list[Entry] = []

        def add(items: Sequence[Json], origin: int, ours: bool) -> None:
            for item in items:
                entry = moved.pop(id(item), None)
                if entry is None:
                    entry = self.wire.read(item)
                    entry.origin, entry.ours = origin, ours
                entries.append(entry)

        for entry in self.entries if self._only is None else self._only:
            if entry not in touched:
                entries.append(entry)
                continue
            unmet.discard(entry)
            add(self._before.get(entry, ()), entry.origin, True)
            if entry in self._replaced:
                add(self._replaced[entry], entry.origin, entry.ours)
            else:
                entries.append(entry)
            add(self._after.get(entry, ()), entry.origin, True)
        if unmet:
            raise RuleMistake("an edit names an entry that is not in request.entries")
        add(self._appended, self.entries[-1].origin if self.entries else 0, True)
        return entries
