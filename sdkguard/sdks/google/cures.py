"""Cures for arguments that google-genai refuses to turn into a request. Each changes only what it would refuse."""

import ast
import copy
import sys
from typing import Any

from sdkguard.config.options import Options
from sdkguard.events.event import Finding
from sdkguard.rules import schemas, values
from sdkguard.rules.schemas.gemini import as_json_schema, faults
from sdkguard.rules.turns import OPENING
from sdkguard.wires.arguments import as_arguments
from sdkguard.wires.gemini_fields import get, put, spelled
from sdkguard.wires.view import Json, mapping, without

# The rules that cure the same defects on the wire.
BAD_ARGUMENTS, BAD_SIGNATURE, EMPTY = "invalid-arguments", "invalid-signature", "empty-content"
REFUSALS = (ValueError, TypeError, AttributeError)  # pydantic lets the last two through from the SDK's own validators


def schema_of(config: Any) -> Json:
    """The response schema, if it is given as a dict."""
    is_plain = isinstance(config, dict)
    return mapping(get(config, "responseSchema") if is_plain else getattr(config, "response_schema", None))


class Cures:
    def __init__(self, options: Options) -> None:
        self.findings: list[Finding] = []
        self._disabled = options.disable
        self._types: Any = sys.modules["google.genai.types"]

    def arguments(self, given: Json) -> Json:
        """The keyword arguments of a method that takes a history, cured."""
        cured = dict(given)
        for key in given.keys() & {"contents", "history"}:
            cured[key] = self._contents(given[key])
        config = given.get("config")
        if isinstance(config, dict) and "contents" in config:  # a cache's
            cured["config"] = config = {**config, "contents": self._contents(config["contents"])}
        if given.get("contents") == [] and _has_instructions(config):
            if self._allows(EMPTY, "added a user message to a request that has only instructions", "contents"):
                cured["contents"] = [OPENING]
        if isinstance(config, dict) and isinstance(tools := config.get("tools"), list):
            cured["config"] = {**config, "tools": [self._tool(tool, f"tools[{at}]") for at, tool in enumerate(tools)]}
        return cured

    def response_schema(self, given: Json, client: Any) -> Json:
        """The keyword arguments, with a response schema that the SDK would refuse moved to where it takes any."""
        config = given["config"]
        schema = schema_of(config)
        if not any(faults(schema)):
            return given
        try:
            sys.modules["google.genai._transformers"].t_schema(client, copy.deepcopy(schema))
        except (*REFUSALS, KeyError):
            if self._allows(schemas.response_schema.name, schemas.MOVED, "generationConfig"):
                moved = {"response_json_schema": as_json_schema(schema)}
                if isinstance(config, dict):
                    return {**given, "config": without(config, "response_schema", "responseSchema") | moved}
                return {**given, "config": config.model_copy(update={"response_schema": None, **moved})}
        return given

    def _allows(self, rule: str, message: str, path: str, *, lossy: bool = False) -> bool:
        if rule not in self._disabled:
            self.findings.append(Finding(rule, message, path, lossy))
        return rule not in self._disabled

    def _refuses(self, kind: str, value: Json) -> bool:
        try:
            getattr(self._types, kind).model_validate(value)
        except REFUSALS:
            return True
        return False

    def _contents(self, contents: Any) -> Any:
        if isinstance(contents, list):
            return [self._content(content, f"contents[{at}]") for at, content in enumerate(contents)]
        return self._content(contents, "contents[0]")

    def _content(self, content: Any, path: str) -> Any:
        if not isinstance(content, dict):
            return content
        if isinstance(content.get("parts"), list):
            return {**content, "parts": [self._part(p, path) if isinstance(p, dict) else p for p in content["parts"]]}
        return self._part(content, path)  # the SDK also takes bare parts

    def _part(self, part: Json, path: str) -> Json:
        result, call = mapping(get(part, "functionResponse")), mapping(get(part, "functionCall"))
        if self._refuses("FunctionResponse", {"response": result.get("response")}):
            if self._allows(values.result_not_object.name, values.WRAPPED, path):
                part = put(part, "functionResponse", {**result, "response": {"output": result["response"]}})
        if self._refuses("FunctionCall", {"args": call.get("args")}):
            if self._allows(BAD_ARGUMENTS, "made a call's arguments an object", path):
                part = put(part, "functionCall", {**call, "args": as_arguments(call["args"] or None)})
        key = spelled(part, "thoughtSignature")
        if self._refuses("Part", {key: part.get(key)}):
            real = _unrepr(part[key])
            if real and self._allows(BAD_SIGNATURE, "decoded a signature that was saved as the repr of bytes", path):
                return {**part, key: real}
            if not real and self._allows(BAD_SIGNATURE, "removed a signature that is not base64", path, lossy=True):
                return without(part, key)
        return part

    def _tool(self, tool: Any, path: str) -> Any:
        declarations = get(tool, "functionDeclarations") if isinstance(tool, dict) else None
        if not isinstance(declarations, list):
            return tool
        return put(tool, "functionDeclarations", [self._declaration(each, path) for each in declarations])

    def _declaration(self, declaration: Any, path: str) -> Any:
        for key in ("parameters", "response"):
            schema = mapping(declaration).get(key)
            if isinstance(schema, dict) and self._refuses("Schema", schema):
                if self._allows(schemas.tool_schema.name, schemas.MOVED, path):
                    declaration = {**without(declaration, key), f"{key}_json_schema": as_json_schema(schema)}
        return declaration


def _has_instructions(config: Any) -> bool:
    def field(holder: Any, camel: str, snake: str) -> Any:
        return get(holder, camel) if isinstance(holder, dict) else getattr(holder, snake, None)

    extra = field(field(config, "httpOptions", "http_options"), "extraBody", "extra_body")
    return any(field(holder, "systemInstruction", "system_instruction") for holder in (config, extra))


def _unrepr(signature: Any) -> bytes | None:
    """What `json.dumps(..., default=str)` makes of a signature."""
    if not (isinstance(signature, str) and signature[:2] in ("b'", 'b"')):
        return None
    try:
        value = ast.literal_eval(signature)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None
    return value if isinstance(value, bytes) else None
