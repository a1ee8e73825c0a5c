"""Joins the rounds of an Interactions stream, and leaves out their hidden calls."""

from collections.abc import Collection, Sequence
from typing import Any

from sdkguard.wires.interactions.sieve import StepSieve, is_hidden
from sdkguard.wires.steps import Splicer
from sdkguard.wires.tooling import summed
from sdkguard.wires.view import Json, mapping, objects, without

# What an interaction may repeat of its request. The caller's own is the first round's.
ECHOED = ("input", "previous_interaction_id", "generation_config", "created")
_OUTPUTS = ("total_output_tokens", "total_thought_tokens", "output_tokens_by_modality", "grounding_tool_count")


def total_usage(usages: Sequence[Any]) -> Any:
    return summed(usages, _OUTPUTS, ("total_tokens",))


def without_echoes(interaction: Json, hidden: Collection[str]) -> Json:
    """The interaction without hidden tools, calls and results in what it repeats of the request."""
    for key in ("tools", "input"):
        given = objects(interaction.get(key))
        if len(theirs := [each for each in given if not is_hidden(each, hidden)]) < len(given):
            interaction = {**interaction, key: theirs} if theirs else without(interaction, key)
    return interaction


class InteractionsSplicer(Splicer):
    """The stream opens with the first round's id and ends with the last one's, from which any client can continue."""

    def __init__(self, hidden: Collection[str]) -> None:
        super().__init__(hidden)
        self._sieve = StepSieve()
        self._is_open = False  # the caller has had `interaction.created`
        self._is_later = False  # than the round that opened the caller's stream
        self._usages: list[Any] = []  # of the earlier rounds
        self._endings: list[Json] = []

    @property
    def wants_text(self) -> bool:
        return True

    def whole(self, reply: Json) -> Json:
        return without_echoes(reply, self.hidden)

    def feed(self, event: Json) -> list[Json]:
        kind, interaction = event.get("event_type"), mapping(event.get("interaction"))
        if isinstance(event.get("index"), int):
            events = self._sieve.feed(self._with_totals(event), self.hidden)
            self.active = self.active or self._sieve.removed
            return events
        if (shown := without_echoes(interaction, self.hidden)) is not interaction:
            event = {**event, "interaction": shown}
        if kind == "interaction.created":
            self._is_open = True
            return [] if self._is_later else [event]
        if kind not in ("interaction.completed", "interaction.status_update"):
            return [event] if self.active else [*self._sieve.release(), event]
        self.active = self.active or any(is_hidden(step, self.hidden) for step in objects(interaction.get("steps")))
        if not self.active:
            return [*self._sieve.release(), event]
        if kind == "interaction.completed" or event.get("status") not in ("queued", "in_progress"):
            self._endings.append(event)
        # The rest is left out: the SDK would resume from a checkpoint in it, and know nothing of the hidden rounds.
        return []

    def _with_totals(self, event: Json) -> Json:
        """The event with the earlier rounds counted in any running total that it has."""
        if not self._usages:
            return event
        totals = {key: total_usage([*self._usages, event[key]]) for key in ("usage", "total_usage") if event.get(key)}
        if metadata := mapping(event.get("metadata")):
            totals["metadata"] = self._with_totals(metadata)
        return {**event, **totals} if totals else event

    def abandon(self) -> list[Json]:
        return self._sieve.release()

    def next_round(self, reply: Json) -> None:
        super().next_round(reply)
        self._sieve.end_round(reply)
        self._usages.append(reply.get("usage"))
        self._is_later, self._endings = self._is_open, []

    def close(self, merged: Json, *, finished: bool) -> list[Json]:
        events = self._sieve.end_round(merged)
        if self.active and finished:
            events += self._sieve.close()
        return [*events, *(self._ending(event, merged) for event in self._endings)]

    def _ending(self, event: Json, merged: Json) -> Json:
        if not (given := mapping(event.get("interaction"))):
            return {**self._with_totals(event), "status": merged.get("status")}
        rewritten = ("status", "usage", "steps", *ECHOED)
        ours = {key: merged[key] for key in rewritten if key in given and key in merged}
        return {**self._with_totals(event), "interaction": {**without(given, *rewritten), **ours}}
