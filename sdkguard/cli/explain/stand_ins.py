"""Rules read an error against its request. Where none was pasted, these requests have what the error names."""

import re
from collections.abc import Iterator
from itertools import islice

from sdkguard.config.options import Options
from sdkguard.history.request import Request
from sdkguard.rules.clues import HISTORIES, Clues
from sdkguard.rules.clues.paths import folded, naming
from sdkguard.rules.parameters import kinds
from sdkguard.rules.refusal import Refusal
from sdkguard.state.route import Route
from sdkguard.wires import CHAT, WIRES
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json, mapping

_PARAMETERS = {
    *(kinds.NEVER | kinds.PART_OF_THE_QUESTION | kinds.SAMPLING | kinds.THINKING | kinds.BOOKKEEPING),
    *map(folded, ("stop", "store", *kinds.NEEDS, *(key for wire in WIRES.values() for key in wire.cap_keys))),
} - {"model", "type", "name", "schema", "format", "prompt", "stream", "provider"}  # errors say these in passing
_NAME = r"[A-Za-z]\w{0,40}(?:\.[A-Za-z]\w{0,40}){0,3}"
_WORD = re.compile(rf"(?<![\w.\]/-]){_NAME}(?![\w\[/-]|\.[\w\[])")
# Any other name counts only where the error marks it as one.
_MARKED = re.compile(
    rf"""\b(?:param(?:eter)?|argument|field|property|key|name)s?(?: supplied)?(?:: \[?['"`]?| ['"`]| (?=\w{{1,40}}_))"""
    rf"""({_NAME})(?![\w\[ ]\w{{0,40}}\[|[\w\[]|\.[\w\[])(?! (?!is |are |not |for |in |of |at ))"""
    rf"""|^(?:forbidden|loc): body\.({_NAME})$"""
    rf"""|(?<!type )(?<!role )(?<!value )(?<!value: )['"`]({_NAME})['"`] (?:is|are) (?:not |un)supported""",
    re.MULTILINE,
)
_MOST_NAMES = 20
_ANY_VALUE = 10**9  # above any limit that an error gives


def named_parameters(refusal: Refusal) -> list[str]:
    """What the error blames, if the request has a parameter of that name. The history is one too."""
    text = refusal.text
    words = [word for word in _WORD.findall(text) if folded(word.partition(".")[0]) in _PARAMETERS]
    marked = [name for groups in _MARKED.findall(text) for name in groups if name]
    names = [name for name in dict.fromkeys([*marked, *words]) if name != "model"][:_MOST_NAMES]
    clues = Clues(refusal, _request(CHAT, {}, {}))
    blamed = [name for name in names if clues.names(name.rpartition(".")[2]) or naming(name).search(text)]
    return [name for name in blamed if name not in clues.allowed and (name not in HISTORIES or name in marked)]


def stand_ins(refusal: Refusal) -> Iterator[Request]:
    """For each wire, one with the names as parameters, and one with those that may be a message's as its fields."""
    names = [name for name in named_parameters(refusal) if name not in HISTORIES]
    parameters: Json = {}
    for name in names:
        *holders, key = name.split(".")
        holder = parameters
        for step in holders:
            holder[step] = dict(mapping(holder.get(step)))
            holder = holder[step]
        holder.setdefault(key, _ANY_VALUE)
    if not parameters.keys() & set(CHAT.cap_keys):  # an error may speak of the cap without its name
        parameters[CHAT.cap_keys[-1]] = _ANY_VALUE
    for wire in WIRES.values():
        request = _request(wire, parameters, {})
        ends = [path[-1] for path in Clues(refusal, request).paths_under(wire.key) if path[-1].isidentifier()]
        fields = ends or [name for name in names if "." not in name and folded(name) not in _PARAMETERS]
        if not ends:
            yield request
        if fields:
            yield _request(wire, {}, dict.fromkeys(islice(fields, _MOST_NAMES), _ANY_VALUE))


def named_paths(refusal: Refusal) -> list[str]:
    """The places in the history or the tools that the error gives, under the key by which it calls them."""
    wire = next((wire for wire in WIRES.values() if re.search(rf"\b{wire.key}[.\[/]", refusal.text)), CHAT)
    paths = Clues(refusal, _request(wire, {"tools": []}, {})).paths
    return [".".join(path) for path in paths if len(path) > 1]


def _request(wire: Wire, parameters: Json, fields: Json) -> Request:
    body = {**parameters, wire.key: [{**fields, **wire.user("?")}]}
    return Request(Route(wire, "", ""), Options(), body, wire.entries(body), {})
