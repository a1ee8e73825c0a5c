"""Who refuses what. Each module holds the rows of one topic, in the order in which they are checked."""

from collections.abc import Collection
from types import ModuleType

from .._incoming import Incoming
from .._script import Error
from . import (
    chat_messages,
    chat_order,
    chat_pairing,
    gemini_parts,
    gemini_schemas,
    gemini_turns,
    images,
    interactions,
    limits,
    openai_tools,
    parameters,
    responses_fields,
    responses_items,
    signatures,
    unsupported,
)
from .rule import Rule


def _rows(*modules: ModuleType) -> list[Rule]:
    return [row for module in modules for row in vars(module).values() if isinstance(row, Rule)]


TABLE = {
    "openai-chat": _rows(
        parameters, openai_tools, unsupported, images, chat_messages, chat_pairing, chat_order, signatures, limits
    ),
    "openai-responses": _rows(parameters, openai_tools, unsupported, images, responses_fields, responses_items, limits),
    "gemini-generate": _rows(gemini_schemas, gemini_parts, unsupported, images, gemini_turns, signatures, limits),
    "gemini-interactions": _rows(unsupported, images, interactions, limits),
}


def known_rules(names: Collection[str]) -> frozenset[str]:
    known = {row.name for rows in TABLE.values() for row in rows}
    chosen = frozenset([names] if isinstance(names, str) else names)
    if unknown := chosen - known:
        raise ValueError(f"unknown rule {min(unknown)!r}; choose from {', '.join(sorted(known))}")
    return chosen


def first_refusal(request: Incoming, refuse: frozenset[str], accept: frozenset[str]) -> tuple[str, Error] | None:
    # Rows that share a name can contradict each other, so only the first of them is forced.
    forced = set(refuse)
    for row in TABLE[request.wire]:
        if row.name not in accept and (error := row.refusal(request, row.name in forced)):
            return row.name, error
        forced.discard(row.name)
    return None
