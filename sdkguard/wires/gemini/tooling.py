"""Hidden tools in generateContent requests and whole replies."""

from collections.abc import Collection, Sequence
from typing import Any

from sdkguard.wires.gemini.splice import GeminiSplicer, HiddenCallFilter, closing_part, total_usage
from sdkguard.wires.gemini_fields import candidate_of, get, put, reply_parts, spelled, with_parts
from sdkguard.wires.tooling import Tooling
from sdkguard.wires.view import Json, mapping, objects, without


class GeminiTooling(Tooling):
    splicer = GeminiSplicer

    def names(self, body: Json) -> set[Any]:
        declared = (each for tool in objects(body.get("tools")) for each in objects(get(tool, "functionDeclarations")))
        return {name for each in declared if isinstance(name := each.get("name"), str)}

    def declared(self, body: Json, tools: Sequence[Json]) -> Json:
        ours = [{**without(tool, "parameters"), "parametersJsonSchema": tool["parameters"]} for tool in tools]
        theirs = [body["tools"]] if isinstance(body.get("tools"), dict) else objects(body.get("tools"))
        for at, tool in enumerate(theirs):
            # Vertex takes only one tool that holds functions.
            if declarations := objects(get(tool, "functionDeclarations")):
                return {
                    "tools": [*theirs[:at], put(tool, "functionDeclarations", declarations + ours), *theirs[at + 1 :]]
                }
        return {"tools": [*theirs, {"functionDeclarations": ours}]}

    def switched_off(self, body: Json) -> Json:
        key = spelled(body, "toolConfig")
        return {key: put(mapping(body.get(key)), "functionCallingConfig", {"mode": "NONE"})}

    def obstacle(self, body: Json) -> str | None:
        if get(body, "cachedContent"):
            return "the request uses cached content"
        if get(mapping(get(body, "generationConfig")), "candidateCount") not in (None, 1):
            return "candidate_count is above 1"
        calling = mapping(get(mapping(get(body, "toolConfig")), "functionCallingConfig"))
        forced = calling.get("mode") in ("ANY", "NONE", "any", "none") or get(calling, "allowedFunctionNames")
        return "the function calling mode is set" if forced else None

    def is_cut_off(self, reply: Json) -> bool:
        return candidate_of(reply).get("finishReason") not in (None, "STOP")

    def merge(self, rounds: Sequence[Json], hidden: Collection[str], *, structured: bool) -> Json:
        parts: list[Json] = []
        unplaced: list[str | None] = []  # each round's signature that no call has inherited
        for reply in rounds:
            sieve = HiddenCallFilter()
            kept = [part for part in sieve.sift(reply_parts(reply), hidden) if part != {"text": ""}]
            parts = kept if structured else parts + kept
            unplaced.append(sieve.signature)
        if unplaced[-1] or not parts:
            parts.append(closing_part(next(filter(None, reversed(unplaced)), None)))
        blocked = mapping(rounds[-1].get("promptFeedback")).get("blockReason")
        candidate = {
            "finishReason": "OTHER" if blocked else "STOP",
            **without(candidate_of(rounds[-1]), "finishMessage"),
        }
        return {**with_parts(rounds[-1], parts, candidate), **total_usage(rounds)}
