"""The tables of kinds know every type in the installed SDKs. When an API grows, the weekly run fails here."""

import importlib
import typing

import pytest
from conversations import needs_interactions
from google.genai import types as google_types
from openai.types.chat import ChatCompletionMessageParam

from sdkguard.state.identity import canonical
from sdkguard.wires import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES
from sdkguard.wires.kinds import UNKNOWN

# The fields of a Gemini part that only describe its data.
ABOUT_A_PART = {"thought", "thought_signature", "media_resolution", "media_processing", "audio_transcription"}


def members(union):
    union = getattr(union, "__value__", union)
    if typing.get_origin(union) is None:
        return [union]
    inner = typing.get_args(union)
    return members(inner[0]) if typing.get_origin(union) is typing.Annotated else [m for u in inner for m in members(u)]


def literals(hint):
    inner = typing.get_args(hint)
    return set(inner) if typing.get_origin(hint) is typing.Literal else set().union(*map(literals, inner))


def names(union, field):
    """The values that `field` has in the union's members."""
    found = set()
    for member in members(union):
        fields = getattr(member, "model_fields", None)
        values = literals(fields[field].annotation if fields else typing.get_type_hints(member)[field])
        assert values, f"{member.__name__} does not say its {field}"
        found |= values
    return found


@pytest.mark.parametrize(
    "union",
    [
        "responses.ResponseInputItemParam",
        "responses.ResponseOutputItem",
        "responses.ResponseItem",
        "conversations.ConversationItem",
        "beta.BetaResponseInputItemParam",
        "beta.BetaResponseOutputItem",
        "beta.BetaResponseItem",
    ],
)
def test_responses_knows_every_item(union):
    module, name = union.split(".")
    if (found := getattr(importlib.import_module(f"openai.types.{module}"), name, None)) is None:
        assert module == "beta"
        pytest.skip("this release of openai has no beta of Responses")
    known = names(found, "type")
    assert "function_call" in known
    assert known - RESPONSES.kinds.keys() == set()


def test_chat_knows_every_role():
    assert names(ChatCompletionMessageParam, "role") == CHAT.kinds.keys()


def test_gemini_knows_every_part():
    fields = {name for name in google_types.Part.model_fields if not name.endswith("_metadata")} - ABOUT_A_PART
    assert "function_call" in fields
    assert {name for name in fields if GEMINI.kind({name: {}}) is UNKNOWN} == set()


def test_interactions_knows_every_step():
    needs_interactions()
    from google.genai.interactions import Step

    known = names(Step, "type") - {"UNKNOWN"}
    assert "function_call" in known
    assert known - INTERACTIONS.kinds.keys() == set()


@pytest.mark.parametrize("wire", WIRES.values(), ids=list(WIRES))
def test_partners_name_each_other(wire):
    pairs = {name: kind.partner for name, kind in wire.kinds.items() if kind.partner}
    assert pairs and all(pairs[partner] == name for name, partner in pairs.items())


# As release 8fd2687 hashes them. Keys in users' stores are made of these forms.
CALL, RESULT, STEP = b"call\0\0{}\0c1\0model\0\0", b"result\0x\0", b"model\0\0"
RELEASED = {
    CALL: """apply_patch_call clock_call computer_call local_shell_call multi_agent_call program shell_call
    tool_search_call video_metadata_call video_read_call future_call future""",
    RESULT: """apply_patch_call_output clock_call_output computer_call_output local_shell_call_output program_output
    multi_agent_call_output shell_call_output tool_search_output video_read_call_output future_output""",
}


@pytest.mark.parametrize(("form", "kind"), [(form, kind) for form, kinds in RELEASED.items() for kind in kinds.split()])
def test_a_paired_item_keeps_its_released_form(form, kind):
    assert canonical(RESPONSES, [RESPONSES.read({"type": kind, "call_id": "c1", "output": "x"})], ids=True) == form


def test_the_other_items_keep_their_released_form():
    for name, kind in RESPONSES.kinds.items():
        if not kind.partner:
            is_step = name.endswith("_call") or name in ("reasoning", "item_reference")
            expected = STEP if is_step else b"other\0\1type\1%s\0" % name.encode()
            assert canonical(RESPONSES, [RESPONSES.read({"type": name})]) == expected, name
