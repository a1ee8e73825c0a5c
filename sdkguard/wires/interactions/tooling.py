"""Hidden tools in Interactions requests and whole replies."""

from collections.abc import Collection, Sequence
from typing import Any

from sdkguard.wires.interactions.assemble import InteractionsAssembler
from sdkguard.wires.interactions.events import step_event
from sdkguard.wires.interactions.sieve import StepSieve
from sdkguard.wires.interactions.splice import ECHOED, InteractionsSplicer, total_usage, without_echoes
from sdkguard.wires.tool_choice import tool_choice
from sdkguard.wires.tooling import Tooling
from sdkguard.wires.view import Json, mapping, objects, without

_OBSTACLES = {
    "agent": "the interaction is an agent's",
    "background": "the interaction runs in the background",
    "cached_content": "the request uses cached content",
    "environment": "each round could get an environment of its own",
    "webhook_config": "the webhook would be told of each round",
}


class InteractionsTooling(Tooling):
    splicer = InteractionsSplicer

    def names(self, body: Json) -> set[Any]:
        # A tool search that the application runs is called as a function. An MCP server's name is none.
        functions = (tool for tool in objects(body.get("tools")) if tool.get("type") in ("function", "tool_search"))
        return {name for tool in functions if isinstance(name := tool.get("name"), str)}

    def declared(self, body: Json, tools: Sequence[Json]) -> Json:
        return {"tools": [*(body.get("tools") or ()), *({"type": "function", **tool} for tool in tools)]}

    def switched_off(self, body: Json) -> Json:
        return {"generation_config": {**mapping(body.get("generation_config")), "tool_choice": "none"}}

    def obstacle(self, body: Json) -> str | None:
        choice = tool_choice({"tool_choice": mapping(body.get("generation_config")).get("tool_choice")})
        if choice.is_off or choice.is_forced or choice.names:
            return "tool_choice is set"
        return next((why for key, why in _OBSTACLES.items() if body.get(key)), None)

    def is_cut_off(self, reply: Json) -> bool:
        return reply.get("status") not in (None, "completed", "requires_action")

    def merge(self, rounds: Sequence[Json], hidden: Collection[str], *, structured: bool) -> Json:
        first, last, steps = rounds[0], rounds[-1], _shown_steps(rounds, hidden, structured)
        merged = {**without(last, *ECHOED), **{key: first[key] for key in ECHOED if key in first}, "steps": steps}
        if last.get("status") == "requires_action" and not _has_call(merged):
            merged["status"] = "completed"
        if usage := total_usage([reply.get("usage") for reply in rounds]):
            merged["usage"] = usage
        return without_echoes(merged, hidden)

    def resumed(self, merged: Json, shown: Json) -> Json:
        is_waiting = merged.get("status") == "completed" and _has_call(shown)
        return {**merged, "status": "requires_action"} if is_waiting else merged

    def chained(self, body: Json, reply: Json) -> Json | None:
        # Without a previous interaction the history is ours to repair and trim, so it is sent again.
        is_on_server = body.get("previous_interaction_id") and body.get("store") is not False and reply.get("id")
        return {"previous_interaction_id": reply["id"]} if is_on_server else None


def _has_call(reply: Json) -> bool:
    return any(step.get("type") == "function_call" for step in objects(reply.get("steps")))


def _shown_steps(rounds: Sequence[Json], hidden: Collection[str], structured: bool) -> list[Json]:
    """The steps pass the sieve as events, so that a whole reply has just what a stream would show."""
    sieve, events = StepSieve(), []
    for reply in rounds:
        steps = [] if structured and reply is not rounds[-1] else objects(reply.get("steps"))
        for at, step in enumerate(steps):
            if reply is rounds[0] or step.get("type") != "user_input":  # an echo, which may be of a note of ours
                events += sieve.feed(step_event("start", at, step=step), hidden)
        events += sieve.end_round(reply)
    assembler = InteractionsAssembler()
    for event in (*events, *sieve.close()):
        assembler.add(event)
    return objects(assembler.reply()["steps"])
