"""Who refuses what. Each module holds the rows of one topic, in the order in which they are checked.

A refusal has the name of the guard's rule that cures it, except where the simulation draws finer lines:

    response-count                                                   call-without-result, result-without-call
    schema-shape, schema-unknown-keyword, schema-empty-properties    tool-schema
    empty-text                                                       empty-content
    empty-tools, null-field, update-in-compaction                    unsupported-parameter
    invalid-image                                                    image-refused
    response-media-unsupported                                       image-outside-user-message
    missing-caller, call-without-program                             caller-mismatch
    an unpaired computer call or approval                            unpaired-item
    moved-signature                                                  invalid-signature
    conflicting-history, previous-response-missing, invalid-value    none

Rows with ``when=NOBODY`` are made only under ``refuse``. Google made ``vertex-call-id``, ``schema-empty-properties``,
``empty-text`` and ``null-field`` in the past.

Where public reports are silent or differ, the simulation chooses:

- The Gemini API refuses unequal numbers of calls and responses as Vertex does, although Gemini 3.5 is documented to
  answer with an empty reply.
- Two ``configuration_update`` items in a row are refused, although one report says that OpenAI now accepts them.
- Interactions borrows wordings from ``generateContent``.
- OpenRouter checks pairing as OpenAI does, whatever the model.
- A body that lacks its wire's shape gets a 400 in words of our own, logged as ``unreadable-request``.
"""

from collections.abc import Collection
from types import ModuleType

from .._incoming import Incoming
from .._script import Error
from . import (
    chat_messages,
    chat_order,
    chat_pairing,
    compaction,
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
    responses_pairing,
    responses_shapes,
    signatures,
    unsupported,
)
from .rule import Rule


def _rows(*modules: ModuleType) -> list[Rule]:
    return [row for module in modules for row in vars(module).values() if isinstance(row, Rule)]


_RESPONSES = (
    *(parameters, openai_tools, unsupported, images),
    *(responses_fields, responses_shapes, responses_items, responses_pairing),
)
# By route. Of the order of turns, Google's side routes are only known to check how a cache ends.
TABLE = {
    "openai-chat": _rows(
        parameters, openai_tools, unsupported, images, chat_messages, chat_pairing, chat_order, signatures, limits
    ),
    "openai-responses": _rows(*_RESPONSES, limits),
    "openai-compact": _rows(compaction, *_RESPONSES, limits),
    "openai-count": _rows(*_RESPONSES),
    "gemini-generate": _rows(gemini_schemas, gemini_parts, unsupported, images, gemini_turns, signatures, limits),
    "gemini-count": _rows(gemini_schemas, gemini_parts),
    "gemini-cache": [*_rows(gemini_schemas, gemini_parts), gemini_turns.model_last, *_rows(limits)],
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
    for row in TABLE[request.route]:
        if row.name not in accept and (error := row.refusal(request, row.name in forced)):
            return row.name, error
        forced.discard(row.name)
    return None
