"""How each family of models writes calls as text. Each function takes a list of (name, arguments).

This follows the models' chat templates and shares nothing with the parser's table, so that each checks the other.
"""

import json
from functools import partial


def dumped(value):
    return json.dumps(value, ensure_ascii=False)


def untyped(value):
    return value if isinstance(value, str) else dumped(value)


def envelope(name, arguments, key="arguments"):
    return dumped({"name": name, key: arguments})


def hermes(calls):
    return "\n".join(f"<tool_call>\n{envelope(*call)}\n</tool_call>" for call in calls)


def qwen_coder(calls, before="<tool_call>\n", after="\n</tool_call>"):
    def one(name, arguments):
        inner = "".join(f"<parameter={key}>\n{untyped(value)}\n</parameter>\n" for key, value in arguments.items())
        return f"{before}<function={name}>\n{inner}</function>{after}"

    return "\n".join(one(*call) for call in calls)


def invoke(calls, wrapper=None):
    def one(name, arguments):
        inner = "".join(f'<parameter name="{key}">{untyped(value)}</parameter>\n' for key, value in arguments.items())
        return f'<invoke name="{name}">\n{inner}</invoke>'

    text = "\n".join(one(*call) for call in calls)
    return f"<{wrapper}>\n{text}\n</{wrapper}>" if wrapper else text


def minimax_m3(calls, prefix="]<]minimax[>["):
    def inside(value):
        if not isinstance(value, dict | list):
            return untyped(value)
        members = value.items() if isinstance(value, dict) else [("item", each) for each in value]
        return "".join(f"{prefix}<{key}>{inside(each)}{prefix}</{key}>" for key, each in members)

    text = "".join(f'{prefix}<invoke name="{name}">{inside(arguments)}{prefix}</invoke>\n' for name, arguments in calls)
    return f"{prefix}<tool_call>\n{text}{prefix}</tool_call>"


def glm(calls, gap=""):
    def one(name, arguments):
        pairs = [f"<arg_key>{k}</arg_key>{gap}<arg_value>{untyped(v)}</arg_value>{gap}" for k, v in arguments.items()]
        return f"<tool_call>{name}{gap}{''.join(pairs)}</tool_call>"

    return gap.join(one(*call) for call in calls)


def dsml(calls, wrapper="tool_calls", bar="｜", gap=""):
    mark = f"{bar}DSML{bar}{gap}"
    lines = [f"<{mark}{wrapper}>"]
    for name, arguments in calls:
        lines.append(f'<{mark}invoke name="{name}">')
        for key, value in arguments.items():
            is_string = dumped(isinstance(value, str))
            lines.append(f'<{mark}parameter name="{key}" string="{is_string}">{untyped(value)}</{mark}parameter>')
        lines.append(f"</{mark}invoke>")
    return "\n".join([*lines, f"</{mark}{wrapper}>"])


def deepseek(calls, is_fenced=False, bar="｜", low="▁"):
    def tag(words):
        return f"<{bar}{words.replace(' ', low)}{bar}>"

    def one(name, arguments):
        if is_fenced:
            return f"function{tag('tool sep')}{name}\n```json\n{dumped(arguments)}\n```"
        return name + tag("tool sep") + dumped(arguments)

    each = [tag("tool call begin") + one(*call) + tag("tool call end") for call in calls]
    return tag("tool calls begin") + ("\n" if is_fenced else "").join(each) + tag("tool calls end")


def braced(value, quote):
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}:{braced(each, quote)}" for key, each in sorted(value.items())) + "}"
    if isinstance(value, list):
        return "[" + ",".join(braced(each, quote) for each in value) + "]"
    return quote + value + quote if isinstance(value, str) else dumped(value)


def gemini_declaration(calls):
    return "\n".join(f"declaration:default_api:{name}{braced(arguments, '')}" for name, arguments in calls)


def gemma(calls):
    quote = '<|"|>'
    return "".join(f"<|tool_call>call:{name}{braced(arguments, quote)}<tool_call|>" for name, arguments in calls)


def pythonic(name, arguments):
    return f"{name}({', '.join(f'{key}={value!r}' for key, value in arguments.items())})"


def gemini_code(calls, before="", after=""):
    return before + "\n".join(f"print(default_api.{pythonic(*call)})" for call in calls) + after


def llama_4(calls, before="", after=""):
    return f"{before}[{', '.join(pythonic(*call) for call in calls)}]{after}"


def kimi_k2(calls):
    text = "".join(
        f"<|tool_call_begin|>functions.{name}:{at}<|tool_call_argument_begin|>{dumped(arguments)}<|tool_call_end|>"
        for at, (name, arguments) in enumerate(calls)
    )
    return f"<|tool_calls_section_begin|>{text}<|tool_calls_section_end|>"


def kimi_k3(calls):
    kinds = {str: "string", bool: "boolean", int: "number", float: "number", list: "array", dict: "object"}

    def element(tag, attributes, inner):
        return f"<|open|>{tag}{attributes}<|sep|>{inner}<|close|>{tag}<|sep|>"

    def argument(key, value):
        return element("argument", f' key="{key}" type="{kinds.get(type(value), "null")}"', untyped(value))

    def one(at, name, arguments):
        return element("call", f' tool="{name}" index="{at}"', "".join(argument(*each) for each in arguments.items()))

    return element("tools", "", "".join(one(at, *call) for at, call in enumerate(calls, 1)))


def harmony(calls, header="<|channel|>commentary to=functions.{} <|constrain|>json", start="", end="<|call|>"):
    each = [f"{header.format(name)}<|message|>{dumped(arguments)}" for name, arguments in calls]
    return start + "<|call|><|start|>assistant".join(each) + end


def mistral(calls, before_arguments="[ARGS]"):
    return "".join(f"[TOOL_CALLS]{name}{before_arguments}{dumped(arguments)}" for name, arguments in calls)


def json_list(calls, before=""):
    return f"{before}[{', '.join(envelope(*call) for call in calls)}]"


def json_objects(calls, before="", key="arguments", gap="\n"):
    return before + gap.join(envelope(*call, key) for call in calls)


FAMILIES = {
    "hermes": hermes,
    "qwen-coder": qwen_coder,
    "qwen-coder-unwrapped": partial(qwen_coder, before="", after=""),
    "qwen-coder-unopened": partial(qwen_coder, before=""),
    "claude": invoke,
    "claude-wrapped": partial(invoke, wrapper="function_calls"),
    "minimax-m2": partial(invoke, wrapper="minimax:tool_call"),
    "minimax-m3": minimax_m3,
    "minimax-m3-unprefixed": partial(minimax_m3, prefix=""),
    "glm": glm,
    "glm-4.5": partial(glm, gap="\n"),
    "deepseek-v3": partial(deepseek, is_fenced=True),
    "deepseek-v3-ascii": partial(deepseek, is_fenced=True, bar="|", low="_"),
    "deepseek-v3.1": deepseek,
    "deepseek-v3.1-ascii": partial(deepseek, bar="|"),
    "deepseek-v3.1-doubled": partial(deepseek, bar="｜｜"),
    "deepseek-v3.2": partial(dsml, wrapper="function_calls"),
    "deepseek-v4": dsml,
    "deepseek-v4-ascii": partial(dsml, bar="|"),
    "deepseek-v4-doubled": partial(dsml, bar="｜｜"),
    "deepseek-v4.1": partial(dsml, wrapper="calls", gap=" "),
    "gemini-declaration": gemini_declaration,
    "gemini-print": gemini_code,
    "gemini-tool-code": partial(gemini_code, before="```tool_code\n", after="\n```"),
    "gemini-tool-code-unfenced": partial(gemini_code, before="tool_code\n"),
    "kimi-k2": kimi_k2,
    "kimi-k3": kimi_k3,
    "gemma-4": gemma,
    "harmony": harmony,
    "harmony-started": partial(harmony, start="<|start|>assistant"),
    "harmony-unended": partial(harmony, end=""),
    "harmony-analysis": partial(harmony, header="<|channel|>analysis to=functions.{} code"),
    "harmony-to-first": partial(harmony, header=" to=functions.{}<|channel|>commentary json"),
    "harmony-started-to-first": partial(
        harmony, header=" to=functions.{}<|channel|>commentary", start="<|start|>assistant"
    ),
    "mistral": mistral,
    "mistral-call-id": partial(mistral, before_arguments="[CALL_ID]a1B2c3D4e[ARGS]"),
    "mistral-old": partial(json_list, before="[TOOL_CALLS]"),
    "llama-3": partial(json_objects, before="<|python_tag|>", key="parameters", gap="; "),
    "llama-3-untagged": partial(json_objects, key="parameters", gap="; "),
    "llama-4": llama_4,
    "llama-4-tagged": partial(llama_4, before="<|python_start|>", after="<|python_end|>"),
    "bare-json": json_objects,
    "bare-json-list": json_list,
}
UNMARKED = {"llama-3-untagged", "llama-4", "bare-json", "bare-json-list"}  # these count only at the start of a text
AMBIGUOUS = {"gemini-declaration"}
