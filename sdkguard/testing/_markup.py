"""How each family of models writes a call, for servers that hand that text on without parsing it."""

import json
from collections.abc import Callable
from typing import Any


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _untyped(value: Any) -> str:
    """Tags hold a string without quotes or escapes, so ``"2"`` and ``2`` look the same."""
    return value if isinstance(value, str) else _json(value)


def _hermes(name: str, args: dict[str, Any]) -> str:
    return f"<tool_call>\n{_json({'name': name, 'arguments': args})}\n</tool_call>"


def _qwen_coder(name: str, args: dict[str, Any]) -> str:
    values = "".join(f"<parameter={key}>\n{_untyped(value)}\n</parameter>\n" for key, value in args.items())
    return f"<tool_call>\n<function={name}>\n{values}</function>\n</tool_call>"


def _glm(name: str, args: dict[str, Any]) -> str:
    values = "".join(f"<arg_key>{key}</arg_key><arg_value>{_untyped(value)}</arg_value>" for key, value in args.items())
    return f"<tool_call>{name}{values}</tool_call>"


def _kimi(name: str, args: dict[str, Any]) -> str:
    call = f"<|tool_call_begin|>functions.{name}:0<|tool_call_argument_begin|>{_json(args)}<|tool_call_end|>"
    return f"<|tool_calls_section_begin|>{call}<|tool_calls_section_end|>"


def _harmony(name: str, args: dict[str, Any]) -> str:
    return f"<|channel|>commentary to=functions.{name} <|constrain|>json<|message|>{_json(args)}<|call|>"


def _mistral(name: str, args: dict[str, Any]) -> str:
    return f"[TOOL_CALLS]{name}[ARGS]{_json(args)}"


FAMILIES: dict[str, Callable[[str, dict[str, Any]], str]] = {
    "hermes": _hermes,
    "qwen-coder": _qwen_coder,
    "glm": _glm,
    "kimi": _kimi,
    "harmony": _harmony,
    "mistral": _mistral,
}
