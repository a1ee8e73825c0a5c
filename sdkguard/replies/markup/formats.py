"""The formats in which models write calls. `tokens.py` explains how the tags are spelled.

Markup is a wrapper with calls in it, or one call. A call is a head, a body and a tail. Where several formats begin
alike, the first that gets as far as the arguments counts.
"""

from dataclasses import dataclass, field
from functools import cached_property

from sdkguard.replies.markup.found import Body
from sdkguard.replies.markup.json_bodies import JsonArguments, json_calls
from sdkguard.replies.markup.literal_bodies import gemma_arguments, python_arguments, python_calls, unquoted_arguments
from sdkguard.replies.markup.tag_bodies import Elements, Parameters
from sdkguard.replies.markup.tokens import Token


@dataclass(frozen=True)
class Format:
    family: str
    head: Token  # empty for a form with no marker
    body: Body
    tail: Token = field(default_factory=Token)
    is_tail_optional: bool = False  # it is a stop token, which servers take off
    opener: Token = field(default_factory=Token)  # of the wrapper, which may be missing but must be closed if it is not
    closer: Token = field(default_factory=Token)

    @cached_property
    def marker(self) -> Token:
        return Token(self.opener, self.head)


_M3 = "]<]minimax[>["
_TO = "to=(functions.)?{name}"
_CHANNEL = "<|channel|>{any}"
_MESSAGE = " (<|constrain|>)? ({any})? <|message|>"
_LLAMA_END = Token("<|eom_id|>", "<|eot_id|>", "<|eom|>", "<|eot|>")

FORMATS = (
    Format("Hermes, Qwen 2.5 and 3", Token("<tool_call>"), json_calls, Token("</tool_call>")),
    Format(
        "Qwen3-Coder, Nemotron, Llama 3.1",
        opener=Token("<tool_call>"),
        head=Token("<function={name}>"),
        body=Parameters(Token("<parameter={key}>"), Token("</parameter>"), JsonArguments(), on_own_lines=True),
        tail=Token("</function>"),
        closer=Token("</tool_call>"),
    ),
    Format(
        "Claude, MiniMax M2, and M3 without its prefix",
        opener=Token("<function_calls>", "<minimax:tool_call>", "<tool_call>"),
        head=Token('<invoke name="{name}" >'),
        body=Parameters(Token('<parameter name="{key}"( string="{type}")? >'), Token("</parameter>"), Elements()),
        tail=Token("</invoke>"),
        closer=Token("</function_calls>", "</minimax:tool_call>", "</tool_call>"),
    ),
    Format(
        "MiniMax M3",
        opener=Token(_M3 + "<tool_call>"),
        head=Token(_M3 + '<invoke name="{name}">'),
        body=Elements(_M3),
        tail=Token(_M3 + "</invoke>"),
        closer=Token(_M3 + "</tool_call>"),
    ),
    Format(
        "GLM",
        head=Token("<tool_call>(\n)?{name}"),
        body=Parameters(Token("<arg_key>{key}</arg_key> <arg_value>"), Token("</arg_value>"), JsonArguments()),
        tail=Token("</tool_call>"),
    ),
    Format(
        "DeepSeek V3.2, V4 and V4.1",
        opener=Token("<｜DSML｜ (tool_)?(function_)?calls>"),
        head=Token('<｜DSML｜ invoke name="{name}" >'),
        body=Parameters(
            Token('<｜DSML｜ parameter name="{key}"( string="{type}")? >'),
            Token("</｜DSML｜ parameter>"),
            JsonArguments(),
        ),
        tail=Token("</｜DSML｜ invoke>"),
        closer=Token("</｜DSML｜ (tool_)?(function_)?calls>"),
    ),
    Format(
        "Kimi K2",
        opener=Token("<|tool_calls_section_begin|>"),
        head=Token("<|tool_call_begin|> (functions.)?{name}(:{any})? <|tool_call_argument_begin|>"),
        body=JsonArguments(),
        tail=Token("<|tool_call_end|>"),
        closer=Token("<|tool_calls_section_end|>"),
    ),
    Format(
        "DeepSeek V3 and R1",
        opener=Token("<｜tool▁calls▁begin｜>"),
        head=Token("<｜tool▁call▁begin｜> function<｜tool▁sep｜>{name}"),
        body=JsonArguments(Token("```(json)?"), Token("```")),
        tail=Token("<｜tool▁call▁end｜>"),
        closer=Token("<｜tool▁calls▁end｜>"),
    ),
    Format(
        "DeepSeek V3.1",
        opener=Token("<｜tool▁calls▁begin｜>"),
        head=Token("<｜tool▁call▁begin｜> {name} <｜tool▁sep｜>"),
        body=JsonArguments(),
        tail=Token("<｜tool▁call▁end｜>"),
        closer=Token("<｜tool▁calls▁end｜>"),
    ),
    Format(
        "Kimi K3",
        opener=Token("<|open|>tools<|sep|>"),
        head=Token('<|open|>call tool="{name}"( index="{any}")?<|sep|>'),
        body=Parameters(
            Token('<|open|>argument key="{key}"( type="{type}")?<|sep|>'),
            Token("<|close|>argument<|sep|>"),
            JsonArguments(Token('<|open|>json( type="object")?<|sep|>'), Token("<|close|>json<|sep|>")),
        ),
        tail=Token("<|close|>call<|sep|>"),
        closer=Token("<|close|>tools<|sep|>( <|close|>message<|sep|>)?"),
    ),
    Format("Gemma 4", Token("<|tool_call> call:{name}"), gemma_arguments, Token("<tool_call|>")),
    Format("Gemini's notation", Token("declaration:default_api:{name}", "call:default_api:{name}"), unquoted_arguments),
    Format(
        "Gemini's tool_code",
        opener=Token("```tool_code", "<tool_code>"),
        head=Token("print( default_api.{name}(", "tool_code print( default_api.{name}("),
        body=python_arguments,
        tail=Token(") )"),
        closer=Token("```", "</tool_code>"),
    ),
    Format(
        "Gemini's tool_code without print",
        opener=Token("```tool_code", "<tool_code>"),
        head=Token("default_api.{name}("),
        body=python_arguments,
        tail=Token(")"),
        closer=Token("```", "</tool_code>"),
    ),
    Format(
        "Harmony (gpt-oss)",
        head=Token(
            f"<|start|>assistant {_CHANNEL} {_TO}({_CHANNEL})?{_MESSAGE}",
            f"<|start|>assistant {_TO} {_CHANNEL}{_MESSAGE}",
            f"{_CHANNEL} {_TO}({_CHANNEL})?{_MESSAGE}",
            f"{_TO} {_CHANNEL}{_MESSAGE}",
        ),
        body=JsonArguments(),
        tail=Token("<|call|>", "<|end|>"),
        is_tail_optional=True,
    ),
    Format("Mistral", Token("[TOOL_CALLS] {name}([CALL_ID]{any})?([ARGS])?"), JsonArguments()),
    Format("Mistral, older", Token("[TOOL_CALLS]"), json_calls),
    Format("Llama 3", Token("<|python_tag|>"), json_calls, _LLAMA_END, is_tail_optional=True),
    Format("Llama 4", Token("<|python_start|>"), python_calls, Token("<|python_end|>"), is_tail_optional=True),
    Format("Llama 4 without tags", Token(), python_calls, _LLAMA_END, is_tail_optional=True),
    Format("Bare JSON", Token(), json_calls, _LLAMA_END, is_tail_optional=True),
)
